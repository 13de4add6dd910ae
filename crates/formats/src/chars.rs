//! What the characters of a puzzle mean.

use std::borrow::Cow;

use kitewing_grid::{Digit, DigitSet};

/// Whether this character stands for an empty cell.
pub(crate) const fn is_blank(c: char) -> bool {
    matches!(c, '.' | '0' | '-' | '*' | '_' | 'X' | 'x' | '?')
}

/// Whether this character stands for a cell, filled or empty.
pub(crate) const fn is_cell(c: char) -> bool {
    c.is_ascii_digit() || is_blank(c)
}

pub(crate) const fn is_digit(c: char) -> bool {
    matches!(c, '1'..='9')
}

/// The set that these characters list, unless one is no digit or comes twice.
pub(crate) fn digit_set(digits: impl IntoIterator<Item = char>) -> Option<DigitSet> {
    digits.into_iter().try_fold(DigitSet::EMPTY, |set, c| {
        Digit::from_char(c).filter(|&digit| !set.contains(digit)).map(|digit| set.with(digit))
    })
}

/// What a character was before an editor, a web page or a keyboard dressed it up.
fn plain(c: char) -> impl Iterator<Item = char> {
    let shifted = |zero: char, to: char| char::from_u32(c as u32 - zero as u32 + to as u32);
    let (plain, count) = match c {
        '…' | '⋯' => ('.', 3),
        '‥' => ('.', 2),
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => (c, 0),
        '\u{2060}' | '\u{feff}' | '\u{1a}' => (c, 0),
        '！'..='～' => (shifted('！', '!').unwrap_or(c), 1),
        '٠'..='٩' => (shifted('٠', '0').unwrap_or(c), 1),
        '۰'..='۹' => (shifted('۰', '0').unwrap_or(c), 1),
        '०'..='९' => (shifted('०', '0').unwrap_or(c), 1),
        '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' | '○' | '〇' => ('.', 1),
        '‐'..='―' | '−' => ('-', 1),
        '×' => ('x', 1),
        '“' | '”' | '„' => ('"', 1),
        '‘' | '’' => ('\'', 1),
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => ('|', 1),
        '─'..='╿' => ('+', 1),
        _ if c.is_whitespace() && c != '\t' => (' ', 1),
        _ => (c, 1),
    };
    std::iter::repeat_n(plain, count)
}

/// A line in the plain characters that the parsers know, with the way back to the user's own.
pub(crate) struct Text<'a> {
    pub original: &'a str,
    pub plain: Cow<'a, str>,
}

impl<'a> Text<'a> {
    pub fn new(original: &'a str) -> Self {
        let as_is = original.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t'));
        let plain =
            if as_is { original.into() } else { original.chars().flat_map(plain).collect() };
        Self { original, plain }
    }

    /// The user's own text before and after this range of the plain text.
    pub fn around(&self, range: std::ops::Range<usize>) -> (&'a str, &'a str) {
        (&self.original[..self.offset(range.start)], &self.original[self.offset(range.end)..])
    }

    fn offset(&self, plain_offset: usize) -> usize {
        if matches!(self.plain, Cow::Borrowed(_)) {
            return plain_offset;
        }
        let mut passed = 0;
        let reached = self.original.char_indices().find(|&(_, c)| {
            let reached = passed >= plain_offset;
            passed += plain(c).map(char::len_utf8).sum::<usize>();
            reached
        });
        reached.map_or(self.original.len(), |(offset, _)| offset)
    }
}

/// Reads a line as UTF-8 or, failing that, as Windows-1252.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| yore::code_pages::CP1252.decode(bytes), Cow::Borrowed)
}
