use kitewing_logic as logic;
use serde::Deserialize;

use crate::TechniqueSet;

/// What a search may use. The default is every technique, and no budget.
///
/// ```
/// use kitewing::{Options, Status};
///
/// let options = Options::new().techniques("singles".parse()?).uniqueness(false);
/// assert_eq!(kitewing::solve(&kitewing::EXAMPLE.parse()?, &options).status(), Status::Stuck);
/// # Ok::<(), kitewing::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[must_use]
pub struct Options {
    /// The techniques to try.
    pub(crate) techniques: TechniqueSet,
    /// Whether steps may rely on the puzzle having one solution.
    pub(crate) uniqueness: bool,
    /// The most work to do, in nodes of a search.
    pub(crate) budget: Option<u64>,
    /// The most cells in one excluding set of an aligned exclusion: 1 to 8.
    #[serde(deserialize_with = "set_size")]
    pub(crate) exclusion_set_size: usize,
    /// For `solve`: whether to search for a path with fewer advanced steps.
    pub(crate) shortest: bool,
    /// For `hint`: whether the player notes only some candidates.
    pub(crate) partial_marks: bool,
    /// For `hint` and `steps`: whether to look for an easier way to each step's result.
    pub(crate) easier: bool,
}

const SET_SIZES: std::ops::RangeInclusive<usize> = 1..=8;

fn set_size<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<usize, D::Error> {
    Some(usize::deserialize(deserializer)?)
        .filter(|size| SET_SIZES.contains(size))
        .ok_or_else(|| serde::de::Error::custom("a set has 1 to 8 cells"))
}

impl Default for Options {
    fn default() -> Self {
        let logic::Options { techniques, uniqueness, budget, exclusion_set_size } =
            logic::Options::default();
        Self {
            techniques: TechniqueSet(techniques),
            uniqueness,
            budget,
            exclusion_set_size,
            shortest: false,
            partial_marks: false,
            easier: false,
        }
    }
}

impl Options {
    /// The default options.
    pub fn new() -> Self {
        Self::default()
    }

    /// The techniques to try.
    pub fn techniques(self, techniques: TechniqueSet) -> Self {
        Self { techniques, ..self }
    }

    /// Whether steps may rely on the puzzle having one solution. Even so, they do only after it
    /// has been counted.
    pub fn uniqueness(self, uniqueness: bool) -> Self {
        Self { uniqueness, ..self }
    }

    /// The most work to do. A unit is one node of a search, some tens of nanoseconds, so that a
    /// budget cuts a search at the same point on every machine.
    pub fn budget(self, work: u64) -> Self {
        Self { budget: Some(work), ..self }
    }

    /// The most cells in one excluding set of an aligned exclusion, brought within 1 to 8. The
    /// default is 3.
    pub fn exclusion_set_size(self, cells: usize) -> Self {
        Self { exclusion_set_size: cells.clamp(*SET_SIZES.start(), *SET_SIZES.end()), ..self }
    }

    /// Whether [`solve`](crate::solve) searches for a path with fewer steps above the medium
    /// level, and no harder technique.
    pub fn shortest(self, shortest: bool) -> Self {
        Self { shortest, ..self }
    }

    /// Whether [`hint`](crate::hint) sets the player's marks aside, since they are only some of
    /// the candidates.
    pub fn partial_marks(self, partial_marks: bool) -> Self {
        Self { partial_marks, ..self }
    }

    /// Whether [`hint`](crate::hint) and [`steps`](crate::steps) fill in
    /// [`Step::easier`](crate::Step::easier).
    pub fn easier(self, easier: bool) -> Self {
        Self { easier, ..self }
    }

    /// The same options with a budget of no more than `work`.
    pub(crate) fn capped(self, work: u64) -> Self {
        Self { budget: Some(self.budget.map_or(work, |budget| budget.min(work))), ..self }
    }

    pub(crate) fn inner(&self) -> logic::Options {
        logic::Options {
            techniques: self.techniques.0,
            uniqueness: self.uniqueness,
            budget: self.budget,
            exclusion_set_size: self.exclusion_set_size,
        }
    }
}
