//! Seeded chance.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

/// The source of every choice in a picture.
pub struct Dice(Pcg64Mcg);

impl Dice {
    /// The same seed gives the same throws.
    pub fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::seed_from_u64(seed))
    }

    /// A number from `low` to `high`.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.random::<f32>()
    }

    /// A number within `reach` of zero, and more likely near it.
    pub fn around(&mut self, reach: f32) -> f32 {
        self.between(0.0, reach) - self.between(0.0, reach)
    }

    /// A whole number from zero to just below `count`.
    pub fn below(&mut self, count: usize) -> usize {
        self.0.random_range(0..count as u32) as usize
    }

    /// True with this likelihood.
    pub fn chance(&mut self, likelihood: f32) -> bool {
        self.0.random::<f32>() < likelihood
    }

    /// One of the items.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    /// With this likelihood, what `make` makes.
    pub fn maybe<T>(&mut self, likelihood: f32, make: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.chance(likelihood).then(|| make(self))
    }
}
