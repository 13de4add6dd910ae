use std::fmt;
use std::str::FromStr;

use crate::{Candidate, CandidateSet, Cell, CellSet, House, HouseKind, HouseSet, ParseError};

/// Which houses are in play, and so which cells see each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Layout {
    /// Rows, columns and boxes.
    #[default]
    Classic,
    /// Also the two diagonals.
    X,
    /// Also the four windows, and the five houses that they imply.
    Windoku,
    /// Both diagonals and windows.
    XWindoku,
}

struct Tables {
    houses_of: [HouseSet; 81],
    peers: [CellSet; 81],
}

static TABLES: [Tables; 4] = [
    Tables::new(Layout::Classic),
    Tables::new(Layout::X),
    Tables::new(Layout::Windoku),
    Tables::new(Layout::XWindoku),
];

impl Tables {
    const fn new(layout: Layout) -> Self {
        let mut tables = Self { houses_of: [HouseSet::EMPTY; 81], peers: [CellSet::EMPTY; 81] };
        let mut index = 0;
        while index < 81 * House::COUNT {
            let (cell, house) = (Cell::from_index(index % 81), House::from_index(index / 81));
            if layout.houses().contains(house) && house.cells().contains(cell) {
                tables.houses_of[cell.index()].insert(house);
                let seen = tables.peers[cell.index()].bits() | house.cells().bits();
                tables.peers[cell.index()] = CellSet::from_bits(seen).without(cell);
            }
            index += 1;
        }
        tables
    }
}

impl Layout {
    /// Every layout, the classic one first.
    pub const ALL: [Self; 4] = [Self::Classic, Self::X, Self::Windoku, Self::XWindoku];

    /// The name on the command line and in JSON.
    pub const fn id(self) -> &'static str {
        ["classic", "x", "windoku", "x-windoku"][self as usize]
    }

    /// The layout of a puzzle that names this one, or the `asked` one as an error if they clash.
    /// Classic gives way, since some formats say it where others say nothing.
    pub fn settle(self, asked: Option<Self>) -> Result<Self, Self> {
        match asked {
            Some(asked) if self != Self::Classic && self != asked => Err(asked),
            _ => Ok(asked.unwrap_or(self)),
        }
    }

    /// The houses in play.
    #[inline]
    pub const fn houses(self) -> HouseSet {
        HouseSet::from_bits(
            HouseSet::LINES.bits() | HouseSet::BLOCKS.bits() | self.extra_houses().bits(),
        )
    }

    /// The houses in play beyond rows, columns and boxes.
    #[inline]
    pub const fn extra_houses(self) -> HouseSet {
        let (diagonals, windows) = (HouseKind::Diagonal.houses(), HouseKind::Window.houses());
        match self {
            Self::Classic => HouseSet::EMPTY,
            Self::X => diagonals,
            Self::Windoku => windows,
            Self::XWindoku => HouseSet::from_bits(diagonals.bits() | windows.bits()),
        }
    }

    /// The houses that hold a cell.
    #[inline]
    pub fn houses_of(self, cell: Cell) -> HouseSet {
        TABLES[self as usize].houses_of[cell.index()]
    }

    /// The houses that hold all of these cells.
    #[inline]
    pub fn common_houses(self, cells: CellSet) -> HouseSet {
        cells.iter().fold(self.houses(), |houses, cell| houses & self.houses_of(cell))
    }

    /// The other cells that share a house with this one.
    #[inline]
    pub fn peers(self, cell: Cell) -> CellSet {
        TABLES[self as usize].peers[cell.index()]
    }

    /// The cells that see all of these cells. None of those is among them.
    #[inline]
    pub fn common_peers(self, cells: CellSet) -> CellSet {
        cells.iter().fold(CellSet::ALL, |seen, cell| seen & self.peers(cell))
    }

    /// Whether two different cells share a house.
    #[inline]
    pub fn sees(self, a: Cell, b: Cell) -> bool {
        self.peers(a).contains(b)
    }

    /// The candidates that are false if this one is true.
    #[inline]
    pub fn rivals(self, candidate: Candidate) -> CandidateSet {
        let mut rivals = CandidateSet::from_fn(|_| candidate.cell.into());
        rivals[candidate.digit] = self.peers(candidate.cell);
        rivals
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl FromStr for Layout {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let layout = Self::ALL.into_iter().find(|layout| layout.id().eq_ignore_ascii_case(text));
        layout.ok_or_else(|| ParseError::new(text, "a layout: classic, x, windoku or x-windoku"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn extra_houses_add_peers() {
        let centre = Cell::at(4, 4);
        assert_eq!(Layout::ALL.map(|layout| layout.houses().len()), [27, 29, 36, 38]);
        assert_eq!(Layout::ALL.map(|layout| layout.peers(centre).len()), [20, 32, 24, 32]);
        assert!(
            Layout::X.sees(Cell::at(0, 0), centre) && !Layout::Classic.sees(Cell::at(0, 0), centre)
        );
    }

    #[test]
    fn common_peers_leave_out_the_cells_themselves() {
        let peers = Layout::Classic.common_peers("r1c1,r2c4".parse().unwrap());
        assert_eq!(peers.to_string(), "r1c456,r2c123");
    }
}
