use std::str::FromStr;

use kitewing_rating::{Stop, se};
use serde::Deserialize;

use super::SeScore;
use crate::{Error, Layout, invalid};

#[cfg(feature = "cli")]
const FILTERS: &str = "Filters, on Sudoku Explainer's scale";

/// A way to measure how hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Scale {
    /// Sudoku Explainer 1.2.1's ER, EP and ED, for classic Sudoku.
    Se,
    /// The time that people are predicted to take, and the level.
    Human,
}

impl FromStr for Scale {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name.to_ascii_lowercase().as_str() {
            "se" => Ok(Self::Se),
            "human" => Ok(Self::Human),
            _ => Err(invalid(format!("{name:?} is not a scale: se or human"))),
        }
    }
}

/// How to [`rate`](crate::rate). The default is both scales, with no filter and no limit.
///
/// The filters look at Sudoku Explainer's scale, which is then rated whichever scale is named.
///
/// ```
/// use kitewing::{RateOptions, RateStatus, Scale};
///
/// let easy = RateOptions::new().scale(Scale::Se).max("2.3".parse()?);
/// assert_eq!(kitewing::rate(&kitewing::EXAMPLE.parse()?, &easy)?.status(), RateStatus::Rejected);
/// # Ok::<(), kitewing::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args), command(about = None, long_about = None))]
#[serde(default, deny_unknown_fields)]
#[must_use]
pub struct RateOptions {
    /// se for Sudoku Explainer 1.2.1 (classic Sudoku only), or human; by default both
    #[cfg_attr(feature = "cli", arg(long))]
    pub(super) scale: Option<Scale>,
    /// Show what is behind the numbers: Sudoku Explainer's steps, and the parts of the difficulty
    #[cfg_attr(feature = "cli", arg(long))]
    pub(super) path: bool,
    /// Give up after this much work, such as 20 million (20M as a flag), alike on every machine
    #[cfg_attr(feature = "cli", arg(long, value_name = "WORK", value_parser = crate::cli::amount))]
    pub(super) budget: Option<u64>,
    /// Keep only puzzles whose ER is at least this
    #[cfg_attr(feature = "cli", arg(long, value_name = "ER", help_heading = FILTERS))]
    min: Option<SeScore>,
    /// Keep only puzzles whose ER is at most this; no harder rule is tried
    #[cfg_attr(feature = "cli", arg(long, value_name = "ER", help_heading = FILTERS))]
    max: Option<SeScore>,
    /// Keep only puzzles with ER = EP: nothing is harder than the first placement
    #[cfg_attr(feature = "cli", arg(long, help_heading = FILTERS))]
    pearl: bool,
    /// Keep only puzzles with ER = EP = ED: nothing is harder than the first step
    #[cfg_attr(feature = "cli", arg(long, help_heading = FILTERS))]
    diamond: bool,
    #[serde(skip)]
    #[cfg_attr(feature = "cli", arg(skip))]
    parallel: bool,
}

impl RateOptions {
    /// The default.
    pub fn new() -> Self {
        Self::default()
    }

    /// Rates on this scale alone.
    pub fn scale(self, scale: Scale) -> Self {
        Self { scale: Some(scale), ..self }
    }

    /// Rejects a puzzle whose ER is lower.
    pub fn min(self, er: SeScore) -> Self {
        Self { min: Some(er), ..self }
    }

    /// Rejects a puzzle whose ER is higher, without trying any harder rule.
    pub fn max(self, er: SeScore) -> Self {
        Self { max: Some(er), ..self }
    }

    /// Rejects a puzzle unless ER = EP: nothing is harder than its first placement.
    pub fn pearl(self, pearl: bool) -> Self {
        Self { pearl, ..self }
    }

    /// Rejects a puzzle unless ER = EP = ED: nothing is harder than its first step.
    pub fn diamond(self, diamond: bool) -> Self {
        Self { diamond, ..self }
    }

    /// Keeps the steps behind Sudoku Explainer's numbers.
    pub fn path(self, path: bool) -> Self {
        Self { path, ..self }
    }

    /// The most work for each scale, in the units of [`Options::budget`](crate::Options::budget).
    pub fn budget(self, work: u64) -> Self {
        Self { budget: Some(work), ..self }
    }

    /// Lets Sudoku Explainer's nested levels use the current rayon pool, with the same result.
    /// It needs the feature `parallel`, and has no effect under a budget.
    pub fn parallel(self, parallel: bool) -> Self {
        Self { parallel, ..self }
    }

    /// Refuses a `min` above `max`. Rating does so too; this lets a batch fail before it starts.
    pub fn validate(&self) -> Result<(), Error> {
        match self.min.zip(self.max) {
            Some((min, max)) if min > max => {
                Err(invalid(format!("min {min} is above max {max}, so no puzzle could pass")))
            }
            _ => Ok(()),
        }
    }

    fn filter(&self) -> se::Filter {
        let [min, max] = [self.min, self.max].map(|score| score.map(|score| score.0));
        se::Filter { min, max, pearl: self.pearl, diamond: self.diamond }
    }

    pub(super) fn needs_se(&self, layout: Layout) -> bool {
        self.filter() != se::Filter::default()
            || self.scale.map_or(layout == Layout::Classic, |scale| scale == Scale::Se)
    }

    pub(super) fn for_se<'a>(&self, stop: Option<Stop<'a>>) -> se::Options<'a> {
        let Self { path, budget, parallel, .. } = *self;
        se::Options { filter: self.filter(), path, parallel, budget, stop }
    }
}
