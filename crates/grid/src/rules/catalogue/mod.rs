//! Every kind of rule. Each row is defined beside the function that compiles it.

mod areas;
mod cells;
mod dots;
mod indexers;
mod lines;
mod outside;
mod ranges;
mod sums;
mod whole_grid;

use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use super::compiler::{Compiler, Fault};
use super::{Clue, Drawing};
use crate::{Digit, Error, ErrorKind};

/// In the order in which clues are listed and drawn.
static CATALOGUE: [&Row; 42] = [
    &whole_grid::FALLING,
    &whole_grid::RISING,
    &whole_grid::ANTI_KNIGHT,
    &whole_grid::ANTI_KING,
    &whole_grid::DISJOINT_GROUPS,
    &dots::NON_CONSECUTIVE,
    &dots::ALL_WHITE_DOTS,
    &dots::ALL_BLACK_DOTS,
    &dots::ALL_XV,
    &areas::EXTRA_REGION,
    &areas::CLONE,
    &indexers::COLUMN_INDEXER,
    &indexers::ROW_INDEXER,
    &indexers::BOX_INDEXER,
    &cells::EVEN,
    &cells::ODD,
    &cells::MARKS,
    &cells::MAXIMUM,
    &cells::MINIMUM,
    &lines::THERMOMETER,
    &lines::SLOW_THERMOMETER,
    &lines::PALINDROME,
    &lines::RENBAN,
    &lines::NABNER,
    &lines::WHISPER,
    &lines::ENTROPIC,
    &lines::MODULAR,
    &sums::REGION_SUM,
    &sums::ZIPPER,
    &ranges::BETWEEN,
    &ranges::LOCKOUT,
    &sums::DOUBLE_ARROW,
    &sums::ARROW,
    &areas::CAGE,
    &dots::WHITE_DOT,
    &dots::BLACK_DOT,
    &dots::XV,
    &areas::QUADRUPLE,
    &outside::LITTLE_KILLER,
    &outside::SANDWICH,
    &outside::X_SUM,
    &outside::SKYSCRAPER,
];

/// A kind of rule. It reads and displays as its id.
#[derive(Clone, Copy)]
pub struct Rule(&'static Row);

crate::json_as_text!(Rule, "The id of a rule, such as cage or thermometer.");
debug_as_display!(Rule);

/// All that is particular to one kind of rule.
pub struct Row {
    /// The name in JSON.
    pub id: &'static str,
    /// The name in a sentence.
    pub name: &'static str,
    /// The name in f-puzzles JSON. One with a colon is an entry of the list before the colon.
    pub key: &'static str,
    /// Which cells a clue has.
    pub shape: Shape,
    /// How a clue is drawn.
    pub drawing: Drawing,
    /// Whether a clue says nothing without a number.
    pub needs_value: bool,
    /// What sums up one way to meet a clue.
    pub gist: Option<Gist>,
    /// `{value}` stands for the clue's number, and `{size}` for the highest digit.
    pub(super) sentence: &'static str,
    /// The number of a clue that has none, from the size of the grid.
    pub(super) usual_value: Option<fn(u16) -> u16>,
    pub(super) compile: Compile,
}

type Compile = fn(&Clue, &mut Compiler<'_>) -> Result<(), Fault>;

/// The cells that matter in one way to meet a clue.
#[derive(Clone, Copy)]
pub struct Gist {
    /// What follows "the digits".
    pub phrase: &'static str,
    /// From the digits of the clue's constraint, one bit for each of its cells.
    pub cells: fn(&[Digit]) -> u128,
}

/// Which cells a clue has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// None: the rule holds everywhere.
    Grid,
    /// One.
    Cell,
    /// Two.
    Pair,
    /// The four around a corner.
    Corner,
    /// Any, in no order.
    Area,
    /// A path.
    Line,
    /// A path that starts in a circle or a pill.
    Arrow,
    /// Two lists that match place by place.
    Twins,
    /// A row or a column, from the clue beside it.
    Outside,
    /// A diagonal, from the clue beside it.
    Diagonal,
}

impl Row {
    const fn new(id: &'static str, name: &'static str, shape: Shape, compile: Compile) -> Self {
        Self {
            id,
            name,
            key: id,
            shape,
            drawing: Drawing::Nothing,
            needs_value: false,
            gist: None,
            sentence: "",
            usual_value: None,
            compile,
        }
    }

    const fn key(self, key: &'static str) -> Self {
        Self { key, ..self }
    }

    const fn says(self, sentence: &'static str) -> Self {
        Self { sentence, ..self }
    }

    const fn drawn(self, drawing: Drawing) -> Self {
        Self { drawing, ..self }
    }

    const fn needing_value(self) -> Self {
        Self { needs_value: true, ..self }
    }

    const fn usually(self, value: fn(u16) -> u16) -> Self {
        Self { usual_value: Some(value), ..self }
    }

    const fn gist(self, phrase: &'static str, cells: fn(&[Digit]) -> u128) -> Self {
        Self { gist: Some(Gist { phrase, cells }), ..self }
    }
}

/// The rules that other formats and techniques speak of.
#[expect(missing_docs)]
impl Rule {
    pub const FALLING: Self = Self(&whole_grid::FALLING);
    pub const RISING: Self = Self(&whole_grid::RISING);
    pub const ANTI_KNIGHT: Self = Self(&whole_grid::ANTI_KNIGHT);
    pub const ANTI_KING: Self = Self(&whole_grid::ANTI_KING);
    pub const NON_CONSECUTIVE: Self = Self(&dots::NON_CONSECUTIVE);
    pub const EXTRA_REGION: Self = Self(&areas::EXTRA_REGION);
    pub const CAGE: Self = Self(&areas::CAGE);
    pub const MARKS: Self = Self(&cells::MARKS);
    pub const XV: Self = Self(&dots::XV);
    pub const THERMOMETER: Self = Self(&lines::THERMOMETER);
    pub const SLOW_THERMOMETER: Self = Self(&lines::SLOW_THERMOMETER);
    pub const WHISPER: Self = Self(&lines::WHISPER);
    pub const WHITE_DOT: Self = Self(&dots::WHITE_DOT);
    pub const BLACK_DOT: Self = Self(&dots::BLACK_DOT);
    pub const ALL_WHITE_DOTS: Self = Self(&dots::ALL_WHITE_DOTS);
    pub const ALL_BLACK_DOTS: Self = Self(&dots::ALL_BLACK_DOTS);
    pub const RENBAN: Self = Self(&lines::RENBAN);
    pub const ARROW: Self = Self(&sums::ARROW);
    pub const SANDWICH: Self = Self(&outside::SANDWICH);
    pub const QUADRUPLE: Self = Self(&areas::QUADRUPLE);
}

impl Rule {
    /// The catalogue.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        CATALOGUE.iter().map(|row| Self(row))
    }

    /// The place in the catalogue.
    pub fn rank(self) -> usize {
        Self::all().position(|rule| rule == self).unwrap_or(0)
    }
}

impl Deref for Rule {
    type Target = Row;

    fn deref(&self) -> &Row {
        self.0
    }
}

impl PartialEq for Rule {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Rule {}

impl PartialOrd for Rule {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Rule {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.id.cmp(other.id)
    }
}

impl std::hash::Hash for Rule {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id)
    }
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        Self::all().find(|rule| rule.id == id).ok_or_else(|| {
            let id: String = id.chars().take(40).collect();
            let meant = Self::all().find(|rule| id.len() > 2 && rule.id.starts_with(&id));
            let advice = meant.map_or_else(String::new, |it| format!("; did you mean {it}?"));
            Error::new(
                ErrorKind::Unsupported,
                format!("Kitewing knows no rule called {id:?}{advice}"),
            )
        })
    }
}

/// What nearly every row needs.
mod prelude {
    pub(super) use super::super::compiler::{Compiler, Fault};
    pub(super) use super::super::{Clue, Drawing, Ink};
    pub(super) use super::{Row, Rule, Shape};
    pub(super) use crate::{Cell, CellSet};

    /// To the cell on the right, and to the one below.
    pub(super) const NEIGHBOURS: [[isize; 2]; 2] = [[0, 1], [1, 0]];
}
