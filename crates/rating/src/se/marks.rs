use std::ops::{Index, IndexMut};

use kitewing_grid::{CandidateSet, Cell, CellSet, Digit, DigitSet, House};

use super::index::{Family, Mark, TruthId, TruthSet, bits};

/// All nine seats of a truth.
pub const SEATS: u16 = 0x1FF;

/// The truths, and padding so that each family can be scanned in whole vectors.
const PADDED: usize = 344;

/// A set of candidates, seen four ways: the occupied seats of every truth.
#[derive(Clone, PartialEq, Eq)]
#[repr(align(16))]
pub struct Marks([u16; PADDED]);

impl Default for Marks {
    fn default() -> Self {
        Self([0; PADDED])
    }
}

/// Whether at least two seats are occupied.
#[inline]
pub const fn several(seats: u16) -> bool {
    seats & seats.wrapping_sub(1) != 0
}

/// Whether exactly one seat is occupied. Unlike a bit count, this vectorises.
#[inline]
pub const fn single(seats: u16) -> bool {
    (seats != 0) & !several(seats)
}

/// Whether exactly two seats are occupied.
#[inline]
pub const fn pair(seats: u16) -> bool {
    single(seats & seats.wrapping_sub(1))
}

impl Marks {
    #[inline]
    pub fn insert(&mut self, mark: Mark) {
        let lanes = mark.lanes();
        (0..4).for_each(|lane| self[lanes.truths[lane]] |= lanes.seats[lane]);
    }

    #[inline]
    pub fn remove(&mut self, mark: Mark) {
        let lanes = mark.lanes();
        (0..4).for_each(|lane| self[lanes.truths[lane]] &= !lanes.seats[lane]);
    }

    /// The candidates of a truth.
    #[inline]
    pub fn members(&self, truth: TruthId) -> impl Iterator<Item = Mark> + Clone + use<> {
        truth.members(self[truth])
    }

    /// The candidates that cannot hold beside `mark`, in lane order.
    #[inline]
    pub fn rivals(&self, mark: Mark) -> impl Iterator<Item = Mark> + use<> {
        self.rivals_in(mark, u64::MAX)
    }

    /// The rivals in some of the lanes, which have sixteen bits each in `lanes`.
    #[inline]
    pub fn rivals_in(&self, mark: Mark, lanes: u64) -> impl Iterator<Item = Mark> + use<> {
        let (truths, rivals) = (&mark.lanes().truths, mark.lanes().rivals);
        let seats = (0..4).fold(0, |all, lane| all | u64::from(self[truths[lane]]) << (16 * lane));
        bits(seats & rivals & lanes).map(move |bit| truths[bit / 16 % 4].member(bit))
    }

    /// The candidates of the cells that have several, in order.
    pub fn undecided(&self) -> impl Iterator<Item = Mark> {
        let cells = Family::Cells.truths(self.select(Family::Cells, several));
        cells.flat_map(|cell| self.members(cell))
    }

    #[inline]
    pub fn digits(&self, cell: Cell) -> DigitSet {
        DigitSet::from_bits(self[TruthId::cell(cell)])
    }

    /// The cells that have a digit.
    #[inline]
    pub fn places(&self, digit: Digit) -> CellSet {
        let row = |row| u128::from(self[TruthId::house(House::row(row), digit)]) << (9 * row);
        CellSet::from_bits((0..9).map(row).fold(0, |cells, row| cells | row))
    }

    /// The candidates with these digits in these cells.
    pub fn within(&self, digits: DigitSet, cells: CellSet) -> CandidateSet {
        let mut set = CandidateSet::EMPTY;
        digits.iter().for_each(|digit| set[digit] = self.places(digit) & cells);
        set
    }

    /// The seats of each cell, which say all that the other truths do.
    pub fn by_cell(&self) -> [u16; 81] {
        std::array::from_fn(|cell| self.0[cell])
    }

    /// Empties the cells' truths, which leaves only the links within each digit.
    pub fn forget_cells(&mut self) {
        self.0[..81].fill(0);
    }

    /// Becomes `other`, less any bits that are no seats.
    #[inline]
    pub fn copy_seats(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(ours, theirs)| *ours = theirs & SEATS);
    }

    /// The cells whose seats pass a test.
    #[inline]
    pub fn cells(&self, test: impl Fn(u16) -> bool) -> CellSet {
        CellSet::from_bits(self.select(Family::Cells, test))
    }

    /// The truths of a family whose seats pass a test, which should be free of branches.
    #[inline]
    pub fn select(&self, family: Family, test: impl Fn(u16) -> bool) -> u128 {
        let seats = self.window(family);
        pack(|index| test(seats[index]))
    }

    /// The truths whose seats differ between the two.
    #[inline]
    pub fn differences(&self, other: &Self) -> TruthSet {
        TruthSet(Family::ALL.map(|family| {
            let (ours, theirs) = (self.window(family), other.window(family));
            pack(|index| ours[index] != theirs[index])
        }))
    }

    #[inline]
    fn window(&self, family: Family) -> &[u16] {
        &self.0[81 * family as usize..][..96]
    }
}

/// Turns 81 answers into bits: vector code makes a byte of each, and one product gathers eight.
#[inline]
fn pack(answer: impl Fn(usize) -> bool) -> u128 {
    let mut bytes = [0; 96];
    bytes.iter_mut().enumerate().for_each(|(index, byte)| *byte = u8::from(answer(index)));
    let (words, _) = bytes.as_chunks::<8>();
    let gather = |word: usize| u64::from_le_bytes(words[word]).wrapping_mul(0x0102_0408_1020_4080);
    let low = (0..8).fold(0, |low, word| low | gather(word) >> 56 << (8 * word));
    let high = gather(8) >> 56 | gather(9) >> 56 << 8 | u64::from(bytes[80]) << 16;
    u128::from(low) | u128::from(high) << 64
}

impl Index<TruthId> for Marks {
    type Output = u16;

    #[inline]
    fn index(&self, truth: TruthId) -> &u16 {
        &self.0[truth.index()]
    }
}

impl IndexMut<TruthId> for Marks {
    #[inline]
    fn index_mut(&mut self, truth: TruthId) -> &mut u16 {
        &mut self.0[truth.index()]
    }
}
