//! Proofs of solving steps, and their checker. `docs/proofs.md` specifies both.
//!
//! The checker replays a derivation line by line. It knows no technique, does not search and never
//! sees a solution.
//!
//! ```
//! use kitewing_grid::{Position, Puzzle};
//! use kitewing_proof::{Assumption, Proof};
//!
//! let position = Position::from(format!("12345678{}", ".".repeat(73)).parse::<Puzzle>()?);
//! let proof = Proof { truths: vec!["r1c9".parse()?], derivation: vec!["force r1c9".parse()?] };
//! assert_eq!(proof.check(&position, ["r1c9=9".parse()?]), Ok(Assumption::Nothing));
//! assert!(proof.check(&position, ["r2c1=9".parse()?]).is_err());
//! # Ok::<(), kitewing_grid::Error>(())
//! ```

mod count;
mod fit;
mod inference;
mod knowledge;
mod refusal;
mod replay;
mod unique;

pub use fit::MAX_WORK;
pub use inference::{Inference, Term};
use kitewing_grid::{Claim, Position, Rules, Truth};
pub use knowledge::Knowledge;
pub use refusal::{Fault, Refusal};
pub use replay::Replay;
pub use unique::Assumption;

/// The newest version of the proof format.
pub const VERSION: u32 = 2;

/// The version that proofs under some rules are stored with. The first knows only the four layouts.
pub const fn version(rules: &Rules) -> u32 {
    if rules.is_custom() { VERSION } else { 1 }
}

/// How deep `assume` and `split` may nest.
pub const MAX_DEPTH: usize = 200;

/// Why a step's conclusions hold.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Proof {
    /// The only truths that the derivation may use.
    pub truths: Vec<Truth>,
    /// The reasoning, in order.
    pub derivation: Vec<Inference>,
}

impl Proof {
    /// Whether the derivation relies on the puzzle having one solution.
    pub fn assumes_unique(&self) -> bool {
        self.derivation.iter().any(|inference| matches!(inference, Inference::Unique(_)))
    }

    /// Whether it has a line that the first version lacks.
    pub fn uses_clues(&self) -> bool {
        self.derivation.iter().any(|it| matches!(it, Inference::Fit(_) | Inference::Sum(_)))
    }

    /// Checks that the proof establishes each conclusion in this position, and says what it assumed.
    pub fn check(
        &self,
        position: &Position,
        conclusions: impl IntoIterator<Item = Claim>,
    ) -> Result<Assumption, Refusal> {
        let whole = |fault| Refusal { line: None, fault };
        let mut replay = Replay::new(position, &self.truths).map_err(whole)?;
        for (index, inference) in self.derivation.iter().enumerate() {
            replay.apply(inference).map_err(|fault| Refusal { line: Some(index + 1), fault })?;
        }
        replay.conclude(conclusions).map_err(whole)
    }
}
