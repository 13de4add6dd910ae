//! Sudoku Exchange's short codes. A character is a digit and then up to five blanks.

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
    let mut cells = String::new();
    for c in code.chars() {
        let number = c.to_digit(36).unwrap_or(0) + 26 * u32::from(c.is_ascii_lowercase());
        cells.extend(char::from_digit(number % 10, 10));
        cells.extend(std::iter::repeat_n('0', number as usize / 10));
    }
    let givens = line::cells(&cells).map_err(|_| damaged("Sudoku Exchange"))?;
    Ok(Draft::new(Format::SudokuExchange, givens))
}
