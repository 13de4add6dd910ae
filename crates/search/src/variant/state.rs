//! The candidates at one node of a search, and what has yet to hear of their changes.

use kitewing_grid::{CandidateSet, Cell, CellSet, DigitSet, Rules};

use super::Digits;

/// The same candidates by cell and by digit.
#[derive(Clone, Copy)]
pub(super) struct State {
    pub digits: [DigitSet; 81],
    pub places: CandidateSet,
    /// The cells whose digit has not been taken from their peers.
    pub open: CellSet,
}

/// Narrows a state, and notes what that calls for.
pub(super) struct Narrower<'a> {
    pub state: &'a mut State,
    pub rules: &'a Rules,
    /// By cell, one bit for each batch of checks that looks at it.
    pub watchers: &'a [u128; 81],
    pub due: u128,
    /// The open cells that are down to one digit.
    pub singles: CellSet,
}

impl Narrower<'_> {
    /// Takes each single's digit from its peers, or names the cell that this leaves with none.
    #[inline]
    pub fn place_singles(&mut self) -> Result<(), CellSet> {
        while let Some(cell) = self.singles.first() {
            self.singles.remove(cell);
            self.state.open.remove(cell);
            let digit = self.get(cell).first().ok_or(cell)?;
            for peer in self.state.places[digit] & self.rules.peers(cell) {
                self.remove(peer, digit.into()).ok_or(CellSet::of(cell).with(peer))?;
            }
        }
        Ok(())
    }

    /// Takes digits from a cell, unless that leaves it none.
    #[inline]
    pub fn remove(&mut self, cell: Cell, digits: DigitSet) -> Option<()> {
        self.keep(cell, Some(self.get(cell) - digits).filter(|left| !left.is_empty())?);
        Some(())
    }
}

impl Digits for Narrower<'_> {
    #[inline]
    fn get(&self, cell: Cell) -> DigitSet {
        self.state.digits[cell.index()]
    }

    #[inline]
    fn keep(&mut self, cell: Cell, digits: DigitSet) {
        let (gone, left) = (self.get(cell) - digits, self.get(cell) & digits);
        if gone.is_empty() {
            return;
        }
        self.state.digits[cell.index()] = left;
        gone.iter().for_each(|digit| self.state.places[digit].remove(cell));
        self.due |= self.watchers[cell.index()];
        if left.single().is_some() {
            self.singles.insert(cell);
        }
    }

    #[inline]
    fn require(&mut self, digits: DigitSet, cells: CellSet) -> Option<()> {
        for digit in digits {
            let places = self.state.places[digit];
            for victim in places & self.rules.common_peers(places & cells) {
                self.remove(victim, digit.into())?;
            }
        }
        Some(())
    }
}
