//! Seeded grids and puzzles. They are defined by which grids have solutions, never by which
//! solution a search meets first, so a seed keeps its meaning however the solver changes.

use kitewing_grid::{Cell, Digit, Puzzle, RulesRef};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::RngCore;

use crate::guess::Preferences;
use crate::pool::{Batch, Goal, Task};
use crate::{Board, Solutions, count_puzzle};

/// Random choices that are the same on every platform and in every release.
#[derive(Clone, Debug)]
pub struct Random(Pcg32);

impl Random {
    /// The choices of one stream of a seed. Streams are unrelated, even neighbouring ones.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Pcg32::new(scramble(scramble(seed) ^ stream), scramble(stream)))
    }

    /// A new source, whose use does not disturb this one.
    #[must_use]
    pub fn fork(&mut self) -> Self {
        Self::new(self.0.next_u64(), self.0.next_u64())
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

    /// One of the items, if there are any.
    pub fn pick<T>(&mut self, mut items: impl ExactSizeIterator<Item = T>) -> Option<T> {
        items.nth(self.below(items.len()))
    }

    /// The first `N` items of a numbered kind, such as cells, in a random order.
    #[inline]
    pub fn order<T, const N: usize>(&mut self, item: impl FnMut(usize) -> T) -> [T; N] {
        let mut items = std::array::from_fn(item);
        self.shuffle(&mut items);
        items
    }

    fn preferences(&mut self) -> Preferences {
        std::array::from_fn(|_| self.order(Digit::from_index))
    }
}

/// SplitMix64's finaliser. PCG streams that start from nearby numbers are correlated without it.
const fn scramble(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}

/// A solution of each puzzle, if it has any, chosen by that puzzle's source of choices.
///
/// Each cell ranks the digits at random. Cell by cell, the solution has the best digit that still
/// leaves a solution.
pub fn random_completions<'a>(
    rules: &RulesRef,
    puzzles: impl Iterator<Item = (Board, &'a mut Random)>,
) -> Vec<Option<Puzzle>> {
    let ranked: Vec<_> = puzzles.map(|(board, random)| (board, random.preferences())).collect();
    let mut grids = vec![None; ranked.len()];
    let mut jobs = |index: usize, found: Option<&Solutions>| {
        let (board, preferences) = &ranked[index];
        grids[index] = found.and_then(Solutions::first);
        found.is_none().then_some(Task { board: *board, goal: Goal::First(preferences) })
    };
    Batch { rules, len: ranked.len(), jobs: &mut jobs }.run_fastest();
    grids
}

/// The full grid of a seed.
pub fn random_solution(rules: impl Into<RulesRef>, seed: u64) -> Puzzle {
    let grids =
        random_completions(&rules.into(), [(Board::OPEN, &mut Random::new(seed, 0))].into_iter());
    grids.into_iter().flatten().next().expect("the rules have a full grid")
}

/// A minimal puzzle whose one solution is the [`random_solution`] of the same seed.
pub fn random_puzzle(rules: impl Into<RulesRef>, seed: u64) -> Puzzle {
    let mut puzzle = random_solution(rules, seed);
    for cell in Random::new(seed, 1).order::<_, 81>(Cell::from_index) {
        let mut fewer = puzzle.clone();
        fewer.set(cell, None);
        if count_puzzle(&fewer, 2).count() == 1 {
            puzzle = fewer;
        }
    }
    puzzle
}

#[cfg(test)]
mod tests {
    use kitewing_grid::Layout;

    use super::*;

    #[test]
    fn a_seed_keeps_its_puzzle() {
        assert_eq!(
            Layout::ALL
                .iter()
                .map(|&layout| random_puzzle(layout, 0).to_string())
                .collect::<Vec<_>>(),
            [
                "6....374..58..7.....4...28.7.....81.4...2..5...9....6....9.1...5........8..6..47.",
                "6....37...582.........1..8.7...6.8..4......2...3...........2.........1..1..4..5..",
                "6....3....582.......4.6..3.7......8..........2...........5.9............8.34...5.",
                "6....3....582............3.2....481.8....................7..............7........",
            ]
        );
    }

    #[test]
    fn the_slow_way_reaches_the_same_grid() {
        for &layout in Layout::ALL {
            let preferences = Random::new(3, 0).preferences();
            let mut counter = crate::Counter::of_rules(&layout.into());
            let found = counter.first(&Board::OPEN.candidates(), &preferences);
            assert_eq!(found.first(), Some(random_solution(layout, 3)));
        }
    }
}
