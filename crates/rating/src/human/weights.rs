//! Written by `cargo xtask fit --write`.

use super::Weights;

/// The weights that best predict the recorded solving times.
pub const FITTED: Weights = Weights { base: 153.5, searching: 0.8388, reasoning: 19.96 };
