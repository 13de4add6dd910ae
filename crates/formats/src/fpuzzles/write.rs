//! Writes f-puzzles JSON.

use kitewing_grid::{Cell, Clue, Digit, DigitSet, Drawing, Ink, Position, Regions, Rule, Shape};
use serde_json::{Value, json};

use super::clues::DIRECTIONS;
use crate::Caption;
use crate::link::player_marks;

/// The lines and outside clues that f-puzzles and SudokuPad draw by themselves.
const BUILT_IN: [&str; 6] =
    ["thermometer", "palindrome", "betweenline", "arrow", "littlekillersum", "sandwichsum"];

pub(crate) fn write(position: &Position, caption: Caption) -> Value {
    let (rules, marks) = (position.rules(), player_marks(position));
    let (book, size) = (rules.rulebook(), rules.size());
    let entry = |cell: Cell| match (position.value(cell), marks[cell.index()]) {
        (Some(digit), _) => {
            json!({"value": digit.get(), "given": position.givens().contains(cell)})
        }
        (None, DigitSet::EMPTY) => json!({}),
        (None, digits) => {
            json!({"centerPencilMarks": digits.iter().map(Digit::get).collect::<Vec<_>>()})
        }
    };
    let mut entries: Vec<Value> = rules.grid().iter().map(entry).collect();
    let regions = book.regions.iter().flat_map(Regions::numbers);
    entries.iter_mut().zip(regions).for_each(|(entry, region)| entry["region"] = json!(region));
    let mut puzzle = json!({"size": size});
    let mut add = |key: &str, entry: Value| match puzzle[key].as_array_mut() {
        Some(list) => list.push(entry),
        None => puzzle[key] = if entry == true { entry } else { json!([entry]) },
    };
    for clue in &book.clues {
        match clue.rule.key.split_once(':') {
            Some((list, entry)) => add(list, entry.into()),
            None if clue.rule == Rule::MARKS => {
                entries[clue.cells[0].row_index() * size + clue.cells[0].column_index()]["givenPencilMarks"] =
                    json!(clue.digits);
            }
            None => add(clue.rule.key, entry_of(clue, size)),
        }
        twin(clue, size).into_iter().for_each(|(key, drawing)| add(key, drawing));
    }
    puzzle["grid"] = entries.chunks(size).collect::<Vec<_>>().into();
    for (key, text) in [("title", caption.name), ("ruleset", caption.written_rules)] {
        text.into_iter().for_each(|text| puzzle[key] = text.into());
    }
    puzzle
}

fn name([row, column]: [isize; 2]) -> String {
    format!("R{}C{}", row + 1, column + 1)
}

fn names(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(|cell| cell.to_string().to_uppercase()).collect()
}

fn entry_of(clue: &Clue, size: usize) -> Value {
    let (cells, others) = (names(&clue.cells), names(&clue.others));
    let (from, step) = clue.origin(size).unwrap_or_default();
    let mut entry = match clue.rule.shape {
        Shape::Grid => return true.into(),
        Shape::Cell => json!({"cell": cells[0]}),
        Shape::Pair | Shape::Area => json!({"cells": cells}),
        Shape::Corner => json!({"cells": cells, "values": clue.digits}),
        Shape::Line => json!({"lines": [cells]}),
        Shape::Arrow => json!({"cells": others, "lines": [cells]}),
        Shape::Twins => json!({"cells": cells, "cloneCells": others}),
        Shape::Outside => json!({"cell": name(from)}),
        Shape::Diagonal => {
            let direction = DIRECTIONS.iter().find(|it| it.1 == step).map(|it| it.0);
            json!({"cell": name(from), "direction": direction, "cells": cells})
        }
    };
    if let Some(value) = clue.value {
        entry["value"] =
            if clue.rule == Rule::XV { clue.numeral().into() } else { value.to_string().into() };
    }
    entry
}

/// A drawing of a rule that the sites do not know, so that players see it.
fn twin(clue: &Clue, size: usize) -> Option<(&'static str, Value)> {
    let (cells, tag) = (names(&clue.cells), clue.rule.name);
    let color = |ink: Ink| {
        [
            "#CFCFCF", "#F08080", "#FFB070", "#E8D040", "#60E060", "#40C0B0", "#60B8FF", "#C0A0F0",
            "#F080F0",
        ][ink as usize]
    };
    match clue.rule.drawing {
        _ if BUILT_IN.contains(&clue.rule.key) => None,
        Drawing::Line(ink)
        | Drawing::Bulb(ink)
        | Drawing::Circles(ink)
        | Drawing::Diamonds(ink) => Some((
            "line",
            json!({"lines": [cells], "outlineC": color(ink), "width": 0.3, "fromConstraint": tag}),
        )),
        Drawing::Shade(ink)
            if clue.rule.shape == Shape::Area && clue.rule != Rule::EXTRA_REGION =>
        {
            Some(("cage", json!({"cells": cells, "outlineC": color(ink), "fromConstraint": tag})))
        }
        Drawing::CircledNumber | Drawing::BoxedNumber => {
            let (cell, value) = (name(clue.origin(size)?.0), clue.value?.to_string());
            Some((
                "text",
                json!({"cells": [cell], "value": value, "fontC": "#000000", "size": 0.7, "fromConstraint": tag}),
            ))
        }
        _ => None,
    }
}
