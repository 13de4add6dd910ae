use std::fmt;
use std::str::FromStr;

use super::UnknownName;

/// How hard a technique is. A puzzle's level is that of its hardest step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
    pub const ALL: [Self; 6] =
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master, Self::Extreme];

    /// The name on the command line and in JSON.
    pub const fn id(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "master", "extreme"][self as usize]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let level = Self::ALL.into_iter().find(|level| level.id().eq_ignore_ascii_case(name));
        level.ok_or_else(|| {
            UnknownName::new("level", name, Self::ALL.map(|level| (level.id(), level.id())))
        })
    }
}
