//! A solver that lists every way to fill each clue, from the rule's words, and tries what is left.

use kitewing_grid::{Cell, CellSet, Clue, Puzzle};

/// For each cell of the board, a bit for each digit that it may hold.
type Marks = [u16; 81];

/// Some cells, and every way to fill them.
#[derive(Clone)]
struct Table {
    cells: Vec<Cell>,
    rows: Vec<[u8; 9]>,
}

/// Rows grow by a digit at a time, so only the last can be a repeat.
fn are_different(digits: &[u8]) -> bool {
    digits.split_last().is_none_or(|(last, earlier)| earlier.iter().all(|it| it != last))
}

/// Whether a clue can start with these digits, or with all of its digits, whether it holds.
fn allows(clue: &Clue, size: u8, digits: &[u8]) -> bool {
    let is_whole = digits.len() == clue.cells.len();
    let sum = |digits: &[u8]| digits.iter().map(|&it| u16::from(it)).sum::<u16>();
    let place = |digit| digits.iter().position(|&it| it == digit).unwrap();
    let each_pair = |test: &dyn Fn(u8, u8) -> bool| digits.windows(2).all(|it| test(it[0], it[1]));
    match clue.rule.id {
        "cage" => are_different(digits) && (!is_whole || Some(sum(digits)) == clue.value),
        "white-dot" => each_pair(&|a, b| a.abs_diff(b) == 1),
        "black-dot" => each_pair(&|a, b| a == 2 * b || b == 2 * a),
        "thermometer" => each_pair(&|a, b| a < b),
        "whisper" => each_pair(&|a, b| a.abs_diff(b) >= size.div_ceil(2)),
        "renban" => {
            let span = digits.iter().max().unwrap() - digits.iter().min().unwrap();
            are_different(digits) && usize::from(span) < clue.cells.len()
        }
        "arrow" => !is_whole || sum(&digits[1..]) == u16::from(digits[0]),
        "sandwich" if is_whole && are_different(digits) => {
            let (one, top) = (place(1), place(size));
            Some(sum(&digits[one.min(top) + 1..one.max(top)])) == clue.value
        }
        "sandwich" => are_different(digits),
        id => panic!("{id} has no definition here"),
    }
}

fn table(cells: Vec<Cell>, size: u8, allows: impl Fn(&[u8]) -> bool) -> Table {
    let mut rows = vec![[0; 9]];
    for index in 0..cells.len() {
        let longer = |mut row: [u8; 9]| {
            (1..=size).map(move |digit| {
                row[index] = digit;
                row
            })
        };
        rows = rows.into_iter().flat_map(longer).filter(|row| allows(&row[..=index])).collect();
    }
    Table { cells, rows }
}

/// What the rules of the whole grid ask of two cells, if anything.
fn pair(clues: &[Clue], size: u8, a: Cell, b: Cell) -> Option<Table> {
    let has = |id: &str| clues.iter().any(|it| it.rule.id == id);
    let (down, across) =
        (a.row_index().abs_diff(b.row_index()), a.column_index().abs_diff(b.column_index()));
    let is_dotted = || {
        let both: CellSet = [a, b].into_iter().collect();
        clues.iter().any(|it| it.rule.id.ends_with("-dot") && it.area() == both)
    };
    let is_bare = down + across == 1 && !is_dotted();
    let differ = down * across == 2 && has("anti-knight") || down * across == 1 && has("anti-king");
    let apart = is_bare && (has("non-consecutive") || has("all-white-dots"));
    let no_double = is_bare && has("all-black-dots");
    let breaks = |x: u8, y: u8| {
        differ && x == y || apart && x.abs_diff(y) == 1 || no_double && x.max(y) == 2 * x.min(y)
    };
    (differ || apart || no_double)
        .then(|| table(vec![a, b], size, |it| it.len() < 2 || !breaks(it[0], it[1])))
}

/// Crosses out until nothing changes. `None` if something is left with no way.
fn tidy(marks: &mut Marks, tables: &mut [Table], houses: &[Vec<Cell>]) -> Option<()> {
    loop {
        let before = *marks;
        for Table { cells, rows } in tables.iter_mut() {
            rows.retain(|row| {
                cells.iter().zip(row).all(|(at, it)| marks[at.index()] >> it & 1 > 0)
            });
            for (index, cell) in cells.iter().enumerate() {
                marks[cell.index()] = rows.iter().fold(0, |all, row| all | 1 << row[index]);
            }
        }
        for house in houses {
            for bit in (1..=house.len()).map(|digit| 1 << digit) {
                let places = house.iter().filter(|it| marks[it.index()] & bit > 0);
                let (first, count) = (places.clone().next()?, places.count());
                let holder = house.iter().find(|it| marks[it.index()] == bit);
                if let Some(holder) = holder.or(Some(first).filter(|_| count == 1)) {
                    house.iter().for_each(|it| marks[it.index()] &= !bit);
                    marks[holder.index()] = bit;
                }
            }
        }
        if *marks == before {
            return houses.iter().flatten().all(|it| marks[it.index()] > 0).then_some(());
        }
    }
}

fn search(mut marks: Marks, mut tables: Vec<Table>, houses: &[Vec<Cell>]) -> usize {
    if tidy(&mut marks, &mut tables, houses).is_none() {
        return 0;
    }
    tables.retain(|it| it.rows.len() > 1);
    let open = (0..81).filter(|&it| marks[it].count_ones() > 1);
    let Some(cell) = open.min_by_key(|&it| marks[it].count_ones()) else { return 1 };
    let (choices, mut found) = (marks[cell], 0);
    for bit in (1..=9).map(|digit| 1 << digit).filter(|bit| choices & bit > 0) {
        marks[cell] = bit;
        found += if found < 2 { search(marks, tables.clone(), houses) } else { 0 };
    }
    found
}

/// The number of solutions, if it is 0 or 1, and else 2 or more.
pub fn solutions(puzzle: &Puzzle) -> usize {
    let book = puzzle.rules().rulebook();
    let (size, cells) = (book.size as u8, CellSet::square(book.size));
    let mut houses: Vec<Vec<Cell>> =
        book.region_cells().iter().map(|it| it.iter().collect()).collect();
    for line in 0..book.size {
        houses.push(cells.iter().filter(|it| it.row_index() == line).collect());
        houses.push(cells.iter().filter(|it| it.column_index() == line).collect());
    }
    let drawn = book.clues.iter().filter(|it| !it.cells.is_empty());
    let fits = |clue: &Clue, row: &[u8]| {
        let given = puzzle.get(clue.cells[row.len() - 1]);
        given.is_none_or(|it| row.last() == Some(&it.get())) && allows(clue, size, row)
    };
    let mut tables: Vec<Table> =
        drawn.map(|it| table(it.cells.clone(), size, |row| fits(it, row))).collect();
    let mut marks = [0; 81];
    for a in cells.iter() {
        tables
            .extend(cells.iter().filter(|&b| a < b).filter_map(|b| pair(&book.clues, size, a, b)));
        marks[a.index()] = puzzle.get(a).map_or((2 << size) - 2, |it| 1 << it.get());
    }
    search(marks, tables, &houses)
}
