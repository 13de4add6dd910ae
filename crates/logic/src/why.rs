//! The simplest argument for one claim.

use kitewing_grid::{Claim, Position};

use crate::{Options, Outcome, Path};

/// Whether a claim holds, and why.
#[derive(Clone, Debug)]
pub struct Answer {
    /// Whether the claim is right. `None` if the position has no solution, or its solutions differ
    /// on the claim.
    pub holds: Option<bool>,
    /// The steps that show the claim, or its opposite if it is wrong. There are none if the board
    /// shows it already. The outcome is `Solved` once the claim is settled.
    pub path: Path,
}

/// Argues for a claim, or against it if it is wrong.
pub fn why(position: &Position, claim: Claim, options: &Options) -> Answer {
    let _ = (claim, options);
    Answer {
        holds: None,
        path: Path { start: *position, findings: Vec::new(), outcome: Outcome::Stuck },
    }
}
