use std::fmt;
use std::str::FromStr;

use kitewing_grid::Rule;

use crate::Error;

/// A kind of variant that can be made, alone or with others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs)]
pub enum Kind {
    Killer,
    Jigsaw,
    AntiKnight,
    AntiKing,
    NonConsecutive,
    Kropki,
    Thermo,
    Arrow,
    Whisper,
    Renban,
    Sandwich,
}

impl Kind {
    /// Every kind, with its name on the command line.
    pub const ALL: [(&str, Self); 11] = [
        ("killer", Self::Killer),
        ("jigsaw", Self::Jigsaw),
        ("anti-knight", Self::AntiKnight),
        ("anti-king", Self::AntiKing),
        ("non-consecutive", Self::NonConsecutive),
        ("kropki", Self::Kropki),
        ("thermo", Self::Thermo),
        ("arrow", Self::Arrow),
        ("whisper", Self::Whisper),
        ("renban", Self::Renban),
        ("sandwich", Self::Sandwich),
    ];

    /// Its rule, if that is the same whatever the solution.
    pub(super) fn rule_of_the_grid(self) -> Option<Rule> {
        match self {
            Self::AntiKnight => Some(Rule::ANTI_KNIGHT),
            Self::AntiKing => Some(Rule::ANTI_KING),
            Self::NonConsecutive => Some(Rule::NON_CONSECUTIVE),
            _ => None,
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Self::ALL[*self as usize].0)
    }
}

impl FromStr for Kind {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        crate::choose("kind of puzzle", text, &Self::ALL)
    }
}
