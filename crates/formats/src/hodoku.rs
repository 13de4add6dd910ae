//! HoDoKu's library lines: `:technique:digits:grid:removed:…`, or just `grid:removed`.

use std::ops::Range;

use kitewing_grid::{Candidate, Cell, Digit, Position};

use crate::Format;
use crate::chars::{is_cell, is_digit};
use crate::draft::Draft;
use crate::error::{Result, malformed, quoted, wrong_length};
use crate::line::{Found, annotated};

/// Reads the position whose grid is this word of the line, if anything marks it as HoDoKu's.
pub(crate) fn read(line: &str, word: Range<usize>) -> Result<Option<Found>> {
    let (grid, after) = (&line[word.clone()], &line[word.end..]);
    if !grid.chars().all(|c| is_cell(c) || c == '+') {
        return Ok(None);
    }
    let start = library_start(&line[..word.start]);
    let fields = after.strip_prefix(':').map_or("", |rest| {
        let end = rest.find(['\t', '#', '"', ',', ';', '[', '`']).unwrap_or(rest.len());
        let fields = &rest[..end];
        fields.split_once(" layout=").map_or(fields, |(fields, _)| fields)
    });
    let removed = fields.split(':').next().unwrap_or("");
    let has_triples = removed.split(' ').any(|word| triple(word).is_some());
    let has_placed = grid.split('+').skip(1).any(|rest| rest.starts_with(is_digit));
    if start.is_none() && !has_placed && !has_triples {
        return Ok(None);
    }
    let mut draft = read_grid(grid)?;
    for word in removed.split_whitespace() {
        draft.remove(triple(word).ok_or_else(|| {
            malformed(format!(
                "{} is not a removed candidate (digit, row, column); \
                 if it is a comment, --from line reads the cells alone",
                quoted(word)
            ))
        })?);
    }
    // Prose may follow the last colon.
    let prose = fields.rsplit_once(':').map_or("", |(_, last)| last);
    let prose = if prose.starts_with(' ') { prose.len() } else { 0 };
    let end = word.end + usize::from(after.starts_with(':')) + fields.len() - prose;
    Ok(Some(Found { draft, range: start.unwrap_or(word.start)..end }))
}

/// Where `:technique:digits:` starts, if this text ends with it.
fn library_start(before: &str) -> Option<usize> {
    let mut fields = before.strip_suffix(':')?.rsplitn(3, ':');
    let (digits, technique, rest) = (fields.next()?, fields.next()?, fields.next()?);
    let is_code = |field: &str| field.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    (is_code(digits) && is_code(technique)).then_some(rest.len())
}

fn read_grid(grid: &str) -> Result<Draft> {
    let count = grid.chars().filter(|&c| c != '+').count();
    if count != 81 {
        return Err(wrong_length(count, "cell", 81));
    }
    let mut draft = Draft::empty(Format::Hodoku);
    let mut chars = grid.chars();
    for cell in Cell::all() {
        match chars.next() {
            Some('+') => {
                let digit = chars.next().and_then(Digit::from_char);
                let missing = || malformed(format!("no digit follows the + in {cell}"));
                draft.place(cell, digit.ok_or_else(missing)?);
            }
            c => c.and_then(Digit::from_char).into_iter().for_each(|digit| draft.give(cell, digit)),
        }
    }
    Ok(draft)
}

/// Reads a digit, a row and a column.
fn triple(word: &str) -> Option<Candidate> {
    let digits = <[u8; 3]>::try_from(word.as_bytes()).ok()?;
    let [digit, row, column] = digits.map(|byte| Digit::from_char(byte.into()));
    Some(Candidate::new(Cell::at(row?.index(), column?.index()), digit?))
}

pub(crate) fn write(position: &Position, comment: Option<&str>) -> String {
    let mut grid = String::new();
    for cell in Cell::all() {
        if !position.open().contains(cell) && !position.givens().contains(cell) {
            grid.push('+');
        }
        grid.push(position.value(cell).map_or('.', Digit::to_char));
    }
    let removed = *Position::from(position.values().clone()).marks() - *position.marks();
    let triples: Vec<String> = removed
        .iter()
        .map(|Candidate { cell, digit }| {
            format!("{digit}{}{}", cell.row_index() + 1, cell.column_index() + 1)
        })
        .collect();
    // HoDoKu counts the colons on the line.
    let comment = comment.map(|comment| comment.replace(':', "."));
    annotated(format!(":0000:x:{grid}:{}::", triples.join(" ")), position, comment.as_deref())
}
