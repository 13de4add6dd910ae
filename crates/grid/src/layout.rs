use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Error, unexpected};

/// Which houses are in play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Layout {
    /// Rows, columns and boxes.
    #[default]
    Classic,
    /// Also the two diagonals.
    X,
    /// Also the four windows, and the five houses that they imply.
    Windoku,
    /// Both diagonals and windows.
    XWindoku,
    /// Another size, other regions or further clues, which the puzzle's own rules give.
    Custom,
}

impl Layout {
    /// Every layout that can be asked for, the classic one first.
    pub const ALL: &[Self] = &[Self::Classic, Self::X, Self::Windoku, Self::XWindoku];

    /// The name on the command line and in JSON.
    pub fn id(self) -> &'static str {
        ["classic", "x", "windoku", "x-windoku", "custom"][self as usize]
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Layout {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let layout = Self::ALL.iter().find(|layout| layout.id().eq_ignore_ascii_case(text));
        layout
            .copied()
            .ok_or_else(|| unexpected(text, "a layout: classic, x, windoku or x-windoku"))
    }
}
