//! Tells a larger instance from a smaller one with stray cells.

use kitewing_grid::{Cell, CellSet, Position};

use super::judge::Attempt;

impl Attempt {
    /// Whether the marked cells beyond `core` carry its pattern on: each is part of a strong link or
    /// a set of marked cells, and they hang together with the core by sight.
    pub fn carries_on(&self, core: CellSet) -> bool {
        let (position, rules) = (&self.search.position, self.search.position.rules());
        let grown = |joined: &CellSet| {
            let seen: CellSet = joined.iter().map(|cell| rules.peers(cell)).collect();
            Some(*joined | (seen & self.cells)).filter(|grown| grown != joined)
        };
        let is_part = |cell| self.is_on_a_link(cell) || is_in_a_set(position, self.cells, cell);
        self.broken_rule().is_none()
            && (self.cells - core).iter().all(is_part)
            && std::iter::successors(Some(core), grown).any(|joined| joined == self.cells)
    }

    /// Whether a cell has two candidates, or a digit whose places in some house are all marked.
    pub fn is_on_a_link(&self, cell: Cell) -> bool {
        let position = &self.search.position;
        let (digits, houses) = (position.candidates(cell), position.rules().houses_of(cell));
        let is_closed = |digit, house| position.places_in(digit, house).is_subset(self.cells);
        digits.len() == 2
            || digits.iter().any(|digit| houses.iter().any(|house| is_closed(digit, house)))
    }
}

/// Whether some of the cells make an almost locked set with this one.
fn is_in_a_set(position: &Position, cells: CellSet, cell: Cell) -> bool {
    position.rules().houses_of(cell).iter().any(|house| {
        let others = (cells & position.rules().cells(house)).without(cell).bits();
        let smaller = |&bits: &u128| (bits != 0).then(|| (bits - 1) & others);
        let mut sets = std::iter::successors(Some(others), smaller).map(CellSet::from_bits);
        sets.any(|set| position.candidates_in(set.with(cell)).len() == set.len() + 2)
    })
}
