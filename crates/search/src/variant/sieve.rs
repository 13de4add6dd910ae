//! Removes the candidates that a constraint leaves no room for.

use kitewing_grid::{Cell, Constraint, DigitSet, Position, Rules, Test};

use super::automaton::Layers;
use super::combinations::Combinations;
use super::network::combinations;
use super::sum::Sum;

/// The digits that are still possible in each cell.
pub trait Digits {
    /// Those of one cell.
    fn get(&self, cell: Cell) -> DigitSet;

    /// Takes away from a cell all but these, of which it has at least one.
    fn keep(&mut self, cell: Cell, digits: DigitSet);
}

impl Digits for [DigitSet; 81] {
    fn get(&self, cell: Cell) -> DigitSet {
        self[cell.index()]
    }

    fn keep(&mut self, cell: Cell, digits: DigitSet) {
        self[cell.index()] &= digits;
    }
}

/// A constraint, made ready to be tested often. It removes no more than a proof's `fit` or `sum` does.
#[derive(Clone, Debug)]
pub struct Sieve(Kind);

#[derive(Clone, Debug)]
enum Kind {
    Combinations(Combinations),
    Sum(Sum),
    Fit(Layers),
}

impl Sieve {
    /// For a constraint, from a position on.
    pub fn new(position: &Position, Constraint { cells, test, .. }: &Constraint) -> Self {
        let kind = match test {
            Test::Sum { weights, total } => {
                let terms = cells.iter().copied().zip(weights.iter().copied());
                let (filled, open): (Vec<_>, Vec<_>) =
                    terms.partition(|it| position.value(it.0).is_some());
                let placed: i32 =
                    filled.iter().map(|&(cell, weight)| weight * position.digits(cell).sum()).sum();
                return Self::of_sum(position.rules(), &open, total - placed);
            }
            Test::Sets(sets) => Kind::Combinations(Combinations::new(cells, sets)),
            Test::Fit(automaton) => Kind::Fit(Layers::new(position, cells, automaton)),
        };
        Self(kind)
    }

    /// For cells in reading order, whose digits times their weights add up to a total.
    pub fn of_sum(rules: &Rules, terms: &[(Cell, i32)], total: i32) -> Self {
        let cells: Vec<Cell> = terms.iter().map(|term| term.0).collect();
        let kind = match combinations(rules, terms, total) {
            Some(sets) => Kind::Combinations(Combinations::new(&cells, &sets)),
            None => Kind::Sum(Sum::new(rules, terms, total)),
        };
        Self(kind)
    }

    /// About what one run costs, in the units of a budget.
    pub fn work(&self) -> u64 {
        match &self.0 {
            Kind::Combinations(_) => 2,
            Kind::Sum(sum) => sum.cells() as u64 / 2 + 1,
            Kind::Fit(layers) => layers.moves() as u64 / 32 + 2,
        }
    }

    /// Narrows the cells, or gives `None` if they cannot be filled. A second run may remove more.
    #[inline]
    pub fn sift(&self, digits: &mut impl Digits) -> Option<()> {
        match &self.0 {
            Kind::Combinations(combinations) => combinations.sift(digits),
            Kind::Sum(sum) => sum.sift(digits),
            Kind::Fit(layers) => layers.sift(digits),
        }
    }
}
