//! The dots, lines and outside clues that a full grid allows.

use std::collections::BTreeSet;

use kitewing_grid::{Cell, CellSet, Clue, Puzzle, Rule};
use kitewing_search::Random;

use super::Kind;

/// A line is the longest of so many random walks.
const WALKS: usize = 40;
const STEPS: [[isize; 2]; 8] =
    [[0, 1], [1, 0], [0, -1], [-1, 0], [1, 1], [1, -1], [-1, 1], [-1, -1]];

/// One kind of line.
struct Line {
    kind: Kind,
    rule: Rule,
    longest: usize,
    /// Whether these digits, in a grid of this size, are the start of one.
    goes_on: fn(&[i32], i32) -> bool,
    is_whole: fn(&[i32]) -> bool,
}

const LINES: [Line; 4] = [
    Line {
        kind: Kind::Thermo,
        rule: Rule::THERMOMETER,
        longest: 6,
        goes_on: |digits, _| digits.is_sorted_by(|a, b| a < b),
        is_whole: |_| true,
    },
    Line {
        kind: Kind::Arrow,
        rule: Rule::ARROW,
        longest: 4,
        goes_on: |digits, _| shaft(digits) <= digits[0],
        is_whole: |digits| shaft(digits) == digits[0],
    },
    Line {
        kind: Kind::Whisper,
        rule: Rule::WHISPER,
        longest: 6,
        goes_on: |digits, size| digits.is_sorted_by(|a, b| 2 * (a - b).abs() >= size),
        is_whole: |_| true,
    },
    Line {
        kind: Kind::Renban,
        rule: Rule::RENBAN,
        longest: 5,
        goes_on: |digits, size| {
            BTreeSet::from_iter(digits).len() == digits.len() && span(digits) < size.min(6)
        },
        is_whole: |digits| span(digits) == digits.len() as i32,
    },
];

fn shaft(digits: &[i32]) -> i32 {
    digits[1..].iter().sum()
}

fn span(digits: &[i32]) -> i32 {
    digits.iter().max().zip(digits.iter().min()).map_or(0, |(high, low)| high - low + 1)
}

/// `None` if the grid has no room for some kind of line.
pub(super) fn of(kinds: &BTreeSet<Kind>, grid: &Puzzle, random: &mut Random) -> Option<Vec<Clue>> {
    let lines: Vec<&Line> = LINES.iter().filter(|line| kinds.contains(&line.kind)).collect();
    let (mut clues, mut free) = (Vec::<Clue>::new(), grid.filled());
    for line in
        lines.iter().cycle().take(grid.rules().size().max(2 * lines.len()) - random.below(2))
    {
        let walks = (0..WALKS).filter_map(|_| line.walk(grid, free, &clues, random));
        if let Some(cells) = walks.max_by_key(Vec::len) {
            let circle = if line.kind == Kind::Arrow { vec![cells[0]] } else { Vec::new() };
            free -= cells.iter().copied().collect();
            clues.push(Clue { others: circle, ..Clue::new(line.rule, cells) });
        }
    }
    if kinds.contains(&Kind::Kropki) {
        clues.extend(dots(grid));
    }
    if kinds.contains(&Kind::Sandwich) {
        clues.extend(sandwiches(grid));
    }
    lines.iter().all(|line| clues.iter().any(|it| it.rule == line.rule)).then_some(clues)
}

fn value(grid: &Puzzle, cell: Cell) -> i32 {
    grid.values()[cell.index()].into()
}

impl Line {
    /// A line through free cells that crosses no other, and mostly goes along rows and columns.
    fn walk(
        &self,
        grid: &Puzzle,
        free: CellSet,
        others: &[Clue],
        random: &mut Random,
    ) -> Option<Vec<Cell>> {
        let (size, mut cells) = (grid.rules().size(), vec![random.pick(free.iter())?]);
        let digits =
            |cells: &[Cell]| cells.iter().map(|&cell| value(grid, cell)).collect::<Vec<_>>();
        while cells.len() < self.longest.min(size - 1) {
            let last = cells[cells.len() - 1];
            let crosses = |next: Cell| {
                let corners = [
                    Cell::at(last.row_index(), next.column_index()),
                    Cell::at(next.row_index(), last.column_index()),
                ];
                let mut links =
                    others.iter().map(|it| &it.cells).chain([&cells]).flat_map(|it| it.windows(2));
                links.any(|link| corners.iter().all(|it| link.contains(it)))
            };
            let fits = |&next: &Cell| {
                free.contains(next)
                    && !cells.contains(&next)
                    && !crosses(next)
                    && (self.goes_on)(&digits(&[&cells[..], &[next]].concat()), size as i32)
            };
            let steps = if random.below(4) == 0 { &STEPS[..] } else { &STEPS[..4] };
            let choices: Vec<Cell> =
                steps.iter().filter_map(|&step| last.moved(size, step)).filter(fits).collect();
            let Some(next) = random.pick(choices.into_iter()) else { break };
            cells.push(next);
        }
        (cells.len() >= 3 && (self.is_whole)(&digits(&cells))).then_some(cells)
    }
}

/// Every dot that can stand, as Kropki puzzles have it. A 1 beside a 2 has a black one.
fn dots(grid: &Puzzle) -> Vec<Clue> {
    let size = grid.rules().size();
    let pairs =
        grid.filled().iter().flat_map(|a| a.neighbours(size).after(a).iter().map(move |b| [a, b]));
    let dot = |cells: [Cell; 2]| match cells.map(|cell| value(grid, cell)) {
        [x, y] if x == 2 * y || y == 2 * x => Some(Clue::new(Rule::BLACK_DOT, cells)),
        [x, y] => ((x - y).abs() == 1).then(|| Clue::new(Rule::WHITE_DOT, cells)),
    };
    pairs
        .filter_map(dot)
        .chain([Rule::ALL_WHITE_DOTS, Rule::ALL_BLACK_DOTS].map(|it| Clue::new(it, [])))
        .collect()
}

fn sandwiches(grid: &Puzzle) -> impl Iterator<Item = Clue> {
    let size = grid.rules().size();
    let lines = (0..size as isize)
        .flat_map(move |at| [Clue::ray(size, [at, -1], [0, 1]), Clue::ray(size, [-1, at], [1, 0])]);
    lines.map(move |cells| {
        let digits: Vec<i32> = cells.iter().map(|&cell| value(grid, cell)).collect();
        let filling = digits.split(|&it| it == 1 || it == size as i32).nth(1).unwrap_or_default();
        Clue { value: Some(filling.iter().sum::<i32>() as u16), ..Clue::new(Rule::SANDWICH, cells) }
    })
}
