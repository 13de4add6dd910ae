//! What a step takes to see and to follow. `docs/techniques.md` gives the rule in words.
//!
//! A step costs its technique's base, which is on its row, plus the price of its own pattern.

use kitewing_grid::{CellSet, DigitSet, Position, Truth};

/// Each cell, or digit in a house, that a pattern rests on.
pub(crate) const TRUTH: u32 = 10;
/// Each candidate of a truth beyond the two of a strong link.
pub(crate) const FURTHER_CANDIDATE: u32 = 2;
/// Each different digit.
pub(crate) const DIGIT: u32 = 1;
/// Each group or set: several cells that must be taken as one.
pub(crate) const BUNDLE: u32 = 6;
/// Each open cell of a clue or a sum, which itself costs as a truth does.
pub(crate) const CLUE_CELL: u32 = 2;
/// Each house whose total or digits are reckoned with.
pub(crate) const HOUSE_TOTAL: u32 = 6;

/// The least that a pattern of so many truths can cost.
pub(crate) const fn least(truths: usize) -> u32 {
    TRUTH * truths as u32 + DIGIT
}

/// Adds up the price of a pattern.
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub(crate) struct Price {
    sum: u32,
    digits: DigitSet,
}

impl Price {
    pub fn of_truths(position: &Position, truths: impl IntoIterator<Item = Truth>) -> Self {
        truths.into_iter().fold(Self::default(), |price, truth| price.truth(position, truth))
    }

    /// A price that has nothing to do with digits.
    pub fn flat(sum: u32) -> Self {
        Self { sum, digits: DigitSet::EMPTY }
    }

    pub fn of_cells(position: &Position, cells: CellSet) -> Self {
        Self::of_truths(position, cells.iter().map(Truth::Cell))
    }

    pub fn truth(self, position: &Position, truth: Truth) -> Self {
        let (candidates, digits) = match truth {
            Truth::Cell(cell) => (position.candidates(cell).len(), position.candidates(cell)),
            Truth::House(digit, house) => (position.places_in(digit, house).len(), digit.into()),
        };
        let further = FURTHER_CANDIDATE * candidates.saturating_sub(2) as u32;
        self + Self { sum: TRUTH + further, digits }
    }

    /// Counts these cells as a group or a set, if there are several.
    pub fn bundle(self, cells: CellSet) -> Self {
        Self { sum: self.sum + if cells.len() > 1 { BUNDLE } else { 0 }, ..self }
    }

    /// All but the digits. It is what this part adds to a larger pattern, at the least.
    pub fn share(self) -> u32 {
        self.sum
    }

    pub fn total(self) -> u32 {
        self.sum + DIGIT * self.digits.len() as u32
    }
}

impl std::ops::Add for Price {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { sum: self.sum + other.sum, digits: self.digits | other.digits }
    }
}

impl std::iter::Sum for Price {
    fn sum<I: Iterator<Item = Self>>(prices: I) -> Self {
        prices.fold(Self::default(), |sum, price| sum + price)
    }
}
