//! How a puzzle stands while it is being set.

use kitewing_search::Counter;
use serde::{Deserialize, Serialize};

use super::sheet::Notes;
use crate::Error;
use crate::handler::{Call, Input};

/// The failures after which a question is left open: well under a second for each.
const PATIENCE: u32 = 100_000;

/// Asks which candidates hold in some solution.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct SurveyRequest {
    position: Input,
}

/// The candidates that are still possible.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Survey {
    notes: Notes,
    /// How many of them are there only because the search gave up on them.
    doubtful: usize,
}

pub(super) fn survey(request: SurveyRequest, call: &Call) -> Result<Survey, Error> {
    let position = call.read(request.position, None)?.inner();
    let [certain, doubtful] =
        Counter::new(&position).patience(PATIENCE).true_candidates(&position.possible());
    Ok(Survey { notes: Notes((certain | doubtful) & *position.marks()), doubtful: doubtful.len() })
}
