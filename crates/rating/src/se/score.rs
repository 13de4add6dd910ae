use std::fmt;
use std::str::FromStr;

use kitewing_grid::{Error, invalid};

/// A number on the scale, held in tenths and displayed as `7.1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub(super) u8);

impl Score {
    /// The ER of a position that no rule can finish.
    pub const UNSOLVED: Self = Self(200);

    /// The score of so many tenths.
    pub const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    /// Ten times the score.
    pub const fn tenths(self) -> u8 {
        self.0
    }

    /// The nearest floating-point number.
    pub fn to_f64(self) -> f64 {
        f64::from(self.0) / 10.0
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

impl FromStr for Score {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (units, fraction) = text.split_once('.').unwrap_or((text, ""));
        let tenth = match *fraction.trim_end_matches('0').as_bytes() {
            [] => Some(0),
            [digit @ b'1'..=b'9'] => Some(digit - b'0'),
            _ => None,
        };
        let tenths = || units.parse::<u8>().ok()?.checked_mul(10)?.checked_add(tenth?);
        let score = tenths().map(Self).filter(|&score| score <= Self::UNSOLVED);
        score.ok_or_else(|| {
            invalid(format!("{text:?} is not a rating from 0.0 to 20.0 in tenths, such as 7.1"))
        })
    }
}

/// A puzzle's three numbers, displayed as `7.1/1.2/1.2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rating {
    /// The hardest step.
    pub er: Score,
    /// The hardest step up to and including the first placement.
    pub ep: Score,
    /// The first step.
    pub ed: Score,
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}/{}", self.er, self.ep, self.ed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scores_are_read_in_whole_tenths() {
        for (text, tenths) in [("7.1", 71), ("7", 70), ("11.90", 119), ("20.0", 200), ("0", 0)] {
            assert_eq!(text.parse(), Ok(Score(tenths)));
        }
        for text in ["7.15", "7.01", "20.1", "26", "-1", "", "7,1", "NaN", "1e1", "7.1.0"] {
            assert!(text.parse::<Score>().is_err(), "{text}");
        }
    }
}
