//! The moves that a player makes on a sheet.

use kitewing_grid::{self as grid, CandidateSet, CellSet, Digit, DigitSet, public};
use serde::{Deserialize, Serialize};

use super::cages::{self, Cage};
use super::sheet::{Notes, Sheet, whole_board};
use crate::handler::Call;
use crate::{Candidate, Cell, Error, Position};

/// Makes a move, if there is one, and says how the sheet then stands.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct EditRequest {
    sheet: Sheet,
    edit: Option<Edit>,
}

/// A player's move. One that would change a given does nothing.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
enum Edit {
    /// Writes a digit.
    Enter(Candidate),
    /// Writes a note, strikes one, or takes back a crossed one.
    Note(Candidate),
    /// Clears a cell's digit, or, if it has none, its notes and strikes.
    Clear(Cell),
    /// Notes every candidate, or, if that is how the notes stand, clears them.
    Fill,
    /// Takes a step, or a part of one.
    Apply { placements: Vec<Candidate>, eliminations: Vec<Candidate> },
    /// Takes back the mistakes in these cells, and nothing else.
    Mend(Vec<Cell>),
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
    /// The cells whose digit repeats, or breaks a clue.
    conflicts: Vec<Cell>,
    wrong_digits: Vec<Candidate>,
    /// The right digits that have been struck.
    wrong_strikes: Vec<Candidate>,
    cages: Vec<Cage>,
    solved: bool,
}

pub(super) fn edit(request: EditRequest, _: &Call) -> Result<Standing, Error> {
    let EditRequest { mut sheet, edit } = request;
    sheet.setup()?.position()?;
    let solution = sheet.solution();
    edit.into_iter().for_each(|edit| sheet.edit(edit, &solution));
    let values = sheet.values.under(sheet.rules());
    let repeats = |it: &grid::Candidate| {
        values.rules().peers(it.cell).iter().any(|peer| values.get(peer) == Some(it.digit))
    };
    let broken = values.broken_clues().map(|it| it.1).collect::<CellSet>();
    let conflicts = public::cells(
        values.clues().filter(repeats).map(|it| it.cell).collect::<CellSet>() | broken,
    );
    let (is_allowed, position) =
        (!sheet.digits().intersects(&sheet.ruled_out.0), sheet.position(&solution)?);
    Ok(Standing {
        cages: cages::of(&position.inner()),
        position,
        solved: is_allowed && values.is_solution(),
        conflicts,
        wrong_digits: public::candidates(sheet.wrong_digits(&solution).iter_by_cell()),
        wrong_strikes: public::candidates(sheet.wrong_strikes(&solution).iter_by_cell()),
        sheet,
    })
}

impl Sheet {
    fn edit(&mut self, edit: Edit, solution: &CandidateSet) {
        let (rules, filled) = (self.rules(), self.digits().cells());
        let open = rules.grid() - filled;
        match edit {
            Edit::Enter(it) | Edit::Note(it) if usize::from(it.digit()) > rules.size() => {}
            Edit::Enter(it) => self.write(it.cell(), grid::Digit::new(it.digit())),
            Edit::Note(it) if open.contains(it.cell().into()) => self.note(it.into()),
            Edit::Note(_) => {}
            Edit::Clear(cell) if open.contains(cell.into()) => {
                let all = CandidateSet::product(DigitSet::ALL, grid::Cell::from(cell).into());
                for layer in
                    [&mut self.notes, &mut self.covered, &mut self.struck, &mut self.crossed]
                {
                    layer.0 -= all;
                }
            }
            Edit::Clear(cell) => self.write(cell, None),
            Edit::Fill if self.notes.0 == self.remaining() => self.clear_notes(),
            Edit::Fill => self.fill(),
            Edit::Apply { placements, eliminations } => {
                eliminations.into_iter().for_each(|it| self.strike(it.into()));
                placements
                    .iter()
                    .for_each(|it| self.write(it.cell(), grid::Digit::new(it.digit())));
            }
            Edit::Mend(cells) => self.mend(cells.into_iter().collect(), solution),
            Edit::Restart => {
                (self.values, self.struck) = (self.givens, Notes::default());
                self.clear_notes();
                if !self.givens_known {
                    self.fill();
                }
            }
        }
    }

    /// Clears the wrong digits in some cells, and brings back the right ones that were struck there.
    pub fn mend(&mut self, cells: CellSet, solution: &CandidateSet) {
        for cell in self.wrong_digits(solution).cells() & cells {
            self.write(cell.into(), None);
        }
        let restored = self.wrong_strikes(solution) & CandidateSet::product(DigitSet::ALL, cells);
        self.covered.0 |= restored - self.crossed.0;
        self.struck.0 -= restored;
        self.crossed.0 -= restored;
        self.uncover();
    }

    fn write(&mut self, cell: Cell, digit: Option<Digit>) {
        if self.givens.get(cell).is_some() {
            return;
        }
        let mut values = self.values.under(self.rules());
        values.set(cell.into(), digit);
        self.values = whole_board(&values);
        if let Some(digit) = digit {
            let rivals = values.rules().rivals(grid::Candidate::new(cell.into(), digit));
            let lost = rivals | CandidateSet::product(DigitSet::ALL, grid::Cell::from(cell).into());
            self.covered.0 |= self.notes.0 & lost;
            self.notes.0 -= lost;
            self.crossed.0 -= lost;
        }
        self.uncover();
    }

    fn uncover(&mut self) {
        let uncovered = self.covered.0 & self.remaining();
        self.notes.0 |= uncovered;
        self.covered.0 -= uncovered;
    }

    fn note(&mut self, candidate: grid::Candidate) {
        if self.notes.0.contains(candidate) {
            return self.strike(candidate);
        }
        if !self.crossed.0.contains(candidate) {
            self.notes.0.insert(candidate);
        }
        self.struck.0.remove(candidate);
        self.crossed.0.remove(candidate);
    }

    /// A removal always shows. Where notes may be partial, the lack of one says nothing, so it is crossed.
    fn strike(&mut self, candidate: grid::Candidate) {
        let (remaining, notes) = (self.remaining(), self.notes.0);
        let is_written_out = self.is_noted_everywhere()
            || remaining.digits_in(candidate.cell).is_subset(notes.digits_in(candidate.cell));
        if remaining.contains(candidate) {
            self.struck.0.insert(candidate);
            if !(is_written_out && notes.contains(candidate)) {
                self.crossed.0.insert(candidate);
            }
        }
        self.notes.0.remove(candidate);
    }

    fn clear_notes(&mut self) {
        (self.notes, self.covered, self.crossed) = Default::default();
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
        let solution = sheet.solution();
        edits.into_iter().for_each(|edit| sheet.edit(edit, &solution));
        edit(EditRequest { sheet, edit: None }, &Call::new(None)).unwrap()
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
    fn every_applied_hint_shows_however_the_player_keeps_notes() {
        let some = || [at("r1c2", 4), at("r6c5", 9), at("r8c7", 3)].map(Edit::Note);
        for notes in [vec![], some().into(), vec![Edit::Fill]] {
            let mut now = after(example(), notes);
            for _ in 0..200 {
                let hint = hint(&now.position, &Options::new());
                let Some(step) = hint.step() else { break };
                let (placements, eliminations) =
                    (step.placements().collect(), step.eliminations().collect());
                let seen = |it: &Sheet| (it.values, it.notes, it.crossed);
                let before = seen(&now.sheet);
                now = after(now.sheet, [Edit::Apply { placements, eliminations }]);
                assert_ne!(seen(&now.sheet), before, "{step}");
            }
            assert_eq!(hint(&now.position, &Options::new()).status(), HintStatus::Solved);
            assert!(now.solved);
            assert_eq!(after(now.sheet, [Edit::Restart]).sheet, example());
        }
    }

    #[test]
    fn only_a_struck_note_is_ruled_out() {
        // In the solution, r1c2 is 8.
        let left = |now: Standing| {
            (
                now.position.inner().candidates("r1c2".parse().unwrap()).to_string(),
                now.wrong_strikes,
            )
        };
        let notes =
            |digits: &[u8]| Vec::from_iter(digits.iter().map(|&it| Edit::Note(at("r1c2", it))));
        assert_eq!(left(after(example(), notes(&[4]))), ("458".to_owned(), vec![]));
        assert_eq!(left(after(example(), notes(&[4, 5, 4]))), ("58".to_owned(), vec![]));
        assert_eq!(left(after(example(), notes(&[8, 8]))), ("45".to_owned(), vec![at("r1c2", 8)]));
    }

    #[test]
    fn a_lone_note_is_crossed_and_then_gone() {
        let presses = |count| after(example(), (0..count).map(|_| Edit::Note(at("r1c2", 8)))).sheet;
        assert_eq!(presses(2).crossed.0, grid::Candidate::from(at("r1c2", 8)).into());
        assert_eq!(presses(3), example());
    }

    #[test]
    fn notes_written_in_every_cell_are_complete_unless_a_right_digit_is_missing() {
        let without = |omitted: Candidate| {
            let all = example().remaining().iter().map(Candidate::from).collect::<Vec<_>>();
            let now = after(example(), all.into_iter().filter(|&it| it != omitted).map(Edit::Note));
            (now.position.inner().has(omitted.into()), now.wrong_strikes.len())
        };
        assert_eq!([at("r1c2", 4), at("r1c2", 8)].map(without), [(false, 0), (true, 0)]);
    }

    #[test]
    fn mending_a_mistake_keeps_the_rest() {
        let right = || [Edit::Fill, Edit::Enter(at("r5c5", 6))];
        let wrong = [Edit::Fill, Edit::Enter(at("r1c1", 3)), Edit::Note(at("r2c2", 4))];
        let erred = after(example(), wrong.into_iter().chain([Edit::Enter(at("r5c5", 6))]));
        assert_eq!((erred.wrong_digits.len(), erred.wrong_strikes.len()), (1, 1));
        let cells = ["r1c1", "r2c2", "r5c5"].map(|cell| cell.parse().unwrap());
        let (mended, clean) =
            (after(erred.sheet, [Edit::Mend(cells.into())]), after(example(), right()));
        assert_eq!((mended.sheet.notes, mended.position), (clean.sheet.notes, clean.position));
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
