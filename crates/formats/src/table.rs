//! A data set: a header that names the puzzle's column, then one puzzle in each row.

use csv_core::{ReadFieldResult, ReaderBuilder};
use kitewing_grid::{Layout, Position};

use crate::chars::is_cell;
use crate::draft::Draft;
use crate::error::{Result, malformed, too_large};
use crate::fields::{Fields, Role};
use crate::limits::TEXT_LINE_BYTES;
use crate::rules::Topic;
use crate::safe::looks_like_formula;
use crate::{Format, csv_field};

pub(crate) const HEADER: &str = "puzzle,values,candidates,layout,givens_known,name";

/// A quoted field may hold so many line ends before its quote counts as never closed.
const MOST_LINES: u64 = 100;

pub(crate) struct Table {
    splitter: csv_core::Reader,
    roles: Vec<Option<(Role, usize)>>,
    /// The places and the names of the columns that bear on the rules.
    rule_columns: Vec<(usize, String)>,
    /// A row whose quoted field runs on, and its first line.
    open_row: Option<(u64, String)>,
    has_rows: bool,
}

/// What a line under a header turned out to be.
pub(crate) enum TableLine {
    /// The end of a row, which started on this line.
    Row(u64, Box<Result<Draft>>),
    /// Part of a row, or an empty one.
    Nothing,
    /// No row of this table.
    Other,
    /// Not even the first row is one, so the header was only prose.
    NoTable,
}

impl Table {
    /// The table that this line starts, if it is a header.
    pub fn under(header: &str) -> Option<Self> {
        let header = header.trim_start_matches(['\u{feff}', '#', ' ']);
        let delimiter = [b'|', b';', b'\t', b',']
            .into_iter()
            .max_by_key(|&delimiter| header.bytes().filter(|&byte| byte == delimiter).count())?;
        let names = || header.split(char::from(delimiter));
        let holds_puzzles =
            |name: &str| matches!(Role::of(name), Some((Role::Puzzle | Role::Position, _)));
        let is_name = |name: &str| name.len() < 60 && name.split_whitespace().count() <= 5;
        if names().count() < 2 || !names().all(is_name) || !names().any(holds_puzzles) {
            return None;
        }
        let splitter = ReaderBuilder::new().delimiter(delimiter).build();
        let (roles, rule_columns) = Default::default();
        let mut table = Self { splitter, roles, rule_columns, open_row: None, has_rows: false };
        let columns = table.split(header)?;
        table.roles = columns.iter().map(|name| Role::of(name)).collect();
        table.rule_columns.extend((0..).zip(columns).filter(|(_, it)| Topic::of(it).is_some()));
        // Under "puzzle,,,," stands a grid, not a table.
        (names().filter(|name| !name.trim().is_empty()).count() >= 2).then_some(table)
    }

    pub const fn is_mid_row(&self) -> bool {
        self.open_row.is_some()
    }

    /// The fields of a row, unless it ends inside quotes.
    fn split(&mut self, row: &str) -> Option<Vec<String>> {
        self.splitter.reset();
        let line = [row.as_bytes(), b"\n"].concat();
        let (mut rest, mut field, mut fields) = (&line[..], vec![0; line.len()], Vec::new());
        while !rest.is_empty() {
            let (result, read, written) = self.splitter.read_field(rest, &mut field);
            let ReadFieldResult::Field { record_end } = result else { break };
            fields.push(String::from_utf8_lossy(&field[..written]).into_owned());
            if record_end {
                return Some(fields);
            }
            rest = &rest[read..];
        }
        row.is_empty().then_some(fields)
    }

    pub fn feed(&mut self, number: u64, line: &str, asked: Option<Layout>) -> TableLine {
        let (start, row) = match self.open_row.take() {
            Some((start, row)) => (start, row + "\n" + line),
            None => (number, line.to_owned()),
        };
        if row.len() > TEXT_LINE_BYTES {
            return TableLine::Row(start, Box::new(Err(too_large("the row", TEXT_LINE_BYTES))));
        }
        let Some(texts) = self.split(&row) else {
            self.open_row = Some((start, row));
            return if number - start < MOST_LINES { TableLine::Nothing } else { self.finish() };
        };
        if texts.iter().all(|text| text.trim().is_empty()) {
            return TableLine::Nothing;
        }
        let draft = self.read_row(&texts, asked);
        self.has_rows |= draft.is_some();
        match draft {
            Some(draft) => TableLine::Row(start, draft.into()),
            None if self.has_rows || texts.len() > 1 => TableLine::Other,
            None => TableLine::NoTable,
        }
    }

    fn read_row(&self, texts: &[String], asked: Option<Layout>) -> Option<Result<Draft>> {
        let mut fields = Fields::default();
        for (role, text) in self.roles.iter().zip(texts) {
            // A column named "clues" may hold their number, and one named "position" a rank.
            let is_long =
                text.len() >= 30 && !text.contains(' ') || text.matches(is_cell).count() >= 30;
            let is_rounded = text.contains("E+") || text.contains("e+");
            if let Some(role) =
                role.filter(|(role, _)| !role.holds_cells() || is_long || is_rounded)
            {
                fields.offer(role, unguarded(text).to_owned());
            }
        }
        for (index, name) in &self.rule_columns {
            fields.rules.note_text(name, texts.get(*index).map_or("", |text| unguarded(text)));
        }
        if texts.len() < 2 {
            None
        } else if fields.has_puzzle() {
            Some(fields.draft(Format::Csv, asked))
        } else {
            // Left to be read as a line, such a row would pass its solution off as the puzzle.
            let is_row =
                texts.len() >= self.roles.len() && texts.iter().any(|text| text.trim().len() == 81);
            is_row.then(|| Err(malformed("this row has no puzzle in the puzzle's column")))
        }
    }

    /// Gives up on a row that is still open.
    pub fn finish(&mut self) -> TableLine {
        self.open_row.take().map_or(TableLine::Nothing, |(start, row)| {
            let end = start + row.matches('\n').count() as u64;
            let message = format!("a quote opens here and is not closed by line {end}");
            TableLine::Row(start, Box::new(Err(malformed(message))))
        })
    }
}

/// Takes off what kept a spreadsheet from reading a field as a formula or a number.
fn unguarded(field: &str) -> &str {
    let as_formula = field.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    as_formula.or(field.strip_prefix('\'').filter(|_| looks_like_formula(field))).unwrap_or(field)
}

/// A row under [`HEADER`]. The values and candidates are there only where they add something.
/// A variant is its code.
pub(crate) fn write(position: &Position, name: Option<&str>) -> String {
    if position.rules().is_custom() {
        return format!(
            "{},,,,,{}",
            crate::link::own::write(position, None),
            csv_field(name.unwrap_or(""))
        );
    }
    let (givens, values) = (position.puzzle(), position.values().clone());
    let has_marks = position.has_eliminations();
    let values = if has_marks || values != givens { values.to_string() } else { String::new() };
    let candidates = if has_marks { position.possible().to_line() } else { String::new() };
    let (layout, known, name) =
        (position.layout(), position.givens_known(), csv_field(name.unwrap_or("")));
    format!("{givens},{values},{candidates},{layout},{known},{name}")
}
