//! Positions and checks for the finders' tests.

use std::sync::LazyLock;

use kitewing_grid::{CandidateSet, CellSet, Digit, House, Layout, Position, Puzzle};

use crate::{Options, Solver, Step, Technique, TechniqueSet, Uniqueness};

/// An empty classic grid in which some cells keep only some candidates: `[("r1c12", "12")]`.
pub fn marks(cells: &[(&str, &str)]) -> Position {
    marks_in(Layout::Classic, cells)
}

/// The same in any layout.
pub fn marks_in(layout: Layout, cells: &[(&str, &str)]) -> Position {
    let mut position = Position::from(Puzzle::empty(layout));
    for (cells, digits) in cells {
        for cell in cells.parse::<CellSet>().unwrap() {
            position.restrict(cell, digits.parse().unwrap());
        }
    }
    position
}

/// Confines a digit, in some houses, to some cells: `[("5r1", "r1c37")]`.
pub fn confined(mut position: Position, houses: &[(&str, &str)]) -> Position {
    for (truth, cells) in houses {
        let (digit, house): (Digit, House) =
            (truth[..1].parse().unwrap(), truth[1..].parse().unwrap());
        position.eliminate_from(digit, position.rules().cells(house) - cells.parse().unwrap());
    }
    position
}

/// Every step of one technique, each passed by the checker. Uniqueness is as the position has it.
pub fn steps(id: &str, position: &Position) -> Vec<Step> {
    steps_assuming(id, position, Uniqueness::of(position))
}

/// The same, taking uniqueness on trust, for diagrams of uniqueness patterns.
pub fn steps_assuming(id: &str, position: &Position, uniqueness: Uniqueness) -> Vec<Step> {
    let technique = Technique::named(id).unwrap();
    let found =
        Solver::knowing(position, &Options::default(), uniqueness).all_among(technique.into());
    let steps: Vec<Step> = found.findings.iter().map(|finding| finding.step(position)).collect();
    for step in &steps {
        if let Err(refusal) = step.proof.check(position, step.conclusions.claims()) {
            panic!("{}: {refusal}\n{}", step.notation, position.possible().to_line());
        }
        assert!(
            step.variant.is_none_or(|variant| technique.variants.contains(&variant)),
            "{:?}",
            step.variant
        );
    }
    steps
}

/// The notation of every step of one technique.
pub fn notations(id: &str, position: &Position) -> Vec<String> {
    steps(id, position).into_iter().map(|step| step.notation).collect()
}

/// All that one technique removes, to compare with a naive enumerator.
pub fn eliminations(id: &str, position: &Position) -> CandidateSet {
    steps(id, position).iter().map(|step| step.conclusions.eliminated).collect()
}

/// A step's words, for an inline snapshot.
pub fn wording(step: &Step) -> String {
    format!("{}\n{}\n{}", step.notation, step.explanation.look, step.explanation)
}

/// Positions of generated puzzles where singles stall: 120 classic ones, then 20 in each other layout.
pub fn samples() -> &'static [Position] {
    static SAMPLES: LazyLock<Vec<Position>> = LazyLock::new(|| {
        let count = |layout| if layout == Layout::Classic { 120 } else { 20 };
        Layout::ALL.iter().copied().flat_map(|layout| stalled(layout).take(count(layout))).collect()
    });
    &SAMPLES
}

/// An endless run of positions where singles stall or, for every second one, all the basics.
pub fn stalled(layout: Layout) -> impl Iterator<Item = Position> {
    (0..).filter_map(move |seed| {
        let techniques =
            if seed % 2 == 0 { TechniqueSet::basics() } else { "singles".parse().unwrap() };
        let start = Position::from(kitewing_search::random_puzzle(layout, seed));
        let end = Solver::knowing(
            &start,
            &Options { techniques, ..Options::default() },
            Uniqueness::Givens,
        )
        .finish()
        .end();
        (!end.is_full()).then_some(end)
    })
}
