//! A grid as an array of cells, or of rows.

use kitewing_grid::Digit;

use super::values::{first_items, text_of};
use crate::chars::is_cell;
use crate::error::{Locate, Result, malformed, other_size, quoted, wrong_length};
use crate::grid::{Entry, array};

/// The 81 characters for an array of cells or of rows. `None` for any other value.
pub(super) fn cells_of(json: &str) -> Option<Result<String>> {
    let items = first_items(json);
    let is_scalar = |item: &&str| !item.starts_with(['[', '{']) && item.len() <= 8;
    let row_of = |item: &&str| match first_items(item) {
        cells if (4..30).contains(&cells.len()) && cells.iter().all(is_scalar) => {
            Some(cells.into_iter().map(entry_of).collect())
        }
        _ => Some(text_of(item))
            .filter(|row| {
                item.starts_with('"') && (4..30).contains(&row.len()) && row.chars().all(is_cell)
            })
            .map(|row| row.chars().map(|c| entry_of(&format!("\"{c}\""))).collect()),
    };
    let entries = if items.len() >= 30 && items.iter().all(is_scalar) {
        items.into_iter().map(entry_of).collect()
    } else {
        let rows: Vec<_> = items.iter().map(row_of).collect::<Option<_>>()?;
        (rows.len() >= 4).then(|| join_rows(rows))?
    };
    let digits = entries.and_then(|entries| array::digits(&entries));
    Some(digits.map(|digits| digits.iter().map(|it| it.map_or('.', Digit::to_char)).collect()))
}

fn join_rows(rows: Vec<Result<Vec<Entry>>>) -> Result<Vec<Entry>> {
    let count = rows.len();
    if count != 9 {
        let is_square = rows.iter().flatten().all(|row| row.len() == count);
        return Err(if is_square { other_size(count) } else { wrong_length(count, "row", 9) });
    }
    let mut entries = Vec::new();
    for (row, number) in rows.into_iter().zip(1..) {
        match row? {
            row if row.len() == 9 => entries.extend(row),
            row => return Err(wrong_length(row.len(), "cell", 9).within(&format!("row {number}"))),
        }
    }
    Ok(entries)
}

fn entry_of(json: &str) -> Result<Entry> {
    let is_number = |entry: &Entry| {
        entry.digits.is_empty()
            || entry.digits.len() == 1
                && text_of(json).trim().parse::<f64>().is_ok_and(|it| it < 10.0)
    };
    let error = || malformed(format!("a cell holds {}, expected 0 to 9", quoted(&text_of(json))));
    array::literal(json).filter(is_number).ok_or_else(error)
}
