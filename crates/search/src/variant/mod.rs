//! The counter for any rules, and the parts of it that the techniques share.

mod automaton;
mod blame;
mod combinations;
mod counter;
mod equations;
mod lookahead;
mod network;
mod sieve;
mod sum;
mod sweep;

pub use counter::Counter;
pub use equations::{Equation, Leftover, areas};
pub use lookahead::{Fate, Lookahead};
pub use sieve::{Digits, Sieve};
