//! One bit for each of many candidates, so that a search follows them all at once.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// It has a shape that the compiler treats as a vector, which `u128` has not.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(align(16))]
pub(crate) struct Lanes([u64; 2]);

impl Lanes {
    pub const COUNT: usize = 128;
    pub const NONE: Self = Self([0; 2]);
    pub const ALL: Self = Self([u64::MAX; 2]);

    #[inline]
    pub fn insert(&mut self, lane: usize) {
        self.0[lane / 64 % 2] |= 1 << (lane % 64);
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        let mut bits = u128::from(self.0[0]) | u128::from(self.0[1]) << 64;
        std::iter::from_fn(move || {
            let lane = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(lane)
        })
    }

    #[inline]
    fn zip(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self([operation(self.0[0], other.0[0]), operation(self.0[1], other.0[1])])
    }
}

impl BitOr for Lanes {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl BitOrAssign for Lanes {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for Lanes {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl Sub for Lanes {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}
