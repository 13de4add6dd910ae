//! Whether steps are those that a teacher would choose, under their right names, and well told.

mod choosing;
mod eureka;
mod names;
mod telling;

use std::sync::LazyLock;

use kitewing_formats::{ReadOptions, read_str};
use kitewing_grid::{Layout, Position};
use kitewing_logic::{Finding, Level, Options, Solver, Step, Technique, TechniqueSet, solve};

fn puzzles() -> impl Iterator<Item = Position> {
    (2000..).map(|seed| Position::from(kitewing_search::random_puzzle(Layout::Classic, seed)))
}

/// The positions of some default paths where the basics stall.
static STALLS: LazyLock<Vec<Position>> = LazyLock::new(|| {
    let stalls = |puzzle| {
        let path = solve(&puzzle, &Options::default());
        let stalls = path.positions().filter(|(_, step)| step.technique.level > Level::Medium);
        stalls.map(|(position, _)| position).step_by(2).collect::<Vec<_>>()
    };
    puzzles().flat_map(stalls).take(120).collect()
});

fn all(position: &Position, techniques: &str) -> Vec<Finding> {
    Solver::new(position, &Options::default()).all_among(techniques.parse().unwrap()).findings
}

fn after(position: &Position, techniques: TechniqueSet) -> Position {
    Solver::new(position, &Options { techniques, ..Options::default() }).finish().end()
}

/// Some steps of every technique, each after its position.
fn examples() -> impl Iterator<Item = (Position, Step)> {
    include_str!("../examples.txt").lines().filter_map(|line| line.split_once(' ')).flat_map(
        |(id, code)| {
            let position =
                read_str(code, ReadOptions::default()).next().unwrap().unwrap().position();
            let found = if Technique::named(id).is_ok() { all(&position, id) } else { Vec::new() };
            found
                .into_iter()
                .take(8)
                .map(move |finding| (position.clone(), finding.step(&position)))
        },
    )
}
