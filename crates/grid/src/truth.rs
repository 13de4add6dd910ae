use std::fmt;
use std::str::FromStr;

use crate::{Candidate, CandidateSet, Cell, Digit, Error, House, Rules, unexpected};

/// A set of candidates of which exactly one holds: a cell (`r1c2`), or a digit in a house (`5r1`).
///
/// An argument uses it as a *truth* (at least one holds) or as a *link* (at most one does).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Truth {
    /// The cell holds some digit.
    Cell(Cell),
    /// The digit lies somewhere in the house.
    House(Digit, House),
}

debug_as_display!(Truth);

impl Truth {
    /// How many truths there are under all rules together.
    pub const COUNT: usize = 81 + 9 * House::COUNT;

    /// The truths that a candidate belongs to: its cell, then its digit in each of its houses.
    #[inline]
    pub fn containing(
        candidate: Candidate,
        rules: &Rules,
    ) -> impl Iterator<Item = Self> + Clone + use<> {
        let houses = rules.houses_of(candidate.cell).iter();
        std::iter::once(Self::Cell(candidate.cell))
            .chain(houses.map(move |house| Self::House(candidate.digit, house)))
    }

    /// Every truth under some rules: the cells, then the houses of each digit.
    pub fn all(rules: &Rules) -> impl Iterator<Item = Self> + Clone + use<> {
        let houses = rules.houses();
        let houses_of = move |digit| houses.iter().map(move |house| Self::House(digit, house));
        rules
            .grid()
            .iter()
            .map(Self::Cell)
            .chain(Digit::all().take(rules.size()).flat_map(houses_of))
    }

    /// The place in a table of [`Truth::COUNT`] entries.
    #[inline]
    pub const fn index(self) -> usize {
        match self {
            Self::Cell(cell) => cell.index(),
            Self::House(digit, house) => 81 + digit.index() * House::COUNT + house.index(),
        }
    }

    /// Whether a candidate is one of the nine members.
    #[inline]
    pub fn contains(self, rules: &Rules, candidate: Candidate) -> bool {
        match self {
            Self::Cell(cell) => cell == candidate.cell,
            Self::House(digit, house) => {
                digit == candidate.digit && rules.cells(house).contains(candidate.cell)
            }
        }
    }

    /// The nine members.
    #[inline]
    pub fn members(self, rules: &Rules) -> CandidateSet {
        match self {
            Self::Cell(cell) => CandidateSet::from_fn(|_| cell.into()),
            Self::House(digit, house) => CandidateSet::of_digit(digit, rules.cells(house)),
        }
    }

    /// The members that are in `set`, in order.
    #[inline]
    pub fn members_in(
        self,
        rules: &Rules,
        set: &CandidateSet,
    ) -> impl ExactSizeIterator<Item = Candidate> + Clone + use<> {
        match self {
            Self::Cell(cell) => Members::Digits(cell, set.digits_in(cell).iter()),
            Self::House(digit, house) => {
                Members::Cells(digit, (set[digit] & rules.cells(house)).iter())
            }
        }
    }

    /// Whether the rules have this truth. They lack those of houses that are not in play, and of
    /// cells and digits that a small grid lacks.
    #[inline]
    pub fn holds_in(self, rules: &Rules) -> bool {
        match self {
            Self::Cell(cell) => rules.grid().contains(cell),
            Self::House(digit, house) => {
                rules.houses().contains(house) && rules.digits().contains(digit)
            }
        }
    }
}

#[derive(Clone)]
enum Members {
    Digits(Cell, crate::DigitIter),
    Cells(Digit, crate::CellIter),
}

impl Iterator for Members {
    type Item = Candidate;

    #[inline]
    fn next(&mut self) -> Option<Candidate> {
        match self {
            Self::Digits(cell, digits) => digits.next().map(|digit| Candidate::new(*cell, digit)),
            Self::Cells(digit, cells) => cells.next().map(|cell| Candidate::new(cell, *digit)),
        }
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        match self {
            Self::Digits(_, digits) => digits.size_hint(),
            Self::Cells(_, cells) => cells.size_hint(),
        }
    }
}

impl ExactSizeIterator for Members {}

impl fmt::Display for Truth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(cell) => cell.fmt(f),
            Self::House(digit, house) => write!(f, "{digit}{house}"),
        }
    }
}

impl FromStr for Truth {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let in_house = || {
            let (digit, house) = text.split_at_checked(1)?;
            Some(Self::House(digit.parse().ok()?, house.parse().ok()?))
        };
        let truth = text.parse().ok().map(Self::Cell).or_else(in_house);
        truth.ok_or_else(|| unexpected(text, "a truth such as r1c2 or 5r1"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_truth_has_its_own_index_and_name() {
        let rules = Rules::of(crate::Layout::XWindoku);
        assert!(Truth::all(rules).map(Truth::index).is_sorted_by(|a, b| a < b));
        for truth in Truth::all(rules) {
            assert!(truth.index() < Truth::COUNT);
            assert_eq!(truth.to_string().parse(), Ok(truth));
            assert_eq!(
                truth.members_in(rules, &CandidateSet::ALL).collect::<CandidateSet>(),
                truth.members(rules)
            );
        }
        assert_eq!(Truth::all(Rules::CLASSIC).count(), 324);
    }
}
