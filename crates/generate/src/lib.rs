//! Makes puzzles to order, and hunts them for rare patterns.

mod canonical;

pub use canonical::{canonical, canonical_position};
