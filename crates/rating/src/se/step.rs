use std::fmt;

use kitewing_grid::{Candidate, CandidateSet, Claim};

use super::Score;

/// One step of the path, displayed as `2.6 Pointing: r1c4<>3, r1c5<>3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// How hard it is.
    pub score: Score,
    /// The rule, by the name that the forums know.
    pub rule: &'static str,
    /// What it does.
    pub effect: Effect,
}

/// What a step does to the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// It fills a cell.
    Place(Candidate),
    /// It removes candidates.
    Remove(CandidateSet),
}

impl Step {
    pub(super) fn placing(tenths: u8, rule: &'static str, candidate: Candidate) -> Self {
        Self { score: Score(tenths), rule, effect: Effect::Place(candidate) }
    }

    /// An instance that removes nothing is no step.
    pub(super) fn removing(tenths: u8, rule: &'static str, victims: CandidateSet) -> Option<Self> {
        let step = Self { score: Score(tenths), rule, effect: Effect::Remove(victims) };
        (!victims.is_empty()).then_some(step)
    }

    /// The conclusions, in cell order.
    pub fn claims(&self) -> Vec<Claim> {
        match self.effect {
            Effect::Place(candidate) => vec![candidate.on()],
            Effect::Remove(victims) => victims.iter_by_cell().map(Candidate::off).collect(),
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let claims: Vec<String> = self.claims().iter().map(Claim::to_string).collect();
        write!(f, "{} {}: {}", self.score, self.rule, claims.join(", "))
    }
}
