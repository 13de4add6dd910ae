//! Cells that all differ and hold one of a few sets. The sets are tried side by side, one in each lane.

use arrayvec::ArrayVec;
use kitewing_grid::{Cell, DigitSet};
use wide::u16x8 as Lanes;

use super::Digits;

#[derive(Clone, Debug)]
pub(super) struct Combinations {
    cells: ArrayVec<Cell, 9>,
    /// Spare lanes are empty sets.
    sets: Vec<Lanes>,
}

impl Combinations {
    pub fn new(cells: &[Cell], sets: &[DigitSet]) -> Self {
        let lanes = |sets: &[DigitSet]| {
            Lanes::from_array(std::array::from_fn(|lane| {
                sets.get(lane).map_or(0, |set| set.bits())
            }))
        };
        Self { cells: cells.iter().copied().collect(), sets: sets.chunks(8).map(lanes).collect() }
    }

    /// In each set, naked and hidden singles are followed one step. A digit stays if some set keeps it.
    #[inline]
    pub fn sift(&self, digits: &mut impl Digits) -> Option<()> {
        let mut kept = [Lanes::ZERO; 9];
        for &sets in &self.sets {
            let (mut once, mut twice, mut naked, mut faults) =
                <(Lanes, Lanes, Lanes, Lanes)>::default();
            let mut laid = [Lanes::ZERO; 9];
            for (&cell, laid) in self.cells.iter().zip(&mut laid) {
                *laid = Lanes::splat(digits.get(cell).bits()) & sets;
                let single = *laid & is_zero(but_lowest(*laid));
                (twice, once) = (twice | (once & *laid), once | *laid);
                (faults, naked) = (faults | (naked & single), naked | single);
            }
            faults |= once ^ sets;
            for laid in &mut laid[..self.cells.len()] {
                let (free, hidden) =
                    (*laid & (is_zero(but_lowest(*laid)) | !naked), *laid & !twice);
                *laid = hidden | (free & is_zero(hidden));
                faults |= is_zero(*laid) | but_lowest(hidden);
            }
            let is_alive = is_zero(faults);
            kept.iter_mut()
                .zip(&laid[..self.cells.len()])
                .for_each(|(kept, laid)| *kept |= *laid & is_alive);
        }
        for (&cell, kept) in self.cells.iter().zip(kept) {
            digits.keep(cell, Some(union(kept)).filter(|it| !it.is_empty())?);
        }
        Some(())
    }
}

#[inline]
fn is_zero(lanes: Lanes) -> Lanes {
    lanes.simd_eq(Lanes::ZERO)
}

#[inline]
fn but_lowest(lanes: Lanes) -> Lanes {
    lanes & (lanes - Lanes::ONE)
}

#[inline]
fn union(lanes: Lanes) -> DigitSet {
    DigitSet::from_bits(lanes.to_array().into_iter().fold(0, |union, lane| union | lane))
}
