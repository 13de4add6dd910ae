//! A game in progress: what a picture shows.

use kitewing_grid::{Cell, CellSet, Digit, DigitSet, Layout, Position, Puzzle};
use kitewing_search::{random_puzzle, random_solution};

use crate::Dice;

/// The digits and marks on a grid.
#[derive(Clone, Debug)]
pub struct Game {
    /// Every large digit.
    pub values: Puzzle,
    /// The cells whose digits came with the puzzle.
    pub givens: CellSet,
    /// The pencil marks of each cell.
    pub marks: [DigitSet; 81],
}

impl Game {
    /// A puzzle with one solution, perhaps begun and marked, and now and then with a wrong digit.
    pub fn new(begun: f32, marked: f32, dice: &mut Dice) -> Self {
        let seed = dice.below(1 << 31) as u64;
        let (mut values, solution) =
            (random_puzzle(Layout::Classic, seed), random_solution(Layout::Classic, seed));
        let reveal = |values: &mut Puzzle, share: f32, dice: &mut Dice| {
            Cell::all()
                .filter(|_| dice.chance(share))
                .for_each(|cell| values.set(cell, solution.get(cell)));
        };
        reveal(&mut values, dice.between(0.0, 0.2), dice);
        let givens = values.filled();
        if dice.chance(begun) {
            reveal(&mut values, dice.between(0.1, 1.0).powi(2), dice);
        }
        let position = Position::from(values.clone());
        let (share, is_partial) =
            (if dice.chance(marked) { dice.between(0.3, 2.0) } else { 0.0 }, dice.chance(0.3));
        let marks = std::array::from_fn(|index| match Cell::from_index(index) {
            cell if values.get(cell).is_some() || !dice.chance(share) => DigitSet::EMPTY,
            _ if dice.chance(0.04) => DigitSet::ALL.filter(|_| dice.chance(0.8)),
            cell => position.candidates(cell).filter(|_| !is_partial || dice.chance(0.6)),
        });
        if let Some(cell) = (values.filled() - givens).first().filter(|_| dice.chance(0.2)) {
            values.set(cell, Some(Digit::from_index(dice.below(9))));
        }
        Self { values, givens, marks }
    }
}
