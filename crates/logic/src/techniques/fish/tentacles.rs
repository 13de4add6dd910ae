//! Chains from the candidates that spoil a pattern: a kraken fish's fins, a tridagon's guardians.

use crate::techniques::chains::{Against, Branch};
use crate::techniques::prelude::*;
use crate::words::joined;

/// A chain from each of some candidates, all against one target.
#[derive(Debug)]
pub(crate) struct Tentacles(Vec<Branch>);

impl Tentacles {
    /// Each start must switch the target off.
    pub fn new(against: &Against<'_>, starts: &CandidateSet) -> Self {
        Self(starts.iter_by_cell().map(|start| against.branch(start.on())).collect())
    }

    /// What they would add to a price, at the least.
    pub fn share(against: &Against<'_>, starts: &CandidateSet) -> u32 {
        starts.iter().map(|start| against.share(start.on())).sum()
    }

    /// The candidates that every chain removes.
    pub fn victims(&self, position: &Position) -> CandidateSet {
        self.0.iter().fold(CandidateSet::ALL, |victims, branch| victims & branch.victims(position))
    }

    /// The candidate that every chain makes true, if they all end at one.
    pub fn meeting_point(&self) -> Option<Candidate> {
        let mut ends = self
            .0
            .iter()
            .map(|branch| branch.links.last().map_or(branch.case.candidate.into(), |link| link.to));
        let first = ends.next()?;
        let cell = first.cells.single()?;
        ends.all(|end| end == first).then_some(Candidate::new(cell, first.digit))
    }

    pub fn price(&self, position: &Position) -> Price {
        self.0.iter().map(|branch| branch.price(position)).sum()
    }

    pub fn argument(&self) -> Argument {
        self.0.iter().map(Branch::argument).fold(Argument::default(), Argument::and)
    }

    pub fn notation(&self, position: &Position) -> String {
        joined(self.0.iter().map(|branch| branch.notation(position)), " || ")
    }

    /// The view with the chains added, and each chain in words.
    pub fn draw(
        &self,
        view: View,
        position: &Position,
        victims: &CandidateSet,
    ) -> (View, Vec<String>) {
        let branches = self.0.iter().enumerate();
        let view = branches
            .fold(view, |view, (index, branch)| branch.draw(view, position, index, victims));
        let told = |index| {
            joined(view.walk.iter().filter(|step| step.branch == index).map(|step| &step.text), " ")
        };
        let lines = (0..self.0.len()).map(told).collect();
        (view, lines)
    }
}
