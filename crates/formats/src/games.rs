//! Puts the records in order, and joins those that show one game.
//!
//! A save or a forum post may give the puzzle, then the digits so far, then the pencil marks. A
//! generator may follow each puzzle by its solution. So a record waits for the one after it, unless
//! the input pauses: whoever feeds a pipe then gets an answer, and what follows is another record.

use std::collections::VecDeque;

use kitewing_grid::{CandidateSet, Layout, Position, Puzzle};

use crate::caption::tells_of_progress;
use crate::draft::Draft;
use crate::error::{Locate, Result, quoted};
use crate::{Error, ErrorKind, Format, ReadOptions, Record};

/// A grid with fewer digits is no puzzle, and too many others would fit it.
const FEWEST_GIVENS: usize = 8;
/// With more digits, a grid that was answered is taken for a game that is played through a pipe.
const MOST_GIVENS: usize = 60;

pub(crate) struct Games {
    /// Rules in prose that no puzzle has taken yet.
    written_rules: Option<String>,
    /// Whether those came after a pause had let their puzzle go.
    are_rules_late: bool,
    layout: Option<Layout>,
    /// A format that was named is read record by record.
    joins: bool,
    ready: VecDeque<Result<Record>>,
    /// The last record, to which more may be added.
    open: Option<Record>,
    /// The same grid again. It is a puzzle of its own, unless pencil marks follow.
    repeat: Option<Box<Record>>,
    /// Whether the open record has been given its placed digits.
    has_values: bool,
    /// The puzzle that a pause let go, whose solution may still come.
    answered: Option<Puzzle>,
    /// Whether the input follows its puzzles by more about them, so that a pause ends nothing.
    has_sequels: bool,
}

impl Games {
    pub fn new(options: ReadOptions) -> Self {
        Self {
            written_rules: None,
            are_rules_late: false,
            layout: options.layout,
            joins: options.from.is_none(),
            ready: VecDeque::new(),
            open: None,
            repeat: None,
            has_values: false,
            answered: None,
            has_sequels: false,
        }
    }

    pub fn push(&mut self, line: u64, draft: Result<Draft>) {
        let told = self.written_rules.take();
        let draft = draft.map(|draft| draft.with_written_rules(told));
        match draft.and_then(|draft| draft.finish(self.layout, line)) {
            Ok(record) if self.joins && self.absorbs_solution(&record) => {}
            Ok(record) if self.joins && self.is_sequel(&record) => self.join(record),
            Ok(record) => self.start(record),
            Err(error) => self.fail(error.at(line)),
        }
    }

    /// [`push`](Self::push) and [`pop`](Self::pop) for a plain line, with nothing else ready.
    #[inline]
    pub fn pass(&mut self, record: Record) -> Option<Record> {
        if is_full(&record.puzzle) && self.joins && self.absorbs_solution(&record) {
            return None;
        }
        (self.has_values, self.answered) = (false, None);
        self.open.replace(record)
    }

    /// Whether a plain line may take the short way of [`pass`](Self::pass).
    #[inline]
    pub fn is_between_lines(&self) -> bool {
        self.written_rules.is_none()
            && self.open.as_ref().is_none_or(|it| it.format != Format::Grid)
    }

    pub fn fail(&mut self, error: Error) {
        self.close();
        self.ready.push_back(Err(error));
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Result<Record>> {
        self.ready.pop_front()
    }

    /// Adds a statistic to the name of the puzzle above it.
    pub fn describe(&mut self, statistic: &str) {
        const LONGEST_NAME: usize = 1000;
        self.has_sequels = true;
        let Some(record) = &mut self.open else { return };
        record.comment = match record.comment.take() {
            Some(name) if name.len() > LONGEST_NAME => Some(name),
            Some(name) => Some(format!("{name}, {statistic}").into()),
            None => Some(statistic.into()),
        };
    }

    /// Keeps rules in prose for the next puzzle.
    pub fn tell_rules(&mut self, told: &str) {
        const LONGEST_RULES: usize = 10_000;
        let rules = self.written_rules.get_or_insert_default();
        if rules.len() < LONGEST_RULES {
            rules.extend([if rules.is_empty() { "" } else { " " }, told]);
        }
        self.are_rules_late = self.open.is_none() && self.answered.is_some();
    }

    /// Gives the rules that were told to the puzzle above them.
    pub fn give_rules_above(&mut self) {
        if let Some(record) = &mut self.open
            && let Some(told) = self.written_rules.take()
        {
            let known = record.written_rules.take().filter(|known| !told.contains(&**known));
            record.written_rules =
                Some(known.map_or(told.clone(), |it| format!("{it} {told}")).into());
        }
    }

    /// Lets the last record go, as nothing more has come for now.
    pub fn pause(&mut self) {
        if !self.has_sequels && self.open.is_some() {
            let puzzle = self.open.as_ref().filter(|it| is_digits(it)).map(|it| it.puzzle.clone());
            // They may yet turn out to be the next puzzle's.
            let told = self.written_rules.clone();
            self.give_rules_above();
            self.written_rules = told;
            self.close();
            self.answered = puzzle.filter(|puzzle| puzzle.filled().len() <= MOST_GIVENS);
        }
    }

    /// Lets the last record go, with any rules that stand below it.
    pub fn end(&mut self) {
        self.give_rules_above();
        if let Some(told) = self.written_rules.take().filter(|_| self.are_rules_late) {
            let message =
                format!("the rules {} came after their puzzle was answered", quoted(&told));
            self.fail(Error::new(ErrorKind::Unsupported, message));
        }
        self.close();
    }

    fn close(&mut self) {
        self.ready.extend(self.open.take().map(Ok));
        self.ready.extend(self.repeat.take().map(|repeat| Ok(*repeat)));
        (self.has_values, self.answered) = (false, None);
    }

    fn start(&mut self, record: Record) {
        self.close();
        self.open = Some(record);
    }

    fn absorbs_solution(&mut self, record: &Record) -> bool {
        let open = self.open.as_ref().filter(|it| is_digits(it)).map(|it| it.puzzle.clone());
        let is_solution = is_digits(record)
            && record.written_rules.is_none()
            && record.comment.as_deref().is_none_or(tells_of_progress)
            && is_full(&record.puzzle)
            && record.puzzle.conflict().is_none()
            && open
                .or(self.answered.clone())
                .is_some_and(|it| !is_full(&it) && leads_to(&it, &record.puzzle));
        self.has_sequels |= is_solution;
        is_solution
    }

    /// Whether this shows the open game again. Lists of lines often hold related puzzles.
    fn is_sequel(&self, later: &Record) -> bool {
        let Some(earlier) = self.open.as_ref().filter(|it| is_digits(it)) else { return false };
        if later.is_set_apart || ![Layout::Classic, earlier.layout()].contains(&later.layout()) {
            return false;
        }
        let position = earlier.position();
        let titles = earlier.comment.as_deref().and(later.comment.as_deref());
        match (earlier.format, later.format) {
            (_, Format::Marks) => {
                let (marks, values) = (later.position().possible(), position.values());
                values.filled().len() >= FEWEST_GIVENS
                    && values.clues().all(|it| marks.digits_in(it.cell) == it.digit.into())
            }
            _ if self.repeat.is_some() || !titles.is_none_or(tells_of_progress) => false,
            (Format::Grid, Format::Line) => earlier.puzzle.values() == later.puzzle.values(),
            (_, Format::Grid) => !self.has_values && leads_to(&earlier.puzzle, &later.puzzle),
            _ => false,
        }
    }

    fn join(&mut self, later: Record) {
        let Some(game) = &mut self.open else { return };
        let is_same = game.puzzle.values() == later.puzzle.values();
        if is_same && game.format == later.format {
            self.repeat = Some(Box::new(later));
            return;
        }
        let mut position = game.position();
        let has_marks = later.format == Format::Marks;
        // Where the digits were shown apart, a lone pencil mark is no digit.
        if !(has_marks && (self.has_values || self.repeat.take().is_some())) {
            later.puzzle.clues().for_each(|placed| position.place(placed));
            self.has_values |= !is_same;
        }
        if has_marks {
            position.eliminate_all(&(CandidateSet::ALL - later.position().possible()));
        }
        game.progress =
            (position != Position::from(game.puzzle.clone())).then(|| Box::new(position));
        game.comment = game.comment.take().or(later.comment);
        game.written_rules = game.written_rules.take().or(later.written_rules);
        if has_marks {
            self.close();
        }
    }
}

fn is_digits(record: &Record) -> bool {
    matches!(record.format, Format::Line | Format::Grid) && record.layout() != Layout::Custom
}

#[inline]
pub(crate) fn is_full(grid: &Puzzle) -> bool {
    grid.values().iter().all(|&value| value != 0)
}

/// Whether `later` has every digit of `earlier`.
pub(crate) fn extends(later: &Puzzle, earlier: &Puzzle) -> bool {
    earlier.values().iter().zip(later.values()).all(|(&was, &is)| was == 0 || was == is)
}

fn leads_to(puzzle: &Puzzle, later: &Puzzle) -> bool {
    extends(later, puzzle) && puzzle.filled().len() >= FEWEST_GIVENS
}
