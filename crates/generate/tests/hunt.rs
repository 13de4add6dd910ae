//! Hunts, checked against the solver taken step by step.

use kitewing_generate::{Catch, Hunt, Measure, Reach};
use kitewing_grid::{Cell, ErrorKind, Layout, Position, Puzzle};
use kitewing_logic::{Level, Options, Solver, TechniqueSet, solve};
use kitewing_search::random_puzzle;

fn starts(layout: Layout) -> Vec<Position> {
    (0..60).map(|seed| random_puzzle(layout, seed).into()).collect()
}

fn hunt(query: &str, reach: Reach, starts: &[Position]) -> Vec<Catch> {
    let hunt = Hunt::new(query.parse().unwrap(), Measure::Eliminations, reach, Options::default());
    hunt.search(starts).into_iter().map(Result::unwrap).collect()
}

#[test]
fn the_position_searched_is_where_the_basics_stall() {
    let family: TechniqueSet = "wings,single-digit,finned-x-wing".parse().unwrap();
    let basics = Options { techniques: TechniqueSet::basics(), ..Options::default() };
    for &layout in Layout::ALL {
        let starts = starts(layout);
        let catches = hunt("wings,single-digit,finned-x-wing", Reach::FirstStall, &starts);
        assert!(catches.iter().any(|catch| !catch.hits.is_empty()), "{layout}");
        for (start, catch) in starts.iter().zip(catches) {
            let stall = solve(start, &basics).end();
            let wings = Solver::new(&stall, &Options::default()).all_among(family).findings;
            let most = wings.iter().map(|wing| wing.conclusions.eliminated.len()).max();
            assert_eq!(catch.steps.len(), wings.len());
            let hits = catch.hits.iter().map(|hit| (hit.position.clone(), hit.value));
            assert!(hits.eq(most.map(|most| (stall, most))));
        }
    }
}

#[test]
fn along_the_path_every_stall_is_searched() {
    let starts = &starts(Layout::Classic)[..20];
    for (start, catch) in starts.iter().zip(hunt("size>=0", Reach::EveryStall, starts)) {
        let path = solve(start, &Options::default());
        let stalls = path.positions().filter(|(_, step)| step.technique.level > Level::Medium);
        let expected = stalls.map(|(position, step)| (position, step.conclusions));
        assert!(
            catch
                .hits
                .iter()
                .map(|hit| (hit.position.clone(), hit.finding.conclusions))
                .eq(expected)
        );
    }
}

#[test]
fn a_basic_technique_is_sought_where_the_earlier_ones_stall() {
    let catches = hunt("pointing", Reach::FirstStall, &starts(Layout::Classic));
    let hits: Vec<_> = catches.iter().flat_map(|catch| &catch.hits).collect();
    assert!(!hits.is_empty());
    for hit in hits {
        let next = Solver::new(&hit.position, &Options::default()).easiest().unwrap().unwrap();
        assert_eq!(next.technique.id, "pointing");
    }
}

#[test]
fn opposite_conditions_share_out_the_hits() {
    let starts = starts(Layout::Classic);
    let steps = |conditions: &str| -> usize {
        let catches = hunt(&format!("wings {conditions}"), Reach::FirstStall, &starts);
        catches.iter().map(|catch| catch.steps.len()).sum()
    };
    for (measure, value) in [
        ("eliminations", "1"),
        ("clues", "24"),
        ("se", "6.6"),
        ("level", "hard"),
        ("difficulty", "15"),
    ] {
        let [low, high] = ["<=", ">"].map(|sign| steps(&format!("{measure}{sign}{value}")));
        assert!(low + high == steps("") && low > 0 && high > 0, "{measure}");
    }
}

#[test]
fn improper_puzzles_are_named() {
    let mut broken = random_puzzle(Layout::Classic, 0);
    broken.set(Cell::at(0, 1), broken.get(Cell::at(0, 0)));
    let hunt = Hunt::new(
        "xy-wing".parse().unwrap(),
        Measure::Cells,
        Reach::FirstStall,
        Options::default(),
    );
    let results = hunt.search(&[broken.into(), Puzzle::empty(Layout::Classic).into()]);
    let errors: Vec<_> = results.into_iter().map(Result::unwrap_err).collect();
    assert!(
        errors.iter().map(|it| it.kind()).eq([ErrorKind::NoSolution, ErrorKind::MultipleSolutions])
    );
}
