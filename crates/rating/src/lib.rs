//! How hard a puzzle is, on two scales: [`se`], by which the Sudoku world compares puzzles, and
//! [`human`], which predicts how long people take.

pub mod human;
pub mod se;

/// Asked now and then whether to give up. It is how a caller with a clock sets a time limit.
pub type Stop<'a> = &'a (dyn Fn() -> bool + Sync);
