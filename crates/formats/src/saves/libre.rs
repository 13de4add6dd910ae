//! LibreSudoku's backups: JSON with the boards, and apart from them the games in progress.

use std::collections::BTreeMap;

use kitewing_grid::{Cell, Digit, DigitSet};
use serde_json::Value;

use super::damaged;
use crate::draft::Draft;
use crate::error::{Locate, Result, other_size};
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

fn read_board(board: &Value, game: Option<&Value>) -> Result<Draft> {
    let givens = board["initialBoard"].as_str().unwrap_or("");
    if let Some(side) = [6, 12].into_iter().find(|side| side * side == givens.len()) {
        return Err(other_size(side));
    }
    let mut draft =
        Rules::among(board).apply(Draft::new(Format::LibreSudoku, line::cells(givens)?))?;
    let Some(game) = game else { return Ok(draft) };
    draft.setup.placed = game["currentBoard"].as_str().map(line::cells).transpose()?;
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
