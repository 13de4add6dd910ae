use kitewing_grid::{CandidateSet, Claim, Position, Rules};

/// What is known at one point of a derivation, under the assumptions that are open there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Knowledge {
    possible: CandidateSet,
    certain: CandidateSet,
    contradictory: bool,
}

impl Knowledge {
    /// Knowledge from which everything follows. Merging with it changes nothing.
    pub(crate) const CONTRADICTION: Self =
        Self { possible: CandidateSet::EMPTY, certain: CandidateSet::ALL, contradictory: true };

    pub(crate) fn of(position: &Position) -> Self {
        Self { possible: position.possible(), certain: CandidateSet::EMPTY, contradictory: false }
    }

    /// The candidates not known to be false.
    pub fn possible(&self) -> &CandidateSet {
        &self.possible
    }

    /// Whether a contradiction has been reached.
    pub fn is_contradictory(&self) -> bool {
        self.contradictory
    }

    /// Whether a claim has been established.
    pub fn shows(&self, Claim { candidate, holds }: Claim) -> bool {
        if holds { self.certain.contains(candidate) } else { !self.possible.contains(candidate) }
    }

    pub(crate) fn learn(&mut self, claim: Claim, rules: &Rules) {
        if self.shows(!claim) {
            *self = Self::CONTRADICTION;
        } else if claim.holds {
            self.certain.insert(claim.candidate);
            self.possible -= rules.conflicts(claim.candidate);
        } else {
            self.possible.remove(claim.candidate);
        }
    }

    /// Keeps only what `other` knows too.
    pub(crate) fn merge(&mut self, other: &Self) {
        self.possible |= other.possible;
        self.certain &= other.certain;
        self.contradictory &= other.contradictory;
    }
}
