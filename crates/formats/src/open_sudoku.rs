//! OpenSudoku's XML: a `<game data="81 digits"/>` for each puzzle.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use crate::draft::Draft;
use crate::error::{Result, malformed};
use crate::{Format, line};

pub(crate) fn starts_document(line: &str) -> bool {
    let line = line.trim_start();
    (line.starts_with("<?xml") || line.starts_with("<opensudoku") || line.starts_with("<game "))
        && (line.contains("<opensudoku") || line.contains("<game "))
}

pub(crate) fn ends_document(line: &str) -> bool {
    line.contains("</opensudoku")
}

/// The puzzles in a document, each with its offset.
pub(crate) fn read(document: &str) -> Vec<(usize, Result<Draft>)> {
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
            Ok(Event::Eof) => return found,
            Ok(_) => {}
            Err(_) => {
                found.push((offset, Err(malformed("this XML is cut short or damaged"))));
                return found;
            }
        }
    }
}

fn read_game(tag: &BytesStart) -> Result<Draft> {
    let attribute = |name: &str| {
        let mut attributes = tag.attributes();
        let found = attributes
            .with_checks(false)
            .map_while(|attribute| attribute.ok())
            .find(|found| found.key.as_ref() == name.as_bytes())?;
        Some(found.unescape_value().ok()?.into_owned())
    };
    let data = attribute("data").ok_or_else(|| malformed("this game has no data attribute"))?;
    let comment = attribute("note").filter(|note| !note.is_empty());
    Ok(Draft { comment, ..Draft::new(Format::OpenSudoku, line::cells(data.trim())?) })
}
