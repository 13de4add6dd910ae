//! The links of f-puzzles, which SudokuPad opens too: lz-string of JSON.

use kitewing_grid::{Cell, CellSet, Digit, DigitSet, HouseKind, Position};
use serde_json::{Value, json};

use super::rules::{self, Rules};
use super::{damaged, is_unset, items, lz_string};
use crate::Format;
use crate::draft::Draft;
use crate::error::{Result, malformed, other_size, quoted};

const DIAGONALS: [&str; 2] = ["diagonal-", "diagonal+"];

/// The keys that add no rule. Any other is refused, drawings too: setters draw their own rules.
const HARMLESS: [&str; 10] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "highlightConflicts",
    "successMessage",
    "truecandidatesoptions",
    "metadata",
];

/// The words in which the rules of Kitewing's layouts are commonly told.
const PLAIN_WORDS: &str = "1 2 3 9 a along also and any appear appears applies apply be block blocks \
    both box boxes by can cannot cell cells classic column columns contain contains diagonal diagonals \
    digit digits each every exactly extra fill four from fun good gray grey grid have in into is it \
    just luck main marked may must no normal not number numbers of on once one only or place puzzle \
    region regions regular repeat repeats row rows rule rules shaded so standard such sudoku that \
    the this through to too twice two vanilla window windoku windows with within x 3x3 9x9";

pub(super) fn read(code: &str) -> Result<Draft> {
    let json = lz_string::decompress(code)?;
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
        .map(|(cell, entry)| entry["region"].as_u64().unwrap_or(cell.block_index() as u64))
        .collect();
    rules.check_boxes(&boxes);
    let layout = Some(rules.layout()?);
    let comment = puzzle["title"].as_str().map(str::to_owned);
    let mut draft = Draft { layout, comment, ..Draft::empty(Format::SudokuPad) };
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
        for key in ["givenPencilMarks", "centerPencilMarks"] {
            let digits: Result<DigitSet> = items(&entry[key]).iter().map(digit).collect();
            draft.pencil(cell, digits?);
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
        } else if key != "cage" || items(value).iter().any(|cage| !is_unset(&cage["cells"])) {
            // A cage with no cells is where SudokuPad keeps a title.
            rules.refuse(key);
        }
    }
    let told = puzzle["ruleset"].as_str().unwrap_or("").to_lowercase();
    let is_plain =
        |word: &str| word.is_empty() || PLAIN_WORDS.split(' ').any(|plain| plain == word);
    if let Some(rule) = told.split(['.', '\n']).find(|rule| {
        let lacks_diagonals = rule.contains("diagonal") && rules.diagonals != [true; 2];
        lacks_diagonals || !rule.split(|c: char| !c.is_alphanumeric()).all(is_plain)
    }) {
        rules.refuse(rule.trim());
    }
    rules
}

pub(crate) fn write(position: &Position, title: Option<&str>) -> String {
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
    if let Some(title) = title {
        puzzle["title"] = title.into();
    }
    format!("https://sudokupad.app/fpuzzles{}", lz_string::compress(&puzzle.to_string()))
}
