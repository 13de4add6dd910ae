//! Random puzzles that mix the rules.

use kitewing_grid::{
    Cell, CellSet, Clue, Layout, Position, Puzzle, Regions, Rule, Rulebook, Shape,
};
use kitewing_search::{Board, Random, count_puzzle, random_completions, random_solution};

use crate::naive::{Digits, Referee};

pub struct Mixture {
    pub book: Rulebook,
    pub solution: Puzzle,
    random: Random,
}

pub fn digits(puzzle: &Puzzle) -> Digits {
    puzzle.values().map(i32::from)
}

impl Mixture {
    /// Some rules of the whole grid, and clues that one of their grids keeps.
    pub fn new(size: usize, seed: u64) -> Self {
        let mut random = Random::new(seed, size as u64);
        let (book, solution) =
            std::iter::repeat_with(|| start(size, &mut random)).flatten().next().unwrap();
        let mut mixture = Self { book, solution, random };
        if seed.is_multiple_of(4) {
            mixture.cover_with_cages();
        }
        let local: Vec<Rule> = Rule::all().filter(|it| it.shape != Shape::Grid).collect();
        for _ in 0..mixture.random.below(4) + usize::from(seed % 4 == 1) {
            let rule = local[mixture.random.below(local.len())];
            (0..size / 2 + mixture.random.below(size)).for_each(|_| mixture.add(rule));
        }
        mixture.compiled()
    }

    /// Cages all over a classic grid, and no other clue.
    pub fn killer(seed: u64) -> Self {
        let (book, solution) = (Rulebook::plain(9), random_solution(Layout::Classic, seed));
        let mut mixture = Self { book, solution, random: Random::new(seed, 0) };
        mixture.cover_with_cages();
        mixture.compiled()
    }

    fn compiled(mut self) -> Self {
        self.solution = self.solution.with_rules(self.book.clone().compile().unwrap());
        self
    }

    /// The solution, less so many random cells.
    pub fn opened(&mut self, count: usize) -> Puzzle {
        let mut cells: Vec<Cell> = self.solution.filled().iter().collect();
        self.random.shuffle(&mut cells);
        self.solution.only(cells.into_iter().skip(count).collect())
    }

    /// A puzzle with one solution, and all but a few of the givens that it needs.
    pub fn proper(&mut self, spare: usize) -> Position {
        let mut cells: Vec<Cell> = self.solution.filled().iter().collect();
        self.random.shuffle(&mut cells);
        let fewer = |puzzle: Puzzle, &cell: &Cell| {
            let fewer = puzzle.only(puzzle.filled().without(cell));
            if count_puzzle(&fewer, 2).count() == 1 { fewer } else { puzzle }
        };
        cells[spare..].iter().fold(self.solution.clone(), fewer).into()
    }

    fn cover_with_cages(&mut self) {
        let (size, mut free) = (self.book.size, CellSet::square(self.book.size));
        while let Some(first) = free.first() {
            let mut cage = CellSet::of(first);
            for _ in 0..1 + self.random.below(size / 2) {
                let is_new =
                    |cell| cage.iter().all(|it| self.solution.get(it) != self.solution.get(cell));
                let beside = cage.iter().map(|it| it.neighbours(size)).collect::<CellSet>() & free;
                cage |=
                    pick(beside.filter(is_new), &mut self.random).into_iter().collect::<CellSet>();
            }
            free -= cage;
            let sum = cage.iter().map(|it| u16::from(self.solution.values()[it.index()])).sum();
            self.book.clues.push(Clue::cage(cage, Some(sum)));
        }
    }

    /// Tries clues of a rule until the solution keeps one.
    fn add(&mut self, rule: Rule) {
        let grid = digits(&self.solution);
        for _ in 0..200 {
            let (mut clue, mut book) = (self.sketch(rule), self.book.clone());
            let referee = Referee::new(&self.book);
            if rule.needs_value || rule == Rule::CAGE {
                let keeps = |&value: &u16| {
                    referee.keeps(&Clue { value: Some(value), ..clue.clone() }, &grid)
                };
                clue.value = (0..=81).find(keeps);
            }
            let is_kept = referee.keeps(&clue, &grid);
            book.clues.push(clue);
            if is_kept
                && book.clone().compile().is_ok()
                && Referee::new(&book).solutions(&grid, 1) != Some(Vec::new())
            {
                return self.book = book;
            }
        }
    }

    fn sketch(&mut self, rule: Rule) -> Clue {
        let (size, random) = (self.book.size, &mut self.random);
        let start = pick(CellSet::square(size), random).unwrap();
        let length = 2 + random.below(4);
        let mut clue = Clue::new(rule, []);
        let (row, column, last) =
            (start.row_index() as isize, start.column_index() as isize, size as isize);
        clue.cells = match rule.shape {
            Shape::Cell => vec![start],
            Shape::Pair => {
                [start].into_iter().chain(pick(start.neighbours(size), random)).collect()
            }
            Shape::Corner => [[0, 0], [0, 1], [1, 0], [1, 1]]
                .into_iter()
                .filter_map(|it| start.moved(size, it))
                .collect(),
            Shape::Outside => {
                let (from, step) = [
                    ([row, -1], [0, 1]),
                    ([row, last], [0, -1]),
                    ([-1, column], [1, 0]),
                    ([last, column], [-1, 0]),
                ][random.below(4)];
                Clue::ray(size, from, step)
            }
            Shape::Diagonal => {
                Clue::ray(size, [-1, column], [1, if random.below(2) == 0 { 1 } else { -1 }])
            }
            _ if rule == Rule::EXTRA_REGION && length > 3 => {
                let holding = |digit| {
                    self.solution
                        .clues()
                        .filter(move |it| it.digit == digit)
                        .map(|it| it.cell)
                        .collect()
                };
                self.solution
                    .rules()
                    .digits()
                    .iter()
                    .filter_map(|it| pick(holding(it), random))
                    .collect()
            }
            _ => path(size, start, if rule.id.ends_with("indexer") { 1 } else { length }, random),
        };
        match rule.shape {
            Shape::Arrow => {
                clue.others = [start]
                    .into_iter()
                    .chain(start.moved(size, [0, 1]).filter(|_| length > 4))
                    .collect();
            }
            Shape::Twins => {
                clue.others = path(
                    size,
                    pick(CellSet::square(size), random).unwrap(),
                    clue.cells.len(),
                    random,
                );
            }
            Shape::Corner | Shape::Cell if [Rule::QUADRUPLE, Rule::MARKS].contains(&rule) => {
                clue.digits = (1..length).map(|_| 1 + random.below(size) as u8).collect();
            }
            _ => {}
        }
        clue
    }
}

fn pick(cells: CellSet, random: &mut Random) -> Option<Cell> {
    cells.iter().nth(random.below(cells.len()))
}

/// It moves as a king does.
fn path(size: usize, start: Cell, length: usize, random: &mut Random) -> Vec<Cell> {
    let mut cells = vec![start];
    for _ in 1..length {
        let step = [0; 2].map(|_| random.below(3) as isize - 1);
        cells.extend(cells[cells.len() - 1].moved(size, step).filter(|it| !cells.contains(it)));
    }
    cells
}

/// Regions and rules of the whole grid, with one of their grids if they have any.
fn start(size: usize, random: &mut Random) -> Option<(Rulebook, Puzzle)> {
    let mut book = Rulebook::plain(size);
    let whole: Vec<Rule> = Rule::all().filter(|it| it.shape == Shape::Grid).collect();
    book.clues.extend(whole.get(random.below(2 * whole.len())).map(|&it| Clue::new(it, [])));
    let rules = book.clone().compile().ok()?;
    let first = count_puzzle(&Puzzle::empty(&rules), 1).first()?;
    // Grids that are rare would be slow to choose from freely.
    let few =
        first.only(CellSet::ALL.filter(|_| !rules.bound().is_empty() && random.below(6) == 0));
    let solution =
        random_completions(&rules, [(Board::from(&few), &mut *random)].into_iter()).remove(0)?;
    let mut labels = Regions::usual(size).numbers().to_vec();
    let cells: Vec<Cell> = CellSet::square(size).iter().collect();
    let trades = if book.clues.iter().any(|it| it.rule.id == "disjoint-groups") {
        0
    } else {
        random.below(3) / 2 * 20 * size
    };
    // Two cells with one digit can trade regions.
    for _ in 0..trades {
        let [a, b] = [0; 2].map(|_| random.below(cells.len()));
        let touches = |own: usize, other: usize| {
            (0..cells.len()).any(|it| {
                labels[it] == labels[other] && cells[own].neighbours(size).contains(cells[it])
            })
        };
        if solution.get(cells[a]) == solution.get(cells[b]) && (touches(a, b) || touches(b, a)) {
            labels.swap(a, b);
        }
    }
    book.regions = Some(Regions::new(labels));
    Some((book, solution))
}
