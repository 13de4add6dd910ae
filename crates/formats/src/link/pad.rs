//! The links of f-puzzles, which SudokuPad opens too: lz-string of JSON.

use kitewing_grid::{Candidate, Cell, CellSet, Digit, DigitSet, HouseKind, Position};
use serde_json::{Value, json};

use super::damaged;
use crate::draft::Draft;
use crate::error::{Result, malformed, other_size, quoted};
use crate::json::{is_unset, items};
use crate::limits::PAD_CODE_BYTES;
use crate::rules::{self, Rules, Topic};
use crate::{Caption, Error, ErrorKind, Format};

const DIAGONALS: [&str; 2] = ["diagonal-", "diagonal+"];

/// The keys that add no rule. An unknown one is refused, drawings too: setters draw their own rules.
const HARMLESS: [&str; 12] = [
    "size",
    "grid",
    "title",
    "author",
    "solution",
    "highlightConflicts",
    "successMessage",
    "truecandidatesoptions",
    "disabledlogic",
    "fogofwar",
    "foglight",
    "triggereffect",
];

pub(super) fn read(code: &str) -> Result<Draft> {
    let code = code.split(|c: char| !c.is_ascii_alphanumeric() && c != '+' && c != '/').next();
    let code = code.unwrap_or_default();
    if code.len() > PAD_CODE_BYTES {
        let message = format!("the link is over the limit of {} KiB", PAD_CODE_BYTES >> 10);
        return Err(Error::new(ErrorKind::TooLarge, message));
    }
    let json = String::from_utf16_lossy(&lz_str::decompress_from_base64(code).unwrap_or_default());
    read_json(&serde_json::from_str(&json).map_err(|_| damaged("SudokuPad"))?)
}

pub(crate) fn read_json(puzzle: &Value) -> Result<Draft> {
    let rows = items(&puzzle["grid"]);
    let size = puzzle["size"].as_u64().map_or(rows.len(), |size| size as usize);
    if size != 9 && size > 0 {
        return Err(other_size(size));
    }
    if rows.len() != 9 || rows.iter().any(|row| items(row).len() != 9) {
        return Err(malformed("the grid of this f-puzzles puzzle is not nine rows of nine cells"));
    }
    let entries = || Cell::all().zip(rows.iter().flat_map(items));
    let mut rules = read_rules(puzzle);
    let boxes: Vec<u64> = entries()
        .map(|(cell, entry)| {
            entry["region"]
                .as_u64()
                .unwrap_or(kitewing_grid::Rules::CLASSIC.block(cell).number() as u64 - 1)
        })
        .collect();
    rules.check_boxes(&boxes);
    if entries().any(|(_, entry)| entry.get("region").is_some_and(Value::is_null)) {
        rules.refuse("no box");
    }
    let title = details(puzzle).find(|(name, _)| *name == "title").map(|(_, title)| title);
    let comment = puzzle["title"].as_str().or(title.as_ref().and_then(Value::as_str));
    let mut draft = rules.apply(Draft::empty(Format::SudokuPad))?;
    draft.comment = comment.map(str::to_owned);
    // Some tools write values and never the flag.
    let marks_givens = entries().any(|(_, entry)| entry["given"].is_boolean());
    for (cell, entry) in entries() {
        let digit = |value: &Value| {
            let number = value.as_u64().or_else(|| value.as_str()?.parse().ok());
            let digit = number.and_then(|number| Digit::new(number.try_into().ok()?));
            digit.ok_or_else(|| malformed(format!("{cell} holds {}", quoted(&value.to_string()))))
        };
        match &entry["value"] {
            value if is_unset(value) => {}
            value if entry["given"] == true || !marks_givens => draft.give(cell, digit(value)?),
            value => draft.place(cell, digit(value)?),
        }
        // Corner marks say where a digit may go, not what a cell may hold, so they are left aside.
        let marks = |key| items(&entry[key]).iter().map(digit).collect::<Result<DigitSet>>();
        let (clue, notes) = (marks("givenPencilMarks")?, marks("centerPencilMarks")?);
        draft.pencil(cell, if clue.is_empty() || clue.intersects(notes) { notes } else { clue });
        if !clue.is_empty() && clue != DigitSet::ALL {
            (DigitSet::ALL - clue).iter().for_each(|it| draft.remove(Candidate::new(cell, it)));
            // The digits alone are then not the puzzle.
            draft.setup.givens_known = false;
        }
    }
    Ok(draft)
}

fn read_rules(puzzle: &Value) -> Rules {
    let mut rules = Rules::default();
    let keys = puzzle.as_object().into_iter().flatten();
    for (key, value) in
        keys.filter(|(key, value)| !HARMLESS.contains(&key.as_str()) && !is_unset(value))
    {
        if let Some(diagonal) = DIAGONALS.iter().position(|name| name == key) {
            rules.diagonals[diagonal] = true;
        } else if key == "extraregion" {
            let cell = |name: &Value| name.as_str()?.to_ascii_lowercase().parse::<Cell>().ok();
            let cells = |region: &Value| items(&region["cells"]).iter().filter_map(cell).collect();
            rules.regions.extend(items(value).iter().map(cells).collect::<Vec<CellSet>>());
        } else if let Some(Topic::Prose | Topic::Details) = Topic::of(key) {
            rules.note(key, value);
        } else if key != "cage" || items(value).iter().any(|cage| cage_detail(cage).is_none()) {
            rules.refuse(key);
        }
    }
    for (name, value) in details(puzzle) {
        if value == true { rules.refuse(name) } else { rules.note(name, &value) }
    }
    rules
}

/// The title, the rules and the like, which SudokuPad keeps in two places.
fn details(puzzle: &Value) -> impl Iterator<Item = (&str, Value)> {
    let metadata = ["metadata", "metaData"].into_iter().filter_map(|key| puzzle[key].as_object());
    let metadata = metadata.flatten().map(|(name, value)| (name.as_str(), value.clone()));
    metadata.chain(items(&puzzle["cage"]).iter().filter_map(cage_detail))
}

/// What a cage says that is no drawing: `name: text`, fog, or anything in a cage with no cells.
fn cage_detail(cage: &Value) -> Option<(&str, Value)> {
    let text = cage["value"].as_str().unwrap_or("");
    let is_name = |name: &str| name.len() > 2 && name.chars().all(|c| c.is_ascii_lowercase());
    match text.split_once(':').filter(|(name, _)| is_name(name)) {
        Some((name, text)) => {
            Some((name, text.trim().parse().map_or_else(|_| text.trim().into(), Value::Bool)))
        }
        None if ["FOW", "FOGLIGHT"].contains(&text) => Some(("fog", Value::Null)),
        None => is_unset(&cage["cells"]).then(|| ("rules", text.into())),
    }
}

pub(crate) fn write(position: &Position, caption: Caption) -> String {
    let marks = super::player_marks(position);
    let entry = |cell: Cell| match (position.value(cell), marks[cell.index()]) {
        (Some(digit), _) => {
            json!({"value": digit.get(), "given": position.givens().contains(cell)})
        }
        (None, DigitSet::EMPTY) => json!({}),
        (None, digits) => {
            json!({"centerPencilMarks": digits.iter().map(Digit::get).collect::<Vec<_>>()})
        }
    };
    let entries: Vec<Value> = Cell::all().map(entry).collect();
    let mut puzzle = json!({"size": 9, "grid": entries.chunks(9).collect::<Vec<_>>()});
    if rules::has(position.layout(), HouseKind::Diagonal) {
        DIAGONALS.into_iter().for_each(|key| puzzle[key] = true.into());
    }
    if rules::has(position.layout(), HouseKind::Window) {
        let names = |window: CellSet| -> Vec<String> {
            window.iter().map(|cell| cell.to_string().to_uppercase()).collect()
        };
        puzzle["extraregion"] =
            rules::windows().map(|window| json!({"cells": names(window)})).to_vec().into();
    }
    for (key, text) in [("title", caption.name), ("ruleset", caption.written_rules)] {
        text.into_iter().for_each(|text| puzzle[key] = text.into());
    }
    let code = lz_str::compress_to_base64(&puzzle.to_string());
    format!("https://sudokupad.app/fpuzzles{}", code.trim_end_matches('='))
}
