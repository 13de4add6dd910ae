//! Grids of nine rows: digits, pencil marks, spreadsheets and `.sdx` saves.

pub(crate) mod array;
mod block;
mod cells;
mod row;

pub(crate) use block::Block;
pub(crate) use cells::Grid;
use kitewing_grid::{Cell, Position};
pub(crate) use row::{Entry, Row, is_frame};

/// The givens and placed digits in a frame.
pub(crate) fn write_digits(position: &Position) -> String {
    framed(|cell| position.value(cell).map_or_else(|| ".".to_owned(), |digit| digit.to_string()))
}

/// The pencil marks in a frame, as forums post them.
pub(crate) fn write_marks(position: &Position) -> String {
    let possible = position.possible();
    framed(|cell| match possible.digits_in(cell) {
        digits if digits.is_empty() => ".".to_owned(),
        digits => digits.to_string(),
    })
}

fn framed(text_of: impl Fn(Cell) -> String) -> String {
    let texts: Vec<String> = Cell::all().map(text_of).collect();
    let widths: [usize; 9] = std::array::from_fn(|column| {
        texts.iter().skip(column).step_by(9).map(String::len).max().unwrap_or(1)
    });
    let stacks = widths.chunks(3).map(|stack| "-".repeat(stack.iter().sum::<usize>() + 4) + "+");
    let rule = format!("+{}", stacks.collect::<String>());
    let mut grid = rule.clone();
    for (index, row) in texts.chunks(9).enumerate() {
        grid += "\n|";
        for (column, (text, width)) in row.iter().zip(widths).enumerate() {
            grid += &format!(" {text:<width$}{}", if column % 3 == 2 { " |" } else { "" });
        }
        if index % 3 == 2 {
            grid += &format!("\n{rule}");
        }
    }
    grid
}
