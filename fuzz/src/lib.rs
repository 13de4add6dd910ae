//! What the fuzz targets share.

mod reading;

use std::sync::LazyLock;

use kitewing_grid::{Candidate, Cell, Clue, Digit, Layout, Position, Puzzle, Rule, RulesRef};
use kitewing_search::{random_puzzle, random_solution};
pub use reading::fuzz_formats;

/// Some puzzles of each layout, with their solutions.
static PUZZLES: LazyLock<Vec<(Puzzle, Puzzle)>> = LazyLock::new(|| {
    let seeded = |layout, seed| (random_puzzle(layout, seed), random_solution(layout, seed));
    (0..16).map(|seed| seeded(Layout::ALL[seed as usize % 4], seed)).collect()
});

/// The fuzzer's bytes, as a series of choices. When they run out, every choice is 0.
pub struct Choices<'a>(pub &'a [u8]);

impl Choices<'_> {
    /// A number below `bound`, which is at most 256.
    pub fn below(&mut self, bound: usize) -> usize {
        self.0.split_off_first().map_or(0, |&byte| usize::from(byte) % bound)
    }

    /// One of these items, if there are any.
    pub fn pick<T>(&mut self, items: impl Iterator<Item = T>) -> Option<T> {
        let mut items: Vec<T> = items.collect();
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }

    /// Any cell.
    pub fn cell(&mut self) -> Cell {
        Cell::from_index(self.below(81))
    }

    /// Any digit in any cell.
    pub fn candidate(&mut self) -> Candidate {
        Candidate::new(self.cell(), Digit::from_index(self.below(9)))
    }

    /// The rules of a grid with some clues more, unless those cannot be.
    fn rules(&mut self, solution: &Puzzle) -> Option<RulesRef> {
        let mut book = solution.rules().rulebook().into_owned();
        for _ in 0..self.below(4) {
            let rule = self.pick(Rule::all())?;
            let cells: Vec<Cell> = (0..self.below(5)).map(|_| self.cell()).collect();
            let sum = cells.iter().map(|it| u16::from(solution.values()[it.index()])).sum();
            book.clues.push(Clue {
                value: (rule == Rule::CAGE).then_some(sum),
                ..Clue::new(rule, cells)
            });
        }
        book.compile().ok()
    }

    /// A position at any stage, with one solution, several or none.
    pub fn position(&mut self) -> Position {
        let (mut givens, solution) = PUZZLES[self.below(PUZZLES.len())].clone();
        if let Some(rules) = self.rules(&solution) {
            givens = givens.with_rules(rules);
        }
        for _ in 0..self.below(16) {
            givens.set(self.cell(), None);
        }
        let mut position = Position::from(givens);
        let (stride, count) = ([1, 2, 7, 31][self.below(4)], self.below(81));
        for cell in (0..count).map(|step| Cell::from_index(step * stride % 81)) {
            solution.get(cell).into_iter().for_each(|d| position.place(Candidate::new(cell, d)));
        }
        for _ in 0..self.below(24) {
            match (self.below(32), self.candidate()) {
                (0, candidate) => position.place(candidate),
                (1, candidate) => position.eliminate(candidate),
                (_, candidate) if !solution.contains(candidate) => position.eliminate(candidate),
                _ => {}
            }
        }
        match self.below(4) {
            0 => Position::from_marks(position.rules(), &position.possible()),
            _ => position,
        }
    }
}
