//! Makes puzzles to order, and hunts them for rare patterns.
//!
//! ```
//! use kitewing_generate::{Generator, Request};
//!
//! let request = Request { needs: Some("xy-wing".parse()?), ..Request::default() };
//! let puzzle = Generator::new(request, 7)?.puzzle(1)?;
//! assert!(kitewing_search::count_puzzle(&puzzle, 2).unique().is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod canonical;
mod draft;
mod feasible;
mod generator;
mod hunt;
mod judge;
mod query;
mod request;
mod symmetry;
mod wanted;

pub use canonical::{canonical, canonical_position};
pub use generator::{Generator, Unmet};
pub use hunt::{Catch, Hit, Hunt, Reach, Unsearched};
pub use query::{Measure, Query};
pub use request::{Prominence, Request};
pub use symmetry::Symmetry;
pub use wanted::Wanted;

/// A request or a query that cannot be read, or that nothing could ever meet.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Invalid(String);

impl From<kitewing_logic::UnknownName> for Invalid {
    fn from(error: kitewing_logic::UnknownName) -> Self {
        Self(error.to_string())
    }
}

/// Refuses with a message unless a condition holds.
macro_rules! require {
    ($condition:expr, $($message:tt)*) => {
        if !$condition {
            return Err($crate::Invalid(format!($($message)*)));
        }
    };
}
use require;

/// The choice with this id, or an error that lists them all.
fn choose<T: Copy>(kind: &str, typed: &str, choices: &[(&str, T)]) -> Result<T, Invalid> {
    let chosen = choices.iter().find(|(id, _)| id.eq_ignore_ascii_case(typed.trim()));
    chosen.map(|&(_, choice)| choice).ok_or_else(|| {
        let ids = kitewing_logic::words::or(choices.iter().map(|(id, _)| id));
        Invalid(format!("there is no {kind} called {typed:?}; choose {ids}"))
    })
}
