//! The human scale, through the crate's interface.

use kitewing_grid::{Layout, Position};
use kitewing_logic::{Level, Options, solve};
use kitewing_rating::human::{rate, rate_within};
use kitewing_search::{count, random_puzzle, random_solution};

fn puzzle(layout: Layout, seed: u64) -> Position {
    Position::from(random_puzzle(layout, seed))
}

#[test]
fn the_report_describes_the_path_that_solve_gives() {
    for (layout, seed) in
        Layout::ALL.iter().copied().flat_map(|it| (0..3).map(move |seed| (it, seed)))
    {
        let position = puzzle(layout, seed);
        let (report, path) = (rate(&position, None), solve(&position, &Options::default()));
        assert!(report.complete);
        assert_eq!(report.level, path.findings[path.hardest().unwrap()].technique.level);
        for &(technique, times) in &report.techniques {
            assert_eq!(path.findings.iter().filter(|it| it.technique == technique).count(), times);
        }
        let worst = report.bottleneck.unwrap();
        let (before, finding) = path.positions().nth(worst.index).unwrap();
        assert_eq!((before, finding.conclusions), (worst.position, worst.finding.conclusions));
        assert_eq!(finding.technique.level, report.level);
        assert_eq!(report.features.reasoning == 0.0, report.level == Level::Easy);
    }
}

#[test]
fn difficulty_rises_with_the_level() {
    let reports: Vec<_> = (0..150).map(|seed| rate(&puzzle(Layout::Classic, seed), None)).collect();
    let mean = |level| {
        let those = reports.iter().filter(|report| report.level == level);
        those.clone().map(|report| report.difficulty).sum::<f64>() / those.count() as f64
    };
    assert!([Level::Easy, Level::Medium, Level::Hard, Level::Expert].map(mean).is_sorted());
}

#[test]
fn more_givens_make_a_puzzle_quicker() {
    let mut position = puzzle(Layout::Classic, 5);
    let solution = count(&position, 2).first().unwrap();
    let mut difficulties = vec![rate(&position, None).difficulty];
    for _ in 0..3 {
        let cells = position.open().iter().step_by(3);
        let clues = cells.flat_map(|cell| solution.clues().find(|clue| clue.cell == cell));
        clues.for_each(|clue| position.place(clue));
        difficulties.push(rate(&position, None).difficulty);
    }
    assert!(difficulties.is_sorted_by(|a, b| a > b), "{difficulties:?}");
}

#[test]
fn giving_up_leaves_a_lower_bound() {
    let position = puzzle(Layout::Classic, 1);
    let exact = rate(&position, None);
    for bound in [rate(&position, Some(&|| true)), rate_within(&position, Some(1000), None)] {
        assert!(
            !bound.complete && bound.difficulty <= exact.difficulty && bound.level <= exact.level
        );
    }
}

#[test]
fn a_full_grid_has_no_bottleneck() {
    let report = rate(&Position::from(random_solution(Layout::Classic, 0)), None);
    assert!(report.complete && report.bottleneck.is_none() && report.techniques.is_empty());
}
