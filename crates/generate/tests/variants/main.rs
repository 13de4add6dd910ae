//! Generated variants, checked from outside with a naive solver and the proof checker.

mod naive;

use kitewing_generate::{Generator, Kind, Request, Symmetry};
use kitewing_grid::{Cell, CellSet, Position, Puzzle};
use kitewing_logic::{Level, Options, Outcome, solve};

fn of(kinds: &str, size: usize) -> Request {
    let kinds = kinds.split_terminator(',').map(|it| it.parse().unwrap()).collect();
    Request { kinds, size, ..Request::default() }
}

/// Puzzles that have one solution and a proved path, with the level of that path.
fn sound(request: Request, count: u64) -> Vec<(Puzzle, Level)> {
    let generator = Generator::new(request, 7).unwrap();
    let checked = |puzzle: Puzzle| {
        assert_eq!(naive::solutions(&puzzle), 1, "{puzzle} under {:?}", puzzle.rules());
        let path = solve(&Position::from(puzzle.clone()), &Options::default());
        assert_eq!(path.outcome, Outcome::Solved);
        for (position, finding) in path.positions() {
            let step = finding.step(&position);
            step.proof.check(&position, step.conclusions.claims()).unwrap();
        }
        (puzzle, path.findings.iter().map(|it| it.technique.level).max().unwrap())
    };
    (1..=count).map(|number| checked(generator.puzzle(number).unwrap())).collect()
}

fn is_connected(cells: CellSet) -> bool {
    let grow = |reached: CellSet, _| {
        (reached.iter().map(|it| it.neighbours(9)).collect::<CellSet>() & cells) | reached
    };
    cells.iter().fold(cells.first().unwrap().into(), grow) == cells
}

#[test]
fn the_naive_solver_tells_none_from_one_from_many() {
    let (puzzle, _) = sound(of("killer", 6), 1).remove(0);
    let mut book = puzzle.rules().rulebook().into_owned();
    *book.clues[0].value.as_mut().unwrap() += 1;
    assert_eq!(naive::solutions(&Puzzle::empty(book.clone().compile().unwrap())), 0);
    book.clues = book.clues.split_off(book.clues.len() - 2);
    assert!(naive::solutions(&Puzzle::empty(book.compile().unwrap())) > 1);
}

#[test]
fn every_kind_is_sound() {
    for (name, _) in Kind::ALL {
        sound(of(name, 9), 1);
        sound(of(name, 6), 12);
    }
}

#[test]
#[ignore = "takes minutes: run it with --release -- --ignored"]
fn two_hundred_of_every_kind_are_sound() {
    for (name, _) in Kind::ALL {
        sound(of(name, 9), 200);
        eprintln!("{name}");
    }
}

#[test]
fn sizes_and_mixtures_are_sound() {
    for size in 4..=8 {
        for kinds in ["", "killer", "jigsaw,thermo"] {
            assert!(sound(of(kinds, size), 3).iter().all(|it| it.0.rules().size() == size));
        }
    }
    for kinds in ["killer,jigsaw", "anti-king,thermo,arrow", "anti-knight,kropki"] {
        sound(of(kinds, 9), 1);
    }
}

#[test]
fn a_level_is_that_of_the_path() {
    let cases = [("killer", 9, 20), ("killer", 6, 40), ("jigsaw", 9, 3), ("thermo", 6, 5)];
    for (kinds, size, count) in cases {
        for (level, count) in [(Level::Medium, count), (Level::Hard, 1)] {
            let request = Request { levels: Some(level..=level), ..of(kinds, size) };
            assert!(sound(request, count).iter().all(|it| it.1 == level), "{kinds} {level:?}");
        }
    }
}

#[test]
fn a_killer_looks_made_by_a_person() {
    let turned = |cell: Cell| Cell::from_index(80 - cell.index());
    let request = Request { symmetry: Symmetry::Rotate180, ..of("killer", 9) };
    for (puzzle, _) in sound(request, 5) {
        let cages: Vec<CellSet> = puzzle.rules().clues().iter().map(|it| it.area()).collect();
        let usual = cages.iter().filter(|it| (2..=5).contains(&it.len())).count();
        assert!(puzzle.filled().is_empty() && 10 * usual >= 8 * cages.len());
        assert_eq!(cages.iter().map(|it| it.len()).sum::<usize>(), 81);
        for &cage in &cages {
            assert!(is_connected(cage) && cages.contains(&cage.iter().map(turned).collect()));
        }
    }
}

#[test]
fn regions_are_connected_and_not_lines() {
    for (puzzle, _) in sound(of("jigsaw", 9), 10) {
        for region in puzzle.rules().rulebook().region_cells() {
            let first = region.first().unwrap();
            assert!(region.len() == 9 && is_connected(region));
            assert!(region.iter().any(|it| it.row() != first.row()));
            assert!(region.iter().any(|it| it.column() != first.column()));
        }
    }
}

#[test]
fn a_needed_step_is_on_the_path() {
    let request = Request { needs: Some("innies".parse().unwrap()), ..of("killer", 9) };
    let path = solve(&sound(request, 1).remove(0).0.into(), &Options::default());
    assert!(path.findings.iter().any(|it| it.technique.id == "innies"));
}
