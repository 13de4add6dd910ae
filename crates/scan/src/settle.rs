//! Lets the rules of Sudoku settle givens that are unsure, and point at those that may be misread.

use kitewing_grid::{Cell, CellSet, Digit, Puzzle};
use kitewing_search::count_puzzle;

use crate::digits::{SURE, View};

/// A second reading is considered from this likelihood on.
const POSSIBLE: f32 = 0.002;
/// So many second readings are tried, and so many of them together.
const MOST_READINGS: usize = 10;
const MOST_CHANGES: u32 = 3;
const MOST_SUSPECTS: usize = 6;

/// The likeliest reading of the givens that has one solution, if changing only unsure cells finds one.
/// `entries` are the player's cells, which are never changed.
pub fn settled(view: &View, givens: &Puzzle, entries: CellSet) -> Option<Puzzle> {
    let mut readings: Vec<(f32, Cell, Option<Digit>)> = Vec::new();
    for cell in view.cells(|it| it.certainty() < SURE) - entries {
        let glimpse = view.get(cell);
        for (value, &odds) in glimpse.odds.iter().enumerate().filter(|(_, odds)| **odds >= POSSIBLE)
        {
            let digit = Digit::new(value as u8);
            let may_be_given = digit.is_none() || givens.get(cell).is_some() || glimpse.hand < 0.0;
            if digit != givens.get(cell) && may_be_given {
                readings.push(((glimpse.certainty() / odds).ln(), cell, digit));
            }
        }
    }
    readings.sort_by(|a, b| a.0.total_cmp(&b.0));
    readings.truncate(MOST_READINGS);
    let chosen = |choice: u32| {
        readings.iter().enumerate().filter(move |(bit, _)| choice >> bit & 1 == 1).map(|it| it.1)
    };
    let mut choices: Vec<u32> =
        (0..1_u32 << readings.len()).filter(|it| it.count_ones() <= MOST_CHANGES).collect();
    let cost = |choice: &u32| chosen(*choice).map(|reading| reading.0).sum::<f32>();
    choices.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
    let changed = |choice| {
        let mut puzzle = givens.clone();
        chosen(choice).for_each(|&(_, cell, digit)| puzzle.set(cell, digit));
        puzzle
    };
    choices.into_iter().map(changed).find(|puzzle| count_puzzle(puzzle, 2).unique().is_some())
}

/// The cells whose digit stands in a peer too.
pub fn clashing(digits: &Puzzle) -> CellSet {
    let repeats =
        |cell| digits.rules().peers(cell).iter().any(|it| digits.get(it) == digits.get(cell));
    digits.filled().filter(repeats)
}

/// The cells to look at if the givens have no solution or many: the least sure of those that could be the cause.
pub fn suspects(view: &View, givens: &Puzzle) -> CellSet {
    let is_solvable = |puzzle: &Puzzle| count_puzzle(puzzle, 1).first().is_some();
    let filled = givens.filled();
    let clashing = clashing(givens);
    if !clashing.is_empty() {
        return clashing;
    }
    let mut causes: Vec<Cell> = match is_solvable(givens) {
        true => (view.cells(|it| it.certainty() < 1.0 - POSSIBLE) - filled).iter().collect(),
        false => {
            filled.filter(|cell| is_solvable(&givens.only(filled.without(cell)))).iter().collect()
        }
    };
    causes.sort_by(|&a, &b| view.get(a).certainty().total_cmp(&view.get(b).certainty()));
    causes.into_iter().take(MOST_SUSPECTS).collect()
}
