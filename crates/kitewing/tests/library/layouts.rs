//! Paths in every layout, against a solver that shares nothing with the engine.

use kitewing::{Format, Generator, Hunt, Layout, Options, Position, Reader, Recipe, Status};

type House = [usize; 9];

/// The cells of each house that the rules state. Windoku's implied houses are left out.
fn houses(layout: Layout) -> Vec<House> {
    let line = |start: usize, stride: usize| std::array::from_fn(|i| start + i * stride);
    let square = |corner: usize| std::array::from_fn(|i| corner + i / 3 * 9 + i % 3);
    let mut houses = Vec::from_iter((0..9).flat_map(|i| [line(i * 9, 1), line(i, 9)]));
    houses.extend([0, 3, 6, 27, 30, 33, 54, 57, 60].map(square));
    if layout.id().starts_with('x') {
        houses.extend([line(0, 10), line(8, 8)]);
    }
    if layout.id().ends_with("windoku") {
        houses.extend([10, 14, 46, 50].map(square));
    }
    houses
}

#[derive(Clone, Copy)]
struct Board {
    digits: [u8; 81],
    candidates: [u16; 81],
}

impl Board {
    fn with(mut self, cell: usize, digit: u8, houses: &[House]) -> Self {
        for &peer in houses.iter().filter(|house| house.contains(&cell)).flatten() {
            self.candidates[peer] &= !(1 << digit);
        }
        (self.digits[cell], self.candidates[cell]) = (digit, 1 << digit);
        self
    }

    /// Tries each way to fill the cell, or to place the digit in a house, that has the fewest.
    fn collect_solutions(self, houses: &[House], solutions: &mut Vec<[u8; 81]>) {
        let cells = (0..81).map(|cell| std::array::from_fn(|i| (cell, i as u8 + 1)));
        let places = houses.iter().flat_map(|house| (1..=9).map(|d| house.map(|cell| (cell, d))));
        let is_possible = |&&(cell, digit): &&(usize, u8)| self.candidates[cell] >> digit & 1 == 1;
        let open =
            cells.chain(places).filter(|ways| ways.iter().all(|&(c, d)| self.digits[c] != d));
        let Some(ways) = open.min_by_key(|ways| ways.iter().filter(is_possible).count()) else {
            return solutions.push(self.digits);
        };
        for &(cell, digit) in ways.iter().filter(is_possible) {
            self.with(cell, digit, houses).collect_solutions(houses, solutions);
        }
    }
}

fn assert_solved_soundly(puzzle: &Position, houses: &[House]) -> String {
    let (givens, mut solutions) = (puzzle.givens(), Vec::new());
    let empty = Board { digits: [0; 81], candidates: [0x3fe; 81] };
    let clues = givens.digits().iter().copied().enumerate().filter(|&(_, digit)| digit != 0);
    let board = clues.fold(empty, |board, (cell, digit)| board.with(cell, digit, houses));
    board.collect_solutions(houses, &mut solutions);
    let [solution] = solutions[..] else { panic!("{givens}: {} solutions", solutions.len()) };

    let path = kitewing::solve(puzzle, &Options::new());
    assert_eq!(path.status(), Status::Solved, "{givens}");
    for step in path.steps() {
        for claim in step.conclusions() {
            let candidate = claim.candidate();
            let is_true = solution[candidate.cell().index()] == candidate.digit();
            assert_eq!(is_true, claim.is_placement(), "{givens}: {step}");
        }
    }
    let verdict = kitewing::verify(&serde_json::to_string(&path).unwrap()).unwrap();
    assert!(verdict.is_valid() && verdict.is_solved(), "{givens}: {verdict}");
    path.solution().unwrap().to_string()
}

/// `PUZZLES=5000` makes a long run of it, best with `--release`.
#[test]
fn generated_puzzles_of_each_layout_are_solved_soundly() {
    let count = std::env::var("PUZZLES").map_or(4, |count| count.parse().unwrap());
    for &layout in Layout::ALL {
        let generator = Generator::new(&Recipe::new().layout(layout), 9).unwrap();
        let houses = houses(layout);
        for puzzle in generator.puzzles(&Vec::from_iter(1..=count)) {
            assert_solved_soundly(&puzzle.unwrap(), &houses);
        }
    }
}

#[test]
fn a_sparse_x_windoku_is_solved_soundly() {
    let givens =
        ".......1.....2...3.........4....3.......5...6....1.........78......6........32...";
    let puzzle = Position::new(givens.parse().unwrap(), Layout::XWindoku);
    assert_eq!(
        assert_solved_soundly(&puzzle, &houses(Layout::XWindoku)),
        "932674518678521943541398267469283751217459386853716429326147895794865132185932674"
    );
}

#[test]
fn a_suggested_layout_can_be_asked_for_in_every_format() {
    let x = Generator::new(&Recipe::new().layout(Layout::X), 1).unwrap().puzzle(1).unwrap();
    let classic = Position::new(x.givens(), Layout::Classic);
    let refusal = Hunt::new("pointing".parse().unwrap()).search(&classic).unwrap_err();
    assert!(refusal.message().contains("under the layout x"), "{refusal}");
    for format in Format::all().filter(|format| format.is_writable()) {
        let written = classic.write(format, None).unwrap();
        let text = format!("{}\n{}", format.header().unwrap_or_default(), written.text());
        let record = Reader::with(text.as_bytes(), None, Some(Layout::X)).next().unwrap().unwrap();
        assert_eq!(kitewing::check(record.position(), 2).solutions(), 1, "{format}");
    }
}
