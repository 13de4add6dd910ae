//! Drops the steps of a path that nothing depends on.

use kitewing_grid::Position;

use crate::{Finding, OutOfBudget, Solver, TechniqueSet};

/// Replays shorter versions of a path, to see whether they still reach a goal.
pub(crate) struct Pruner<'a, G> {
    pub start: &'a Position,
    /// Its budget limits the work. What has been dropped when that runs out stays dropped.
    pub solver: &'a mut Solver,
    /// Techniques that are taken afresh wherever they apply, and are never worth dropping.
    pub free: TechniqueSet,
    pub is_goal: G,
}

impl<G: Fn(&Position) -> bool> Pruner<'_, G> {
    /// The path less every step that it can do without, tried from the last to the first.
    pub fn prune(&mut self, mut path: Vec<Finding>) -> Vec<Finding> {
        let mut kept = self.paid(&path).count();
        while let Some(index) = kept.checked_sub(1) {
            let plan: Vec<&Finding> = self
                .paid(&path)
                .enumerate()
                .filter(|&(other, _)| other != index)
                .map(|(_, finding)| finding)
                .collect();
            if let Ok(Some(shorter)) = self.replay(&plan) {
                path = shorter;
            }
            kept = index.min(self.paid(&path).count());
        }
        path
    }

    fn paid<'f>(&self, path: &'f [Finding]) -> impl Iterator<Item = &'f Finding> + use<'f, G> {
        let free = self.free;
        path.iter().filter(move |finding| !free.contains(finding.technique))
    }

    /// Takes each planned step that still applies. With fewer steps before it, a pattern may look
    /// different, so each is found anew by its technique and its conclusions.
    fn replay(&mut self, plan: &[&Finding]) -> Result<Option<Vec<Finding>>, OutOfBudget> {
        let solver = &mut *self.solver;
        solver.jump_to(self.start);
        let (mut path, mut plan) = (Vec::new(), plan.iter());
        while !(self.is_goal)(solver.position()) {
            let finding = match solver.easiest_among(self.free)? {
                Some(finding) => finding,
                None => {
                    let Some(planned) = plan.next() else { return Ok(None) };
                    let Some(finding) = again(solver, planned)? else { continue };
                    finding
                }
            };
            solver.apply(&finding);
            path.push(finding);
        }
        Ok(Some(path))
    }
}

/// A step of the same technique that decides one of the same candidates.
fn again(solver: &mut Solver, planned: &Finding) -> Result<Option<Finding>, OutOfBudget> {
    let targets = planned.conclusions.decided() & *solver.position().marks();
    if targets.is_empty() {
        Ok(None)
    } else {
        solver.easiest_deciding(planned.technique.into(), &targets)
    }
}
