//! Written by `cargo xtask fit --write`.

use super::Weights;

/// The weights that best predict the recorded solving times.
pub const FITTED: Weights = Weights { base: 153.8, searching: 0.8366, reasoning: 22.86 };
