use kitewing_rating::se::Filter;
use serde::Deserialize;

use super::{RateOptions, Rating, Scale, SeScore};
use crate::handler::{Call, Command, Input, Request};
use crate::{Error, Layout};

/// The requests that this module adds to the JSON handler.
pub(crate) const COMMANDS: &[Command] = &[Command::new::<RateRequest>("rate")];

/// Rates how hard a puzzle is.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct RateRequest {
    position: Input,
    layout: Option<Layout>,
    /// Absent means both, or the human scale alone if the layout is not classic.
    scale: Option<Scale>,
    /// Rejects a puzzle whose ER is lower.
    min: Option<SeScore>,
    /// Rejects a puzzle whose ER is higher.
    max: Option<SeScore>,
    /// Rejects a puzzle unless ER = EP.
    #[serde(default)]
    pearl: bool,
    /// Rejects a puzzle unless ER = EP = ED.
    #[serde(default)]
    diamond: bool,
    /// Whether to list Sudoku Explainer's steps.
    #[serde(default)]
    path: bool,
    /// The most work for each scale.
    budget: Option<u64>,
}

impl Request for RateRequest {
    type Response = Rating;

    fn answer(self, call: &Call) -> Result<Rating, Error> {
        let Self { scale, pearl, diamond, path, .. } = self;
        let [min, max] = [self.min, self.max].map(|score| score.map(|score| score.0));
        let budget = Some(self.budget.unwrap_or(u64::MAX).min(call.most_items(1)));
        let filter = Filter { min, max, pearl, diamond };
        let options = RateOptions { scale, filter, path, budget, parallel: false };
        super::rate(&call.read(self.position, self.layout)?, &options)
    }
}
