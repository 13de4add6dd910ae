//! The moves that follow the grid in a Simple Sudoku `.ss` file.

use kitewing_grid::{Candidate, Cell, Digit};

use crate::Format;
use crate::draft::Draft;
use crate::error::{Result, malformed, quoted};

/// Whether a line has the shape of `I019` or `E04003`.
pub(crate) fn is_move(line: &str) -> bool {
    let is_number = |number: &str| number.bytes().all(|byte| byte.is_ascii_digit());
    matches!((line.bytes().next(), line.len()), (Some(b'I'), 4) | (Some(b'E'), 6))
        && is_number(&line[1..])
}

/// Plays a line that [`is_move`].
pub(crate) fn play(mut draft: Draft, line: &str) -> Result<Draft> {
    let cell = line[1..3].parse().ok().filter(|&index| index < 81).map(Cell::from_index);
    let digit = line[3..].parse().ok().and_then(Digit::new);
    let (Some(cell), Some(digit)) = (cell, digit) else {
        let line = quoted(line);
        return Err(malformed(format!("{line} names no cell from 00 to 80 and digit from 1 to 9")));
    };
    draft.format = Format::Ss;
    if line.starts_with('I') {
        draft.place(cell, digit);
    } else {
        draft.remove(Candidate::new(cell, digit));
    }
    Ok(draft)
}
