//! What a run tells the person who started it.

use std::io::{self, Write};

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

/// Standard error.
#[derive(Clone, Copy)]
pub struct Console {
    /// Whether to say nothing but errors.
    pub quiet: bool,
}

impl Console {
    /// Says that a file was not written, lest it be taken for this run's output.
    pub fn note_kept(self, file: &str) {
        self.note(format_args!("there is no result, so {file} is left as it was"));
    }

    /// Tells the user something on standard error, unless told to be quiet.
    pub fn note(self, message: impl std::fmt::Display) {
        if !self.quiet {
            let _ = writeln!(io::stderr(), "{message}");
        }
    }
}
