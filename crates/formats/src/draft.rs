//! What a format said of a position and about it.

use kitewing_grid::{Candidate, CandidateSet, Cell, Digit, DigitSet, Layout, Puzzle, Setup};

use crate::caption::rules_among;
use crate::error::Result;
use crate::{Caption, Format, Record};

/// A digit set for each cell, row by row.
pub(crate) type Masks = [DigitSet; 81];

/// A position as read, before its layout is settled.
#[derive(Clone, Debug)]
pub(crate) struct Draft {
    pub format: Format,
    pub setup: Setup,
    pub comment: Option<String>,
    pub written_rules: Option<String>,
    /// Whether a comment above it shows that it does not continue the record before.
    pub is_set_apart: bool,
}

impl Draft {
    pub fn new(format: Format, givens: Puzzle) -> Self {
        let setup = Setup::new(givens);
        Self { format, setup, comment: None, written_rules: None, is_set_apart: false }
    }

    /// A grid with no digits yet.
    pub fn empty(format: Format) -> Self {
        Self::new(format, Puzzle::empty(Layout::Classic))
    }

    /// Pencil marks that do not say which digits were given.
    pub fn of_marks(format: Format, marks: Masks) -> Self {
        let mut draft = Self::empty(format);
        (draft.setup.givens, draft.setup.candidates) = (None, Some(candidates_of(&marks)));
        draft
    }

    /// Takes the layout that the format names, if it names one.
    pub fn under(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.setup.rules = layout.into().map(Into::into).or(self.setup.rules);
        self
    }

    /// Adds rules that are told in prose, on one line.
    pub fn with_written_rules(self, rules: Option<impl AsRef<str>>) -> Self {
        let Some(rules) = rules else { return self };
        let rules = rules.as_ref().split_whitespace().collect::<Vec<_>>().join(" ");
        let written_rules = match self.written_rules {
            Some(known) if known.contains(&rules) => known,
            Some(known) => format!("{known} {rules}"),
            None => rules,
        };
        Self { written_rules: Some(written_rules).filter(|rules| !rules.is_empty()), ..self }
    }

    pub fn give(&mut self, cell: Cell, digit: Digit) {
        self.setup.givens.get_or_insert(Puzzle::empty(Layout::Classic)).set(cell, Some(digit));
    }

    pub fn place(&mut self, cell: Cell, digit: Digit) {
        self.setup.placed.get_or_insert(Puzzle::empty(Layout::Classic)).set(cell, Some(digit));
    }

    /// A player's pencil marks for one cell, where none means "not filled in yet".
    pub fn pencil(&mut self, cell: Cell, digits: DigitSet) {
        if !digits.is_empty() {
            let all = self.setup.candidates.get_or_insert(CandidateSet::ALL);
            *all = (*all - CandidateSet::product(DigitSet::ALL, cell.into()))
                | CandidateSet::product(digits, cell.into());
        }
    }

    pub fn remove(&mut self, candidate: Candidate) {
        self.setup.candidates.get_or_insert(CandidateSet::ALL).remove(candidate);
    }

    /// Settles the layout against the one that was `asked` for, and builds the record.
    pub fn finish(mut self, asked: Option<Layout>, line: u64) -> Result<Record> {
        self.setup.settle(asked)?;
        let (puzzle, progress) = match self.setup.untouched() {
            Some(puzzle) => (puzzle, None),
            None => {
                let position = self.setup.position()?;
                let puzzle = position.puzzle();
                (puzzle.clone(), (position != puzzle.into()).then(|| Box::new(position)))
            }
        };
        let comment = self.comment.take().unwrap_or_default();
        let Caption { name, written_rules } = Caption::of_comment(&comment);
        let Self { written_rules, is_set_apart, format, .. } =
            self.with_written_rules(written_rules).with_written_rules(name.and_then(rules_among));
        let (comment, written_rules) = (name.map(Box::from), written_rules.map(Box::from));
        Ok(Record { puzzle, progress, comment, written_rules, is_set_apart, line, format })
    }
}

fn candidates_of(masks: &Masks) -> CandidateSet {
    Cell::all()
        .flat_map(|cell| masks[cell.index()].iter().map(move |digit| Candidate::new(cell, digit)))
        .collect()
}
