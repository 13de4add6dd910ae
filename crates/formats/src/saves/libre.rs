//! LibreSudoku's backups: JSON with the boards, and apart from them the games in progress.

use std::collections::BTreeMap;

use kitewing_grid::{Cell, Clue, Digit, DigitSet, Rulebook};
use serde_json::Value;

use super::damaged;
use crate::draft::Draft;
use crate::error::{Locate, Result};
use crate::json::items;
use crate::rules::Rules;
use crate::{Format, line};

pub(crate) fn read(backup: &Value) -> Vec<Result<Draft>> {
    let games = items(&backup["savedGames"]).iter();
    let games: BTreeMap<_, _> = games.filter_map(|it| Some((it["uid"].as_u64()?, it))).collect();
    let game_on = |board: &Value| games.get(&board["uid"].as_u64()?).copied();
    let read = |board: &Value| {
        read_board(board, game_on(board))
            .map_err(|it| it.within(&format!("board {}", board["uid"])))
    };
    items(&backup["boards"]).iter().map(read).collect()
}

/// They are JSON inside a string.
fn read_cages(json: &str, size: usize) -> Option<Vec<Clue>> {
    let cell = |it: &Value| {
        Cell::within(size, [it["row"].as_u64()?, it["col"].as_u64()?].map(|at| at.min(9) as isize))
    };
    let cage = |it: &Value| {
        let cells = items(&it["cells"]).iter().map(cell).collect::<Option<_>>()?;
        Some(Clue::cage(cells, it["sum"].as_u64().map(|sum| sum.min(999) as u16)))
    };
    serde_json::from_str::<Vec<Value>>(json).ok()?.iter().map(cage).collect()
}

fn read_board(board: &Value, game: Option<&Value>) -> Result<Draft> {
    let givens = board["initialBoard"].as_str().unwrap_or("");
    let size = [6, 12].into_iter().find(|side| side * side == givens.len()).unwrap_or(9);
    Rulebook::check_size(size)?;
    let mut rules = Rules::of_size(size);
    match board["killerCages"].as_str().filter(|cages| !cages.is_empty()) {
        Some(cages) => {
            rules.book.clues = read_cages(cages, size).ok_or_else(|| damaged("LibreSudoku"))?;
        }
        None => rules.note_all(board),
    }
    let mut draft =
        rules.apply(Draft::new(Format::LibreSudoku, line::cells_of_size(givens, size)?))?;
    let Some(game) = game else { return Ok(draft) };
    draft.setup.placed =
        game["currentBoard"].as_str().map(|text| line::cells_of_size(text, size)).transpose()?;
    let mut marks = [DigitSet::EMPTY; 81];
    for note in game["notes"].as_str().unwrap_or("").split_terminator(';') {
        let [row @ b'0'..=b'8', b',', column @ b'0'..=b'8', b',', digit] = *note.as_bytes() else {
            return Err(damaged("LibreSudoku"));
        };
        let cell = Cell::at((row - b'0').into(), (column - b'0').into());
        marks[cell.index()].insert(Digit::from_char(digit.into()).ok_or(damaged("LibreSudoku"))?);
    }
    Cell::all().for_each(|cell| draft.pencil(cell, marks[cell.index()]));
    Ok(draft)
}
