use std::io::Read;

use kitewing_formats::{Reader, write};

use super::*;

fn text(format: Format, position: &Position) -> String {
    write(format, position, None).unwrap().text
}

/// The puzzle, the digits so far, and the pencil marks of [`progress`].
fn grids() -> [String; 3] {
    let start = text(Format::Grid, &puzzle().into());
    [start, text(Format::Grid, &progress()), text(Format::Marks, &progress())]
}

/// A puzzle that [`SOLUTION`] solves, with every third of its digits from this one on.
fn thinned(first: usize) -> String {
    SOLUTION.char_indices().map(|(index, c)| if index % 3 == first { c } else { '.' }).collect()
}

#[test]
fn the_grids_of_one_game_are_one_position() {
    let [givens, values, marks] = grids();
    for parts in [
        &[&*givens, &values, &marks][..],
        &[PUZZLE, &values, &marks],
        &[PUZZLE, &givens, "After singles:", &marks],
        &[&givens, PUZZLE, &marks],
    ] {
        assert_eq!(one(&parts.join("\n\n")).position(), progress(), "{parts:?}");
    }
    let digits = one(&format!("{givens}\n\n{values}")).position();
    assert_eq!((digits.puzzle(), digits.values()), (puzzle(), progress().values()));
    // Where the digits so far are shown, a lone pencil mark is not one of them.
    let fresh = one(&format!("{givens}\n\n{givens}\n\n{marks}")).position();
    assert_eq!((fresh.values(), fresh.possible()), (&puzzle(), progress().possible()));
    let twice = [&*givens, &values, &marks].repeat(2).join("\n\n");
    assert_eq!(outcomes(&twice), [PUZZLE; 2]);
}

#[test]
fn related_puzzles_in_a_list_stay_apart() {
    let [givens, values, marks] = grids();
    let later = progress().values().to_string();
    assert_eq!(outcomes(&format!("{PUZZLE}\n{later}")), [PUZZLE, &later]);
    assert_eq!(outcomes(&format!("# one\n{givens}\n\n# two\n{values}")), [PUZZLE, &later]);
    assert_eq!(outcomes(&format!("Hard\n{givens}\n\nEasy\n{values}")), [PUZZLE, &later]);
    assert_eq!(outcomes(&format!("Start\n{givens}\n\nWhere I am now\n{values}")), [PUZZLE]);
    assert_eq!(outcomes(&format!("{PUZZLE} # a\n{SOLUTION} # b")), [PUZZLE, SOLUTION]);
    assert_eq!(outcomes(&format!("{}\n\n{marks}", thinned(0))).len(), 2);
    assert_eq!(records_with(&format!("{givens}\n\n{values}"), from(Format::Grid)).len(), 2);
}

#[test]
fn qqwings_solutions_and_statistics_belong_to_the_puzzle_above() {
    let as_line: fn(&str) -> String = str::to_owned;
    let as_grid = |cells: &str| text(Format::Grid, &cells.parse::<Puzzle>().unwrap().into()) + "\n";
    for show in [as_line, as_grid] {
        let entry = |(first, level)| {
            format!(
                "{}\n{}\n1. Round: 1 - Mark given (Row: 1 - Column: 2 - Value: 7)\n\
                 Time: 9.1 milliseconds\nNumber of Givens: 27\nDifficulty: {level}\n",
                show(&thinned(first)),
                show(SOLUTION),
            )
        };
        let output = [(0, "Easy"), (1, "Expert")].map(entry).concat();
        let records = records_with(&output, ReadOptions::default());
        let found = records.iter().map(|it| (it.puzzle().to_string(), it.comment().unwrap()));
        assert!(found.eq([
            (thinned(0), "Number of Givens: 27, Difficulty: Easy"),
            (thinned(1), "Number of Givens: 27, Difficulty: Expert")
        ]));
    }
    let titled = format!("Difficulty: Easy\n{}\nDifficulty: Hard\n{PUZZLE}", thinned(0));
    assert_eq!(
        records_with(&titled, ReadOptions::default())[1].comment(),
        Some("Difficulty: Hard")
    );
    let pairs = format!("{}\n{SOLUTION}\n", thinned(0)).repeat(2000);
    assert_eq!(outcomes(&pairs), vec![thinned(0); 2000]);
    assert_eq!(records_with(&pairs, from(Format::Line)).len(), 4000);
}

/// The number of records in a pipe that pauses after each of these parts.
fn count_with_pauses(parts: &[&str]) -> usize {
    let start: Box<dyn Read> = Box::new(std::io::empty());
    let pipe = parts.iter().fold(start, |pipe, part| {
        Box::new(pipe.chain(std::io::Cursor::new(format!("{part}\n\n"))))
    });
    Reader::new(pipe, ReadOptions::default()).count()
}

#[test]
fn a_game_played_through_a_pipe_is_answered_move_by_move() {
    let [givens, values, _] = grids();
    assert_eq!(count_with_pauses(&[&givens, &values]), 2);
    assert_eq!(count_with_pauses(&[&SOLUTION.replacen('1', ".", 1), SOLUTION]), 2);
    // Rules that come too late are an error.
    assert_eq!(count_with_pauses(&[PUZZLE, "Rules: no knight's move"]), 2);
    assert_eq!(count_with_pauses(&[&thinned(0), SOLUTION, &thinned(1), SOLUTION]), 2);
}
