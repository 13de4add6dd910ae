//! How much each cell has had to do with a search's failures, and so where to branch.

use fearless_simd::prelude::*;
use fearless_simd::u16x32;
use kitewing_grid::{Cell, CellSet};

use super::network::Network;
use super::sweep::Boards;

/// Each failure weighs this much more than the last, so that old ones fade.
const GROWTH: f32 = 1.0003;
/// The shares of the cell that was branched on, and of each cell of what failed.
const OWN_SHARES: f32 = 3.0;
const SHARES_OF_A_CULPRIT: f32 = 2.0;
/// What the cells of each house or sum start with between them.
const FIRST_SHARES: f32 = 4.0;

pub(super) struct Blame {
    by_cell: [f32; 81],
    share: f32,
    areas: Vec<CellSet>,
    grid: CellSet,
}

impl Blame {
    pub fn new(network: &Network, grid: CellSet) -> Self {
        let (mut by_cell, areas) = ([1.0; 81], network.areas().collect::<Vec<_>>());
        for area in &areas {
            area.iter().for_each(|cell| by_cell[cell.index()] += FIRST_SHARES / area.len() as f32);
        }
        Self { by_cell, share: 1.0, areas, grid }
    }

    /// Notes a failure after a branch on a cell, in a lane of the boards.
    pub fn note<S: Simd>(&mut self, branched: Cell, boards: &Boards<S>, lane: usize) {
        self.by_cell[branched.index()] += OWN_SHARES * self.share;
        for cell in boards.culprits(lane, &self.areas, self.grid) {
            self.by_cell[cell.index()] += SHARES_OF_A_CULPRIT * self.share;
        }
        self.share *= GROWTH;
        if self.share > 1e20 {
            self.by_cell.iter_mut().for_each(|it| *it = *it / self.share + f32::EPSILON);
            self.share = 1.0;
        }
    }

    /// By lane, the open cell with the most blame for each of its spare digits: 81 if none is open.
    #[inline(always)]
    pub fn choose<S: Simd>(&self, simd: S, boards: &Boards<S>) -> u16x32<S> {
        let most = self.by_cell.iter().copied().fold(0.0, f32::max);
        // Eight spare digits at the highest of these prices still fit a lane.
        let mut prices = [0; 81];
        for (price, blame) in prices.iter_mut().zip(&self.by_cell) {
            *price = (64.0 * most / blame).min(8000.0) as u16;
        }
        let (mut best, mut least) = (u16x32::splat(simd, 81), u16x32::splat(simd, u16::MAX));
        for (index, (digits, price)) in (0..).zip(boards.cells.iter().zip(prices)) {
            // With no spare digit, it wraps round to the most.
            let cost = digits.count_ones().saturating_sub(1) * price - 1;
            best = cost.simd_lt(least).select(u16x32::splat(simd, index), best);
            least = least.min(cost);
        }
        best
    }
}
