//! Finds where a JSON value ends, a line at a time and without parsing it.

use crate::error::Result;
use crate::limits::NESTING;
use crate::{Error, ErrorKind};

/// Whether a JSON object or array seems to start on this line.
pub(crate) fn starts_value(line: &str) -> bool {
    let mut chars = line.chars().filter(|&c| !c.is_whitespace() && c != '\u{feff}');
    match (chars.next(), chars.next()) {
        (Some('{'), None | Some('"')) => true,
        (Some('['), next) => next.is_none_or(|c| "[{\"n-".contains(c) || c.is_ascii_digit()),
        _ => false,
    }
}

/// The rest of a script from the first object, or list of objects, that it assigns.
pub(crate) fn assigned_value(script: &str) -> Option<&str> {
    let mut values = script.match_indices('=').map(|(at, _)| script[at + 1..].trim_start());
    values.find(|value| {
        let inner = value.strip_prefix('[').unwrap_or(value).trim_start();
        inner.starts_with('{') && starts_value(inner)
    })
}

#[derive(Default)]
pub(crate) struct Scanner {
    depth: usize,
    is_open: bool,
}

impl Scanner {
    /// Whether the value runs on past this line. It does not where the line cannot be JSON.
    pub fn runs_on(&mut self, line: &str) -> Result<bool> {
        self.is_open = false;
        let mut bytes = line.trim_start_matches('\u{feff}').bytes();
        while let Some(byte) = bytes.next() {
            match byte {
                b'[' | b'{' if self.depth == NESTING => {
                    let message = format!("the JSON nests deeper than the limit of {NESTING}");
                    return Err(Error::new(ErrorKind::TooLarge, message));
                }
                b'[' | b'{' => self.depth += 1,
                b']' | b'}' => self.depth = self.depth.saturating_sub(1),
                b'"' if !pass_string(&mut bytes) => return Ok(false),
                _ if b"\"0123456789 \t,:.+-eEtrufalsn".contains(&byte) => {}
                _ => return Ok(false),
            }
        }
        self.is_open = self.depth > 0;
        Ok(self.is_open)
    }

    /// Whether all so far may be JSON, and more is due.
    pub const fn is_open(&self) -> bool {
        self.is_open
    }
}

/// Whether the string ends on this line.
fn pass_string(bytes: &mut impl Iterator<Item = u8>) -> bool {
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => return true,
            b'\\' => drop(bytes.next()),
            _ => {}
        }
    }
    false
}
