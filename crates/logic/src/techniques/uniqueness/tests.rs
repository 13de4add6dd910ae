//! The whole family against real solutions: wrong uniqueness steps are the classic solver bug.

use std::collections::BTreeSet;

use kitewing_grid::{Layout, Puzzle};
use kitewing_proof::Assumption;
use kitewing_search::{Random, random_puzzle, random_solution};

use crate::techniques::prelude::*;
use crate::testing::{marks, marks_in, samples, steps, steps_assuming, wording};
use crate::{Options, Solver, Step, TechniqueSet, Uniqueness};

/// The steps in an empty grid with these marks, taking on trust that it has one solution.
pub(super) fn diagram(id: &str, layout: Layout, cells: &[(&str, &str)]) -> Vec<Step> {
    steps_assuming(id, &marks_in(layout, cells), Uniqueness::Position)
}

fn family() -> TechniqueSet {
    TechniqueSet::matching(|row| row.family == Family::Uniqueness)
}

/// Every uniqueness step, each checked against the solution and against what may be assumed.
fn sound_steps(position: &Position, solution: &Puzzle) -> Vec<Step> {
    let uniqueness = Uniqueness::of(position);
    let ids = family().iter().map(|row| row.id);
    let all: Vec<Step> = ids.flat_map(|id| steps_assuming(id, position, uniqueness)).collect();
    for step in &all {
        let context = || format!("{} in {}", step.notation, position.possible().to_line());
        let agrees = step.conclusions.claims().all(|c| solution.contains(c.candidate) == c.holds);
        assert!(agrees, "{}", context());
        let assumed = step.proof.check(position, step.conclusions.claims()).unwrap();
        assert!(
            assumed < Assumption::UniqueGivens || uniqueness == Uniqueness::Givens,
            "{}",
            context()
        );
    }
    all
}

/// The positions on a path of other techniques where singles stall.
fn stalls(start: Position) -> Vec<Position> {
    let techniques = TechniqueSet::matching(|row| row.level <= Level::Hard) - family();
    let options = Options { techniques, ..Options::default() };
    let mut solver = Solver::knowing(&start, &options, Uniqueness::Unknown);
    let mut positions = Vec::new();
    loop {
        let finding = solver.easiest().unwrap();
        if finding.as_ref().is_none_or(|finding| finding.technique.level > Level::Easy) {
            positions.push(solver.position().clone());
        }
        let Some(finding) = finding else { return positions };
        solver.apply(&finding);
    }
}

fn generated(layout: Layout, count: u64) -> impl Iterator<Item = (Position, Puzzle)> {
    (0..count).flat_map(move |seed| {
        let solution = random_solution(layout, seed);
        stalls(random_puzzle(layout, seed).into())
            .into_iter()
            .map(move |stall| (stall, solution.clone()))
    })
}

#[test]
fn no_step_contradicts_the_solution_in_any_layout() {
    let mut seen = BTreeSet::new();
    for &layout in Layout::ALL {
        let count = if layout == Layout::Classic { 600 } else { 100 };
        for (position, solution) in generated(layout, count) {
            seen.extend(sound_steps(&position, &solution).iter().map(|step| step.technique.id));
        }
    }
    seen.remove("avoidable-rectangle");
    assert_eq!(seen.len(), 6, "{seen:?}");
}

#[test]
fn digits_that_a_player_placed_make_avoidable_rectangles() {
    let mut count = 0;
    for (seed, layout) in (0..300).zip(Layout::ALL.iter().copied().cycle()) {
        let solution = random_solution(layout, seed);
        let mut position = Position::from(random_puzzle(layout, seed));
        let mut random = Random::new(seed, 2);
        solution.clues().filter(|_| random.below(3) == 0).for_each(|digit| position.place(digit));
        let steps = sound_steps(&position, &solution);
        count += steps.iter().filter(|step| step.technique.id == "avoidable-rectangle").count();
    }
    assert!(count > 20, "{count}");
}

#[test]
fn pencil_marks_alone_use_only_candidates_on_the_board() {
    let mut count = 0;
    for (position, solution) in generated(Layout::Classic, 150) {
        let bare = Position::from_marks(Layout::Classic, &position.possible());
        count += sound_steps(&bare, &solution).len();
    }
    assert!(count > 20, "{count}");
}

/// An empty grid whose candidates were thinned at random until one solution was left. The givens
/// have countless solutions, so rectangles that lack a candidate often are the solution.
fn sukaku(solution: &Puzzle, seed: u64) -> Position {
    let mut position = Position::from(Puzzle::empty(solution.rules()));
    let order: [Candidate; 729] = Random::new(seed, 1).order(Candidate::from_index);
    for batch in order.chunks(16) {
        batch.iter().filter(|&&c| !solution.contains(c)).for_each(|&c| position.eliminate(c));
        if position.marks().len() < 330 && Uniqueness::of(&position) != Uniqueness::Unknown {
            break;
        }
    }
    position
}

#[test]
fn candidates_that_make_the_solution_unique_are_not_assumed_away() {
    let (mut sound, mut would_be_wrong) = (0, 0);
    for (seed, layout) in (0..80).zip([Layout::Classic, Layout::X].into_iter().cycle()) {
        let solution = random_solution(layout, seed);
        for position in stalls(sukaku(&solution, seed)).into_iter().chain([sukaku(&solution, seed)])
        {
            sound += sound_steps(&position, &solution).len();
            let reckless = family()
                .iter()
                .flat_map(|row| steps_assuming(row.id, &position, Uniqueness::Givens));
            let truth: CandidateSet = solution.clues().collect();
            would_be_wrong +=
                reckless.filter(|step| step.conclusions.eliminated.intersects(&truth)).count();
        }
    }
    assert!(sound > 0 && would_be_wrong > 0, "{sound} {would_be_wrong}");
}

#[test]
fn a_grid_with_many_solutions_has_no_uniqueness_step() {
    let position = marks(&[("r1c14,r2c1", "12")]);
    assert!(!steps_assuming("unique-rectangle", &position, Uniqueness::Position).is_empty());
    assert!(family().iter().all(|row| steps(row.id, &position).is_empty()));
}

#[test]
fn type_1_matches_its_definition() {
    for position in samples() {
        let (rules, mut naive) = (position.rules(), CandidateSet::EMPTY);
        for (a, b) in position.open().pairs() {
            let rows = rules.cells(a.row()) | rules.cells(b.row());
            let cells = rows & (rules.cells(a.column()) | rules.cells(b.column()));
            let mut houses = position.rules().houses().iter();
            if cells.len() != 4
                || !houses.all(|house| matches!((rules.cells(house) & cells).len(), 0 | 2))
            {
                continue;
            }
            for corner in cells {
                let digits = position.candidates_in(cells.without(corner));
                let whole = cells.iter().all(|cell| digits.is_subset(position.candidates(cell)));
                if digits.len() == 2 && whole {
                    naive |= CandidateSet::product(digits, corner.into());
                }
            }
        }
        let steps = steps_assuming("unique-rectangle", position, Uniqueness::Position);
        let type_1 = steps.iter().filter(|step| step.variant == Some("type-1"));
        assert_eq!(type_1.map(|step| step.conclusions.eliminated).collect::<CandidateSet>(), naive);
    }
}

#[test]
fn each_type_of_grave_has_its_own_words() {
    let mut graves: Vec<Step> = Vec::new();
    for (position, _) in generated(Layout::Classic, 20_000) {
        graves.extend(steps_assuming("bug", &position, Uniqueness::Position));
        graves.sort_by_key(|step| step.variant);
        graves.dedup_by_key(|step| step.variant);
        if graves.len() == 4 {
            break;
        }
    }
    insta::assert_snapshot!(graves.iter().map(wording).collect::<Vec<_>>().join("\n\n"), @r"
    BUG+1: (9)r8c4 => r8c4=9
    Look for the open cells that have more than two candidates.
    Every open cell but r8c4 has two candidates. If r8c4 were just 2 or 4, each digit would also have two places in each house that lacks it. Such a grid has two solutions or none, as every cell could take its other digit. The pattern's one other candidate, its guardian, must be true: 9 in r8c4. That leaves r8c4 no other choice. So r8c4 is 9.

    BUG+2: (3)r2c8 = (3)r2c9 => r2c17,r3c8<>3
    Look for the open cells that have more than two candidates.
    Every open cell but r2c8 and r2c9 has two candidates. If r2c8 were just 6 or 9 and r2c9 were just 1 or 6, each digit would also have two places in each house that lacks it. Such a grid has two solutions or none, as every cell could take its other digit. One of the pattern's other candidates, its guardians, must be true: 3 in r2c8, or 3 in r2c9. A cell that sees both cannot be 3. So 3 goes from r2c1, r2c7 and r3c8.

    BUG+2: (2)r2c7 = (4)r2c8, (234)r2c29 => r2c5,r3c9<>2
    Look for the open cells that have more than two candidates.
    Every open cell but r2c7 and r2c8 has two candidates. If r2c7 were just 4 or 8 and r2c8 were just 1 or 8, each digit would also have two places in each house that lacks it. Such a grid has two solutions or none, as every cell could take its other digit. One of the pattern's other candidates, its guardians, must be true: 2 in r2c7, or 4 in r2c8. The guardians act as one cell that is 2 or 4. With r2c2 and r2c9 (S), that makes three cells of row 2 with just the digits 2, 3 and 4, and they use up each of them. So 2 goes from r2c5 and r3c9.

    BUG+2: (2)r2c7 = (4)r2c8, (8)r2c7 = r2c8 => r2c8<>1, r2c7<>4
    Look for the open cells that have more than two candidates.
    Every open cell but r2c7 and r2c8 has two candidates. If r2c7 were just 4 or 8 and r2c8 were just 1 or 8, each digit would also have two places in each house that lacks it. Such a grid has two solutions or none, as every cell could take its other digit. One of the pattern's other candidates, its guardians, must be true: 2 in r2c7, or 4 in r2c8. In row 2, 8 can only be in r2c7 or r2c8. One of the two is 8, so the other must hold the guardian. So 1 goes from r2c8; 4 goes from r2c7.
    ");
}
