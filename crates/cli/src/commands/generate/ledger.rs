//! What a long run remembers from one puzzle to the next. A checkpoint stores all of it.

use std::collections::BTreeSet;

use kitewing::{Error, Position};
use serde::{Deserialize, Serialize};

use crate::commands::hunt::stats::{Occurrences, Stats};
use crate::session::Exit;

/// A line of output, with its line end.
#[derive(Serialize, Deserialize)]
pub struct Line {
    /// Greater is better, for `--top`.
    pub rank: u64,
    pub text: String,
}

/// What one puzzle yielded.
#[derive(Default)]
pub struct Finds {
    pub number: u64,
    /// What it has in common with the same puzzle in disguise, for `--distinct`.
    pub form: Option<String>,
    pub lines: Vec<Line>,
    pub occurrences: Occurrences,
    pub trouble: Option<Trouble>,
}

/// Why a puzzle was not done.
pub struct Trouble {
    pub message: String,
    /// What stands in its place in the output.
    pub placeholder: String,
    pub exit: Exit,
    pub ends_run: bool,
}

impl Finds {
    pub fn of(number: u64, puzzle: &Position, distinct: bool) -> Self {
        let form = distinct.then(|| super::puzzle_field(&kitewing::canonical(puzzle)));
        Self { number, form, ..Self::default() }
    }

    /// A puzzle that could not be made. The next would most likely fail as well, and as slowly.
    pub fn fatal(number: u64, error: &Error) -> Self {
        let (message, placeholder) = (format!("error: {error}"), String::new());
        let trouble = Some(Trouble { message, placeholder, exit: Exit::Failure, ends_run: true });
        Self { number, trouble, ..Self::default() }
    }
}

pub fn json_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("results are JSON objects") + "\n"
}

#[derive(Default, Serialize, Deserialize)]
pub struct Ledger {
    /// How many results there have been, printed or not.
    pub found: u64,
    /// How many puzzles were dropped as repeats.
    pub repeats: u64,
    seen: BTreeSet<String>,
    /// If set, lines are held back, and only this many of the best are kept.
    pub top: Option<usize>,
    best: Vec<Line>,
    pub stats: Option<Stats>,
}

impl Ledger {
    /// Books a puzzle's finds, and adds to `output` the lines that are to be printed now.
    pub fn enter(&mut self, finds: Finds, output: &mut String) {
        if finds.form.is_some_and(|form| !self.seen.insert(form)) {
            self.repeats += 1;
            return;
        }
        self.found += finds.lines.len().max(finds.occurrences.values.len()) as u64;
        if let Some(stats) = &mut self.stats {
            stats.add(finds.occurrences);
        }
        let Some(top) = self.top else {
            return output.extend(finds.lines.into_iter().map(|line| line.text));
        };
        for line in finds.lines {
            // Among equals the earlier stays ahead.
            self.best.insert(self.best.partition_point(|better| better.rank >= line.rank), line);
            self.best.truncate(top);
        }
    }

    /// The lines that were held back, best first.
    pub fn best(&self) -> impl Iterator<Item = &str> {
        self.best.iter().map(|line| line.text.as_str())
    }
}
