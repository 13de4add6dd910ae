//! Seeded grids and puzzles. They are defined by which grids have solutions, never by which
//! solution a search meets first, so a seed keeps its meaning however the solver changes.

use kitewing_grid::{Cell, Digit, Layout, Puzzle};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::RngCore;

use crate::count_puzzle;

/// Random choices that are the same on every platform and in every release.
#[derive(Clone, Debug)]
pub struct Random(Pcg32);

impl Random {
    /// The choices of one stream of a seed. Streams are unrelated, even neighbouring ones.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Pcg32::new(scramble(scramble(seed) ^ stream), scramble(stream)))
    }

    /// A number below `bound`, which should be small: the bias is `bound` in 2³².
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// Puts the items in a random order.
    #[inline]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// The first `N` items of a numbered kind, such as cells, in a random order.
    #[inline]
    pub fn order<T, const N: usize>(&mut self, item: impl FnMut(usize) -> T) -> [T; N] {
        let mut items = std::array::from_fn(item);
        self.shuffle(&mut items);
        items
    }
}

/// SplitMix64's finaliser. PCG streams that start from nearby numbers are correlated without it.
const fn scramble(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}

/// The full grid of a seed.
pub fn random_solution(layout: Layout, seed: u64) -> Puzzle {
    let mut random = Random::new(seed, 0);
    let mut grid = Puzzle::empty(layout);
    let mut witness = grid;
    for cell in Cell::all() {
        for digit in random.order::<_, 9>(Digit::from_index) {
            grid.set(cell, Some(digit));
            if witness.get(cell) == Some(digit) {
                break;
            }
            if let Some(solution) = count_puzzle(&grid, 1).first() {
                witness = solution;
                break;
            }
        }
    }
    grid
}

/// A minimal puzzle whose one solution is the [`random_solution`] of the same seed.
pub fn random_puzzle(layout: Layout, seed: u64) -> Puzzle {
    let mut puzzle = random_solution(layout, seed);
    for cell in Random::new(seed, 1).order::<_, 81>(Cell::from_index) {
        let mut fewer = puzzle;
        fewer.set(cell, None);
        if count_puzzle(&fewer, 2).count() == 1 {
            puzzle = fewer;
        }
    }
    puzzle
}
