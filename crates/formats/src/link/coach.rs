//! sudoku.coach's `SCv7_32_` codes: base 32 of zlib of JSON.

use std::io::Read;

use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};
use kitewing_grid::{
    Cell, CellSet, Clue, DigitSet, Position, Puzzle, Regions, Rule, Rulebook, Shape,
};
use serde_json::{Value, json};

use super::{damaged, from_base_32, to_base_32};
use crate::draft::Draft;
use crate::error::{Locate, Result, malformed, quoted, too_large};
use crate::fpuzzles::whole_number;
use crate::json::items;
use crate::limits::INFLATED_BYTES;
use crate::rules::Rules;
use crate::{Error, ErrorKind, Format, line};

const PREFIX: &str = "SCv7_32_";
/// The site's names for the rules that are read and written.
const TYPES: [(&str, Rule); 6] = [
    ("diagonalNegative", Rule::FALLING),
    ("diagonalPositive", Rule::RISING),
    ("antiKnight", Rule::ANTI_KNIGHT),
    ("antiKing", Rule::ANTI_KING),
    ("region", Rule::EXTRA_REGION),
    ("cage", Rule::CAGE),
];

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
    let size = state["gridSize"].as_u64().map_or(9, |size| size as usize);
    Rulebook::check_size(size)?;
    let bare = read_rules(state, size)?.apply(Draft::empty(Format::SudokuCoach))?;
    let digits = |key: &str| -> Result<Option<Puzzle>> {
        let text = state[key].as_str().filter(|text| !text.is_empty());
        text.map(|text| line::cells_of_size(text, size).map_err(|error| error.within(key)))
            .transpose()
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
    let mut cells = CellSet::square(size).iter();
    for number in marks.into_iter().flat_map(|marks| marks.split('-')) {
        let mask = number.parse::<u16>().ok().filter(|mask| mask & !0b11_1111_1110 == 0);
        let (Some(cell), Some(mask)) = (cells.next(), mask) else {
            return Err(malformed(format!(
                "userCellCandidates is not a list of {} candidate masks",
                size * size
            )));
        };
        draft.pencil(cell, DigitSet::from_bits(mask >> 1));
    }
    Ok(draft)
}

fn read_rules(state: &Value, size: usize) -> Result<Rules> {
    let (mut rules, grid) = (Rules::of_size(size), CellSet::square(size));
    let notes = state.as_object().into_iter().flatten().filter(|(key, _)| *key != "regions");
    notes.for_each(|(key, value)| rules.note(key, value));
    if let Some(regions) = state["regions"].as_array() {
        let count = if regions.is_empty() { grid.len() } else { regions.len() };
        rules.book.regions =
            Some(Regions::new((0..count).map(|index| regions.get(index)?.as_u64())));
    }
    for constraint in items(&state["givenConstraints"]) {
        let kind = constraint["type"].as_str().unwrap_or("");
        match TYPES.iter().find(|it| it.0 == kind).map(|it| it.1) {
            Some(rule) if rule.shape == Shape::Grid => rules.book.clues.push(Clue::new(rule, [])),
            Some(rule) => {
                for segment in items(&constraint["segments"])
                    .iter()
                    .filter(|it| !items(&it["cells"]).is_empty())
                {
                    let cell = |index: &Value| grid.iter().nth(index.as_u64()?.min(81) as usize);
                    let cells: Option<CellSet> =
                        items(&segment["cells"]).iter().map(cell).collect();
                    let cells = cells.ok_or_else(|| {
                        malformed(format!("a {kind} has a cell that is off the grid"))
                    })?;
                    let sum =
                        whole_number(&segment["parameters"]["sum"]).map(|it| it.min(999) as u16);
                    rules.book.clues.push(if rule == Rule::CAGE {
                        Clue::cage(cells, sum)
                    } else {
                        Clue::new(rule, cells)
                    });
                }
            }
            None if kind.starts_with("cosmetic") => rules.has_drawings = true,
            None => rules.refuse(kind),
        }
    }
    Ok(rules)
}

pub(crate) fn write(position: &Position, name: Option<&str>) -> String {
    let (book, grid) = (position.rules().rulebook(), position.rules().grid());
    let digits = |cells: CellSet| position.values().only(cells).to_string().replace('.', "0");
    let masks = super::player_marks(position);
    let masks: Vec<String> =
        grid.iter().map(|cell| (masks[cell.index()].bits() << 1).to_string()).collect();
    let mut state = json!({
        "gridSize": book.size,
        "givenDigits": digits(position.givens()),
        "userDigits": digits(!position.givens()),
        "userCellCandidates": masks.join("-"),
    });
    if let Some(regions) = &book.regions {
        state["regions"] = regions.numbers().iter().flatten().map(|number| number + 1).collect();
    }
    let constraint = |clue: &Clue| {
        let index = |cell: &Cell| cell.row_index() * book.size + cell.column_index();
        let cells: Vec<usize> = clue.cells.iter().map(index).collect();
        let parameters = clue.value.map_or(json!({}), |sum| json!({"sum": sum}));
        let segments = Vec::from_iter(
            (!cells.is_empty()).then(|| json!({"cells": cells, "parameters": parameters})),
        );
        Some(
            json!({"type": TYPES.iter().find(|it| it.1 == clue.rule)?.0, "segments": segments, "settings": {}}),
        )
    };
    if !book.clues.is_empty() {
        state["givenConstraints"] = book.clues.iter().filter_map(constraint).collect();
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
