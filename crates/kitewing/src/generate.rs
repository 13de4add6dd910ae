//! Making puzzles, and hunting them for patterns.

use crate::handler::Command;

/// The requests that this module adds to the JSON handler.
pub(crate) const COMMANDS: &[Command] = &[];
