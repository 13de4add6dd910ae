//! Each rule as players state it, and a solver that tries every digit. Neither uses a compiled rule.

use kitewing_grid::{Cell, CellSet, Clue, Rulebook};

/// A digit for each cell of the board, or 0.
pub type Digits = [i32; 81];

fn at(cell: Cell) -> (i32, i32) {
    (cell.row_index() as i32, cell.column_index() as i32)
}

fn are_different(digits: &[i32]) -> bool {
    digits.iter().enumerate().all(|(index, digit)| !digits[..index].contains(digit))
}

pub struct Referee<'a> {
    book: &'a Rulebook,
    regions: Vec<CellSet>,
    cells: Vec<Cell>,
}

impl<'a> Referee<'a> {
    pub fn new(book: &'a Rulebook) -> Self {
        Self {
            book,
            regions: book.region_cells(),
            cells: CellSet::square(book.size).iter().collect(),
        }
    }

    fn region(&self, cell: Cell) -> Vec<Cell> {
        self.regions
            .iter()
            .find(|it| it.contains(cell))
            .map_or(Vec::new(), |it| it.iter().collect())
    }

    fn is_marked(&self, rules: &[&str], cells: &[Cell]) -> bool {
        let cells: CellSet = cells.iter().copied().collect();
        self.book.clues.iter().any(|it| rules.contains(&it.rule.id) && it.area() == cells)
    }

    fn values_of(&self, rule: &str, usual: i32) -> Vec<i32> {
        let dots = self.book.clues.iter().filter(|it| it.rule.id == rule);
        let values: Vec<i32> = dots.map(|it| it.value.map_or(usual, i32::from)).collect();
        if values.is_empty() { vec![usual] } else { values }
    }

    /// Whether two cells may hold these digits by the houses and the rules of the whole grid.
    fn allows_pair(&self, (a, x): (Cell, i32), (b, y): (Cell, i32)) -> bool {
        let ((row, column), (other_row, other_column), last) =
            (at(a), at(b), self.book.size as i32 - 1);
        let (down, across) = ((row - other_row).abs(), (column - other_column).abs());
        let is_bare = |marks: &[&str]| down + across == 1 && !self.is_marked(marks, &[a, b]);
        let place = |cell| self.region(cell).iter().position(|&it| it == cell);
        let dots = ["white-dot", "black-dot"];
        let breaks = |clue: &Clue| match clue.rule.id {
            "falling-diagonal" => x == y && row == column && other_row == other_column,
            "rising-diagonal" => x == y && row + column == last && other_row + other_column == last,
            "anti-knight" => x == y && down * across == 2,
            "anti-king" => x == y && down.max(across) == 1,
            "disjoint-groups" => x == y && place(a) == place(b),
            "non-consecutive" => (x - y).abs() == 1 && is_bare(&dots),
            "all-white-dots" => {
                is_bare(&dots) && self.values_of("white-dot", 1).contains(&(x - y).abs())
            }
            "all-black-dots" => {
                is_bare(&dots)
                    && self.values_of("black-dot", 2).iter().any(|it| x.max(y) == it * x.min(y))
            }
            "all-xv" => (x + y == 5 || x + y == 10) && is_bare(&["xv"]),
            _ => false,
        };
        let repeats = x == y && (down == 0 || across == 0 || self.region(a).contains(&b));
        !repeats && !self.book.clues.iter().any(breaks)
    }

    /// The cells that must be filled before a clue can be judged.
    fn needed(&self, clue: &Clue) -> CellSet {
        let around = |&own: &Cell| -> CellSet {
            match clue.rule.id {
                "maximum" | "minimum" => own.neighbours(self.book.size).with(own),
                "column-indexer" => {
                    self.cells.iter().copied().filter(|it| it.row() == own.row()).collect()
                }
                "row-indexer" => {
                    self.cells.iter().copied().filter(|it| it.column() == own.column()).collect()
                }
                "box-indexer" => self.region(own).into_iter().collect(),
                _ => own.into(),
            }
        };
        clue.cells.iter().chain(&clue.others).map(around).collect()
    }

    /// Whether the digits keep a clue that has cells.
    pub fn keeps(&self, clue: &Clue, grid: &Digits) -> bool {
        let size = self.book.size as i32;
        let digit = |cell: &Cell| grid[cell.index()];
        let (d, others): (Vec<i32>, Vec<i32>) =
            (clue.cells.iter().map(digit).collect(), clue.others.iter().map(digit).collect());
        let Some((&first, &last)) = d.first().zip(d.last()) else { return true };
        let (sum, value) = (d.iter().sum::<i32>(), |usual| clue.value.map_or(usual, i32::from));
        let (inner, low, high) =
            (d.get(1..d.len() - 1).unwrap_or_default(), first.min(last), first.max(last));
        let in_threes = |class: &dyn Fn(i32) -> i32| {
            d.windows(d.len().min(3))
                .all(|it| are_different(&it.iter().map(|&it| class(it)).collect::<Vec<_>>()))
        };
        let plain_neighbours = || {
            clue.cells[0]
                .neighbours(self.book.size)
                .iter()
                .filter(|&it| !self.is_marked(&[clue.rule.id], &[it]))
        };
        let place = |wanted: i32| d.iter().position(|&it| it == wanted).unwrap_or(0);
        match clue.rule.id {
            "cage" => are_different(&d) && sum == value(sum),
            "extra-region" => are_different(&d),
            "clone" => d == others,
            "even" => first % 2 == 0,
            "odd" => first % 2 == 1,
            "given-marks" => clue.digits.contains(&(first as u8)),
            "maximum" => plain_neighbours().all(|it| digit(&it) < first),
            "minimum" => plain_neighbours().all(|it| digit(&it) > first),
            "white-dot" => high - low == value(1),
            "black-dot" => high == low * value(2),
            "xv" | "little-killer" => sum == value(0),
            "thermometer" => d.is_sorted_by(|a, b| a < b),
            "slow-thermometer" => d.is_sorted(),
            "palindrome" => d.iter().eq(d.iter().rev()),
            "renban" => are_different(&d) && d.iter().all(|a| d.iter().all(|b| a - b < d.len() as i32)),
            "nabner" => are_different(&d) && d.iter().all(|it| !d.contains(&(it + 1))),
            "whisper" => d.windows(2).all(|it| (it[0] - it[1]).abs() >= value((size + 1) / 2)),
            "entropic-line" => in_threes(&|it| (it - 1) * 3 / size),
            "modular-line" => in_threes(&|it| it % 3),
            "between-line" => inner.iter().all(|&it| low < it && it < high),
            "lockout-line" => high - low >= size / 2 && inner.iter().all(|&it| it < low || it > high),
            "double-arrow" => sum == 2 * (first + last),
            "arrow" => sum - first == others.iter().fold(0, |number, it| 10 * number + it),
            "zipper-line" => (0..d.len()).all(|at| if 2 * at + 1 == d.len() { d[at] } else { d[at] + d[d.len() - 1 - at] } == first + last),
            "region-sum-line" => {
                let pieces = clue.cells.chunk_by(|&a, &b| self.region(a) == self.region(b));
                let sums: Vec<i32> = pieces.map(|it| it.iter().map(digit).sum()).collect();
                sums.iter().all(|&it| it == sums[0])
            }
            "quadruple" => clue.digits.iter().all(|&wanted| {
                d.iter().filter(|&&it| it == i32::from(wanted)).count() >= clue.digits.iter().filter(|&&it| it == wanted).count()
            }),
            "sandwich" => d[place(1).min(place(size))..=place(1).max(place(size))].iter().sum::<i32>() - 1 - size == value(0),
            "x-sum" => d[..first as usize].iter().sum::<i32>() == value(0),
            "skyscraper" => (0..d.len()).filter(|&at| d[..at].iter().all(|&it| it < d[at])).count() as i32 == value(0),
            "column-indexer" | "row-indexer" | "box-indexer" => clue.cells.iter().all(|own| {
                let house: Vec<Cell> = self.needed(&Clue::new(clue.rule, [*own])).iter().collect();
                house[digit(&house[digit(own) as usize - 1]) as usize - 1] == *own
            }),
            id => panic!("{id} has no definition here"),
        }
    }

    /// The solutions that keep these givens, up to a limit. `None` if that takes too long.
    pub fn solutions(&self, givens: &Digits, limit: usize) -> Option<Vec<Digits>> {
        let mut order = self.cells.clone();
        order.sort_by_key(|cell| givens[cell.index()] == 0);
        let last_of = |clue: &Clue| order.iter().rposition(|&it| self.needed(clue).contains(it));
        let due: Vec<Option<usize>> = self.book.clues.iter().map(last_of).collect();
        let (mut found, mut tries, mut stack) = (Vec::new(), 0, vec![([0; 81], 0)]);
        while let Some((mut grid, index)) = stack.pop().filter(|_| found.len() < limit) {
            let Some(&cell) = order.get(index) else {
                found.push(grid);
                continue;
            };
            tries = Some(tries + 1).filter(|&it| it < 4000)?;
            for digit in
                (1..=self.book.size as i32).filter(|it| [0, *it].contains(&givens[cell.index()]))
            {
                grid[cell.index()] = digit;
                let mut clues = self.book.clues.iter().zip(&due).filter(|it| *it.1 == Some(index));
                if order[..index]
                    .iter()
                    .all(|&it| self.allows_pair((it, grid[it.index()]), (cell, digit)))
                    && clues.all(|it| self.keeps(it.0, &grid))
                {
                    stack.push((grid, index + 1));
                }
            }
        }
        Some(found)
    }
}
