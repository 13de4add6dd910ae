//! The moves that a player makes on a sheet.

use kitewing_grid::{self as grid, CandidateSet, Digit, DigitSet};
use serde::{Deserialize, Serialize};

use super::sheet::{Notes, Sheet};
use crate::handler::Call;
use crate::{Candidate, Cell, Error, Grid, Position};

/// Makes a move, if there is one, and says how the sheet then stands.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct EditRequest {
    sheet: Sheet,
    edit: Option<Edit>,
    /// Whether the player notes only some candidates.
    #[serde(default)]
    partial_marks: bool,
}

/// A player's move. One that would change a given does nothing.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
enum Edit {
    /// Writes a digit.
    Enter(Candidate),
    /// Adds or removes a note.
    Note(Candidate),
    /// Clears a cell's digit, or, if it has none, its notes.
    Clear(Cell),
    /// Notes every candidate, or, if that is how the notes stand, clears them.
    Fill,
    /// Takes a step.
    Apply { placements: Vec<Candidate>, eliminations: Vec<Candidate> },
    /// Goes back to the givens.
    Restart,
}

/// A sheet, and what can be seen on it without solving.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Standing {
    sheet: Sheet,
    /// What to ask for hints about.
    position: Position,
    /// The cells whose digit repeats in a house.
    conflicts: Vec<Cell>,
    solved: bool,
}

pub(super) fn edit(request: EditRequest, _: &Call) -> Result<Standing, Error> {
    let EditRequest { mut sheet, edit, partial_marks } = request;
    if let Some(edit) = edit {
        sheet.edit(edit, partial_marks);
    }
    let values = sheet.values.under(sheet.layout);
    let repeats = |it: &grid::Candidate| {
        values.rules().peers(it.cell).iter().any(|peer| values.get(peer) == Some(it.digit))
    };
    let conflicts = kitewing_grid::public::cells(values.clues().filter(repeats).map(|it| it.cell));
    let is_allowed = !values.clues().any(|it| sheet.ruled_out.0.contains(it));
    let solved = conflicts.is_empty() && is_allowed && values.filled().len() == 81;
    Ok(Standing { position: sheet.position(partial_marks)?, sheet, conflicts, solved })
}

impl Sheet {
    fn edit(&mut self, edit: Edit, partial_marks: bool) {
        let open = !self.values.under(self.layout).filled();
        match edit {
            Edit::Enter(it) => self.write(it.cell(), grid::Digit::new(it.digit())),
            Edit::Note(it) if open.contains(it.cell().into()) => self.note(it.into()),
            Edit::Note(_) => {}
            Edit::Clear(cell) if open.contains(cell.into()) => {
                let all = CandidateSet::product(DigitSet::ALL, grid::Cell::from(cell).into());
                self.notes.0 -= all;
                self.covered.0 -= all;
            }
            Edit::Clear(cell) => self.write(cell, None),
            Edit::Fill if self.notes.0 == self.allowed() => self.clear_notes(),
            Edit::Fill => self.fill(open),
            Edit::Apply { placements, eliminations } => {
                let gone: CandidateSet =
                    eliminations.iter().map(|&it| grid::Candidate::from(it)).collect();
                // The removals must be on record, or the next hint would be the same one.
                if partial_marks {
                    self.ruled_out.0 |= gone;
                } else if !gone.is_empty() {
                    self.fill(open - self.notes.0.cells());
                }
                self.notes.0 -= gone;
                placements
                    .iter()
                    .for_each(|it| self.write(it.cell(), grid::Digit::new(it.digit())));
            }
            Edit::Restart => {
                self.values = self.givens;
                self.clear_notes();
                match self.givens_known {
                    true => self.ruled_out = Notes::default(),
                    false => self.notes.0 = self.allowed(),
                }
            }
        }
    }

    fn write(&mut self, cell: Cell, digit: Option<Digit>) {
        if self.givens.get(cell).is_some() {
            return;
        }
        let mut values = self.values.under(self.layout);
        values.set(cell.into(), digit);
        self.values = Grid::wrap(values);
        if let Some(digit) = digit {
            let rivals = values.rules().rivals(grid::Candidate::new(cell.into(), digit));
            let lost = rivals | CandidateSet::product(DigitSet::ALL, grid::Cell::from(cell).into());
            self.covered.0 |= self.notes.0 & lost;
            self.notes.0 -= lost;
        }
        let uncovered = self.covered.0 & self.allowed();
        self.notes.0 |= uncovered;
        self.covered.0 -= uncovered;
    }

    fn note(&mut self, candidate: grid::Candidate) {
        if self.notes.0.contains(candidate) {
            return self.notes.0.remove(candidate);
        }
        self.notes.0.insert(candidate);
        if self.givens_known {
            self.ruled_out.0.remove(candidate);
        }
    }

    fn clear_notes(&mut self) {
        (self.notes, self.covered) = Default::default();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{HintStatus, Layout, Options, hint};

    fn blank(layout: Layout) -> Sheet {
        Sheet::of(&grid::Puzzle::empty(layout).into(), false)
    }

    fn example() -> Sheet {
        Sheet::of(&crate::EXAMPLE.parse::<Position>().unwrap().inner(), false)
    }

    fn at(cell: &str, digit: u8) -> Candidate {
        Candidate::new(cell.parse().unwrap(), digit).unwrap()
    }

    fn after(mut sheet: Sheet, edits: impl IntoIterator<Item = Edit>) -> Standing {
        edits.into_iter().for_each(|edit| sheet.edit(edit, false));
        edit(EditRequest { sheet, edit: None, partial_marks: false }, &Call::new(None)).unwrap()
    }

    #[test]
    fn clearing_a_digit_brings_back_just_the_notes_that_it_took() {
        let notes = [at("r1c1", 4), at("r1c9", 5), at("r1c9", 6)].map(Edit::Note);
        let noted = after(blank(Layout::Classic), notes).sheet;
        let entered = after(noted.clone(), [Edit::Enter(at("r1c1", 5))]).sheet;
        assert_eq!(entered.notes.0, grid::Candidate::from(at("r1c9", 6)).into());
        let edits = [Edit::Enter(at("r1c1", 6)), Edit::Clear("r1c1".parse().unwrap())];
        assert_eq!(after(entered, edits).sheet, noted);
    }

    #[test]
    fn notes_filled_in_round_a_wrong_digit_are_whole_once_it_is_cleared() {
        let edits = [Edit::Enter(at("r1c1", 5)), Edit::Fill, Edit::Clear("r1c1".parse().unwrap())];
        assert_eq!(after(blank(Layout::Classic), edits).sheet.notes.0, CandidateSet::ALL);
    }

    #[test]
    fn conflicts_follow_the_layout() {
        let edits = || [at("r1c1", 5), at("r9c9", 5)].map(Edit::Enter);
        assert_eq!(after(blank(Layout::Classic), edits()).conflicts.len(), 0);
        assert_eq!(after(blank(Layout::X), edits()).conflicts.len(), 2);
    }

    #[test]
    fn givens_cannot_be_changed() {
        let cell = Cell::all().find(|&cell| example().givens.get(cell).is_some()).unwrap();
        let other = Candidate::new(cell, example().givens.get(cell).unwrap() % 9 + 1).unwrap();
        let edits = [Edit::Clear(cell), Edit::Enter(other), Edit::Note(other)];
        assert_eq!(after(example(), edits).sheet, example());
    }

    #[test]
    fn applying_hints_solves_the_puzzle_however_the_player_keeps_notes() {
        for partial_marks in [false, true] {
            let mut sheet = example();
            for _ in 0..200 {
                let hint = hint(&sheet.position(partial_marks).unwrap(), &Options::new());
                let Some(step) = hint.step() else {
                    assert_eq!(hint.status(), HintStatus::Solved);
                    break;
                };
                let (placements, eliminations) =
                    (step.placements().collect(), step.eliminations().collect());
                sheet.edit(Edit::Apply { placements, eliminations }, partial_marks);
            }
            assert!(after(sheet.clone(), []).solved);
            assert_eq!(after(sheet, [Edit::Restart]).sheet, example());
        }
    }

    #[test]
    fn a_sukaku_keeps_its_candidates_through_a_restart() {
        let marks = *crate::EXAMPLE.parse::<Position>().unwrap().inner().marks();
        let sukaku =
            grid::Position::from_marks(grid::Layout::Classic, &(CandidateSet::ALL - marks));
        let sheet = Sheet::of(&sukaku, false);
        assert!(!sheet.givens_known);
        assert_eq!(after(sheet, [Edit::Fill, Edit::Restart]).position.inner(), sukaku);
    }
}
