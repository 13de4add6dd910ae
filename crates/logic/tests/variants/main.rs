//! Random mixtures of rules, against their definitions.

mod mixtures;
mod naive;

use std::collections::BTreeSet;

use kitewing_grid::{Position, Puzzle, Rule};
use kitewing_logic::{
    CATALOGUE, Finding, Level, Options, Outcome, Solver, TechniqueSet, Trait, solve,
};
use kitewing_search::count_puzzle;
use mixtures::{Mixture, digits};
use naive::{Digits, Referee};

const LIMIT: usize = 60;

/// Small grids are quick, so there are more of them.
fn mixtures(of_nine: u64) -> impl Iterator<Item = Mixture> {
    let counts = [(4, 3), (5, 1), (6, 3), (7, 1), (8, 1), (9, 1)];
    let seeds = counts
        .into_iter()
        .flat_map(move |(size, times)| (0..times * of_nine).map(move |seed| (size, seed)));
    seeds.map(|(size, seed)| Mixture::new(size, seed))
}

/// A puzzle that may have no solution or many, with all of them by the naive solver.
fn judged(mixture: &mut Mixture, is_spoiled: bool) -> Option<(Puzzle, Vec<Digits>)> {
    let size = mixture.book.size;
    let mut puzzle = mixture.opened(6 * size - 10);
    if let Some(cell) = puzzle.filled().first().filter(|_| is_spoiled) {
        let open = (puzzle.rules().grid() - puzzle.filled()).first()?;
        puzzle.set(cell, None);
        puzzle.set(open, Position::from(puzzle.clone()).candidates(open).last());
    }
    let solutions = Referee::new(&mixture.book).solutions(&digits(&puzzle), LIMIT)?;
    Some((puzzle, solutions))
}

#[track_caller]
fn assert_proved(position: &Position, finding: &Finding, solutions: &[Digits]) {
    let step = finding.step(position);
    let story = || {
        format!(
            "{}: {}\n{:?}\n{}",
            step.technique.id,
            step.notation,
            position.rules(),
            position.to_line()
        )
    };
    if let Err(refusal) = step.proof.check(position, step.conclusions.claims()) {
        panic!("{refusal}\n{}", story());
    }
    for claim in step.conclusions.claims() {
        let holds = |grid: &Digits| {
            grid[claim.candidate.cell.index()] == i32::from(claim.candidate.digit.get())
        };
        assert!(
            solutions.iter().all(|grid| holds(grid) == claim.holds),
            "{claim} is wrong in {}",
            story()
        );
    }
    assert!(step.variant.is_none_or(|it| step.technique.variants.contains(&it)), "{}", story());
    let words = step.explanation.to_string();
    assert!(!["  .", " .", " ,", "{}"].iter().any(|it| words.contains(it)), "{words}\n{}", story());
}

#[test]
fn counts_equal_those_of_a_naive_solver() {
    let (mut met, mut counts) = (BTreeSet::new(), BTreeSet::new());
    for (index, mut mixture) in mixtures(24).enumerate() {
        let Some((puzzle, solutions)) = judged(&mut mixture, index % 3 == 2) else { continue };
        let counted = count_puzzle(&puzzle, LIMIT);
        assert_eq!(counted.count(), solutions.len(), "{puzzle} under {:?}", mixture.book);
        let found = counted.first().filter(|_| solutions.len() < LIMIT);
        assert!(found.is_none_or(|it| it.is_solution() && solutions.contains(&digits(&it))));
        met.extend(mixture.book.clues.iter().map(|clue| clue.rule));
        counts.insert(solutions.len().min(2));
    }
    assert_eq!((met, counts.len()), (Rule::all().collect(), 3));
}

#[test]
fn no_step_contradicts_any_solution() {
    let (mut steps, options) = (0, Options { budget: Some(200_000), ..Options::default() });
    for mut mixture in mixtures(8) {
        let Some((puzzle, solutions)) = judged(&mut mixture, false) else { continue };
        let path = Solver::new(&puzzle.into(), &options).finish();
        for (position, finding) in path.positions() {
            assert_proved(&position, finding, &solutions);
        }
        for position in [path.start.clone(), path.end()] {
            let all = Solver::new(&position, &options)
                .all_among(TechniqueSet::up_to(Level::Expert))
                .findings;
            all.iter()
                .step_by(all.len() / 30 + 1)
                .for_each(|it| assert_proved(&position, it, &solutions));
            steps += all.len();
        }
    }
    assert!(steps > 5000, "{steps}");
}

#[test]
fn proper_puzzles_are_finished_and_every_technique_is_proved() {
    let (mut met, options) =
        (BTreeSet::new(), Options { budget: Some(2_000_000), ..Options::default() });
    let mixed = mixtures(8).map(|it| (it.book.size / 4, it));
    for (spare, mut mixture) in mixed.chain((0..6).map(|seed| (0, Mixture::killer(seed)))) {
        let (position, solution) = (mixture.proper(spare), [digits(&mixture.solution)]);
        let path = solve(&position, &Options::default());
        assert_eq!((&path.outcome, path.end().values()), (&Outcome::Solved, &mixture.solution));
        let mut stalls = 0;
        for (position, finding) in path.positions() {
            assert_proved(&position, finding, &solution);
            stalls += usize::from(finding.technique.level > Level::Medium);
            if finding.technique.level > Level::Medium && stalls <= 2 {
                for technique in CATALOGUE.iter().filter(|it| !it.has(Trait::LastResort)) {
                    let all = Solver::new(&position, &options).all_among(technique.into()).findings;
                    all.iter().take(3).for_each(|it| assert_proved(&position, it, &solution));
                    met.extend(all.first().map(|it| it.technique.id));
                }
            }
            met.insert(finding.technique.id);
            for rare in CATALOGUE.iter().filter(|it| it.has(Trait::OtherRules)) {
                if !met.contains(rare.id) {
                    let all = Solver::new(&position, &options).all_among(rare.into()).findings;
                    all.iter().for_each(|it| assert_proved(&position, it, &solution));
                    met.extend(all.first().map(|it| it.technique.id));
                }
            }
        }
    }
    let unmet: Vec<_> =
        CATALOGUE.iter().filter(|it| it.has(Trait::OtherRules) && !met.contains(it.id)).collect();
    assert!(unmet.is_empty(), "{unmet:?}");
}

/// A solver skips what has not changed since it last looked, and a fresh one skips nothing.
#[test]
fn a_clue_is_looked_at_again_when_its_cells_change() {
    let options = Options { techniques: TechniqueSet::up_to(Level::Hard), ..Options::default() };
    let mut stalls = 0;
    for mut mixture in mixtures(3).chain((0..3).map(Mixture::killer)) {
        let path = Solver::new(&mixture.opened(7 * mixture.book.size).into(), &options).finish();
        stalls += usize::from(!path.end().open().is_empty());
        let missed = Solver::new(&path.end(), &options).all_among(options.techniques).findings;
        assert!(missed.is_empty(), "{:?}", missed[0].step(&path.end()).notation);
    }
    assert!(stalls > 5);
}

/// Its last cell loses no candidate when the other is filled, and yet the cage has changed.
#[test]
fn a_cage_is_looked_at_again_when_one_of_its_cells_is_filled() {
    let options = Options::default();
    for mut mixture in (0..4).map(Mixture::killer) {
        for (position, finding) in solve(&mixture.proper(0), &options).positions() {
            let basic =
                Solver::new(&position, &options).easiest_among(TechniqueSet::basics()).unwrap();
            assert!(
                basic.is_none_or(|it| it.technique == finding.technique),
                "{:?}",
                finding.technique
            );
        }
    }
}
