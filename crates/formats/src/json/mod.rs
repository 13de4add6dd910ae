//! JSON: rows of cells, objects with named fields, and lists of either.
//!
//! Values stay unparsed until they are wanted, so a long path beside a puzzle costs no memory.

mod scanner;

use std::fmt;

use kitewing_grid::{Layout, Position};
pub(crate) use scanner::{Scanner, starts_value};
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;
use serde_json::{Value, json};

use crate::draft::Draft;
use crate::error::{Result, malformed, other_size, quoted, too_large, wrong_length};
use crate::fields::{Fields, Role, read_field};
use crate::limits::INFLATED_BYTES;
use crate::link::{coach, other_rules, pad};
use crate::safe::json_text;
use crate::{ErrorCode, Format, line};

/// After so many errors in one value, the rest of it is taken to be no puzzles at all.
const MOST_ERRORS: usize = 1000;

/// Calls a function for each member of an array or an object, with its key if it has one.
struct Members<F>(F);

impl<'a, F: FnMut(&str, &'a str)> Visitor<'a> for Members<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut items: A) -> std::result::Result<(), A::Error> {
        while let Some(item) = items.next_element::<&RawValue>()? {
            self.0("", item.get());
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut entries: A) -> std::result::Result<(), A::Error> {
        while let Some((key, value)) = entries.next_entry::<String, &RawValue>()? {
            self.0(&key, value.get());
        }
        Ok(())
    }
}

/// Visits the members of valid JSON. Anything but an array or an object has none.
fn for_members<'a>(json: &'a str, visit: &mut dyn FnMut(&str, &'a str)) {
    drop(serde_json::Deserializer::from_str(json).deserialize_any(Members(visit)));
}

/// The first items of an array: enough to tell a grid from a list.
fn first_items(json: &str) -> Vec<&str> {
    let mut items = Vec::new();
    if json.starts_with('[') {
        for_members(json, &mut |_, item| items.extend((items.len() < 1000).then_some(item)));
    }
    items
}

/// A string's content, or any other value as it is written.
fn text_of(json: &str) -> String {
    serde_json::from_str::<Option<String>>(json)
        .map_or_else(|_| json.to_owned(), Option::unwrap_or_default)
}

/// The positions in a text, each with its offset. The outer error says that it is not JSON.
pub(crate) fn read(text: &str, asked: Option<Layout>) -> Result<Vec<(usize, Result<Draft>)>> {
    let mut search = Search { origin: text.as_ptr().addr(), asked, found: Vec::new(), errors: 0 };
    let values = serde_json::Deserializer::from_str(
        text.trim_start_matches('\u{feff}').trim_end().trim_end_matches(','),
    );
    for value in values.into_iter::<&RawValue>() {
        let value = value.map_err(|error| {
            let fault = if error.is_eof() { "cut short" } else { "damaged" };
            let (line, column) = (error.line(), error.column());
            malformed(format!("this JSON is {fault}, at its line {line}, column {column}"))
        })?;
        search.visit(value.get(), 0);
    }
    Ok(search.found)
}

struct Search {
    origin: usize,
    asked: Option<Layout>,
    found: Vec<(usize, Result<Draft>)>,
    errors: usize,
}

impl Search {
    fn visit(&mut self, json: &str, depth: usize) {
        // Each level is scanned again, so only the first few are searched.
        if depth > 4 || self.errors >= MOST_ERRORS {
            return;
        }
        let draft = match json.as_bytes().first() {
            Some(b'{') => read_object(json, self.asked),
            Some(b'[') => cells_of(json)
                .map(|cells| line::cells(&cells?).map(|givens| Draft::new(Format::Json, givens))),
            _ => Some(text_of(json)).filter(|text| is_position(text)).map(|text| read_field(&text)),
        };
        match draft {
            Some(draft) => {
                self.errors += usize::from(draft.is_err());
                self.found.push((json.as_ptr().addr() - self.origin, draft));
            }
            None => for_members(json, &mut |key, member| {
                let is_answer = ["solution", "solved", "answer"]
                    .iter()
                    .any(|name| key.to_lowercase().contains(name));
                if !is_answer {
                    self.visit(member, depth + 1);
                }
            }),
        }
    }
}

/// Whether a string that no field's name vouches for is meant as a position.
fn is_position(text: &str) -> bool {
    (60..INFLATED_BYTES).contains(&text.len())
        && text.matches(crate::chars::is_cell).count() * 4 >= text.len() * 3
}

fn read_object(json: &str, asked: Option<Layout>) -> Option<Result<Draft>> {
    let mut fields = Fields::default();
    let mut site: Option<fn(&Value) -> Result<Draft>> = None;
    let (mut fault, mut failure) = (None, None);
    for_members(json, &mut |key, value| match (key, Role::of(key)) {
        ("givenDigits", _) => site = Some(coach::read_json),
        ("grid", _)
            if value
                .trim_start_matches(|c: char| c == '[' || c.is_whitespace())
                .starts_with('{') =>
        {
            site = Some(pad::read_json);
        }
        ("cages" | "thermos" | "thermometers" | "arrows", _) if !first_items(value).is_empty() => {
            fault = Some(other_rules(key));
        }
        ("error", _) if value.starts_with('{') => failure = Some(value),
        (_, Some(role @ (Role::Layout | Role::GivensKnown | Role::Name, _)))
            if !value.starts_with(['{', '[']) =>
        {
            fields.offer(role, text_of(value));
        }
        (_, Some(role)) => match cells_of(value) {
            Some(Ok(cells)) => fields.offer(role, cells),
            Some(Err(error)) => fault = Some(error.within(key)),
            None if value.starts_with('"') && (value.len() > 20 || key == "puzzle") => {
                fields.offer(role, text_of(value));
            }
            None => {}
        },
        _ => {}
    });
    if let Some(read) = site {
        let parsed =
            (json.len() <= INFLATED_BYTES).then(|| serde_json::from_str(json).ok()).flatten();
        return Some(
            parsed
                .map_or_else(|| Err(too_large("the puzzle", INFLATED_BYTES)), |value| read(&value)),
        );
    }
    if fields.has_puzzle() && fault.is_none() {
        return Some(fields.draft(Format::Json, asked));
    }
    let earlier = failure
        .map(|_| ErrorCode::NoPuzzle.error("this is an earlier command's error, not a puzzle"));
    fault.or(earlier).map(Err)
}

/// The 81 characters for an array of cells or of rows. `None` for any other value.
fn cells_of(json: &str) -> Option<Result<String>> {
    let items = first_items(json);
    let is_cell = |item: &&str| !item.starts_with(['[', '{']) && item.len() <= 8;
    if items.len() >= 30 && items.iter().all(is_cell) {
        return Some(items.into_iter().map(cell_of).collect());
    }
    let row_of = |item: &&str| match first_items(item) {
        cells if (4..30).contains(&cells.len()) && cells.iter().all(is_cell) => {
            Some(cells.into_iter().map(cell_of).collect())
        }
        _ => Some(text_of(item))
            .filter(|row| {
                item.starts_with('"')
                    && (4..30).contains(&row.len())
                    && row.chars().all(crate::chars::is_cell)
            })
            .map(Ok),
    };
    let rows: Vec<Result<String>> = items.iter().map(row_of).collect::<Option<_>>()?;
    (rows.len() >= 4).then(|| join_rows(rows))
}

fn join_rows(rows: Vec<Result<String>>) -> Result<String> {
    let count = rows.len();
    if count != 9 {
        let is_square = rows.iter().flatten().all(|row| row.len() == count);
        return Err(if is_square { other_size(count) } else { wrong_length(count, "row", 9) });
    }
    let whole = |(index, row): (usize, Result<String>)| match row? {
        row if row.len() == 9 => Ok(row),
        row => Err(wrong_length(row.len(), "cell", 9).within(&format!("row {}", index + 1))),
    };
    rows.into_iter().enumerate().map(whole).collect()
}

fn cell_of(json: &str) -> Result<char> {
    match text_of(json).trim().trim_end_matches(".0").as_bytes() {
        [] => Ok('.'),
        &[byte] if crate::chars::is_cell(byte.into()) => {
            Ok(if byte.is_ascii_digit() { byte.into() } else { '.' })
        }
        _ => Err(malformed(format!("a cell holds {}, expected 0 to 9", quoted(json)))),
    }
}

pub(crate) fn write(position: &Position, name: Option<&str>) -> String {
    let name = name.map_or_else(String::new, |name| {
        format!(r#","name":{}"#, json_text(&json!(name).to_string()))
    });
    format!(
        r#"{{"givens":"{}","values":"{}","candidates":"{}","layout":"{}","givens_known":{}{name}}}"#,
        position.puzzle(),
        position.values(),
        position.possible().to_line(),
        position.layout(),
        position.givens_known(),
    )
}
