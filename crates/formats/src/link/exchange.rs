//! Sudoku Exchange's short codes. A character is a digit and then up to five blanks.

use kitewing_grid::Puzzle;

use super::damaged;
use crate::draft::Draft;
use crate::error::Result;
use crate::{Format, line};

/// The code in a share link.
pub(super) fn code_in(address: &str) -> Option<&str> {
    let (_, query) = address.split_once("sudokuexchange.com/")?.1.split_once('?')?;
    let code = query.split('&').find_map(|parameter| parameter.strip_prefix("s="))?;
    let code = code.split(|c: char| !c.is_ascii_alphanumeric() && c != '.').next()?;
    Some(if code.len() == 81 { code } else { code.trim_end_matches('.') })
}

pub(super) fn read(code: &str) -> Result<Draft> {
    let givens = line::cells(&code.chars().flat_map(cells).collect::<String>());
    Ok(Draft::new(Format::SudokuExchange, givens.map_err(|_| damaged("Sudoku Exchange"))?))
}

/// The cells at the start of a code, which end after 81 or at a star, and what follows them.
pub(super) fn leading_cells(code: &str) -> Option<(Puzzle, &str)> {
    let mut line = String::new();
    let mut takes = |c: char| {
        line.len() < 81 && c.is_ascii_alphanumeric() && {
            line.extend(cells(c));
            true
        }
    };
    let rest = &code[code.find(|c| !takes(c)).unwrap_or(code.len())..];
    let is_whole = line.len() == 81 || rest.starts_with('*');
    Some((line::cells(&format!("{line:0<81}")).ok().filter(|_| is_whole)?, rest))
}

fn cells(c: char) -> impl Iterator<Item = char> {
    let number = c.to_digit(36).unwrap_or(0) + 26 * u32::from(c.is_ascii_lowercase());
    char::from_digit(number % 10, 10)
        .into_iter()
        .chain(std::iter::repeat_n('0', number as usize / 10))
}
