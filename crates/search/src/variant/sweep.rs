//! Narrows many boards at once by every check of a network, one board in each lane of a vector.
//!
//! All of this is inlined into one function for each instruction set. A closure would not be, so
//! there are plain loops.

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, mask16x32, u8x16, u8x64, u16x32};
use kitewing_grid::{Cell, CellSet, DigitSet};

use super::automaton::Layers;
use super::network::{Group, Link, Network, Sum};

/// The same on every processor, so that each meets the solutions in the same order.
pub(super) const LANES: usize = 32;

/// The digits that are possible in each cell.
pub(super) type Grid = [DigitSet; 81];

/// A set of digits from each board.
type Sets<S> = u16x32<S>;

/// The least and the most.
type Range<S> = [i16x32<S>; 2];

pub(super) struct Boards<S: Simd> {
    simd: S,
    pub cells: [Sets<S>; 81],
    /// Not zero in a lane that has broken a rule.
    faults: Sets<S>,
    /// By lane, how many of the houses, cages and sums it had passed before that.
    passed: u16x32<S>,
    scratch: Vec<u32>,
    edges: Vec<Range<S>>,
}

/// What a sweep has come to.
pub(super) struct Swept<S: Simd> {
    /// One bit for each lane that has no solution.
    pub failed: u32,
    /// By lane, how many cells it narrowed.
    pub narrowed: u16x32<S>,
}

/// The lanes whose bits are set.
pub(super) fn lanes(bits: u32) -> impl Iterator<Item = usize> {
    let rest = |&bits: &u32| Some(bits & bits.wrapping_sub(1));
    std::iter::successors(Some(bits), rest)
        .take_while(|&bits| bits != 0)
        .map(|bits| bits.trailing_zeros() as usize)
}

impl<S: Simd> Boards<S> {
    #[inline(always)]
    pub fn new(simd: S, grid: &Grid) -> Self {
        let mut cells = [Sets::splat(simd, 0); 81];
        for (cell, digits) in cells.iter_mut().zip(grid) {
            *cell = Sets::splat(simd, digits.bits());
        }
        let zero = Sets::splat(simd, 0);
        Self { simd, cells, faults: zero, passed: zero, scratch: Vec::new(), edges: Vec::new() }
    }

    #[inline(always)]
    pub fn read(&self, lane: usize) -> Grid {
        let mut grid = [DigitSet::EMPTY; 81];
        for (digits, cell) in grid.iter_mut().zip(&self.cells) {
            *digits = DigitSet::from_bits(cell[lane % LANES]);
        }
        grid
    }

    #[inline(always)]
    pub fn write(&mut self, lane: usize, grid: &Grid) {
        for (cell, digits) in self.cells.iter_mut().zip(grid) {
            cell[lane % LANES] = digits.bits();
        }
    }

    /// Runs each check once. A board that it neither fails nor narrows meets them all, as far as they see.
    #[inline(always)]
    pub fn sweep(&mut self, network: &Network) -> Swept<S> {
        let before = self.cells;
        (self.faults, self.passed) = (self.splat(0), self.splat(0));
        for house in &network.houses {
            self.house(house);
            self.count_pass();
        }
        for cage in &network.cages {
            self.cage(cage);
            self.count_pass();
        }
        if !network.sums.is_empty() {
            self.sums(&network.sums);
        }
        for link in &network.links {
            self.link(link);
        }
        for automaton in &network.automata {
            self.automaton(automaton);
        }
        let (mut narrowed, mut failed) = (self.splat(0), self.faults.simd_ne(0));
        for (&now, before) in self.cells.iter().zip(before) {
            narrowed += (now ^ before).min(1);
            failed |= now.simd_eq(0) & before.simd_ne(0);
        }
        Swept { failed: failed.to_bitmask() as u32, narrowed }
    }

    /// By lane, the number of candidates.
    #[inline(always)]
    pub fn sizes(&self) -> u16x32<S> {
        let mut sizes = self.splat(0);
        for digits in self.cells {
            sizes += digits.count_ones();
        }
        sizes
    }

    /// The cells that a failed lane has failed in: one of the network's areas, or else those it emptied.
    pub fn culprits(&self, lane: usize, areas: &[CellSet], grid: CellSet) -> CellSet {
        let emptied = || grid.filter(|cell| self.cells[cell.index()][lane] == 0);
        areas.get(usize::from(self.passed[lane])).copied().unwrap_or_else(emptied)
    }

    #[inline(always)]
    fn count_pass(&mut self) {
        self.passed += self.splat(1).saturating_sub(self.faults);
    }

    #[inline(always)]
    fn splat(&self, bits: u16) -> Sets<S> {
        Sets::splat(self.simd, bits)
    }

    #[inline(always)]
    fn union(&self, cells: &[Cell]) -> Sets<S> {
        let mut union = self.splat(0);
        for cell in cells {
            union |= self.cells[cell.index()];
        }
        union
    }

    /// The digits that some cells have in any of them, in more than one, and as their only digit.
    #[inline(always)]
    fn tally(&mut self, cells: &[Cell]) -> [Sets<S>; 3] {
        let [mut once, mut twice, mut settled] = [self.splat(0); 3];
        let mut faults = self.faults;
        for cell in cells {
            let digits = self.cells[cell.index()];
            let single = only_if(is_single(digits), digits);
            (once, twice) = (once | digits, twice | (once & digits));
            (settled, faults) = (settled | single, faults | (settled & single));
        }
        self.faults = faults;
        [once, twice, settled]
    }

    /// Follows the singles of a group that has only `allowed` digits, and `hidden` ones in one cell each.
    #[inline(always)]
    fn singles(&mut self, cells: &[Cell], allowed: Sets<S>, hidden: Sets<S>) {
        for cell in cells {
            let digits = self.cells[cell.index()];
            let own = digits & hidden;
            let free = is_single(digits).select(digits, digits & allowed);
            self.cells[cell.index()] = own.simd_eq(0).select(free, own);
        }
    }

    /// A digit that a group needs, and has only inside a house, leaves the rest of that house.
    #[inline(always)]
    fn point(&mut self, group: &Group, needed: Sets<S>) {
        for overlap in &group.overlaps {
            let kept = self.union(&overlap.own) | !needed;
            for cell in &overlap.others {
                self.cells[cell.index()] &= kept;
            }
        }
    }

    #[inline(always)]
    fn house(&mut self, house: &Group) {
        let all = self.splat(house.sets[0].bits());
        let [once, twice, settled] = self.tally(&house.cells);
        self.faults |= once ^ all;
        self.singles(&house.cells, !settled, !twice);
        self.point(house, all);
    }

    /// A set is left if it meets every cell, and has each digit that is settled or that a house needs there.
    #[inline(always)]
    fn cage(&mut self, cage: &Group) {
        let [once, twice, settled] = self.tally(&cage.cells);
        let mut present = settled;
        for overlap in &cage.overlaps {
            present |= once & !self.union(&overlap.others);
        }
        let (mut allowed, mut optional) = (self.splat(0), self.splat(0));
        for set in &cage.sets {
            let set = self.splat(set.bits());
            let mut least = self.splat(1);
            for cell in &cage.cells {
                least = least.min(self.cells[cell.index()] & set);
            }
            let fits = ((present & !set) | (set & !once)).simd_eq(0) & least.simd_ne(0);
            allowed |= only_if(fits, set);
            optional |= only_if(fits, !set);
        }
        self.faults |= only_if(allowed.simd_eq(0), self.splat(1));
        self.singles(&cage.cells, allowed & !settled, !optional & !twice);
        self.point(cage, !optional);
    }

    #[inline(always)]
    fn link(&mut self, link: &Link) {
        let (digits, mut allowed) = (self.cells[link.from.index()], self.splat(0));
        for (index, partners) in link.partners.iter().enumerate() {
            allowed |= only_if((digits & (1 << index)).simd_ne(0), self.splat(partners.bits()));
        }
        for cell in &link.to {
            self.cells[cell.index()] &= allowed;
        }
    }

    /// No digit can lie further above its cell's least, or below its most, than a total leaves to spare.
    #[inline(always)]
    fn sums(&mut self, sums: &[Sum]) {
        let zero = i16x32::splat(self.simd, 0);
        let mut ranges = [[zero; 2]; 81];
        for (range, &digits) in ranges.iter_mut().zip(&self.cells) {
            *range = [lowest(digits), highest(digits)];
        }
        for sum in sums {
            let (mut rise, mut fall) = (zero + sum.total, zero - sum.total);
            for &(cell, weight) in &sum.terms {
                let [low, high] = ranges[cell.index()];
                let (least, most) = if weight > 0 { (low, high) } else { (high, low) };
                (rise, fall) = (rise - least * weight, fall + most * weight);
            }
            self.faults |= rise.min(fall).min(0).cast_unsigned();
            if !sum.runs.is_empty() {
                self.runs(sum, &mut ranges);
            }
            self.count_pass();
            for &(cell, weight) in &sum.terms {
                let [low, high] = ranges[cell.index()];
                let [up, down] = leeway(rise, fall, weight);
                ranges[cell.index()] = [low.max(high - down), high.min(low + up)];
            }
        }
        for (digits, [low, high]) in self.cells.iter_mut().zip(ranges) {
            *digits &= up_to(high) & !up_to(low - 1);
        }
    }

    /// The same for each run as a whole, whose cells cannot all take their least, or their most.
    #[inline(always)]
    fn runs(&mut self, sum: &Sum, ranges: &mut [Range<S>; 81]) {
        let zero = i16x32::splat(self.simd, 0);
        let (mut rise, mut fall) = (zero + sum.total, zero - sum.total);
        self.edges.clear();
        for run in &sum.runs {
            let [once, _, settled] = self.tally(&run.cells);
            let (free, mirrored) = (once & !settled, mirror(once & !settled));
            let (mut low, mut high) = (self.splat(0), self.splat(0));
            for cell in &run.cells {
                let digits = self.cells[cell.index()];
                let open = only_if(!is_single(digits), digits);
                (low, high) = (
                    low | first_free(open, free & !low),
                    high | first_free(mirror(open), mirrored & !high),
                );
            }
            let (high, weight) = (mirror(high), run.weight as i16);
            self.faults |= ((low | settled).count_ones() ^ run.cells.len() as u16)
                | (low.count_ones() ^ high.count_ones());
            let (least, most) = if weight > 0 { (low, high) } else { (high, low) };
            (rise, fall) =
                (rise - total(least | settled) * weight, fall + total(most | settled) * weight);
            self.edges.push([highest(low), lowest(high)]);
        }
        self.faults |= rise.min(fall).min(0).cast_unsigned();
        for (run, &[top, bottom]) in sum.runs.iter().zip(&self.edges) {
            let [up, down] = leeway(rise, fall, run.weight as i16);
            for cell in &run.cells {
                let ([low, high], is_open) =
                    (ranges[cell.index()], !is_single(self.cells[cell.index()]));
                ranges[cell.index()] = [
                    is_open.select(low.max(bottom - down), low),
                    is_open.select(high.min(top + up), high),
                ];
            }
        }
    }

    #[inline(always)]
    fn automaton(&mut self, automaton: &Layers) {
        let mut lanes = arrayvec::ArrayVec::<[u32; 9], 82>::new();
        for cell in automaton.cells() {
            let mut with_digit = [0; 9];
            for (index, lanes) in with_digit.iter_mut().enumerate() {
                *lanes = (self.cells[cell.index()] & (1 << index)).simd_ne(0).to_bitmask() as u32;
            }
            lanes.push(with_digit);
        }
        automaton.sift_lanes(&mut lanes, &mut self.scratch);
        for (cell, with_digit) in automaton.cells().zip(lanes) {
            let mut kept = self.splat(0);
            for (index, lanes) in with_digit.into_iter().enumerate() {
                kept |= only_if(
                    mask16x32::from_bitmask(self.simd, lanes.into()),
                    self.splat(1 << index),
                );
            }
            self.cells[cell.index()] &= kept;
        }
    }
}

#[inline(always)]
fn only_if<S: Simd>(mask: mask16x32<S>, sets: Sets<S>) -> Sets<S> {
    mask.select(sets, Sets::splat(sets.token(), 0))
}

/// Or empty.
#[inline(always)]
fn is_single<S: Simd>(sets: Sets<S>) -> mask16x32<S> {
    (sets & (sets - 1)).simd_eq(0)
}

#[inline(always)]
fn lowest<S: Simd>(sets: Sets<S>) -> i16x32<S> {
    (sets ^ (sets - 1)).count_ones().cast_signed()
}

#[inline(always)]
fn highest<S: Simd>(mut sets: Sets<S>) -> i16x32<S> {
    for places in [1, 2, 4, 8] {
        sets |= sets >> places;
    }
    sets.count_ones().cast_signed()
}

/// The digits up to a number. Each byte is looked up, as few processors shift each lane by its own count.
#[inline(always)]
fn up_to<S: Simd>(most: i16x32<S>) -> Sets<S> {
    let bytes = [0, 1, 3, 7, 15, 31, 63, 127, 255, 255, 0, 0, 0, 0, 0, 0];
    let table = u8x64::block_splat(u8x16::simd_from(most.token(), bytes));
    let most = most.clamp(0, 9).cast_unsigned();
    table.swizzle_dyn_within_blocks((most | most.saturating_sub(8) << 8).to_bytes()).bitcast()
}

/// Rounded down, and exact up to 8.
#[inline(always)]
fn quotient<S: Simd>(spare: i16x32<S>, weight: i16) -> i16x32<S> {
    if weight == 1 {
        return spare;
    }
    let mut quotient = i16x32::splat(spare.token(), 0);
    for times in 1..=8 {
        quotient = spare.simd_ge(times * weight).select(quotient + 1, quotient);
    }
    quotient
}

/// How far up and down a digit of this weight can go, if its sum can rise and fall so far.
#[inline(always)]
fn leeway<S: Simd>(rise: i16x32<S>, fall: i16x32<S>, weight: i16) -> [i16x32<S>; 2] {
    let (up, down) = if weight > 0 { (rise, fall) } else { (fall, rise) };
    [quotient(up, weight.abs()), quotient(down, weight.abs())]
}

/// With the highest digit in the lowest bit, or back again.
#[inline(always)]
fn mirror<S: Simd>(sets: Sets<S>) -> Sets<S> {
    sets.reverse_bits()
}

/// The first of the free digits that is not below all of a cell's.
#[inline(always)]
fn first_free<S: Simd>(digits: Sets<S>, free: Sets<S>) -> Sets<S> {
    let above = free & (digits | !(digits - 1));
    above & !(above - 1)
}

/// The sum of the digits, bit by bit of their values.
#[inline(always)]
fn total<S: Simd>(sets: Sets<S>) -> i16x32<S> {
    let mut total = Sets::splat(sets.token(), 0);
    for with_bit in [0b1_1000_0000, 0b0_0111_1000, 0b0_0110_0110, 0b1_0101_0101] {
        total = total + total + (sets & with_bit).count_ones();
    }
    total.cast_signed()
}
