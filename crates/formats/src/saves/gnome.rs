//! GNOME Sudoku's `savefile`: JSON that lists the cells with something in them.

use kitewing_grid::{Cell, Digit, DigitSet};
use serde_json::Value;

use super::damaged;
use crate::Format;
use crate::draft::Draft;
use crate::error::Result;
use crate::json::items;

pub(crate) fn read(save: &Value) -> Result<Draft> {
    let mut draft = Draft::empty(Format::GnomeSudoku);
    for entry in items(&save["cells"]) {
        enter(&mut draft, entry).ok_or_else(|| damaged("GNOME Sudoku"))?;
    }
    Ok(draft)
}

fn enter(draft: &mut Draft, entry: &Value) -> Option<()> {
    let index = |axis: usize| entry["position"][axis].as_u64().filter(|&index| index < 9);
    let digit = |value: &Value| Digit::new(value.as_u64()?.try_into().ok()?);
    let cell = Cell::at(index(0)? as usize, index(1)? as usize);
    match &entry["value"] {
        value if *value == 0 => {
            let marks: Option<DigitSet> = items(&entry["earmarks"]).iter().map(digit).collect();
            draft.pencil(cell, marks?);
        }
        value if entry["fixed"] == true => draft.give(cell, digit(value)?),
        value => draft.place(cell, digit(value)?),
    }
    Some(())
}
