//! Rating puzzles.

use crate::handler::Command;

/// The requests that this module adds to the JSON handler.
pub(crate) const COMMANDS: &[Command] = &[];
