//! The counter for any rules, and the parts of it that the techniques share.

mod automaton;
mod combinations;
mod counter;
mod equations;
mod sieve;
mod state;
mod sum;

pub(crate) use counter::Counter;
pub use equations::{Equation, Leftover, areas};
pub use sieve::{Digits, Sieve};
