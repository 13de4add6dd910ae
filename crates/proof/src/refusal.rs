use std::fmt;

use kitewing_grid::{Candidate, Cell, Claim, Digit, House, Part, Truth};

use crate::{MAX_DEPTH, MAX_WORK, Term};

/// Why a proof was not accepted, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// The line of the derivation, from 1, unless the fault lies in the proof as a whole.
    pub line: Option<usize>,
    /// What is wrong.
    pub fault: Fault,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line} of the derivation: ")?;
        }
        self.fault.fmt(f)
    }
}

impl std::error::Error for Refusal {}

/// A way in which a proof can be wrong. Each message explains its variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs)]
pub enum Fault {
    #[error("{0} names a house, a cell or a digit that this layout lacks")]
    NoSuchHouse(Truth),
    #[error("the puzzle has no {0}")]
    NoSuchTerm(Term),
    #[error("{0} is no sum")]
    NoSum(Part),
    #[error("this line takes more than {MAX_WORK} tries")]
    TooMuchWork,
    #[error("{0} is not among the truths that the step cites")]
    Uncited(Truth),
    #[error("{0} still has several candidates, so it forces none")]
    NotForced(Truth),
    #[error("{0} lies in more truths than links")]
    Uncovered(Candidate),
    #[error("assuming {0} led to no contradiction")]
    NotRefuted(Claim),
    #[error("a split must go on with a case")]
    CaseExpected,
    #[error("this case belongs to no split")]
    StrayCase,
    #[error("the split leaves out the case {0}")]
    MissingCase(Claim),
    #[error("there is no block to end")]
    StrayEnd,
    #[error("a block is never ended")]
    OpenBlock,
    #[error("blocks nest more than {MAX_DEPTH} deep")]
    TooDeep,
    #[error("a deadly pattern needs cells, each named once, with two digits")]
    MalformedPattern,
    #[error("{0} can still hold a digit outside the deadly pattern")]
    Escapes(Cell),
    #[error("swapping the deadly pattern would move {0} in or out of {1}")]
    Unbalanced(Digit, House),
    #[error("{0} is bound by more than its houses, which a swap might break")]
    SwapsClue(Cell),
    #[error("{0} is a given, which no second solution can change")]
    SwapsGiven(Cell),
    #[error("{0} is about a candidate that the position lacks")]
    NotACandidate(Claim),
    #[error("{0} does not follow from the derivation")]
    Unproved(Claim),
    #[error("the step concludes nothing")]
    NoConclusion,
}
