//! What a format said, and the one place where that becomes a position.

use kitewing_grid::{Candidate, CandidateSet, Cell, Digit, DigitSet, Layout, Position, Puzzle};

use crate::caption::rules_among;
use crate::error::{Result, malformed};
use crate::{Caption, ErrorCode, Format, Record};

/// A digit set for each cell, row by row.
pub(crate) type Masks = [DigitSet; 81];

/// A position as read, before its layout is settled.
#[derive(Clone, Debug)]
pub(crate) struct Draft {
    pub format: Format,
    /// Absent where the marks alone are the puzzle.
    pub givens: Option<Puzzle>,
    /// False where `givens` are only the digits that once stood in pencil marks.
    pub givens_known: bool,
    /// The player's digits. It may repeat the givens.
    pub placed: Option<Puzzle>,
    /// What is still possible; absent means everything.
    pub marks: Option<Box<Masks>>,
    pub layout: Option<Layout>,
    pub comment: Option<String>,
    pub written_rules: Option<String>,
    /// Whether a comment above it shows that it does not continue the record before.
    pub is_set_apart: bool,
}

impl Draft {
    pub fn new(format: Format, givens: Puzzle) -> Self {
        Self {
            format,
            givens: Some(givens),
            givens_known: true,
            placed: None,
            marks: None,
            layout: None,
            comment: None,
            written_rules: None,
            is_set_apart: false,
        }
    }

    /// A grid with no digits yet.
    pub fn empty(format: Format) -> Self {
        Self::new(format, Puzzle::empty(Layout::Classic))
    }

    /// Pencil marks that do not say which digits were given.
    pub fn of_marks(format: Format, marks: Masks) -> Self {
        Self { givens: None, marks: Some(Box::new(marks)), ..Self::empty(format) }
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
        self.givens.get_or_insert(Puzzle::empty(Layout::Classic)).set(cell, Some(digit));
    }

    pub fn place(&mut self, cell: Cell, digit: Digit) {
        self.placed.get_or_insert(Puzzle::empty(Layout::Classic)).set(cell, Some(digit));
    }

    /// A player's pencil marks for one cell, where none means "not filled in yet".
    pub fn pencil(&mut self, cell: Cell, digits: DigitSet) {
        if !digits.is_empty() {
            *self.mask(cell) = digits;
        }
    }

    pub fn remove(&mut self, candidate: Candidate) {
        self.mask(candidate.cell).remove(candidate.digit);
    }

    fn mask(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.marks.get_or_insert_with(|| Box::new([DigitSet::ALL; 81]))[cell.index()]
    }

    /// Settles the layout against the one that was `asked` for, and builds the record.
    pub fn finish(mut self, asked: Option<Layout>, line: u64) -> Result<Record> {
        let own = self.layout.unwrap_or_default();
        let layout = own.settle(asked).map_err(|asked| {
            let message =
                format!("the puzzle says that its layout is {own}, but {asked} was asked for");
            ErrorCode::LayoutConflict.error(message)
        })?;
        let (puzzle, progress) = match self.givens {
            Some(givens) if self.givens_known && self.placed.is_none() && self.marks.is_none() => {
                (givens.with_layout(layout), None)
            }
            _ => {
                let position = self.position(layout)?;
                let puzzle = position.puzzle();
                (puzzle, (position != puzzle.into()).then(|| Box::new(position)))
            }
        };
        let comment = self.comment.take().unwrap_or_default();
        let Caption { name, written_rules } = Caption::of_comment(&comment);
        let Self { written_rules, is_set_apart, format, .. } =
            self.with_written_rules(written_rules).with_written_rules(name.and_then(rules_among));
        let (comment, written_rules) = (name.map(Box::from), written_rules.map(Box::from));
        Ok(Record { puzzle, progress, comment, written_rules, is_set_apart, line, format })
    }

    fn position(&self, layout: Layout) -> Result<Position> {
        let marks = self.marks.as_deref().map_or(CandidateSet::ALL, candidates_of);
        let mut position = match self.givens.map(|givens| givens.with_layout(layout)) {
            Some(givens) if self.givens_known => Position::from(givens),
            Some(givens) => Position::from_marks(layout, &Position::from(givens).possible()),
            None => Position::from_marks(layout, &marks),
        };
        for placed in self.placed.iter().flat_map(Puzzle::clues) {
            if let Some(given) = position.value(placed.cell).filter(|&given| given != placed.digit)
            {
                let Candidate { cell, digit } = placed;
                return Err(malformed(format!("{cell} is given as {given}, but holds {digit}")));
            }
            position.place(placed);
        }
        position.eliminate_all(&(CandidateSet::ALL - marks));
        Ok(position)
    }
}

pub(crate) fn candidates_of(masks: &Masks) -> CandidateSet {
    Cell::all()
        .flat_map(|cell| masks[cell.index()].iter().map(move |digit| Candidate::new(cell, digit)))
        .collect()
}
