//! Turns nine rows into 81 cells, and those into a puzzle.

use kitewing_grid::{Cell, DigitSet, Layout, Puzzle, Rules};

use super::array;
use super::block::nine_of;
use super::row::{Entry, Row, Sign, Style};
use crate::draft::Draft;
use crate::error::{Locate, Result, malformed};
use crate::{Error, ErrorKind, Format};

/// The 81 cells of a grid, before it is known what they mean.
#[derive(Clone)]
pub(crate) struct Grid {
    pub cells: Vec<Entry>,
    pub line: u64,
    /// Whether it is framed as in an `.ss` file, so that moves may follow.
    pub may_have_moves: bool,
}

/// The grid in nine rows of one width, without their numbers and margins.
pub(super) fn grid(rows: &[&Row]) -> Result<Grid> {
    check_styles(rows)?;
    let column = |index: usize| rows.iter().map(move |row| row.cells[index].digits.bits());
    let is_numbering = |index: usize| {
        let from_one = (0..9).map(|bit| 1 << bit);
        column(index).eq(from_one.clone()) || column(index).eq(from_one.map(|bit| bit >> 1))
    };
    let mut columns = 0..rows[0].cells.len();
    if columns.len() > 9 && is_numbering(0) {
        columns.start += 1;
    }
    if columns.len() > 9 && is_numbering(columns.end - 1) {
        columns.end -= 1;
    }
    let is_sheet = rows.iter().all(|row| row.style == Style::Fields);
    let spare: Vec<bool> =
        columns.clone().map(|index| is_sheet && column(index).all(|bits| bits == 0)).collect();
    let unit = if is_sheet { "column" } else { "cell" };
    let nine = nine_of(&spare, unit)?;
    let cells = rows.iter().flat_map(|row| &row.cells[columns.clone()][nine.clone()]);
    Ok(Grid {
        cells: cells.copied().collect(),
        line: rows[0].line,
        may_have_moves: rows.iter().all(|row| row.has_bars && row.style != Style::Spaced)
            && rows.iter().any(|row| row.style == Style::Packed),
    })
}

/// Refuses a row that came to nine cells only by a reading that the other rows rule out.
fn check_styles(rows: &[&Row]) -> Result<()> {
    let has_groups = rows.iter().any(|row| row.has_groups());
    let by_place = rows.iter().find(|row| matches!(row.style, Style::Columns(_)));
    let odd = rows.iter().find(|row| match (row.style, by_place) {
        (Style::Packed | Style::Columns(_), _) if has_groups => true,
        (Style::Columns(_), Some(first)) => {
            row.style != first.style || rows.iter().any(|row| row.blank.is_some())
        }
        _ => false,
    });
    odd.map_or(Ok(()), |row| {
        let message = "this row lacks a cell, or is not written like the other rows";
        Err(Error::new(ErrorKind::WrongLength, message).at(row.line))
    })
}

impl Grid {
    /// The grid that stands in one row of 81 cells.
    pub fn of_row(row: &Row) -> Option<Self> {
        (row.cells.len() == 81 && row.style != Style::Packed && !row.is_empty()).then(|| Self {
            cells: row.cells.clone(),
            line: row.line,
            may_have_moves: false,
        })
    }

    fn entries(&self) -> impl Iterator<Item = (Cell, Entry)> {
        Cell::all().zip(self.cells.iter().copied())
    }

    /// What the cells mean: digits, pencil marks, or a player's `.sdx` save.
    pub fn draft(&self, from: Option<Format>, layout: Layout) -> Result<Draft> {
        let group = self.entries().find(|(_, entry)| entry.digits.len() > 1);
        let has_blanks = self.cells.iter().any(|entry| entry.digits.is_empty());
        let has_placed = self.cells.iter().any(|entry| entry.sign == Sign::Placed);
        match (from, group) {
            (Some(Format::Sdx), _) => Ok(self.save(layout)),
            (None, _) if has_placed => Ok(self.save(layout)),
            (Some(Format::Marks), _) => Ok(self.marks(layout)),
            (_, None) if has_placed => Ok(Draft { format: Format::Grid, ..self.save(layout) }),
            (_, None) => {
                let digits = array::digits(&self.cells)?;
                Ok(Draft::new(Format::Grid, Puzzle::from_fn(layout, |cell| digits[cell.index()])))
            }
            (None, Some(_)) if !has_blanks => Ok(self.marks(layout)),
            (None, Some((cell, Entry { digits, .. }))) => Err(Error::new(
                ErrorKind::Ambiguous,
                format!(
                    "{cell} holds {digits} while other cells are blank; \
                 if those are pencil marks and no slip, use --from marks"
                ),
            )),
            (Some(_), Some((cell, Entry { digits, .. }))) => {
                Err(malformed(format!("{cell} holds {digits}, expected one digit or a blank")))
            }
        }
    }

    /// A blank among pencil marks has not been filled in: it takes what its lone peers leave.
    fn marks(&self, layout: Layout) -> Draft {
        let masks = std::array::from_fn(|index| match self.cells[index].digits {
            DigitSet::EMPTY => {
                let peers = Rules::of(layout).peers(Cell::from_index(index)).iter();
                let lone = peers.filter_map(|peer| self.cells[peer.index()].digits.single());
                DigitSet::ALL - lone.collect::<DigitSet>()
            }
            digits => digits,
        });
        Draft::of_marks(Format::Marks, masks)
    }

    /// In an `.sdx` file a lone digit is a given, unless a peer still has it as a candidate.
    fn save(&self, layout: Layout) -> Draft {
        let is_given = |cell: Cell| {
            let digits = self.cells[cell.index()].digits;
            let mut peers =
                Rules::of(layout).peers(cell).iter().map(|peer| self.cells[peer.index()].digits);
            !peers.any(|marks| marks.len() > 1 && marks.intersects(digits))
        };
        let mut draft = Draft::empty(Format::Sdx);
        for (cell, entry) in self.entries() {
            match entry.digits.single() {
                Some(digit) if entry.sign == Sign::Placed => draft.place(cell, digit),
                Some(digit) if is_given(cell) => draft.give(cell, digit),
                _ => draft.pencil(cell, entry.digits),
            }
        }
        draft
    }
}
