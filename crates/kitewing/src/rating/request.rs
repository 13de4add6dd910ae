use serde::Deserialize;

use super::{RateOptions, Rating};
use crate::handler::{Call, Command, Input, read_fields};
use crate::{Error, Layout};

/// The requests that this module adds to the JSON handler.
pub(crate) fn commands() -> Vec<Command> {
    vec![Command::new("rate", rate)]
}

/// Rates how hard a puzzle is.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
struct RateRequest {
    position: Input,
    layout: Option<Layout>,
    /// Read later, since serde cannot say which of a flattened struct's fields is wrong.
    #[serde(flatten)]
    #[cfg_attr(feature = "schema", schemars(with = "RateOptions"))]
    options: serde_json::Map<String, serde_json::Value>,
}

fn rate(request: RateRequest, call: &Call) -> Result<Rating, Error> {
    let options: RateOptions = read_fields(request.options)?;
    let options = options.budget(options.budget.unwrap_or(u64::MAX).min(call.most_items(1)));
    super::rate(&call.read(request.position, request.layout)?, &options)
}
