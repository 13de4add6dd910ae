use std::fmt;
use std::str::FromStr;

use kitewing_grid::{Candidate, Cell, Claim, DigitSet, Error, House, Part, Truth, unexpected};

/// One line of a derivation. Lines are flat, so that no proof can make a reader recurse.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Inference {
    /// `force 5r1`: the truth's last candidate holds. With none left, this is a contradiction.
    Force(Truth),
    /// `count 5r1 5r2 / 5c1 5c2`: the truths must fit into the links.
    Count {
        /// Sets that each need a true candidate.
        truths: Vec<Truth>,
        /// Sets that each allow at most one.
        links: Vec<Truth>,
    },
    /// `assume r1c2=5`: opens a block that must reach a contradiction, and then proves the opposite.
    Assume(Claim),
    /// `split r1c2`: opens a block of cases, one for each candidate of the truth.
    Split(Truth),
    /// `case r1c2=5`: starts the next case of a split.
    Case(Candidate),
    /// `end`: closes the innermost block.
    End,
    /// `unique r1c1=12 r1c4=12 …`: a contradiction, since these cells could swap their two digits.
    Unique(Vec<(Cell, DigitSet)>),
    /// `fit k3`: a candidate that is in no filling of the constraint is false.
    Fit(Part),
    /// `sum +r1 -k3`: the same for an equation made of houses and sums, each with its sign.
    Sum(Vec<(i32, Term)>),
}

/// Cells with a known total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    /// Each digit once.
    House(House),
    /// A constraint that is a sum.
    Clue(Part),
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::House(house) => house.fmt(f),
            Self::Clue(part) => part.fmt(f),
        }
    }
}

impl Inference {
    /// The truths that this line relies on.
    pub fn truths(&self) -> &[Truth] {
        match self {
            Self::Force(truth) | Self::Split(truth) => std::slice::from_ref(truth),
            Self::Count { truths, .. } => truths,
            Self::Assume(_) | Self::Case(_) | Self::End | Self::Unique(_) => &[],
            Self::Fit(_) | Self::Sum(_) => &[],
        }
    }
}

impl fmt::Display for Inference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Force(truth) => write!(f, "force {truth}"),
            Self::Count { truths, links } => {
                f.write_str("count")?;
                truths.iter().try_for_each(|truth| write!(f, " {truth}"))?;
                f.write_str(" /")?;
                links.iter().try_for_each(|link| write!(f, " {link}"))
            }
            Self::Assume(claim) => write!(f, "assume {claim}"),
            Self::Split(truth) => write!(f, "split {truth}"),
            Self::Case(candidate) => write!(f, "case {}", candidate.on()),
            Self::End => f.write_str("end"),
            Self::Unique(pairs) => {
                f.write_str("unique")?;
                pairs.iter().try_for_each(|(cell, digits)| write!(f, " {cell}={digits}"))
            }
            Self::Fit(part) => write!(f, "fit {part}"),
            Self::Sum(terms) => {
                f.write_str("sum")?;
                terms.iter().try_for_each(|&(sign, term)| {
                    write!(f, " {}{term}", if sign < 0 { '-' } else { '+' })
                })
            }
        }
    }
}

impl FromStr for Inference {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self, Error> {
        let malformed = || unexpected(line, "a line of a derivation");
        let truths = |text: &str| text.split_whitespace().map(str::parse).collect::<Result<_, _>>();
        let pair = |text: &str| {
            let (cell, digits) = text.split_once('=').ok_or_else(malformed)?;
            Ok((cell.parse()?, digits.parse()?))
        };
        let term = |text: &str| {
            let signed = |mark, sign| Some((sign, text.strip_prefix(mark)?));
            let (sign, name) = signed('+', 1).or(signed('-', -1)).ok_or_else(malformed)?;
            Ok((sign, name.parse().map(Term::House).or_else(|_| name.parse().map(Term::Clue))?))
        };
        Ok(match line.split_once(' ').unwrap_or((line, "")) {
            ("force", truth) => Self::Force(truth.parse()?),
            ("count", sets) => {
                let (needed, allowed) = sets.split_once('/').ok_or_else(malformed)?;
                Self::Count { truths: truths(needed)?, links: truths(allowed)? }
            }
            ("assume", claim) => Self::Assume(claim.parse()?),
            ("split", truth) => Self::Split(truth.parse()?),
            ("case", claim) => match claim.parse()? {
                Claim { candidate, holds: true } => Self::Case(candidate),
                _ => return Err(malformed()),
            },
            ("end", "") => Self::End,
            ("unique", pairs) => {
                Self::Unique(pairs.split_whitespace().map(pair).collect::<Result<_, _>>()?)
            }
            ("fit", part) => Self::Fit(part.parse()?),
            ("sum", terms) => {
                Self::Sum(terms.split_whitespace().map(term).collect::<Result<_, Error>>()?)
            }
            _ => return Err(malformed()),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_line_reads_back() {
        let lines = [
            "force 5r1",
            "count r1c1 r1c2 / 1r1 2r1",
            "assume r1c2<>5",
            "split r1c2",
            "case r1c2=5",
            "end",
            "unique r1c1=12 r1c4=12",
        ];
        for line in lines {
            assert_eq!(line.parse::<Inference>().unwrap().to_string(), line);
        }
    }

    #[test]
    fn malformed_lines_are_refused() {
        for line in [
            "",
            "force",
            "force 5r0",
            "count 5r1",
            "case r1c2<>5",
            "end now",
            "unique r1c1",
            "guess r1c1=5",
        ] {
            assert!(line.parse::<Inference>().is_err(), "{line}");
        }
    }
}
