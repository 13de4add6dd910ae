//! sudoku.coach's `SCv7_32_` codes: base 32 of zlib of JSON.

use std::io::Read;

use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};
use kitewing_grid::{Cell, CellSet, DigitSet, HouseKind, Position, Puzzle};
use serde_json::{Value, json};

use super::{damaged, from_base_32, to_base_32};
use crate::draft::Draft;
use crate::error::{Locate, Result, malformed, other_size, quoted, too_large};
use crate::json::items;
use crate::limits::INFLATED_BYTES;
use crate::rules::{self, Rules};
use crate::{Error, ErrorKind, Format, line};

const PREFIX: &str = "SCv7_32_";
const DIAGONALS: [&str; 2] = ["diagonalNegative", "diagonalPositive"];

pub(super) fn read(code: &str) -> Result<Draft> {
    let payload = code.strip_prefix(PREFIX).ok_or_else(|| {
        let start = quoted(&code[..code.len().min(PREFIX.len())]);
        Error::new(
            ErrorKind::Unsupported,
            format!("sudoku.coach codes start with {PREFIX}, not {start}"),
        )
    })?;
    let mut json = Vec::new();
    ZlibDecoder::new(&from_base_32(payload)[..])
        .take(INFLATED_BYTES as u64 + 1)
        .read_to_end(&mut json)
        .map_err(|_| damaged("sudoku.coach"))?;
    if json.len() > INFLATED_BYTES {
        return Err(too_large("the link's inflated size", INFLATED_BYTES));
    }
    read_json(&serde_json::from_slice(&json).map_err(|_| damaged("sudoku.coach"))?)
}

pub(crate) fn read_json(state: &Value) -> Result<Draft> {
    if let Some(size) = state["gridSize"].as_u64().filter(|&size| size != 9) {
        return Err(other_size(size as usize));
    }
    let bare = read_rules(state).apply(Draft::empty(Format::SudokuCoach))?;
    let digits = |key: &str| -> Result<Option<Puzzle>> {
        let text = state[key].as_str().filter(|text| !text.is_empty());
        text.map(|text| line::cells(text).map_err(|error| error.within(key))).transpose()
    };
    let givens = digits("givenDigits")?.ok_or_else(|| {
        malformed("this sudoku.coach code holds no givenDigits; share the current state instead")
    })?;
    let comment = state["meta"]["puzzleName"].as_str().map(str::to_owned);
    let placed = digits("userDigits")?;
    let mut draft = Draft { comment, ..bare };
    (draft.setup.givens, draft.setup.placed) = (Some(givens), placed);
    // Box marks say where a digit may go, not what a cell may hold, so they are left aside.
    let marks = state["userCellCandidates"].as_str().filter(|marks| !marks.is_empty());
    let mut cells = Cell::all();
    for number in marks.into_iter().flat_map(|marks| marks.split('-')) {
        let mask = number.parse::<u16>().ok().filter(|mask| mask & !0b11_1111_1110 == 0);
        let (Some(cell), Some(mask)) = (cells.next(), mask) else {
            return Err(malformed("userCellCandidates is not a list of 81 candidate masks"));
        };
        draft.pencil(cell, DigitSet::from_bits(mask >> 1));
    }
    Ok(draft)
}

fn read_rules(state: &Value) -> Rules {
    let mut rules = Rules::among(state);
    let numbers = |list: &Value| -> Vec<u64> {
        items(list).iter().map(|number| number.as_u64().unwrap_or(u64::MAX)).collect()
    };
    if state["regions"].as_array().is_some_and(Vec::is_empty) {
        rules.refuse("no box");
    }
    for constraint in items(&state["givenConstraints"]) {
        let kind = constraint["type"].as_str().unwrap_or("");
        if let Some(diagonal) = DIAGONALS.iter().position(|&name| name == kind) {
            rules.diagonals[diagonal] = true;
        } else if kind == "region" {
            for segment in items(&constraint["segments"]) {
                let cells = numbers(&segment["cells"]).into_iter().filter(|&index| index < 81);
                rules.regions.push(cells.map(|index| Cell::from_index(index as usize)).collect());
            }
        } else {
            rules.refuse(kind);
        }
    }
    rules
}

pub(crate) fn write(position: &Position, name: Option<&str>) -> String {
    let digits = |cells: CellSet| position.values().only(cells).to_string().replace('.', "0");
    let masks = super::player_marks(position).map(|digits| (digits.bits() << 1).to_string());
    let mut state = json!({
        "gridSize": 9,
        "givenDigits": digits(position.givens()),
        "userDigits": digits(!position.givens()),
        "userCellCandidates": masks.join("-"),
    });
    let mut constraints = Vec::new();
    if rules::has(position.layout(), HouseKind::Diagonal) {
        constraints
            .extend(DIAGONALS.map(|kind| json!({"type": kind, "segments": [], "settings": {}})));
    }
    if rules::has(position.layout(), HouseKind::Window) {
        constraints.extend(rules::windows().map(|window| {
            let cells: Vec<usize> = window.iter().map(Cell::index).collect();
            json!({"type": "region", "segments": [{"cells": cells, "parameters": {}}], "settings": {}})
        }));
    }
    if !constraints.is_empty() {
        state["givenConstraints"] = constraints.into();
    }
    if let Some(name) = name {
        state["meta"] = json!({"puzzleName": name});
    }
    let mut packed = Vec::new();
    ZlibEncoder::new(state.to_string().as_bytes(), Compression::best())
        .read_to_end(&mut packed)
        .expect("memory can be read and written");
    format!("https://sudoku.coach/en/solver/{PREFIX}{}", to_base_32(&packed))
}
