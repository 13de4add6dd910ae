//! The entries of one rule's list. Their fields follow from the rule's shape.

use kitewing_grid::{Cell, CellSet, Clue, Rule, Shape};
use serde_json::Value;

use super::whole_number;
use crate::error::{Locate, Result, malformed, quoted};
use crate::json::items;
use crate::rules::Rules;

pub(super) const DIRECTIONS: [(&str, [isize; 2]); 4] =
    [("DR", [1, 1]), ("DL", [1, -1]), ("UR", [-1, 1]), ("UL", [-1, -1])];

pub(super) fn read(rule: Rule, list: &Value, rules: &mut Rules) -> Result<()> {
    if rule.shape == Shape::Grid {
        rules.book.clues.push(Clue::new(rule, []));
    } else if !list.is_array() {
        return Err(malformed(format!("{} must be a list", quoted(rule.key))));
    }
    items(list)
        .iter()
        .try_for_each(|entry| read_entry(rule, entry, rules).map_err(|it| it.within(rule.key)))
}

fn read_entry(rule: Rule, entry: &Value, rules: &mut Rules) -> Result<()> {
    let (size, mut bare) = (rules.book.size, Clue::new(rule, []));
    let has_value = !entry["value"].is_null() && entry["value"] != "";
    let number = match entry["value"].as_str().map(str::to_ascii_uppercase).as_deref() {
        Some("X") if rule == Rule::XV => Some(10),
        Some("V") if rule == Rule::XV => Some(5),
        _ => whole_number(&entry["value"]).map(|it| it.min(u16::MAX.into()) as u16),
    };
    let usual = bare.amount(size);
    match number {
        // A cage may bear any text, which is then a drawing.
        None if rule == Rule::CAGE => rules.has_drawings |= has_value,
        None if has_value && (rule.needs_value || usual.is_some()) => {
            return Err(malformed(format!(
                "{} is no number for this clue",
                quoted(&entry["value"].to_string())
            )));
        }
        None if rule.needs_value => return Ok(()),
        Some(0) if rule == Rule::CAGE => {}
        _ if rule == Rule::CAGE || rule.needs_value || usual.is_some() => {
            bare.value = number.filter(|&it| Some(it) != usual);
        }
        _ => {}
    }
    let listed = |key: &str| match entry.get(key) {
        Some(list) => cells(list, size),
        None => Err(malformed(format!("an entry has no \"{key}\""))),
    };
    let mut paths = match rule.shape {
        Shape::Line | Shape::Arrow => {
            let lines =
                entry["lines"].as_array().ok_or_else(|| malformed("an entry has no \"lines\""))?;
            lines.iter().map(|line| cells(line, size)).collect::<Result<Vec<_>>>()?
        }
        Shape::Cell => vec![vec![cell(&entry["cell"], size)?]],
        Shape::Outside | Shape::Diagonal => vec![ray(entry, rule.shape, size)?],
        Shape::Area => vec![listed("cells")?.into_iter().collect::<CellSet>().iter().collect()],
        _ => vec![listed("cells")?],
    };
    match rule.shape {
        Shape::Arrow => bare.others = listed("cells")?,
        Shape::Twins => bare.others = listed("cloneCells")?,
        Shape::Corner => {
            bare.digits = items(&entry["values"])
                .iter()
                .map(|it| whole_number(it).map_or(0, |it| it.min(99) as u8))
                .collect();
            paths.retain(|_| !bare.digits.is_empty());
        }
        _ => {}
    }
    // A line of one cell is a slip of the mouse, and says nothing.
    paths.retain(|path| path.len() > usize::from(matches!(rule.shape, Shape::Line | Shape::Arrow)));
    rules.book.clues.extend(paths.into_iter().map(|cells| Clue { cells, ..bare.clone() }));
    Ok(())
}

/// The row and column of `R3C4`, counted from 0.
fn place(name: &Value) -> Result<[isize; 2]> {
    let text = name.as_str().unwrap_or("").to_ascii_uppercase();
    let place =
        text.strip_prefix('R').and_then(|it| it.split_once('C')).and_then(|(row, column)| {
            Some([
                isize::from(row.parse::<u8>().ok()?) - 1,
                isize::from(column.parse::<u8>().ok()?) - 1,
            ])
        });
    place.ok_or_else(|| {
        malformed(format!(
            "{} is not a cell such as R3C4",
            quoted(name.as_str().unwrap_or(&name.to_string()))
        ))
    })
}

fn cell(name: &Value, size: usize) -> Result<Cell> {
    let error = || {
        malformed(format!("{} is off the {size}×{size} grid", quoted(name.as_str().unwrap_or(""))))
    };
    Cell::within(size, place(name)?).ok_or_else(error)
}

pub(super) fn cells(names: &Value, size: usize) -> Result<Vec<Cell>> {
    items(names).iter().map(|name| cell(name, size)).collect()
}

/// The cells that a clue beside the grid looks along.
fn ray(entry: &Value, shape: Shape, size: usize) -> Result<Vec<Cell>> {
    let (from, inward) = (place(&entry["cell"])?, |at: isize| {
        isize::from(at < 0) - isize::from(at >= size as isize)
    });
    let step = match DIRECTIONS.iter().find(|(name, _)| entry["direction"] == *name) {
        _ if shape == Shape::Outside => from.map(inward),
        Some((_, step)) => *step,
        None => return Err(malformed("an entry has no direction: UL, UR, DL or DR")),
    };
    let cells = Clue::ray(size, from, step);
    match Cell::within(size, from).is_some() || cells.is_empty() {
        true => Err(malformed(format!(
            "{} is not beside the grid, or does not look into it",
            entry["cell"]
        ))),
        false => Ok(cells),
    }
}
