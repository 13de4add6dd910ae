use std::fmt;
use std::str::FromStr;

use kitewing_grid::Error;
use serde::{Deserialize, Serialize};

use super::names::unknown;

/// How hard a technique is. A puzzle's level is that of its hardest step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Level {
    /// Singles.
    Easy,
    /// Intersections and subsets.
    Medium,
    /// Small patterns: fish, kites, wings, colors and rectangles.
    Hard,
    /// Chains and almost locked sets.
    Expert,
    /// Complex fish, forcing chains and nets.
    Master,
    /// The patterns and nested nets that only the hardest puzzles need.
    Extreme,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: &[Self] =
        &[Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master, Self::Extreme];

    /// The name on the command line and in JSON.
    pub fn id(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "master", "extreme"][self as usize]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let level = Self::ALL.iter().find(|level| level.id().eq_ignore_ascii_case(name));
        let known = Self::ALL.iter().map(|level| (level.id(), level.id()));
        level.copied().ok_or_else(|| unknown("level", name, known))
    }
}
