use kitewing_logic as logic;
use serde::Deserialize;

use crate::{CellNames, TechniqueSet};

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
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = "Search"))]
#[cfg_attr(feature = "cli", command(about = None, long_about = None))]
#[serde(default, deny_unknown_fields)]
#[must_use]
pub struct Options {
    /// Use only these techniques, families, levels or sets, with commas; a leading - takes one away
    ///
    /// For example: basics,wings,x-chain or all,-nested-forcing-net. `kitewing techniques` lists
    /// the names.
    #[cfg_attr(feature = "cli", arg(long, short, value_name = "LIST", default_value = "all"))]
    #[cfg_attr(feature = "cli", arg(allow_hyphen_values = true))]
    pub(crate) techniques: TechniqueSet,
    /// Whether steps may rely on the puzzle having one solution, as by default
    #[cfg_attr(feature = "cli", arg(long = "no-uniqueness", action = clap::ArgAction::SetFalse))]
    #[cfg_attr(
        feature = "cli",
        arg(help = "Take no step that relies on the puzzle having one solution")
    )]
    pub(crate) uniqueness: bool,
    /// Stop after this much work on a puzzle, such as 20 million (20M as a flag)
    ///
    /// A unit is one node of a search, some tens of nanoseconds. A budget cuts a search at the
    /// same point on every machine.
    #[cfg_attr(feature = "cli", arg(long, value_name = "WORK", value_parser = crate::cli::amount))]
    pub(crate) budget: Option<u64>,
    /// The most cells in one set of an aligned exclusion: 1 to 8
    #[serde(deserialize_with = "set_size")]
    #[cfg_attr(feature = "cli", arg(long, value_name = "CELLS", value_parser = typed_set_size))]
    #[cfg_attr(feature = "cli", arg(default_value_t = Options::new().exclusion_set_size))]
    pub(crate) exclusion_set_size: usize,
    /// How words and pictures name cells: rc, as in r5c2, or sudokuwiki, as in E2
    #[cfg_attr(feature = "cli", arg(long, value_name = "STYLE", default_value = "rc"))]
    pub(crate) cell_names: CellNames,
    /// For `solve`: whether to search for the path that costs the least.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub(crate) shortest: bool,
    /// For `hint`: whether the player notes only some candidates.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub(crate) partial_marks: bool,
    /// For `hint`: whether to give the cheapest step, even if it leads nowhere.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub(crate) easiest: bool,
    /// For `steps`: whether to put first the steps that achieve the most.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub(crate) ranked: bool,
    /// For `hint` and `steps`: whether to look for an easier way to each step's result.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub(crate) easier: bool,
}

const SET_SIZES: std::ops::RangeInclusive<usize> = 1..=8;

fn typed_set_size(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|size| SET_SIZES.contains(size)).ok_or("a set has 1 to 8 cells")
}

fn set_size<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<usize, D::Error> {
    typed_set_size(&usize::deserialize(deserializer)?.to_string()).map_err(serde::de::Error::custom)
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
            cell_names: CellNames::Rc,
            shortest: false,
            partial_marks: false,
            easiest: false,
            ranked: false,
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

    /// How the words, notation and pictures of steps name cells. Data keeps `r5c2`.
    pub fn cell_names(self, cell_names: CellNames) -> Self {
        Self { cell_names, ..self }
    }

    /// Whether [`solve`](crate::solve) searches for the path whose steps above the medium level
    /// [cost](crate::Step::cost) the least. A path with just one such step wins outright, unless that
    /// is a net. Any other has no step of a higher level than the default path has.
    pub fn shortest(self, shortest: bool) -> Self {
        Self { shortest, ..self }
    }

    /// Whether [`hint`](crate::hint) sets the player's marks aside, since they are only some of
    /// the candidates.
    pub fn partial_marks(self, partial_marks: bool) -> Self {
        Self { partial_marks, ..self }
    }

    /// Whether [`hint`](crate::hint) gives the cheapest step, and not the first of the cheapest way on.
    pub fn easiest(self, easiest: bool) -> Self {
        Self { easiest, ..self }
    }

    /// Whether [`steps`](crate::steps) puts first the steps that [achieve](crate::Step::opens) the
    /// most for their cost.
    pub fn ranked(self, ranked: bool) -> Self {
        Self { ranked, ..self }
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
