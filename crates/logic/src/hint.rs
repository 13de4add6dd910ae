//! Help for a player, from the player's own position.

use kitewing_grid::{Candidate, Position, Puzzle};

use crate::path::only_solution;
use crate::{Finding, Level, Mistake, MistakeKind, Options, Outcome, Solver, Uniqueness, plan};

/// What a player should hear next.
#[derive(Clone, Debug)]
pub enum Hint {
    /// The step to take.
    Next {
        /// The position it applies to: the player's, with fresh candidates if the marks are partial.
        position: Box<Position>,
        /// The step.
        finding: Box<Finding>,
    },
    /// What must be put right first, in reading order.
    Mistakes(Vec<Mistake>),
    /// Why there is no step.
    Nothing(Outcome),
}

/// What a player says of the hint that they want.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wishes {
    /// They note only some candidates, so their marks are set aside.
    pub partial_marks: bool,
    /// They want the cheapest step, whether or not it leads anywhere.
    pub easiest: bool,
}

/// Names the player's mistakes if there are any. Otherwise it finds a basic step, or else the first
/// step of the cheapest way on.
pub fn hint(position: &Position, options: &Options, wishes: Wishes) -> Hint {
    let position =
        if wishes.partial_marks { with_fresh_candidates(position) } else { position.clone() };
    let (puzzle, uniqueness) = match position.givens_known() {
        true => (Position::from(position.puzzle()), Uniqueness::Givens),
        false => (position.clone(), Uniqueness::Position),
    };
    let mistakes = match only_solution(&puzzle) {
        Ok(solution) => mistakes(&position, &solution),
        Err(outcome) => return Hint::Nothing(outcome),
    };
    if !mistakes.is_empty() {
        return Hint::Mistakes(mistakes);
    }
    let mut solver = Solver::knowing(&position, options, uniqueness);
    match solver.easiest() {
        Ok(Some(mut finding)) => {
            if !wishes.easiest && finding.technique.level > Level::Medium {
                finding = plan::first_step(&solver, options.budget, finding);
            }
            Hint::Next { position: Box::new(position), finding: Box::new(finding) }
        }
        Ok(None) if position.is_full() => Hint::Nothing(Outcome::Solved),
        Ok(None) => Hint::Nothing(Outcome::Stuck),
        Err(_) => Hint::Nothing(Outcome::OutOfBudget),
    }
}

fn with_fresh_candidates(position: &Position) -> Position {
    if !position.givens_known() {
        return Position::from_marks(
            position.rules(),
            &Position::from(position.values().clone()).possible(),
        );
    }
    let mut fresh = Position::from(position.puzzle());
    position.values().clues().for_each(|placed| fresh.place(placed));
    fresh
}

fn mistakes(position: &Position, solution: &Puzzle) -> Vec<Mistake> {
    let is_blocked = |Candidate { cell, digit }| {
        position.rules().peers(cell).iter().any(|peer| position.value(peer) == Some(digit))
    };
    let mistake = |right: Candidate| match position.value(right.cell) {
        Some(digit) if digit != right.digit => Some(Mistake {
            candidate: Candidate::new(right.cell, digit).into(),
            kind: MistakeKind::WrongDigit,
        }),
        None if !position.has(right) && !is_blocked(right) => {
            Some(Mistake { candidate: right.into(), kind: MistakeKind::MissingCandidate })
        }
        _ => None,
    };
    solution.clues().filter_map(mistake).collect()
}

#[cfg(test)]
mod tests {
    use kitewing_grid::Layout;

    use super::*;

    /// A puzzle, and the right digit for one of its empty cells that has a choice.
    fn game() -> (Position, Candidate) {
        let position = Position::from(kitewing_search::random_puzzle(Layout::Classic, 3));
        let solution = only_solution(&position).unwrap();
        (
            position.clone(),
            solution.clues().find(|right| position.candidates(right.cell).len() > 1).unwrap(),
        )
    }

    fn mistakes_in(position: &Position, marks: bool) -> Vec<Mistake> {
        match hint(position, &Options::default(), Wishes { partial_marks: marks, easiest: true }) {
            Hint::Mistakes(mistakes) => mistakes,
            Hint::Next { .. } => Vec::new(),
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn a_wrong_digit_is_blamed_once() {
        let (mut position, right) = game();
        let wrong = Candidate::new(
            right.cell,
            position.candidates(right.cell).without(right.digit).first().unwrap(),
        );
        position.place(wrong);
        for marks in [false, true] {
            assert_eq!(
                mistakes_in(&position, marks),
                [Mistake { candidate: wrong.into(), kind: MistakeKind::WrongDigit }]
            );
        }
    }

    #[test]
    fn a_missing_candidate_is_no_mistake_in_partial_marks() {
        let (mut position, right) = game();
        position.eliminate(right);
        assert_eq!(
            mistakes_in(&position, false),
            [Mistake { candidate: right.into(), kind: MistakeKind::MissingCandidate }]
        );
        assert_eq!(mistakes_in(&position, true), []);
    }

    #[test]
    fn a_finished_grid_needs_no_hint() {
        let (mut position, _) = game();
        only_solution(&position).unwrap().clues().for_each(|right| position.place(right));
        assert!(matches!(
            hint(&position, &Options::default(), Wishes::default()),
            Hint::Nothing(Outcome::Solved)
        ));
    }
}
