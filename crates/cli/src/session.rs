//! What every command shares.

use std::io::{self, Write};
use std::num::NonZeroU16;

use anyhow::{Context, Result};

/// The exit status. Of several, the greatest stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    #[default]
    Success,
    /// A puzzle has no or many solutions, is stuck or has a mistake, or a proof was refused.
    Failure,
    /// Bad usage or unreadable input.
    Error,
}

/// The options that every command takes.
#[derive(clap::Args)]
#[command(next_help_heading = "General")]
pub struct Session {
    /// How many puzzles to work on at once [default: all cores]
    #[arg(long, global = true, value_name = "N")]
    threads: Option<NonZeroU16>,
    /// Print no progress bar, and no messages but errors
    #[arg(long, short, global = true)]
    pub quiet: bool,
    /// When to use colour; auto respects NO_COLOR and pipes
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    pub color: clap::ColorChoice,
}

impl Session {
    /// Nested nets recurse, and a new thread's stack is much smaller than the first one's.
    const STACK_BYTES: usize = 8 << 20;

    pub fn threads(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        self.threads.map_or_else(cores, |threads| threads.get().into())
    }

    /// A pool of as many threads as were asked for.
    pub fn pool(&self) -> Result<rayon::ThreadPool> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads());
        pool.stack_size(Self::STACK_BYTES).build().context("cannot start the threads")
    }

    /// Says that a file was not written, lest it be taken for this run's output.
    pub fn note_kept(&self, file: &str) {
        self.note(format_args!("there is no result, so {file} is left as it was"));
    }

    /// Tells the user something on standard error, unless told to be quiet.
    pub fn note(&self, message: impl std::fmt::Display) {
        if !self.quiet {
            let _ = writeln!(io::stderr(), "{message}");
        }
    }
}
