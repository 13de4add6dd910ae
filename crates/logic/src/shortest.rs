//! Paths with few advanced steps.

use std::collections::BTreeSet;

use kitewing_grid::Position;

use crate::prune::Pruner;
use crate::{
    Finding, Level, Options, OutOfBudget, Outcome, Path, Solver, TechniqueSet, Uniqueness, solve,
};

/// The work that the search may add to solving, where the options set no budget.
const DEFAULT_BUDGET: u64 = 20_000_000;

/// How many positions each try keeps after each advanced step. Later tries cost more, and find more.
const BEAM_WIDTHS: [usize; 2] = [1, 4];

/// Searches for a path with fewer steps above the medium level, and no harder technique.
///
/// When the budget runs out, the best path so far is returned. It is never worse than [`solve`]'s.
pub fn solve_shortest(position: &Position, options: &Options) -> Path {
    let mut best = solve(position, options);
    let (Outcome::Solved, Some(hardest)) = (best.outcome, best.hardest()) else { return best };
    let hardest = best.findings[hardest].technique;
    let techniques = options.techniques
        & TechniqueSet::matching(|row| (row.level, row.rank()) <= (hardest.level, hardest.rank()));
    let options =
        Options { techniques, budget: options.budget.or(Some(DEFAULT_BUDGET)), ..*options };
    let mut solver = Solver::knowing(position, &options, Uniqueness::of_unique(position));

    for width in BEAM_WIDTHS {
        let to_beat = advanced_steps(&best.findings);
        if to_beat > 1
            && let Ok(Some(findings)) = look_ahead(&mut solver, position, width, to_beat + 1)
        {
            let findings = Pruner {
                start: position,
                solver: &mut solver,
                free: TechniqueSet::basics(),
                is_goal: Position::is_full,
            }
            .prune(findings);
            if advanced_steps(&findings) < to_beat {
                best.findings = findings;
            }
        }
    }
    best
}

fn advanced_steps(findings: &[Finding]) -> usize {
    findings.iter().filter(|finding| finding.technique.level > Level::Medium).count()
}

/// A position where the basics stall, and the steps that lead to it.
struct Line {
    position: Position,
    findings: Vec<Finding>,
}

impl Line {
    /// The line after one more step, if any, and all the basics that follow.
    fn extended(&self, solver: &mut Solver, step: Option<Finding>) -> Result<Self, OutOfBudget> {
        let basics = TechniqueSet::basics();
        solver.jump_to(&self.position);
        let mut findings = Vec::new();
        let mut next = if step.is_some() { step } else { solver.easiest_among(basics)? };
        while let Some(finding) = next {
            solver.apply(&finding);
            findings.push(finding);
            next = solver.easiest_among(basics)?;
        }
        Ok(Self { position: *solver.position(), findings })
    }
}

/// A beam search: from each kept position try every step, and keep those that leave the fewest
/// candidates once the basics have run.
fn look_ahead(
    solver: &mut Solver,
    start: &Position,
    width: usize,
    most_steps: usize,
) -> Result<Option<Vec<Finding>>, OutOfBudget> {
    let mut beam = vec![Line { position: *start, findings: Vec::new() }.extended(solver, None)?];
    for _ in 0..most_steps {
        let mut reached = Vec::new();
        for (parent, line) in beam.iter().enumerate() {
            let mut tried = BTreeSet::new();
            for step in choices(solver, &line.position)? {
                if tried.insert(step.conclusions.decided()) {
                    reached.push((parent, line.extended(solver, Some(step))?));
                }
            }
        }
        // The sort is stable, so among equals the easiest technique wins.
        reached.sort_by_cached_key(|(_, line)| line.position.marks().len());
        let mut seen = BTreeSet::new();
        let best =
            reached.into_iter().filter(|(_, line)| seen.insert(*line.position.marks())).take(width);
        beam = best
            .map(|(parent, line)| Line {
                findings: [&beam[parent].findings[..], &line.findings].concat(),
                ..line
            })
            .collect();
        if beam.first().is_none_or(|line| line.position.is_full()) {
            return Ok(beam.into_iter().next().map(|line| line.findings));
        }
    }
    Ok(None)
}

/// Every step there is, except that the costly extreme ones count only where nothing else applies.
fn choices(solver: &mut Solver, position: &Position) -> Result<Vec<Finding>, OutOfBudget> {
    solver.jump_to(position);
    let found = solver.all_among(TechniqueSet::up_to(Level::Master) - TechniqueSet::basics());
    match found.findings {
        _ if !found.complete => Err(OutOfBudget),
        findings if findings.is_empty() => Ok(solver.easiest()?.into_iter().collect()),
        findings => Ok(findings),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::samples;

    #[test]
    fn paths_get_shorter_and_no_harder_and_stay_proved() {
        let (mut default_steps, mut fewest_steps) = (0, 0);
        for position in samples().iter().take(120).step_by(6) {
            let (default, shortest) = (
                solve(position, &Options::default()),
                solve_shortest(position, &Options::default()),
            );
            let hardest = |path: &Path| {
                path.findings
                    .iter()
                    .map(|finding| (finding.technique.level, finding.technique.rank()))
                    .max()
            };
            assert!(shortest.end().is_full() && hardest(&shortest) <= hardest(&default));
            assert!(advanced_steps(&shortest.findings) <= advanced_steps(&default.findings));
            assert!(shortest.steps().all(|(before, step)| {
                step.proof.check(&before, step.conclusions.claims()).is_ok()
            }));
            default_steps += advanced_steps(&default.findings);
            fewest_steps += advanced_steps(&shortest.findings);
        }
        assert!(fewest_steps * 4 < default_steps * 3, "{fewest_steps} of {default_steps}");
    }
}
