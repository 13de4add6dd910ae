use std::fmt;

/// Why a record could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorCode {
    /// The input holds no puzzle.
    NoPuzzle,
    /// A line, row or grid has too few or too many cells.
    WrongLength,
    /// The format was recognised, but its content is damaged.
    Malformed,
    /// Two readings are possible.
    Ambiguous,
    /// The puzzle has other rules or another size, or the format is one that Kitewing lacks.
    Unsupported,
    /// A short link, which only its site's server can resolve.
    ShortLink,
    /// The input names one layout and the options another.
    LayoutConflict,
    /// One of the [`limits`](crate::limits) was passed.
    TooLarge,
    /// A picture or other binary data.
    NotText,
    /// The input itself failed, or its compression is damaged.
    Io,
}

impl ErrorCode {
    /// The stable name, for JSON.
    pub const fn id(self) -> &'static str {
        match self {
            Self::NoPuzzle => "no-puzzle",
            Self::WrongLength => "wrong-length",
            Self::Malformed => "malformed",
            Self::Ambiguous => "ambiguous",
            Self::Unsupported => "unsupported",
            Self::ShortLink => "short-link",
            Self::LayoutConflict => "layout-conflict",
            Self::TooLarge => "too-large",
            Self::NotText => "not-text",
            Self::Io => "io",
        }
    }

    pub(crate) fn error(self, message: impl Into<String>) -> ReadError {
        ReadError { code: self, message: message.into(), line: None }
    }
}

/// An unreadable record. It displays as `line 3: 80 cells, expected 81`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    code: ErrorCode,
    message: String,
    line: Option<u64>,
}

pub(crate) type Result<T> = std::result::Result<T, ReadError>;

impl ReadError {
    /// The kind of fault.
    pub const fn code(&self) -> ErrorCode {
        self.code
    }

    /// The cause, without the line. It holds no control characters.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The line, from 1, unless the fault lies with the whole input.
    pub const fn line(&self) -> Option<u64> {
        self.line
    }

    /// The same error, said to lie in this part of the record.
    pub(crate) fn within(self, part: &str) -> Self {
        Self { message: format!("{}: {}", crate::terminal_text(part), self.message), ..self }
    }

    /// The same error, on this line unless it already has one.
    pub(crate) fn at(self, line: u64) -> Self {
        Self { line: self.line.or(Some(line)), ..self }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for ReadError {}

pub(crate) fn malformed(message: impl Into<String>) -> ReadError {
    ErrorCode::Malformed.error(message)
}

/// Says "80 cells, expected 81", where `unit` is "cell".
pub(crate) fn wrong_length(found: usize, unit: &str, expected: usize) -> ReadError {
    let plural = if found == 1 { "" } else { "s" };
    ErrorCode::WrongLength.error(format!("{found} {unit}{plural}, expected {expected}"))
}

pub(crate) fn other_size(side: usize) -> ReadError {
    ErrorCode::Unsupported.error(format!("this is a {side}×{side} grid; Kitewing solves 9×9 only"))
}

pub(crate) fn too_large(what: &str, limit: usize) -> ReadError {
    ErrorCode::TooLarge.error(format!("{what} is over the limit of {} MiB", limit >> 20))
}

/// The user's text as it may stand in a message: quoted, short and harmless.
pub(crate) fn quoted(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    let more = if start.len() < text.len() { "…" } else { "" };
    format!("\"{}{more}\"", crate::terminal_text(&start))
}
