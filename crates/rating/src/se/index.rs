//! Dense numbers for candidates and truths, and the tables that join them.
//!
//! A *truth* is a cell, or a digit in a house. Each has nine *seats*: a cell's digits, or a house's
//! positions in reading order. A candidate sits in four truths, its *lanes*: cell, box, row and
//! column. That is the order in which a chain follows its links.

use kitewing_grid::{Candidate, Cell, Digit, House, Rules};

/// A candidate's number. Marks are ordered by cell, then digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mark(pub u16);

impl Mark {
    #[inline]
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self(Candidate::new(cell, digit).index() as u16)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub const fn candidate(self) -> Candidate {
        Candidate::from_index(self.index())
    }

    #[inline]
    pub fn lanes(self) -> &'static Lanes {
        &TABLES.lanes[self.index()]
    }

    /// The truth of this candidate's cell.
    #[inline]
    pub fn cell(self) -> TruthId {
        self.lanes().truths[0]
    }

    /// The truths that also hold `other`, in lane order.
    #[inline]
    pub fn shared_truths(self, other: Self) -> impl Iterator<Item = TruthId> {
        let pairs = self.lanes().truths.into_iter().zip(other.lanes().truths);
        pairs.filter(|(ours, theirs)| ours == theirs).map(|(truth, _)| truth)
    }
}

/// Where a candidate sits.
#[derive(Clone, Copy)]
pub struct Lanes {
    /// Its cell, and its digit in its box, row and column.
    pub truths: [TruthId; 4],
    /// Its seat in each of those, as a bit.
    pub seats: [u16; 4],
    /// The seats of its 28 rivals, sixteen bits to a lane. One in two lanes is in the first only.
    pub rivals: u64,
}

/// A truth's number: 81 for each [`Family`], by cell or else by house and digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct TruthId(pub u16);

impl TruthId {
    pub const COUNT: usize = 324;

    #[inline]
    pub const fn cell(cell: Cell) -> Self {
        Self(cell.index() as u16)
    }

    #[inline]
    pub const fn house(house: House, digit: Digit) -> Self {
        Self((81 + 9 * house.index() + digit.index()) as u16)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The house and digit of a truth that is no cell.
    #[inline]
    pub const fn house_and_digit(self) -> (House, Digit) {
        (House::from_index(self.index() / 9 - 9), Digit::from_index(self.index() % 9))
    }

    /// The candidate in a seat.
    #[inline]
    pub fn member(self, seat: usize) -> Mark {
        TABLES.members[self.index()][seat % 16]
    }

    /// The candidate in the lowest of these seats.
    #[inline]
    pub fn first_member(self, seats: u16) -> Mark {
        self.member(seats.trailing_zeros() as usize)
    }

    /// The candidates in these seats.
    #[inline]
    pub fn members(self, seats: u16) -> impl Iterator<Item = Mark> + Clone {
        bits(seats).map(move |seat| self.member(seat))
    }
}

/// The 81 truths of one shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Cells,
    Rows,
    Columns,
    Boxes,
}

impl Family {
    pub const ALL: [Self; 4] = [Self::Cells, Self::Rows, Self::Columns, Self::Boxes];
    /// The order in which singles and sets scan the houses.
    pub const HOUSES: [Self; 3] = [Self::Boxes, Self::Columns, Self::Rows];

    /// The truths that the low 81 bits stand for.
    #[inline]
    pub fn truths(self, mut set: u128) -> impl Iterator<Item = TruthId> + Clone {
        std::iter::from_fn(move || {
            let first = (set != 0).then(|| set.trailing_zeros() as u16)?;
            set &= set - 1;
            Some(TruthId(81 * self as u16 + first))
        })
    }
}

/// A set of truths: 81 bits for each [`Family`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TruthSet(pub [u128; 4]);

impl TruthSet {
    pub const ALL: Self = Self([(1 << 81) - 1; 4]);

    #[inline]
    pub fn insert(&mut self, truth: TruthId) {
        self.0[truth.index() / 81] |= 1 << (truth.index() % 81);
    }

    #[inline]
    pub fn of(&self, family: Family) -> u128 {
        self.0[family as usize]
    }

    #[inline]
    pub fn and(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|family| self.0[family] & other.0[family]))
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0 == [0; 4]
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = TruthId> {
        Family::ALL.into_iter().flat_map(move |family| family.truths(self.of(family)))
    }
}

impl FromIterator<TruthId> for TruthSet {
    fn from_iter<I: IntoIterator<Item = TruthId>>(truths: I) -> Self {
        let mut set = Self::default();
        truths.into_iter().for_each(|truth| set.insert(truth));
        set
    }
}

/// The indexes of the set bits, ascending.
#[inline]
pub fn bits(set: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut set: u64 = set.into();
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(first)
    })
}

/// The 27 houses in the order that singles and sets scan them: boxes, columns, rows.
#[inline]
pub fn houses() -> impl Iterator<Item = House> {
    (0..27).map(|turn| House::from_index(18 - turn / 9 * 9 + turn % 9))
}

/// A cell's houses in lane order.
#[inline]
pub const fn houses_of(cell: Cell) -> [House; 3] {
    [Rules::CLASSIC.block(cell), cell.row(), cell.column()]
}

/// The cells of a house, by seat.
#[inline]
pub fn cells_of(house: House) -> &'static [Cell; 9] {
    &TABLES.cells[house.index()]
}

/// Sorts a cell's peers: its box, the rest of its row, then the rest of its column.
pub fn peer_order(cell: Cell, peer: Cell) -> (usize, Cell) {
    let lane = houses_of(cell).iter().position(|house| Rules::CLASSIC.cells(*house).contains(peer));
    (lane.unwrap_or(3), peer)
}

struct Tables {
    lanes: [Lanes; Candidate::COUNT],
    /// Sixteen to a row, so that a seat needs no bounds check.
    members: [[Mark; 16]; TruthId::COUNT],
    cells: [[Cell; 9]; 27],
}

static TABLES: Tables = {
    let mut tables = Tables {
        lanes: [lanes_of(Candidate::from_index(0)); Candidate::COUNT],
        members: [[Mark(0); 16]; TruthId::COUNT],
        cells: [[Cell::from_index(0); 9]; 27],
    };
    let mut index = 0;
    while index < 4 * Candidate::COUNT {
        let (mark, lane) = (Mark(index as u16 / 4), index % 4);
        let lanes = lanes_of(mark.candidate());
        let (truth, seat) = (lanes.truths[lane], lanes.seats[lane].trailing_zeros() as usize);
        tables.lanes[mark.index()] = lanes;
        tables.members[truth.index()][seat] = mark;
        if lane > 0 {
            tables.cells[truth.house_and_digit().0.index()][seat] = mark.candidate().cell;
        }
        index += 1;
    }
    tables
};

const fn lanes_of(Candidate { cell, digit }: Candidate) -> Lanes {
    let (row, column) = (cell.row_index(), cell.column_index());
    let seats = [1 << digit.index(), 1 << (row % 3 * 3 + column % 3), 1 << column, 1 << row];
    let (stack, band) = (7 << (column / 3 * 3), 7 << (row / 3 * 3));
    let spared = seats[0] as u64 | (seats[1] as u64) << 16 | stack << 32 | band << 48;
    let truths = [
        TruthId::cell(cell),
        TruthId::house(Rules::CLASSIC.block(cell), digit),
        TruthId::house(cell.row(), digit),
        TruthId::house(cell.column(), digit),
    ];
    Lanes { truths, seats, rivals: 0x01FF_01FF_01FF_01FF & !spared }
}
