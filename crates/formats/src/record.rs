use kitewing_grid::{Layout, Position, Puzzle};

use crate::Format;

/// One puzzle or position that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) puzzle: Puzzle,
    /// Present only where the givens do not tell all.
    pub(crate) progress: Option<Box<Position>>,
    pub(crate) comment: Option<Box<str>>,
    pub(crate) written_rules: Option<Box<str>>,
    /// Whether a comment above it shows that it does not continue the record before.
    pub(crate) is_set_apart: bool,
    pub(crate) line: u64,
    pub(crate) format: Format,
}

impl Record {
    /// The givens. Unless the record [`is_plain`](Self::is_plain), the position says more.
    #[inline]
    pub const fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Whether the record is its givens and no more: no placed digit and no candidate removed.
    #[inline]
    pub const fn is_plain(&self) -> bool {
        self.progress.is_none()
    }

    /// The whole position. For a plain record it is built on each call.
    pub fn position(&self) -> Position {
        self.progress.as_deref().cloned().unwrap_or_else(|| self.puzzle.clone().into())
    }

    /// The houses in play.
    #[inline]
    pub fn layout(&self) -> Layout {
        self.puzzle.layout()
    }

    /// The name or comment that came with the puzzle. It is the user's text: see
    /// [`terminal_text`](crate::terminal_text) and [`csv_field`](crate::csv_field).
    pub fn comment(&self) -> Option<&str> {
        self.comment.as_deref()
    }

    /// Rules that came with the puzzle in prose, and so were not applied.
    pub fn written_rules(&self) -> Option<&str> {
        self.written_rules.as_deref()
    }

    /// The line on which the record starts, from 1.
    pub const fn line(&self) -> u64 {
        self.line
    }

    /// The format it was written in.
    pub const fn format(&self) -> Format {
        self.format
    }
}
