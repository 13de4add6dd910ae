//! OpenSudoku's XML: a `<game data="…"/>` for each puzzle, or each game in progress.

use kitewing_grid::{Cell, Digit, DigitSet};
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::{attribute, damaged, damaged_xml};
use crate::chars::digit_set;
use crate::draft::Draft;
use crate::error::{Result, malformed, quoted};
use crate::{Error, ErrorKind, Format, line};

/// The puzzles in a document, each with its offset.
pub(super) fn read(document: &str) -> Vec<(usize, Result<Draft>)> {
    let mut reader = Reader::from_str(document);
    reader.config_mut().allow_unmatched_ends = true;
    let mut found = Vec::new();
    let mut collection: Option<String> = None;
    loop {
        let offset = reader.buffer_position() as usize;
        match reader.read_event() {
            Ok(Event::Empty(tag) | Event::Start(tag)) if tag.name().as_ref() == b"game" => {
                let named =
                    |draft: Draft| Draft { comment: draft.comment.or(collection.clone()), ..draft };
                found.push((offset, read_game(&tag).map(named)));
            }
            Ok(Event::Start(tag)) if tag.name().as_ref() == b"name" => {
                let name = reader.read_text(tag.name()).ok().filter(|name| name.len() <= 200);
                collection = name
                    .and_then(|name| Some(quick_xml::escape::unescape(&name).ok()?.into_owned()));
            }
            Ok(Event::Start(tag)) if tag.name().as_ref() == b"folder" => {
                collection = attribute(&tag, "name");
            }
            Ok(Event::Eof) => return found,
            Ok(_) => {}
            Err(_) => {
                found.push((offset, Err(damaged_xml())));
                return found;
            }
        }
    }
}

fn read_game(tag: &BytesStart) -> Result<Draft> {
    let data =
        attribute(tag, "data").ok_or_else(|| malformed("this game has no data attribute"))?;
    let draft = match data.trim().strip_prefix("version:") {
        Some(rest) => read_progress(rest.trim_start())?,
        None => Draft::new(Format::OpenSudoku, line::cells(data.trim())?),
    };
    Ok(Draft { comment: attribute(tag, "note").or(attribute(tag, "user_note")), ..draft })
}

/// After the version, each cell has its digit, its marks and whether it can be edited. Version 4
/// adds a second kind of marks, and version 5 a color.
fn read_progress(data: &str) -> Result<Draft> {
    let (version, cells) = data.split_once(char::is_whitespace).unwrap_or((data, ""));
    let (kinds_of_marks, width) = match version {
        "1" | "2" | "3" => (1, 3),
        "4" => (2, 4),
        "5" => (2, 5),
        _ => {
            let message = format!("Kitewing lacks OpenSudoku's version {}", quoted(version));
            return Err(Error::new(ErrorKind::Unsupported, message));
        }
    };
    let marks = |field: &&str| match version {
        "1" => digit_set(field.chars().filter(|c| !",-".contains(*c))),
        _ => field.parse().ok().filter(|&mask| mask < 1 << 9).map(DigitSet::from_bits),
    };
    let fields: Vec<&str> = cells.trim().split('|').filter(|field| !field.is_empty()).collect();
    let mut draft = Draft::empty(Format::OpenSudoku);
    let enter = |(cell, fields): (Cell, &[&str])| {
        match (fields[0].parse().ok()?, fields[width - 1]) {
            // Players keep their candidates in either kind, so neither alone rules a digit out.
            (0, _) => {
                let kinds = fields[1..=kinds_of_marks].iter().map(marks);
                draft.pencil(cell, kinds.collect::<Option<DigitSet>>()?);
            }
            (value, "0") => draft.give(cell, Digit::new(value)?),
            (value, _) => draft.place(cell, Digit::new(value)?),
        }
        Some(())
    };
    let entered = Cell::all().zip(fields.chunks_exact(width)).try_for_each(enter);
    entered.filter(|()| fields.len() == 81 * width).ok_or_else(|| damaged("OpenSudoku"))?;
    Ok(draft)
}
