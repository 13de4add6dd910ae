use std::fmt;

use kitewing_grid::{Candidate, CandidateSet, CellSet, Digit, Error, invalid, public};

use crate::view;

/// One digit in one or more cells. As a statement, it says that one of the cells holds the digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Node {
    /// The digit.
    pub digit: Digit,
    /// The cells: several for a group.
    pub cells: CellSet,
}

impl Node {
    /// This digit in these cells.
    pub fn new(digit: Digit, cells: impl Into<CellSet>) -> Self {
        Self { digit, cells: cells.into() }
    }

    /// The candidates in the node.
    pub fn candidates(self) -> CandidateSet {
        CandidateSet::of_digit(self.digit, self.cells)
    }
}

impl From<Candidate> for Node {
    fn from(candidate: Candidate) -> Self {
        Self::new(candidate.digit, candidate.cell)
    }
}

impl From<Node> for CandidateSet {
    fn from(node: Node) -> Self {
        node.candidates()
    }
}

/// Displays in Eureka notation: `(5)r23c1`.
impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}){}", self.digit, self.cells)
    }
}

impl From<Node> for view::Node {
    fn from(node: Node) -> Self {
        Self { digit: node.digit.get(), cells: public::cells(node.cells) }
    }
}

impl TryFrom<&view::Node> for Node {
    type Error = Error;

    fn try_from(node: &view::Node) -> Result<Self, Error> {
        let digit = Digit::new(node.digit);
        let digit =
            digit.ok_or_else(|| invalid(format!("a digit is 1 to 9, not {}", node.digit)))?;
        Ok(Self { digit, cells: node.cells.iter().copied().collect() })
    }
}
