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
mod variant;
mod wanted;

pub use canonical::{canonical, canonical_position};
pub use generator::Generator;
pub use hunt::{Catch, Hit, Hunt, Reach};
use kitewing_grid::{Error, invalid};
pub use query::{Measure, Query};
pub use request::{Prominence, Request};
pub use symmetry::Symmetry;
pub use variant::Kind;
pub use wanted::Wanted;

/// Refuses with a message unless a condition holds.
macro_rules! require {
    ($condition:expr, $($message:tt)*) => {
        if !$condition {
            return Err(kitewing_grid::invalid(format!($($message)*)));
        }
    };
}
use require;

/// The choice with this id, or an error that lists them all.
fn choose<T: Copy>(kind: &str, typed: &str, choices: &[(&str, T)]) -> Result<T, Error> {
    let chosen = choices.iter().find(|(id, _)| id.eq_ignore_ascii_case(typed.trim()));
    chosen.map(|&(_, choice)| choice).ok_or_else(|| {
        let ids = kitewing_logic::words::or(choices.iter().map(|(id, _)| id));
        invalid(format!("there is no {kind} called {typed:?}; choose {ids}"))
    })
}
