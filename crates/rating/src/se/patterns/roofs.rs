//! The four types of deduction from a unique loop. A *roof* is a cell of it with extra digits.

use kitewing_grid::{CandidateSet, CellSet, DigitSet, House, Rules};

use super::plane::{LockedSet, Plane};
use super::shared_houses;
use super::subsets::{Subsets, which};
use crate::se::Step;
use crate::se::board::Board;
use crate::se::index::{Mark, bits, cells_of};
use crate::se::marks::several;

const NAMES: [[&str; 2]; 4] = [
    ["Unique Rectangle type 1", "Unique Loop type 1"],
    ["Unique Rectangle type 2", "Unique Loop type 2"],
    ["Unique Rectangle type 3", "Unique Loop type 3"],
    ["Unique Rectangle type 4", "Unique Loop type 4"],
];

/// The score in tenths, false if it is a hair less than that, and the type.
type Rank = (u8, bool, usize);

/// The first deduction of the lowest rank.
#[derive(Default)]
pub struct Best(Option<(Rank, Step)>);

impl Best {
    pub fn step(self) -> Option<Step> {
        self.0.map(|(_, step)| step)
    }
}

pub struct Loop<'a> {
    board: &'a Board,
    length: usize,
    digits: DigitSet,
    roofs: CellSet,
    extras: DigitSet,
}

impl<'a> Loop<'a> {
    pub fn new(board: &'a Board, cells: CellSet, digits: DigitSet) -> Self {
        let roofs = cells.filter(|cell| board.marks.digits(cell) != digits);
        let extras = roofs.iter().map(|roof| board.marks.digits(roof) - digits).collect();
        Self { board, length: cells.len(), digits, roofs, extras }
    }

    pub fn offer_to(&self, best: &mut Best) {
        let marks = &self.board.marks;
        if self.roofs.len() == 1 {
            return self.offer(best, 1, 0, marks.within(self.digits, self.roofs));
        }
        if self.extras.len() == 1 {
            let cells = Rules::CLASSIC.common_peers(self.roofs);
            self.offer(best, 2, 0, marks.within(self.extras, cells));
        }
        let Some((roof, _)) = self.roofs.pair() else { return };
        let houses = shared_houses(roof, self.roofs);
        if self.extras.len() >= 2 {
            for size in self.extras.len()..=7 {
                for house in houses.clone() {
                    self.offer(best, 3, size - 1, self.naked_set(house, size).unwrap_or_default());
                    self.offer(best, 3, size - 2, self.hidden_set(house, size).unwrap_or_default());
                }
            }
        }
        let locked = self.digits.iter().find(|&digit| {
            houses
                .clone()
                .any(|house| marks.places(digit) & Rules::CLASSIC.cells(house) == self.roofs)
        });
        if let Some(digit) = locked {
            self.offer(best, 4, 0, marks.within(self.digits.without(digit), self.roofs));
        }
    }

    fn offer(&self, best: &mut Best, kind: usize, bonus: usize, victims: CandidateSet) {
        let base = match self.length {
            4 => 45,
            6 => 46,
            8 => 47,
            _ => 50,
        };
        // In binary floating point, 4.6 + 0.1 and 4.6 + 0.3 fall just short of 4.7 and 4.9.
        let low = self.length == 6 && matches!(bonus, 1 | 3);
        let rank = (base + bonus as u8, !low, kind);
        if best.0.as_ref().is_none_or(|(to_beat, _)| rank < *to_beat)
            && let Some(step) =
                Step::removing(rank.0, NAMES[kind - 1][usize::from(self.length > 4)], victims)
        {
            best.0 = Some((rank, step));
        }
    }

    fn roof_seats(&self, house: House) -> u16 {
        which(|seat| self.roofs.contains(cells_of(house)[seat]))
    }

    /// The roofs' extras act as one cell of a naked set.
    fn naked_set(&self, house: House, size: usize) -> Option<CandidateSet> {
        let (plane, roofs) = (Plane::Naked(house), self.roof_seats(house));
        if !plane.has_room(&self.board.census, size) {
            return None;
        }
        let masks = &plane.masks(&self.board.marks);
        let in_both = bits(roofs).fold(self.extras.bits(), |both, seat| both & masks[seat]);
        let others = which(|seat| several(masks[seat])) & !roofs;
        let search = Subsets { masks, count: size - 1, size, seed: self.extras.bits() };
        search.find(others, |cells, covers| {
            let shown = bits(cells).fold(in_both, |shown, seat| shown | masks[seat]);
            let set = LockedSet { plane, bases: cells | roofs, covers };
            self.victims(set).filter(|_| shown == covers)
        })
    }

    /// The roofs act as one cell of a hidden set that has both of the loop's digits.
    fn hidden_set(&self, house: House, size: usize) -> Option<CandidateSet> {
        let (plane, roofs) = (Plane::Hidden(house), self.roof_seats(house));
        if !plane.has_room(&self.board.census, size) {
            return None;
        }
        let masks = &plane.masks(&self.board.marks);
        let seed = self.digits.iter().fold(0, |seats, digit| seats | masks[digit.index()]);
        let others = which(|digit| masks[digit] != 0) & !(self.digits | self.extras).bits();
        Subsets { masks, count: size - 2, size: size + 1, seed }.find(others, |digits, cells| {
            let bases = digits | self.digits.bits();
            self.victims(LockedSet { plane, bases, covers: cells & !roofs })
        })
    }

    fn victims(&self, set: LockedSet) -> Option<CandidateSet> {
        let marks = &self.board.marks;
        set.has_victims(marks).then(|| set.victims(marks).map(Mark::candidate).collect())
    }
}
