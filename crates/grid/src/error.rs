use std::fmt;

use serde::Serialize;

/// Why something could not be done. It displays as a sentence fragment fit to show a user.
///
/// A puzzle with no solution or many is not an error to `solve`, `hint` or `check`: their results
/// say so.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Error {
    #[serde(rename = "code")]
    kind: ErrorKind,
    message: Box<str>,
    /// The line of the input, from 1.
    line: Option<u64>,
}

/// The causes of an [`Error`] that a program may want to tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input holds no puzzle.
    NoPuzzle,
    /// A line, row or grid has too few or too many cells.
    WrongLength,
    /// The format was recognised, but its content is damaged.
    Malformed,
    /// The input can be read in two ways.
    Ambiguous,
    /// The input needs rules, a format or a version that Kitewing lacks.
    Unsupported,
    /// A short link, which only its site's server can resolve.
    ShortLink,
    /// The input names one layout and the options another.
    LayoutConflict,
    /// The input is over a stated limit.
    TooLarge,
    /// The input is a picture or other binary data.
    NotText,
    /// Reading or writing failed.
    Io,
    /// A request, an option or a name is wrong.
    InvalidArgument,
    /// The puzzle has no solution.
    NoSolution,
    /// The puzzle has more than one solution.
    MultipleSolutions,
    /// The search used up its budget.
    OutOfBudget,
}

impl Error {
    /// An error of your own, to report in the same shape as Kitewing's.
    pub fn new(kind: ErrorKind, message: impl fmt::Display) -> Self {
        Self { kind, message: message.to_string().into(), line: None }
    }

    /// The same error, placed on a line of the input.
    #[must_use]
    pub fn at_line(self, line: u64) -> Self {
        Self { line: Some(line), ..self }
    }

    /// The cause.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// What is wrong, without the line.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The line of the input, from 1.
    pub fn line(&self) -> Option<u64> {
        self.line
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// A wrong request, option or name.
pub fn invalid(message: impl fmt::Display) -> Error {
    Error::new(ErrorKind::InvalidArgument, message)
}

/// Says that `text` is not `expected`, a phrase such as "a cell such as r1c2".
pub fn unexpected(text: &str, expected: &str) -> Error {
    const LONGEST_QUOTE: usize = 90;
    invalid(format!("{:?} is not {expected}", text.chars().take(LONGEST_QUOTE).collect::<String>()))
}
