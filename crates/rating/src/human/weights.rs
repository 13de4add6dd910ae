//! Written by `cargo xtask fit --write`.

use super::Weights;

/// The weights that best predict the recorded solving times.
pub const FITTED: Weights = Weights { base: 152.9, searching: 0.8425, reasoning: 18.46 };
