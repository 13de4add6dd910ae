//! The uniqueness rule: a solution that has a twin is not the only one.

use kitewing_grid::{CandidateSet, Cell, CellSet, Digit, DigitSet, Position};

use crate::{Fault, Knowledge};

/// What a proof takes on trust. Each assumption includes those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Assumption {
    /// The conclusions hold in every solution of the position.
    #[default]
    Nothing,
    /// The position has exactly one solution.
    UniquePosition,
    /// The givens on their own have exactly one solution.
    UniqueGivens,
}

/// Checks that the cells are confined to their pairs, and that each house has each digit in none or
/// two of the pairs. Then swapping every cell to its other digit turns one solution into another.
pub(crate) fn check(
    known: &Knowledge,
    pairs: &[(Cell, DigitSet)],
    position: &Position,
) -> Result<Assumption, Fault> {
    let cells: CellSet = pairs.iter().map(|&(cell, _)| cell).collect();
    if pairs.is_empty()
        || cells.len() != pairs.len()
        || pairs.iter().any(|(_, digits)| digits.len() != 2)
    {
        return Err(Fault::MalformedPattern);
    }
    if let Some(cell) = (cells & position.rules().bound()).first() {
        return Err(Fault::SwapsClue(cell));
    }
    if !cells.is_subset(position.rules().grid())
        || pairs.iter().any(|(_, digits)| !digits.is_subset(position.rules().digits()))
    {
        return Err(Fault::MalformedPattern);
    }
    let pattern: CandidateSet =
        pairs.iter().map(|&(cell, digits)| CandidateSet::product(digits, cell.into())).collect();
    if let Some(cell) = ((*known.possible() - pattern).cells() & cells).first() {
        return Err(Fault::Escapes(cell));
    }
    for digit in Digit::all() {
        let unbalanced = |house: &kitewing_grid::House| {
            !matches!((pattern[digit] & position.rules().cells(*house)).len(), 0 | 2)
        };
        if let Some(house) = position.rules().houses().iter().find(unbalanced) {
            return Err(Fault::Unbalanced(digit, house));
        }
    }
    match (cells & position.givens()).first() {
        Some(given) => Err(Fault::SwapsGiven(given)),
        None if pattern.is_subset(position.marks()) => Ok(Assumption::UniquePosition),
        None => Ok(Assumption::UniqueGivens),
    }
}
