//! Works through many puzzles on all cores, with the results in order and memory flat.
//!
//! A [`Runner`] does that for the command and for Python. A [`LongRun`] adds what a run of hours
//! needs: shards, checkpoints and Ctrl-C. The crate serves those two, and promises nothing.

#![allow(missing_docs, reason = "names say most of it, and none is public API")]

mod console;
mod draft;
mod feed;
mod journal;
mod ledger;
mod long_run;
mod ordered;
mod progress;
mod sink;
mod stats;

pub use console::{Console, Exit};
pub use draft::Draft;
pub use feed::{Feed, Mark, Numbers, Shard};
pub use journal::Journal;
pub use ledger::{Cutoff, Finds, Line, Trouble};
pub use long_run::LongRun;
pub use ordered::{Next, Results, Runner, has_helpers};
pub use progress::Progress;
pub use sink::{stdout_file, write_or_take_back};
pub use stats::{Count, Occurrences, Stats};
