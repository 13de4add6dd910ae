//! A player's sheet. Unlike a position, it may lack notes, or hold notes that cannot be right.
//!
//! A note is only a reminder. What the player knows is what they have struck out, so one rule serves
//! those who write no notes, some, or all.

use std::fmt;
use std::str::FromStr;
use std::sync::{Mutex, PoisonError};

use kitewing_grid::{self as grid, CandidateSet, Digit};
use serde::{Deserialize, Serialize};

use crate::handler::{Call, Input};
use crate::{Error, Grid, Layout, Position, Rules, invalid};

/// What a player has written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Sheet {
    pub layout: Layout,
    /// The rules of the layout `custom`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules: Option<Rules>,
    /// All layers have 81 cells. A smaller grid lies in the top left.
    pub givens: Grid,
    /// False where the candidates are part of the puzzle, as in a Sukaku.
    pub givens_known: bool,
    /// The givens and the player's digits.
    pub values: Grid,
    /// The candidates that the player sees.
    pub notes: Notes,
    /// Notes that a digit took away, and that return if it is cleared.
    pub covered: Notes,
    /// Candidates that the puzzle itself lacks.
    pub ruled_out: Notes,
    /// Candidates that the player or a hint has removed.
    pub struck: Notes,
    /// Those of them that are shown crossed out, as no full set of notes shows their lack.
    pub crossed: Notes,
    /// Rules that came with the puzzle in prose, and are not applied.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub written_rules: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Notes(pub CandidateSet);

json_as_text!(Notes, "The digits of each of the 81 cells, with commas between cells.");

impl Sheet {
    /// The sheet of a position. Untouched candidates are noted only if `always_notes`.
    pub fn of(position: &grid::Position, always_notes: bool) -> Self {
        let values = position.values().clone();
        // Most pencil-mark grids come from an ordinary puzzle, which their digits alone define.
        let is_ordinary =
            position.givens_known() || kitewing_search::count_puzzle(&values, 2).unique().is_some();
        let givens = if position.givens_known() { position.puzzle() } else { values.clone() };
        let mut sheet = Self {
            layout: position.layout(),
            rules: position.rules().is_custom().then(|| Rules(position.rules().clone())),
            givens: whole_board(&givens),
            givens_known: is_ordinary,
            values: whole_board(&values),
            notes: Notes::default(),
            covered: Notes::default(),
            ruled_out: Notes::default(),
            struck: Notes::default(),
            crossed: Notes::default(),
            written_rules: None,
        };
        let absent = sheet.allowed() - *position.marks();
        *(if is_ordinary { &mut sheet.struck } else { &mut sheet.ruled_out }) = Notes(absent);
        if always_notes || !absent.is_empty() || !position.givens_known() {
            sheet.fill();
        }
        sheet
    }

    pub fn rules(&self) -> grid::RulesRef {
        self.rules.as_ref().map_or_else(|| self.layout.into(), |it| it.0.clone())
    }

    /// Its digits, which must lie on its grid.
    pub fn setup(&self) -> Result<grid::Setup, Error> {
        let [givens, values] =
            [self.givens, self.values].map(|it| Grid::wrap(it.under(self.rules())));
        givens.setup(self.rules(), Some(values))
    }

    /// The candidates that no digit on the sheet forbids.
    pub fn allowed(&self) -> CandidateSet {
        self.allowed_by(self.values)
    }

    fn allowed_by(&self, digits: Grid) -> CandidateSet {
        *grid::Position::from(digits.under(self.rules())).marks() - self.ruled_out.0
    }

    /// The candidates that are allowed, and not struck.
    pub fn remaining(&self) -> CandidateSet {
        self.allowed() - self.struck.0
    }

    /// Notes every remaining candidate.
    pub fn fill(&mut self) {
        (self.notes.0, self.crossed) = (self.remaining(), Notes::default());
        self.covered.0 |= self.allowed_by(self.givens) - self.allowed();
    }

    /// The puzzle, with none of the player's work.
    pub fn start(&self) -> grid::Position {
        let mut start = grid::Position::from(self.givens.under(self.rules()));
        self.ruled_out.0.iter().for_each(|absent| start.apply(absent.off()));
        start
    }

    /// The true candidates, or none if the puzzle has not just one solution.
    pub fn solution(&self) -> CandidateSet {
        // Every move asks, and a hard variant takes seconds.
        static LAST: Mutex<Option<(grid::Position, CandidateSet)>> = Mutex::new(None);
        let (start, last) = (self.start(), || LAST.lock().unwrap_or_else(PoisonError::into_inner));
        if let Some((_, solution)) = last().as_ref().filter(|it| it.0 == start) {
            return *solution;
        }
        let found = kitewing_search::count(&start, 2);
        let solution = found.unique().iter().flat_map(grid::Puzzle::clues).collect();
        if !kitewing_search::is_cancelled() {
            *last() = Some((start, solution));
        }
        solution
    }

    /// The givens and the player's digits.
    pub fn digits(&self) -> CandidateSet {
        self.values.under(self.rules()).clues().collect()
    }

    pub fn wrong_digits(&self, solution: &CandidateSet) -> CandidateSet {
        if solution.is_empty() { CandidateSet::EMPTY } else { self.digits() - *solution }
    }

    pub fn wrong_strikes(&self, solution: &CandidateSet) -> CandidateSet {
        (self.struck.0 & *solution) - self.digits()
    }

    /// Whether every open cell has a note.
    pub fn is_noted_everywhere(&self) -> bool {
        (self.rules().grid() - self.digits().cells()).is_subset(self.notes.0.cells())
    }

    /// What the sheet says to the engine.
    ///
    /// Those who write out every cell by hand leave out what they have ruled out. So once every open
    /// cell has notes, and none lacks its right digit, the notes are taken as complete.
    pub fn position(&self, solution: &CandidateSet) -> Result<Position, Error> {
        let mut candidates = self.remaining();
        if self.is_noted_everywhere() && !(candidates - self.notes.0).intersects(solution) {
            candidates &= self.notes.0;
        }
        let setup = grid::Setup {
            candidates: Some(candidates),
            givens_known: self.givens_known,
            ..self.setup()?
        };
        Ok(Position::wrap(setup.position()?).with_written_rules(self.written_rules.as_deref()))
    }
}

/// The digits as a grid of 81 cells, whatever their own size.
pub(super) fn whole_board(digits: &grid::Puzzle) -> Grid {
    Grid::wrap(digits.with_rules(Layout::Classic))
}

impl fmt::Display for Notes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in grid::Cell::all() {
            f.write_str(if cell.index() == 0 { "" } else { "," })?;
            self.0.digits_in(cell).iter().try_for_each(|digit| write!(f, "{digit}"))?;
        }
        Ok(())
    }
}

impl FromStr for Notes {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let refusal = || invalid("notes are 81 lists of digits, with commas between them");
        if text.split(',').count() != 81 {
            return Err(refusal());
        }
        let cells = grid::Cell::all().zip(text.split(','));
        let notes = cells.flat_map(|(cell, digits)| {
            let digits = digits.bytes().map(|byte| Digit::new(byte.wrapping_sub(b'0')));
            digits.map(move |digit| Some(grid::Candidate::new(cell, digit?)))
        });
        notes.collect::<Option<_>>().map(Self).ok_or_else(refusal)
    }
}

/// Makes a sheet to play on.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct OpenRequest {
    position: Input,
    layout: Option<Layout>,
    /// Whether to note the candidates even if none has been removed.
    #[serde(default)]
    notes: bool,
}

pub(super) fn open(request: OpenRequest, call: &Call) -> Result<Sheet, Error> {
    // They are stored with the game.
    const LONGEST_RULES: usize = 4000;
    let position = call.read(request.position, request.layout)?;
    // The page speaks of the rules itself, and stores this response as it is.
    call.take_warning();
    let written_rules = position.written_rules().map(|it| it.chars().take(LONGEST_RULES).collect());
    Ok(Sheet { written_rules, ..Sheet::of(&position.inner(), request.notes) })
}
