//! What must hold for every technique, on seeded positions of every layout and on examples of each.

use std::collections::BTreeSet;

use kitewing_formats::{ReadOptions, read_str};
use kitewing_grid::{
    Candidate, CandidateSet, Cell, CellSet, Claim, Digit, Layout, Position, Rulebook,
};
use kitewing_logic::{
    Family, Finding, Level, Options, Outcome, Solver, Technique, TechniqueSet, Trait, Uniqueness,
    solve,
};
use kitewing_proof::{Assumption, Inference, Proof};
use kitewing_search::{count, random_puzzle};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

fn puzzles(layout: Layout) -> impl Iterator<Item = Position> {
    (1000..).map(move |seed| Position::from(random_puzzle(layout, seed)))
}

/// Positions along default paths where the basics have stalled.
fn stalled(layout: Layout) -> impl Iterator<Item = Position> {
    puzzles(layout).flat_map(|puzzle| {
        let path = solve(&puzzle, &Options::default());
        let stalls =
            path.positions().filter(|(_, finding)| finding.technique.level > Level::Medium);
        stalls.map(|(position, _)| position).step_by(4).collect::<Vec<_>>()
    })
}

/// Where the basics stall with one given taken away, which leaves many solutions.
fn loosened(position: &Position) -> Position {
    let puzzle = position.puzzle();
    let fewer = puzzle.only(puzzle.filled().without(puzzle.filled().first().unwrap()));
    let options = Options { techniques: TechniqueSet::basics(), ..Options::default() };
    Solver::new(&Position::from(fewer), &options).finish().end()
}

/// Generated positions that show a technique, since seeded ones seldom show the rare.
fn examples(technique: &Technique) -> impl Iterator<Item = Position> {
    let lines = include_str!("examples.txt").lines().filter_map(|line| line.split_once(' '));
    let read = |code| read_str(code, ReadOptions::default()).next().unwrap().unwrap().position();
    lines.filter(|(id, _)| *id == technique.id).map(move |(_, code)| read(code))
}

/// Checks each technique on the first variation of its examples in which it fires, and fails for
/// those that fire in none. The techniques of other rules have their own tests.
fn for_each_technique(
    techniques: TechniqueSet,
    vary: impl Fn(Position) -> Vec<Position>,
    mut check: impl FnMut(&Position, &[Finding]),
) {
    let is_silent = |&technique: &&'static Technique| {
        let sample = examples(technique).flat_map(&vary);
        let mut found =
            sample.map(|position| (position.clone(), findings(&position, technique.into())));
        let fired = found.find(|(_, findings)| !findings.is_empty());
        fired.map(|(position, findings)| check(&position, &findings)).is_none()
    };
    let silent: Vec<_> =
        techniques.iter().filter(|it| !it.has(Trait::OtherRules)).filter(is_silent).collect();
    assert!(silent.is_empty(), "untested, as they never fire; add to examples.txt: {silent:?}");
}

fn without_uniqueness() -> TechniqueSet {
    TechniqueSet::matching(|row| row.family != Family::Uniqueness)
}

/// The position with the candidates of a second solution, in which two digits change places in as
/// few cells as can be. The least changed come first.
fn with_second_solution(position: Position) -> Vec<Position> {
    let solution = count(&position, 2).unique().unwrap();
    let swap = |(start, other): (Candidate, Digit)| {
        let holds = |cell: Cell| [start.digit, other].map(Some).contains(&solution.get(cell));
        let spread = |cells: CellSet, _| {
            cells
                | cells
                    .iter()
                    .map(|it| position.rules().peers(it))
                    .collect::<CellSet>()
                    .filter(holds)
        };
        let cells = (0..18).fold(CellSet::from(start.cell), spread);
        CandidateSet::product([start.digit, other].into_iter().collect(), cells)
    };
    let pairs = solution.clues().flat_map(|it| Digit::all().map(move |other| (it, other)));
    let mut swaps: Vec<_> = pairs.filter(|(it, other)| it.digit < *other).map(swap).collect();
    swaps.sort_by_key(|swap| (swap.len(), swap.to_line()));
    swaps.dedup();
    let widened = |swap| Position::from_marks(position.rules(), &(position.possible() | swap));
    swaps.into_iter().map(widened).collect()
}

/// The position without a right candidate, for each open cell.
fn with_mistake(position: Position) -> Vec<Position> {
    let solution = count(&position, 2).unique().unwrap();
    let without = |right| {
        let mut mistaken = position.clone();
        mistaken.eliminate(right);
        mistaken
    };
    solution.clues().filter(|&right| position.has(right)).map(without).collect()
}

fn findings(position: &Position, techniques: TechniqueSet) -> Vec<Finding> {
    Solver::new(position, &Options::default()).all_among(techniques).findings
}

fn holds_in_every_solution(position: &Position, claim: Claim) -> bool {
    let mut denied = position.clone();
    denied.apply(!claim);
    count(&denied, 1).count() == 0
}

/// Checks each finding's proof, words and view, and each conclusion against brute force.
fn assert_sound(position: &Position, findings: &[Finding]) {
    let uniqueness = Uniqueness::of(position);
    let mut confirmed = BTreeSet::new();
    for finding in findings {
        let step = finding.step(position);
        let context = || {
            format!("{} {} in {}", step.technique.id, step.notation, position.possible().to_line())
        };
        let needed = match step.proof.check(position, step.conclusions.claims()) {
            Ok(Assumption::Nothing) => Uniqueness::Unknown,
            Ok(Assumption::UniquePosition) => Uniqueness::Position,
            Ok(Assumption::UniqueGivens) => Uniqueness::Givens,
            Err(refusal) => panic!("{refusal}: {}", context()),
        };
        assert!(needed <= uniqueness, "{}", context());
        for claim in step.conclusions.claims().filter(|&claim| confirmed.insert(claim)) {
            assert!(holds_in_every_solution(position, claim), "{claim}: {}", context());
        }
        assert!(
            step.variant.is_none_or(|variant| step.technique.variants.contains(&variant)),
            "{}",
            context()
        );
        let words = &step.explanation;
        assert!(
            [&words.look, &words.pattern, &words.reason]
                .iter()
                .all(|text| text.ends_with(['.', ':'])),
            "{}",
            context()
        );
        assert!(
            step.view
                .walk
                .iter()
                .all(|told| told.links.iter().all(|&link| link < step.view.links.len())),
            "{}",
            context()
        );
    }
}

#[test]
fn every_puzzle_is_solved_by_checked_steps() {
    for &layout in Layout::ALL {
        for puzzle in puzzles(layout).take(if layout == Layout::Classic { 150 } else { 12 }) {
            let path = solve(&puzzle, &Options::default());
            assert_eq!(
                (path.outcome.clone(), Some(path.end().values().clone())),
                (Outcome::Solved, count(&puzzle, 2).unique())
            );
            for (position, step) in path.steps() {
                assert!(
                    step.proof.check(&position, step.conclusions.claims()).is_ok(),
                    "{}",
                    step.notation
                );
            }
        }
    }
}

#[test]
fn every_available_step_is_sound() {
    for_each_technique(TechniqueSet::ALL, |example| vec![example], assert_sound);
    for &layout in Layout::ALL {
        for position in stalled(layout).take(if layout == Layout::Classic { 30 } else { 3 }) {
            assert_sound(&position, &findings(&position, TechniqueSet::ALL));
        }
    }
}

#[test]
fn no_step_contradicts_any_of_many_solutions() {
    for_each_technique(without_uniqueness(), with_second_solution, |position, findings| {
        assert!(count(position, 2).count() > 1);
        assert_sound(position, findings);
    });
    for position in stalled(Layout::Classic).step_by(2).map(|position| loosened(&position)).take(12)
    {
        assert!(count(&position, 2).count() > 1);
        assert_sound(&position, &findings(&position, TechniqueSet::ALL));
    }
}

#[test]
fn steps_stay_proved_after_a_mistake() {
    for_each_technique(without_uniqueness(), with_mistake, assert_sound);
    for position in
        stalled(Layout::Classic).step_by(3).take(6).map(|it| with_mistake(it)[0].clone())
    {
        assert_sound(&position, &findings(&position, TechniqueSet::ALL));
    }
}

#[test]
#[should_panic = "they never fire; add to examples.txt: [x-wing]"]
fn a_technique_that_never_fires_fails() {
    let empty = |_| vec![Position::from(kitewing_grid::Puzzle::empty(Layout::Classic))];
    for_each_technique("x-wing".parse().unwrap(), empty, assert_sound);
}

#[test]
fn finders_take_the_boxes_from_the_rules() {
    let rows = "000111222000111222000114225333144525333444555633444555663777888666777888666777888";
    let jigsaw = Rulebook { regions: rows.parse().ok(), ..Rulebook::plain(9) }.compile().unwrap();
    let mut fired = BTreeSet::new();
    for seed in 0..8 {
        let path = solve(&random_puzzle(&jigsaw, seed).into(), &Options::default());
        assert_eq!(path.outcome, Outcome::Solved);
        let stalls = path.positions().filter(|(_, it)| it.technique.level > Level::Easy);
        for (position, _) in stalls.step_by(6).take(2) {
            let findings = findings(&position, TechniqueSet::ALL);
            assert!(findings.iter().all(|it| !it.technique.has(Trait::SquareBoxes)));
            assert_sound(&position, &findings);
            fired.extend(findings.iter().map(|finding| finding.technique.id));
        }
    }
    assert!(fired.len() > 30, "{fired:?}");
}

#[test]
fn conclusions_move_with_the_position() {
    let relabel = |digit: Digit| Digit::from_index((4 * digit.index() + 2) % 9);
    let map = |Candidate { cell, digit }| Candidate::new(cell.transposed(), relabel(digit));
    // Which of two equally simple steps is kept depends on the order of search, so compare only what falls.
    let falls = |position: &Position, technique: &'static Technique| -> CandidateSet {
        let after = |finding: &Finding| {
            let mut after = position.clone();
            finding.conclusions.apply_to(&mut after);
            *position.marks() - after.possible()
        };
        findings(position, technique.into()).iter().map(after).collect()
    };
    // These may pass over a chain that detours around a shorter one, depending on the order of search.
    let exact = TechniqueSet::ALL - "aic,grouped-aic,als-aic,digit-forcing-chain".parse().unwrap();
    let mut unmoved = BTreeSet::new();
    let mut compare = |position: &Position, technique| {
        let moved: CandidateSet = falls(position, technique).iter().map(map).collect();
        unmoved.extend((falls(&position.mapped(map), technique) != moved).then_some(technique.id));
    };
    for_each_technique(
        exact,
        |it| vec![it],
        |position, found| compare(position, found[0].technique),
    );
    for position in stalled(Layout::Classic).take(12) {
        exact.iter().for_each(|technique| compare(&position, technique));
    }
    assert_eq!(unmoved, BTreeSet::new());
}

#[test]
fn a_budget_cuts_the_same_path_short() {
    let position = puzzles(Layout::Classic).next().unwrap();
    let whole = solve(&position, &Options::default());
    let conclusions = |findings: &[Finding]| {
        findings.iter().map(|finding| finding.conclusions).collect::<Vec<_>>()
    };
    let mut lengths = Vec::new();
    for budget in [0, 1000, 2000] {
        let path = solve(&position, &Options { budget: Some(budget), ..Options::default() });
        assert_eq!(path.outcome, Outcome::OutOfBudget);
        assert!(conclusions(&whole.findings).starts_with(&conclusions(&path.findings)));
        lengths.push(path.findings.len());
    }
    assert!(lengths.is_sorted() && lengths[0] == 0 && lengths[2] > 0, "{lengths:?}");
}

#[test]
fn no_step_assumes_uniqueness_when_that_is_off() {
    let options = Options { uniqueness: false, ..Options::default() };
    for position in stalled(Layout::Classic).take(20) {
        let found =
            Solver::new(&position, &options).all_among(TechniqueSet::up_to(Level::Expert)).findings;
        assert!(found.iter().all(|finding| !finding.step(&position).proof.assumes_unique()));
    }
}

fn mutate(proof: &mut Proof, others: &[Inference], candidate: Candidate, random: &mut Pcg32) {
    let line = random.random_range(0..proof.derivation.len());
    match random.random_range(0..5) {
        0 => _ = proof.derivation.remove(line),
        1 => proof.derivation.swap(line, 0),
        2 => proof.derivation[line] = others.choose(random).unwrap().clone(),
        3 => proof.derivation.insert(line, others.choose(random).unwrap().clone()),
        _ => match &mut proof.derivation[line] {
            Inference::Assume(claim) => claim.candidate = candidate,
            Inference::Count { links, .. } => _ = links.pop(),
            Inference::Case(case) => *case = candidate,
            other => *other = Inference::End,
        },
    }
    proof.truths.extend(proof.derivation.iter().flat_map(Inference::truths));
}

#[test]
fn no_mutated_proof_shows_a_false_claim() {
    let mut random = Pcg32::seed_from_u64(1);
    let (mut refused, mut accepted) = (0, 0);
    for position in stalled(Layout::Classic).take(8) {
        let solution = count(&position, 2).unique().unwrap();
        let marks: Vec<Candidate> = position.marks().iter().collect();
        let steps: Vec<_> = findings(&position, TechniqueSet::up_to(Level::Master))
            .iter()
            .map(|finding| finding.step(&position))
            .collect();
        let lines: Vec<Inference> =
            steps.iter().flat_map(|step| step.proof.derivation.clone()).collect();
        for step in steps.iter().cycle().take(1500) {
            let (mut proof, candidate) = (step.proof.clone(), *marks.choose(&mut random).unwrap());
            mutate(&mut proof, &lines, candidate, &mut random);
            let wrong = Claim { candidate, holds: !solution.contains(candidate) };
            assert!(proof.check(&position, [wrong]).is_err(), "{wrong} by {proof:?}");
            *(if proof.check(&position, step.conclusions.claims()).is_ok() {
                &mut accepted
            } else {
                &mut refused
            }) += 1;
        }
    }
    assert!(refused > accepted, "{refused} refused, {accepted} accepted");
}
