//! The files in which other programs save their games.

pub(crate) mod gnome;
mod ksudoku;
pub(crate) mod libre;
mod open_sudoku;

use quick_xml::events::BytesStart;

use crate::draft::Draft;
use crate::error::{Result, malformed};
use crate::{Error, Format};

/// The format of the XML document that starts on this line.
pub(crate) fn xml_starting(line: &str) -> Option<Format> {
    let has = |tags: &[&str]| tags.iter().any(|tag| line.contains(tag));
    let starts = ["<?xml", "<!DOCTYPE", "<ksudoku", "<opensudoku", "<game "];
    if !starts.iter().any(|start| line.trim_start().starts_with(start)) {
        None
    } else if has(&["<ksudoku"]) {
        Some(Format::KSudoku)
    } else {
        has(&["<opensudoku", "<game "]).then_some(Format::OpenSudoku)
    }
}

pub(crate) fn ends_xml(line: &str) -> bool {
    line.contains("</opensudoku") || line.contains("</ksudoku")
}

/// The games in an XML document, each with its offset.
pub(crate) fn read_xml(format: Format, document: &str) -> Vec<(usize, Result<Draft>)> {
    match format {
        Format::KSudoku => vec![(0, ksudoku::read(document))],
        _ => open_sudoku::read(document),
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let found = tag.try_get_attribute(name).ok()??;
    Some(found.unescape_value().ok()?.into_owned()).filter(|value| !value.is_empty())
}

fn damaged_xml() -> Error {
    malformed("this XML is cut short or damaged")
}

fn damaged(program: &str) -> Error {
    malformed(format!("this {program} save is damaged"))
}
