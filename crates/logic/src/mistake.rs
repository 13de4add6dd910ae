use std::fmt;

use kitewing_grid::public::Candidate;
use serde::Serialize;

/// Where a position differs from the solution. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Mistake {
    #[serde(flatten)]
    pub(crate) candidate: Candidate,
    pub(crate) kind: MistakeKind,
}

/// The ways to go wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum MistakeKind {
    /// A placed digit is not the solution's.
    WrongDigit,
    /// An open cell has lost the solution's digit, and no wrong digit explains it.
    MissingCandidate,
}

impl Mistake {
    /// The digit that was wrongly placed, or wrongly erased.
    pub fn candidate(&self) -> Candidate {
        self.candidate
    }

    /// Which of the two.
    pub fn kind(&self) -> MistakeKind {
        self.kind
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (cell, digit) = (self.candidate.cell(), self.candidate.digit());
        match self.kind {
            MistakeKind::WrongDigit => write!(f, "The {digit} in {cell} is wrong."),
            MistakeKind::MissingCandidate => {
                write!(f, "The candidate {digit} should not have been removed from {cell}.")
            }
        }
    }
}
