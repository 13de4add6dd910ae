//! The proof checker never accepts a false conclusion.
//!
//! Random lines are almost always refused, so the target draws them from what is still possible,
//! keeps those that the checker takes, and tries every conclusion against the solution counter.

#![no_main]

use kitewing_fuzz::Choices;
use kitewing_grid::{Candidate, Cell, Claim, DigitSet, Part, Position, Truth};
use kitewing_proof::{Assumption, Inference, Replay, Term};
use kitewing_search::{count, count_puzzle};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|bytes: &[u8]| {
    let mut choices = Choices(bytes);
    let position = choices.position();
    let truths: Vec<Truth> = Truth::all(position.rules()).collect();
    let mut replay = Replay::new(&position, &truths).expect("these are the layout's own truths");
    let mut accepted = Vec::new();
    while !choices.0.is_empty() {
        for line in lines(&mut choices, &position) {
            if replay.apply(&line).is_ok() {
                accepted.push(line);
            }
        }
    }
    while replay.apply(&Inference::End).is_ok() {
        accepted.push(Inference::End);
    }
    for claim in position.marks().iter().flat_map(|candidate| [candidate.on(), candidate.off()]) {
        if let Ok(assumption) = replay.conclude([claim]) {
            assert!(
                is_sound(&position, claim, assumption),
                "{claim} in {position:?}: {accepted:?}"
            );
        }
    }
});

fn is_sound(position: &Position, claim: Claim, assumption: Assumption) -> bool {
    let mut denied = position.clone();
    denied.apply(!claim);
    count(&denied, 1).first().is_none()
        || assumption >= Assumption::UniquePosition && count(position, 2).unique().is_none()
        || assumption >= Assumption::UniqueGivens
            && count_puzzle(&position.puzzle(), 2).unique().is_none()
}

fn candidate(choices: &mut Choices, position: &Position) -> Candidate {
    let cell = choices.pick(position.open().iter());
    let open = cell.and_then(|cell| {
        choices.pick(position.candidates(cell).iter()).map(|digit| Candidate::new(cell, digit))
    });
    open.unwrap_or_else(|| choices.candidate())
}

fn truth_with(choices: &mut Choices, position: &Position, candidate: Candidate) -> Truth {
    let truths = Truth::containing(candidate, position.rules());
    choices.pick(truths).unwrap_or(Truth::Cell(candidate.cell))
}

fn lines(choices: &mut Choices, position: &Position) -> Vec<Inference> {
    let subject = candidate(choices, position);
    let truth = truth_with(choices, position, subject);
    match choices.below(12) {
        0 => vec![Inference::Force(truth)],
        1 => position.open().iter().map(Truth::Cell).map(Inference::Force).collect(),
        2 => vec![Inference::Assume(Claim { candidate: subject, holds: choices.below(2) == 0 })],
        3 => vec![Inference::Split(truth), Inference::Case(subject)],
        4 => vec![Inference::Case(subject)],
        5 => vec![Inference::End],
        6 | 7 => vec![counting(choices, position, truth)],
        8 => vec![rectangle(choices, position, subject)],
        9 => part(choices, position).map(Inference::Fit).into_iter().collect(),
        10 => vec![sum(choices, position)],
        _ => {
            let text = choices.0.split_off(..choices.0.len().min(24)).unwrap_or_default();
            String::from_utf8_lossy(text).lines().filter_map(|line| line.parse().ok()).collect()
        }
    }
}

/// Truths near one another, which may overlap or repeat, and links through their candidates.
fn counting(choices: &mut Choices, position: &Position, first: Truth) -> Inference {
    let (mut truths, mut links) = (vec![first], Vec::<Truth>::new());
    for _ in 0..choices.below(4) {
        let subject = candidate(choices, position);
        truths.push(truth_with(choices, position, subject));
    }
    for _ in 0..choices.below(7) {
        let members = truths
            .iter()
            .flat_map(|truth| (truth.members(position.rules()) & *position.marks()).iter());
        let bare = members
            .filter(|&member| !links.iter().any(|link| link.contains(position.rules(), member)));
        let member = choices.pick(bare).unwrap_or_else(|| choices.candidate());
        links.push(truth_with(choices, position, member));
    }
    Inference::Count { truths, links }
}

fn rectangle(choices: &mut Choices, position: &Position, corner: Candidate) -> Inference {
    let (first, Candidate { cell: far, digit }) = (corner.cell, candidate(choices, position));
    let pair = DigitSet::of(corner.digit).with(digit);
    let mut cells = vec![
        first,
        far,
        Cell::at(first.row_index(), far.column_index()),
        Cell::at(far.row_index(), first.column_index()),
    ];
    cells.extend((0..choices.below(3)).map(|_| choices.cell()));
    Inference::Unique(cells.into_iter().map(|cell| (cell, pair)).collect())
}

fn part(choices: &mut Choices, position: &Position) -> Option<Part> {
    choices.pick(position.rules().constraints().iter().map(|it| it.part))
}

fn sum(choices: &mut Choices, position: &Position) -> Inference {
    let count = choices.below(6);
    let term = |_| {
        let term = match choices.below(2) {
            0 => Term::House(choices.pick(position.rules().houses().iter())?),
            _ => Term::Clue(part(choices, position)?),
        };
        Some(([1, -1][choices.below(2)], term))
    };
    Inference::Sum((0..count).filter_map(term).collect())
}
