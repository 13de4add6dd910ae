//! What the reader makes of the things that people paste and save.

mod arrays;
mod files;
mod games;
mod grids;
mod lines;
mod links;
mod round_trip;
mod rules;
mod saves;
mod streams;
mod variants;

use kitewing_formats::{Format, ReadOptions, Record, read_str};
use kitewing_grid::{ErrorKind, Layout, Position, Puzzle};

/// A puzzle whose fifth row is empty, and whose first cell is too.
const PUZZLE: &str =
    ".2..5.7..4....9..3..91...5.2...6.8.1..........9.2....73..6...1...8..2..59...4.6..";
const SOLUTION: &str =
    "123456789456789123789123456234567891567891234891234567345678912678912345912345678";

fn puzzle() -> Puzzle {
    PUZZLE.parse().unwrap()
}

fn zeros() -> String {
    PUZZLE.replace('.', "0")
}

/// The puzzle with r1c1=1 placed and r5c5<>3.
fn progress() -> Position {
    let mut position = Position::from(puzzle());
    position.apply("r1c1=1".parse().unwrap());
    position.apply("r5c5<>3".parse().unwrap());
    position
}

/// The puzzle's cells, with 0 for a blank.
fn numbers() -> impl Iterator<Item = u8> {
    zeros().into_bytes().into_iter().map(|byte| byte - b'0')
}

/// An f-puzzles puzzle as JSON, with these further members.
fn pad(more: &str) -> String {
    let row = format!("[{}]", ["{}"; 9].join(","));
    format!("{{\"size\":9,\"grid\":[{}],{more}}}", [row.as_str(); 9].join(","))
}

fn coach(more: &str) -> String {
    format!("{{\"givenDigits\":\"{}\",{more}}}", zeros())
}

/// The puzzle's rows, each rewritten from its index and its nine cells.
fn rows(rewrite: impl Fn(usize, &[&str]) -> String) -> String {
    let cells: Vec<&str> = (0..81).map(|index| &PUZZLE[index..=index]).collect();
    cells.chunks(9).enumerate().map(|(index, row)| rewrite(index, row) + "\n").collect()
}

fn from(format: Format) -> ReadOptions {
    ReadOptions { from: Some(format), layout: None }
}

fn under(layout: Layout) -> ReadOptions {
    ReadOptions { from: None, layout: Some(layout) }
}

#[track_caller]
fn records_with(text: &str, options: ReadOptions) -> Vec<Record> {
    let records: Result<_, _> = read_str(text, options).collect();
    records.unwrap_or_else(|error| panic!("{error}, in\n{text:.2000}"))
}

#[track_caller]
fn one(text: &str) -> Record {
    let mut records = records_with(text, ReadOptions::default());
    assert_eq!(records.len(), 1, "{text}");
    records.remove(0)
}

#[track_caller]
fn assert_puzzle(text: &str) {
    let record = one(text);
    assert!(*record.puzzle() == puzzle() && record.is_plain(), "{record:?} from\n{text}");
}

/// Each item as its givens, or as its error.
fn outcomes(text: &str) -> Vec<String> {
    let items = read_str(text, ReadOptions::default());
    items.map(|item| item.map_or_else(|e| e.to_string(), |r| r.puzzle().to_string())).collect()
}

#[track_caller]
fn assert_refused(text: &str, code: ErrorKind, words: &str) {
    let items: Vec<_> = read_str(text, ReadOptions::default()).collect();
    let [Err(error)] = &items[..] else { panic!("{:?} from\n{text}", outcomes(text)) };
    assert!(error.kind() == code && error.to_string().contains(words), "{error:?} from\n{text}");
}
