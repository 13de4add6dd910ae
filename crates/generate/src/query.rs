//! What a hunt looks for: `aligned-pair-exclusion cells>=6 se<8`.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use kitewing_grid::Position;
use kitewing_logic::{Finding, Level, TechniqueSet};
use kitewing_rating::se::Score;

use crate::{Error, Wanted, invalid, require};

/// A number that a step or its puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Measure {
    /// The step's parts: a subset's digits, a fish's base houses, an exclusion's sets.
    Size,
    /// The cells that the step needs. For an exclusion, those beside the base cells.
    Cells,
    /// The links of a chain.
    Length,
    /// The candidates that the step removes.
    Eliminations,
    /// The puzzle's givens.
    Clues,
    /// The level of the hardest step of the puzzle's default path.
    Level,
    /// The puzzle's Sudoku Explainer rating, in tenths.
    Se,
    /// The minutes that a person is predicted to take over the puzzle, in hundredths.
    Difficulty,
}

impl Measure {
    /// Every measure, with its name in a query, the cheapest first.
    pub const ALL: [(&str, Self); 8] = [
        ("size", Self::Size),
        ("cells", Self::Cells),
        ("length", Self::Length),
        ("eliminations", Self::Eliminations),
        ("clues", Self::Clues),
        ("level", Self::Level),
        ("se", Self::Se),
        ("difficulty", Self::Difficulty),
    ];

    /// A value of this measure as a query writes it.
    pub fn show(self, value: usize) -> String {
        match self {
            Self::Level => Level::ALL.get(value).map_or_else(String::new, Level::to_string),
            Self::Se => format!("{}.{}", value / 10, value % 10),
            Self::Difficulty => format!("{}.{:02}", value / 100, value % 100),
            _ => value.to_string(),
        }
    }

    pub(crate) fn is_of_step(self) -> bool {
        self < Self::Clues
    }

    fn read(self, text: &str) -> Result<usize, Error> {
        match self {
            Self::Level => Ok(text.parse::<Level>()? as usize),
            Self::Se => match text.parse::<Score>() {
                Ok(score) => Ok(score.tenths().into()),
                Err(error) => Err(invalid(error.to_string())),
            },
            Self::Difficulty => match text.parse::<f64>() {
                Ok(minutes) if minutes >= 0.0 => Ok(hundredths(minutes)),
                _ => Err(invalid(format!("{self} needs a number of minutes, not {text:?}"))),
            },
            _ => text
                .parse()
                .map_err(|_| invalid(format!("{self} needs a whole number, not {text:?}"))),
        }
    }
}

pub(crate) fn hundredths(number: f64) -> usize {
    (number * 100.0).round() as usize
}

impl fmt::Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Self::ALL[*self as usize].0)
    }
}

impl FromStr for Measure {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        crate::choose("measure", text, &Self::ALL)
    }
}

type Comparison = fn(Ordering) -> bool;

const COMPARISONS: [(&str, Comparison); 7] = [
    (">=", Ordering::is_ge),
    ("<=", Ordering::is_le),
    (">", Ordering::is_gt),
    ("<", Ordering::is_lt),
    ("=", Ordering::is_eq),
    ("==", Ordering::is_eq),
    ("!=", Ordering::is_ne),
];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Condition {
    pub(crate) measure: Measure,
    comparison: Comparison,
    value: usize,
}

impl Condition {
    pub(crate) fn accepts(&self, value: usize) -> bool {
        (self.comparison)(value.cmp(&self.value))
    }
}

/// Techniques, then conditions that must all hold.
///
/// The techniques are a list with commas, of ids, `ID:VARIANT`, families and sets. With none, the
/// query is about the step that the solver takes. A condition compares a [`Measure`] with a value.
#[derive(Clone, Debug, Default)]
pub struct Query {
    text: String,
    /// Each item of the list: some techniques, and the one variant that is asked of them.
    wanted: Vec<(TechniqueSet, Option<Wanted>)>,
    /// In the order they were written.
    pub(crate) conditions: Vec<Condition>,
}

impl Query {
    pub(crate) fn techniques(&self) -> TechniqueSet {
        self.wanted.iter().fold(TechniqueSet::EMPTY, |all, &(techniques, _)| all | techniques)
    }

    pub(crate) fn names(&self, finding: &Finding, position: &Position) -> bool {
        let matches = |(techniques, variant): &(TechniqueSet, Option<Wanted>)| {
            techniques.contains(finding.technique)
                && techniques.admits(finding, position)
                && variant.is_none_or(|wanted| wanted.matches(finding, position))
        };
        self.wanted.is_empty() || self.wanted.iter().any(matches)
    }

    /// The first measure of a step that a condition is about, or else the cells.
    pub fn main_measure(&self) -> Measure {
        let mut measures = self.conditions.iter().map(|condition| condition.measure);
        measures.find(|measure| measure.is_of_step()).unwrap_or(Measure::Cells)
    }

    /// Whether it says nothing of a step, so that any puzzle may match.
    pub(crate) fn is_of_puzzle(&self) -> bool {
        self.wanted.is_empty()
            && !self.conditions.is_empty()
            && !self.conditions.iter().any(|condition| condition.measure.is_of_step())
    }

    /// Whether a condition needs a rating, whose work no budget bounds.
    pub fn rates(&self) -> bool {
        self.conditions.iter().any(|condition| condition.measure >= Measure::Se)
    }

    fn want(&mut self, item: &str) -> Result<(), Error> {
        if item.contains(':') {
            let wanted: Wanted = item.parse()?;
            self.wanted.push((wanted.technique.into(), Some(wanted)));
        } else if let Some(unwanted) = item.strip_prefix('-') {
            let unwanted: TechniqueSet = unwanted.parse()?;
            self.wanted.iter_mut().for_each(|(techniques, _)| *techniques = *techniques - unwanted);
            require!(
                self.techniques().iter().next().is_some(),
                "{item} leaves no technique to find"
            );
        } else {
            self.wanted.push((item.parse()?, None));
        }
        Ok(())
    }
}

impl fmt::Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

fn is_sign(character: char) -> bool {
    matches!(character, '<' | '>' | '=' | '!')
}

/// The runs of signs, and the words between them.
fn tokens(text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    for mut word in text.split_whitespace() {
        while !word.is_empty() {
            let signs = word.starts_with(is_sign);
            let (token, rest) =
                word.split_at(word.find(|it| is_sign(it) != signs).unwrap_or(word.len()));
            tokens.push(token);
            word = rest;
        }
    }
    tokens
}

impl FromStr for Query {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let tokens = tokens(text);
        require!(!tokens.is_empty(), "the query is empty");
        let first_sign = tokens.iter().position(|token| token.starts_with(is_sign));
        let (names, conditions) =
            tokens.split_at(first_sign.map_or(tokens.len(), |at| at.saturating_sub(1)));
        let mut query = Self { text: text.to_owned(), ..Self::default() };
        if !names.is_empty() {
            names.join(" ").split(',').try_for_each(|item| query.want(item.trim()))?;
        }
        for condition in conditions.chunks(3) {
            let [measure, sign, value] = *condition else {
                let text = condition.join(" ");
                return Err(invalid(format!("{text:?} is not a condition such as cells>=6")));
            };
            require!(measure != "variant", "write a variant after its technique, as in ID:{value}");
            let measure: Measure = measure.parse()?;
            let comparison = crate::choose("comparison", sign, &COMPARISONS)?;
            query.conditions.push(Condition { measure, comparison, value: measure.read(value)? });
        }
        Ok(query)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_query_reads_as_people_type_it() {
        let query: Query =
            "Naked Pair:locked, Y-Wing se < 7.1 cells>=6 level!=hard".parse().unwrap();
        assert_eq!(query.techniques().to_string(), "naked-pair,xy-wing");
        assert_eq!(query.wanted[0].1.unwrap().to_string(), "naked-pair:locked");
        let [se, cells, level] = query.conditions[..] else { panic!("three conditions") };
        assert!(se.accepts(70) && !se.accepts(71) && cells.accepts(6) && !cells.accepts(5));
        assert!(level.accepts(Level::Expert as usize) && !level.accepts(Level::Hard as usize));
        assert_eq!(query.main_measure(), Measure::Cells);
    }

    #[test]
    fn techniques_or_conditions_may_stand_alone() {
        let techniques = |text: &str| text.parse::<Query>().unwrap().techniques().iter().count();
        assert_eq!(["singles", "singles,-full-house", "clues<20"].map(techniques), [3, 2, 0]);
    }

    #[test]
    fn a_bad_query_says_what_is_wrong() {
        for (text, cause) in [
            (" ", "empty"),
            ("xy-wnig", "did you mean xy-wing?"),
            ("xy-wing:dual", "has no variants"),
            ("naked-pair:é", "choose plain or locked"),
            ("ape cels>=6", "no measure called \"cels\""),
            ("ape cells=>6", "no comparison called \"=>\""),
            ("ape cells>=", "not a condition"),
            ("ape cells>=six", "whole number"),
            ("ape se>7.15", "in tenths"),
            (">3", "not a condition"),
            ("ape,-ape", "leaves no technique"),
        ] {
            let message = text.parse::<Query>().unwrap_err().to_string();
            assert!(message.contains(cause), "{text}: {message}");
        }
    }
}
