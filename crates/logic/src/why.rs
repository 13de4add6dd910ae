//! The simplest argument for one claim.

use kitewing_grid::{Claim, Position};

use crate::path::only_solution;
use crate::prune::Pruner;
use crate::{Finding, Level, Options, OutOfBudget, Outcome, Path, Solver, TechniqueSet, Trait};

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
///
/// The argument is the cheapest step that settles the claim, or the easiest way there less the steps
/// that it can do without, whichever costs less. Its last step lists the claim among its conclusions.
pub fn why(position: &Position, claim: Claim, options: &Options) -> Answer {
    let path = |findings, outcome| Path { start: position.clone(), findings, outcome };
    let Some(holds) = holds(position, claim) else {
        let outcome = only_solution(position).err().unwrap_or(Outcome::Stuck);
        return Answer { holds: None, path: path(Vec::new(), outcome) };
    };
    let right = if holds { claim } else { !claim };
    let path = match Arguer::new(position, right, options).argue() {
        Ok(Some(mut findings)) => {
            // A placement takes its rivals away unsaid, but this one is what was asked about.
            if let Some(last) = findings.last_mut() {
                last.conclusions = last.conclusions | right.into();
            }
            path(findings, Outcome::Solved)
        }
        Ok(None) => path(Vec::new(), Outcome::Stuck),
        Err(OutOfBudget) => path(Vec::new(), Outcome::OutOfBudget),
    };
    Answer { holds: Some(holds), path }
}

/// Whether a claim is right, by counting. `None` if there is no solution, or the solutions differ.
pub fn holds(position: &Position, claim: Claim) -> Option<bool> {
    let (may_hold, may_fail) = (is_possible(position, claim)?, is_possible(position, !claim)?);
    (may_hold != may_fail).then_some(may_hold)
}

/// `None` if the count gave up.
fn is_possible(position: &Position, claim: Claim) -> Option<bool> {
    let mut supposed = position.clone();
    supposed.apply(claim);
    let limit = usize::from(!shows(position, !claim));
    let solutions = kitewing_search::count(&supposed, limit);
    (!solutions.gave_up()).then_some(solutions.count() > 0)
}

fn shows(position: &Position, Claim { candidate, holds }: Claim) -> bool {
    !position.has(candidate) && position.values().contains(candidate) == holds
}

struct Arguer<'a> {
    start: &'a Position,
    claim: Claim,
    solver: Solver,
}

impl<'a> Arguer<'a> {
    fn new(start: &'a Position, claim: Claim, options: &Options) -> Self {
        Self { start, claim, solver: Solver::new(start, options) }
    }

    fn argue(&mut self) -> Result<Option<Vec<Finding>>, OutOfBudget> {
        if shows(self.start, self.claim) {
            return Ok(Some(Vec::new()));
        }
        let direct = self.settling_step(
            TechniqueSet::ALL - TechniqueSet::matching(|row| row.has(Trait::LastResort)),
        )?;
        if direct.as_ref().is_some_and(|finding| finding.technique.level <= Level::Medium) {
            return Ok(direct.map(|finding| vec![finding]));
        }
        let stepwise = match self.stepwise() {
            Err(OutOfBudget) if direct.is_some() => None,
            stepwise => stepwise?,
        };
        let arguments = direct.map(|finding| vec![finding]).into_iter().chain(stepwise);
        Ok(arguments.min_by_key(|findings| total_cost(self.start, findings)))
    }

    /// The easiest step after which the board shows the claim.
    fn settling_step(&mut self, techniques: TechniqueSet) -> Result<Option<Finding>, OutOfBudget> {
        let (claim, position) = (self.claim, self.solver.position().clone());
        let direct = self.solver.easiest_deciding(techniques, &claim.candidate.into())?;
        if claim.holds {
            return Ok(direct);
        }
        // Placing a rival removes the candidate too.
        let rivals = position.rules().rivals(claim.candidate);
        let single = self.solver.easiest_deciding(TechniqueSet::up_to(Level::Easy), &rivals)?;
        Ok(single.or(direct))
    }

    /// Solves on, easiest step first, but ends as soon as a step of no greater level settles the claim.
    fn stepwise(&mut self) -> Result<Option<Vec<Finding>>, OutOfBudget> {
        let (mut findings, mut level) = (Vec::new(), Level::Easy);
        while !shows(self.solver.position(), self.claim) {
            let Some(easiest) = self.solver.easiest()? else { return Ok(None) };
            level = level.max(easiest.technique.level);
            let no_harder =
                TechniqueSet::up_to(level.min(Level::Expert)) | easiest.technique.into();
            let finding = self.settling_step(no_harder)?.unwrap_or(easiest);
            self.solver.apply(&finding);
            findings.push(finding);
        }
        let claim = self.claim;
        let is_goal = |position: &Position| shows(position, claim);
        Ok(Some(
            Pruner {
                start: self.start,
                solver: &mut self.solver,
                free: TechniqueSet::EMPTY,
                is_goal,
            }
            .prune(findings),
        ))
    }
}

fn total_cost(start: &Position, findings: &[Finding]) -> u32 {
    let path = Path { start: start.clone(), findings: findings.to_vec(), outcome: Outcome::Solved };
    path.positions().map(|(position, finding)| finding.cost(&position)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{marks, samples};

    fn answer(position: &Position, claim: &str) -> Answer {
        why(position, claim.parse().unwrap(), &Options::default())
    }

    #[test]
    fn a_wrong_claim_is_answered_with_its_opposite() {
        let wing = marks(&[("r1c1", "12"), ("r1c5", "13"), ("r5c1", "23")]);
        for (claim, holds) in [("r5c5<>3", true), ("r5c5=3", false)] {
            let Answer { holds: verdict, path } = answer(&wing, claim);
            assert_eq!((verdict, path.outcome), (Some(holds), Outcome::Solved));
            assert_eq!(
                path.findings.iter().map(|finding| finding.technique.id).collect::<Vec<_>>(),
                ["xy-wing"]
            );
        }
    }

    #[test]
    fn a_claim_that_the_solutions_differ_on_is_left_open() {
        let Answer { holds, path } = answer(&marks(&[]), "r1c1=1");
        assert!(holds.is_none() && matches!(path.outcome, Outcome::MultipleSolutions(_)));
    }

    #[test]
    fn what_the_board_shows_needs_no_step() {
        let Answer { holds, path } = answer(&marks(&[("r1c1", "12")]), "r1c1=3");
        assert_eq!((holds, path.outcome, path.findings.len()), (Some(false), Outcome::Solved, 0));
    }

    #[test]
    fn any_candidate_is_settled_by_checked_steps() {
        for position in samples().iter().step_by(30) {
            let solution = only_solution(position).unwrap();
            for candidate in position.marks().iter().step_by(53) {
                let Answer { holds, path } = why(position, candidate.on(), &Options::default());
                assert_eq!(holds, Some(solution.contains(candidate)));
                assert!(shows(
                    &path.end(),
                    Claim { candidate, holds: solution.contains(candidate) }
                ));
                assert!(path.steps().all(|(before, step)| {
                    step.proof.check(&before, step.conclusions.claims()).is_ok()
                }));
            }
        }
    }
}
