//! Paths in every layout, against a solver that shares nothing with the engine.

use kitewing::{Generator, Layout, Options, Position, Recipe, Status};

/// For each cell, the others that must differ from it. Windoku's implied houses are left out.
fn peers(layout: Layout) -> Vec<Vec<usize>> {
    let window = |line: usize| (line % 4 != 0).then_some(line / 4);
    let sees = |(r, c): (usize, usize), (s, d): (usize, usize)| {
        let diagonal = (r == c && s == d) || (r + c == 8 && s + d == 8);
        let windows = [window(r).zip(window(c)), window(s).zip(window(d))];
        r == s
            || c == d
            || (r / 3, c / 3) == (s / 3, d / 3)
            || (layout.id().starts_with('x') && diagonal)
            || (layout.id().ends_with("windoku")
                && windows[0].is_some()
                && windows[0] == windows[1])
    };
    let of = |a: usize| (0..81).filter(move |&b| a != b && sees((a / 9, a % 9), (b / 9, b % 9)));
    (0..81).map(|cell| of(cell).collect()).collect()
}

/// Tries each digit in the cell with the fewest, and collects every solution.
fn fill(masks: [u16; 81], open: &[usize], peers: &[Vec<usize>], solutions: &mut Vec<[u8; 81]>) {
    let Some(&cell) = open.iter().min_by_key(|&&cell| masks[cell].count_ones()) else {
        return solutions.push(masks.map(|mask| mask.trailing_zeros() as u8));
    };
    let rest: Vec<usize> = open.iter().copied().filter(|&other| other != cell).collect();
    for bit in (1..=9).map(|digit| 1 << digit).filter(|bit| masks[cell] & bit != 0) {
        let mut masks = masks;
        masks[cell] = bit;
        peers[cell].iter().for_each(|&peer| masks[peer] &= !bit);
        fill(masks, &rest, peers, solutions);
    }
}

fn assert_solved_soundly(puzzle: &Position, peers: &[Vec<usize>]) -> String {
    let (givens, mut solutions) = (puzzle.givens(), Vec::new());
    let masks = givens.digits().map(|digit| if digit == 0 { 0x3fe } else { 1 << digit });
    fill(masks, &Vec::from_iter(0..81), peers, &mut solutions);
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
        let peers = peers(layout);
        for puzzle in generator.puzzles(&Vec::from_iter(1..=count)) {
            assert_solved_soundly(&puzzle.unwrap(), &peers);
        }
    }
}

#[test]
fn a_sparse_x_windoku_is_solved_soundly() {
    let givens =
        ".......1.....2...3.........4....3.......5...6....1.........78......6........32...";
    let puzzle = Position::new(givens.parse().unwrap(), Layout::XWindoku);
    assert_eq!(
        assert_solved_soundly(&puzzle, &peers(Layout::XWindoku)),
        "932674518678521943541398267469283751217459386853716429326147895794865132185932674"
    );
}
