use kitewing_grid::{Error, ErrorKind, Rulebook};

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Says where an error lies.
pub(crate) trait Locate {
    /// In this part of the record.
    fn within(self, part: &str) -> Self;

    /// On this line, unless it already has one.
    fn at(self, line: u64) -> Self;
}

impl Locate for Error {
    fn within(self, part: &str) -> Self {
        Self::new(self.kind(), format!("{}: {self}", crate::terminal_text(part)))
    }

    fn at(self, line: u64) -> Self {
        if self.line().is_some() { self } else { self.at_line(line) }
    }
}

pub(crate) fn malformed(message: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Malformed, message)
}

/// Says "80 cells, expected 81", where `unit` is "cell".
pub(crate) fn wrong_length(found: usize, unit: &str, expected: usize) -> Error {
    let plural = if found == 1 { "" } else { "s" };
    Error::new(ErrorKind::WrongLength, format!("{found} {unit}{plural}, expected {expected}"))
}

pub(crate) fn other_size(side: usize) -> Error {
    let advice = "4×4 and 6×6 are read from one line, and any size from f-puzzles or Solo";
    let message =
        format!("this is a {side}×{side} grid, in a form that is read only for 9×9; {advice}");
    Rulebook::check_size(side).err().unwrap_or_else(|| Error::new(ErrorKind::Unsupported, message))
}

pub(crate) fn too_large(what: &str, limit: usize) -> Error {
    Error::new(ErrorKind::TooLarge, format!("{what} is over the limit of {} MiB", limit >> 20))
}

/// The user's text as it may stand in a message: quoted, short and harmless.
pub(crate) fn quoted(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    let more = if start.len() < text.len() { "…" } else { "" };
    format!("\"{}{more}\"", crate::terminal_text(&start))
}
