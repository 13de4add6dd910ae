use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};

use crate::{Candidate, CandidateSet, Cell, CellSet, House, HouseKind, HouseSet, Layout};

/// The geometry of a puzzle: which cells make each house, and so which see each other.
///
/// Every position points at its rules, and nothing else knows the shape of a box.
pub struct Rules {
    layout: Layout,
    /// For each cell, its box, from 0.
    boxes: [u8; 81],
    has_square_boxes: bool,
    houses: HouseSet,
    /// Also of the diagonals and windows that are not in play.
    cells: [CellSet; House::COUNT],
    houses_of: [HouseSet; 81],
    peers: [CellSet; 81],
}

const SQUARE_BOXES: [u8; 81] = {
    let (mut boxes, mut cell) = ([0; 81], 0);
    while cell < 81 {
        boxes[cell as usize] = cell / 27 * 3 + cell % 9 / 3;
        cell += 1;
    }
    boxes
};

static LAYOUTS: [Rules; 4] = [
    Rules::new(Layout::Classic, SQUARE_BOXES),
    Rules::new(Layout::X, SQUARE_BOXES),
    Rules::new(Layout::Windoku, SQUARE_BOXES),
    Rules::new(Layout::XWindoku, SQUARE_BOXES),
];

impl Rules {
    /// Rows, columns and 3×3 boxes.
    pub const CLASSIC: &Self = Self::of(Layout::Classic);

    /// The rules of a layout.
    #[inline]
    pub const fn of(layout: Layout) -> &'static Self {
        &LAYOUTS[layout as usize]
    }

    /// A layout's houses, with each cell in the box that this map gives it, from 0 to 8. Each box
    /// must have nine cells.
    pub const fn new(layout: Layout, boxes: [u8; 81]) -> Self {
        let mut houses = HouseSet::LINES.bits() | HouseSet::BLOCKS.bits();
        if matches!(layout, Layout::X | Layout::XWindoku) {
            houses |= HouseKind::Diagonal.houses().bits();
        }
        if matches!(layout, Layout::Windoku | Layout::XWindoku) {
            houses |= HouseKind::Window.houses().bits();
        }
        let mut rules = Self {
            layout,
            boxes,
            has_square_boxes: true,
            houses: HouseSet::from_bits(houses),
            cells: house_cells(&boxes),
            houses_of: [HouseSet::EMPTY; 81],
            peers: [CellSet::EMPTY; 81],
        };
        let mut index = 0;
        while index < 81 * House::COUNT {
            let (cell, house) = (Cell::from_index(index % 81), House::from_index(index / 81));
            if rules.houses.contains(house) && rules.cells(house).contains(cell) {
                rules.houses_of[cell.index()].insert(house);
                let seen = rules.peers[cell.index()].bits() | rules.cells(house).bits();
                rules.peers[cell.index()] = CellSet::from_bits(seen).without(cell);
            }
            rules.has_square_boxes &= boxes[cell.index()] == SQUARE_BOXES[cell.index()];
            index += 1;
        }
        rules
    }

    /// Which houses there are besides rows, columns and boxes.
    #[inline]
    pub const fn layout(&self) -> Layout {
        self.layout
    }

    /// Whether the boxes are the usual 3×3 ones.
    pub const fn has_square_boxes(&self) -> bool {
        self.has_square_boxes
    }

    /// Whether these are the rules of ordinary Sudoku.
    pub const fn is_classic(&self) -> bool {
        matches!(self.layout, Layout::Classic) && self.has_square_boxes
    }

    /// The houses in play.
    #[inline]
    pub const fn houses(&self) -> HouseSet {
        self.houses
    }

    /// The houses in play beyond rows, columns and boxes.
    #[inline]
    pub fn extra_houses(&self) -> HouseSet {
        self.houses - HouseSet::LINES - HouseSet::BLOCKS
    }

    /// The nine cells of a house.
    #[inline]
    pub const fn cells(&self, house: House) -> CellSet {
        self.cells[house.index()]
    }

    /// The cells that lie in any of these houses.
    #[inline]
    pub fn cells_in(&self, houses: HouseSet) -> CellSet {
        houses.iter().map(|house| self.cells(house)).collect()
    }

    /// The box that holds a cell. (`box` is a Rust keyword.)
    #[inline]
    pub const fn block(&self, cell: Cell) -> House {
        House::block(self.boxes[cell.index()] as usize)
    }

    /// The boxes that hold any of these cells.
    pub fn blocks(&self, cells: impl IntoIterator<Item = Cell>) -> HouseSet {
        cells.into_iter().map(|cell| self.block(cell)).collect()
    }

    /// The houses that hold a cell.
    #[inline]
    pub fn houses_of(&self, cell: Cell) -> HouseSet {
        self.houses_of[cell.index()]
    }

    /// The houses that hold all of these cells.
    #[inline]
    pub fn common_houses(&self, cells: CellSet) -> HouseSet {
        cells.iter().fold(self.houses, |houses, cell| houses & self.houses_of(cell))
    }

    /// The houses that hold at least two of these cells.
    #[inline]
    pub fn shared_houses(&self, cells: CellSet) -> HouseSet {
        let meet =
            |(once, twice): (HouseSet, HouseSet), houses| (once | houses, twice | (once & houses));
        cells.iter().map(|cell| self.houses_of(cell)).fold(Default::default(), meet).1
    }

    /// The other cells that share a house with this one.
    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell.index()]
    }

    /// The cells that see all of these cells. None of those is among them.
    #[inline]
    pub fn common_peers(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(CellSet::ALL, |seen, cell| seen & self.peers(cell))
    }

    /// Whether two different cells share a house.
    #[inline]
    pub fn sees(&self, a: Cell, b: Cell) -> bool {
        self.peers(a).contains(b)
    }

    /// The candidates that are false if this one is true.
    #[inline]
    pub fn rivals(&self, candidate: Candidate) -> CandidateSet {
        let mut rivals = CandidateSet::from_fn(|_| candidate.cell.into());
        rivals[candidate.digit] = self.peers(candidate.cell);
        rivals
    }

    /// All else follows from these.
    fn definition(&self) -> (u8, &[u8; 81]) {
        (self.layout as u8, &self.boxes)
    }
}

const fn house_cells(boxes: &[u8; 81]) -> [CellSet; House::COUNT] {
    // Lines 2-4 and 6-8 cross in the windows; lines 1, 5 and 9 make the third group.
    const GROUP: [usize; 9] = [2, 0, 0, 0, 2, 1, 1, 1, 2];
    const WINDOW: [[usize; 3]; 3] = [[0, 1, 4], [2, 3, 5], [6, 7, 8]];

    let (mut cells, mut index) = ([CellSet::EMPTY; House::COUNT], 0);
    while index < 81 {
        let cell = Cell::from_index(index);
        let (row, column) = (cell.row_index(), cell.column_index());
        let window = House::nth(HouseKind::Window, WINDOW[GROUP[row]][GROUP[column]]);
        cells[cell.row().index()].insert(cell);
        cells[cell.column().index()].insert(cell);
        cells[House::block(boxes[index] as usize).index()].insert(cell);
        cells[window.index()].insert(cell);
        if row == column {
            cells[House::nth(HouseKind::Diagonal, 0).index()].insert(cell);
        }
        if row + column == 8 {
            cells[House::nth(HouseKind::Diagonal, 1).index()].insert(cell);
        }
        index += 1;
    }
    cells
}

impl From<Layout> for &'static Rules {
    #[inline]
    fn from(layout: Layout) -> Self {
        Rules::of(layout)
    }
}

impl PartialEq for Rules {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || self.definition() == other.definition()
    }
}

impl Eq for Rules {}

impl PartialOrd for Rules {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Rules {
    fn cmp(&self, other: &Self) -> Ordering {
        self.definition().cmp(&other.definition())
    }
}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.layout.hash(state);
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.layout, if self.has_square_boxes { "" } else { " jigsaw" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn extra_houses_add_peers() {
        let (centre, corner) = (Cell::at(4, 4), Cell::at(0, 0));
        assert_eq!(LAYOUTS.each_ref().map(|rules| rules.houses().len()), [27, 29, 36, 38]);
        assert_eq!(LAYOUTS.each_ref().map(|rules| rules.peers(centre).len()), [20, 32, 24, 32]);
        assert!(Rules::of(Layout::X).sees(corner, centre) && !Rules::CLASSIC.sees(corner, centre));
    }

    #[test]
    fn common_peers_leave_out_the_cells_themselves() {
        let peers = Rules::CLASSIC.common_peers("r1c1,r2c4".parse().unwrap());
        assert_eq!(peers.to_string(), "r1c456,r2c123");
    }

    #[test]
    fn houses_lie_where_their_names_say() {
        let rules = Rules::of(Layout::XWindoku);
        let cells = |name: &str| rules.cells(name.parse().unwrap()).to_string();
        assert_eq!(
            ["b6", "w1", "w4", "w9"].map(cells),
            ["r456c789", "r234c234", "r678c678", "r159c159"]
        );
        assert!(rules.houses().iter().all(|house| rules.cells(house).len() == 9));
    }
}
