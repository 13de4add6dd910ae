use std::fmt;

/// Text that does not name what it should.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    text: String,
    expected: &'static str,
}

impl ParseError {
    const LONGEST_QUOTE: usize = 90;

    /// Says that `text` is not `expected`, a phrase such as "a cell such as r1c2".
    pub fn new(text: &str, expected: &'static str) -> Self {
        Self { text: text.chars().take(Self::LONGEST_QUOTE).collect(), expected }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} is not {}", self.text, self.expected)
    }
}

impl std::error::Error for ParseError {}

/// The index, from 0, that the ASCII digit `1` to `9` stands for.
pub(crate) fn ordinal(byte: u8) -> Option<usize> {
    matches!(byte, b'1'..=b'9').then(|| usize::from(byte - b'1'))
}
