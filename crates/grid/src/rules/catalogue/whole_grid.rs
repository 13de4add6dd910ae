//! More cells that must differ, all over the grid.

use super::prelude::*;
use crate::HouseKind;

pub const FALLING: Row = Row::new("falling-diagonal", "falling diagonal", Shape::Grid, |_, c| {
    diagonal(c, 0, |cell| cell.row_index() == cell.column_index())
})
.key("diagonal-")
.says("Digits do not repeat on the diagonal from the top left.")
.drawn(Drawing::Diagonal { falls: true });

pub const RISING: Row = Row::new("rising-diagonal", "rising diagonal", Shape::Grid, |_, c| {
    let last = c.size() - 1;
    diagonal(c, 1, |cell| cell.row_index() + cell.column_index() == last)
})
.key("diagonal+")
.says("Digits do not repeat on the diagonal from the bottom left.")
.drawn(Drawing::Diagonal { falls: false });

pub const ANTI_KNIGHT: Row = Row::new("anti-knight", "knight's move", Shape::Grid, |_, c| {
    apart(c, &[[1, -2], [1, 2], [2, -1], [2, 1]])
})
.key("antiknight")
.says("Cells that are a knight's move apart hold different digits.");

pub const ANTI_KING: Row =
    Row::new("anti-king", "king's move", Shape::Grid, |_, c| apart(c, &[[1, -1], [1, 1]]))
        .key("antiking")
        .says("Cells that touch at a corner hold different digits.");

pub const DISJOINT_GROUPS: Row =
    Row::new("disjoint-groups", "disjoint groups", Shape::Grid, groups)
        .key("disjointgroups")
        .says("Cells in the same place of their boxes hold different digits.");

fn diagonal(c: &mut Compiler<'_>, index: usize, is_on: impl Fn(Cell) -> bool) -> Result<(), Fault> {
    c.house(HouseKind::Diagonal.houses().iter().nth(index), c.grid().filter(is_on));
    Ok(())
}

fn apart(c: &mut Compiler<'_>, steps: &[[isize; 2]]) -> Result<(), Fault> {
    c.pairs(steps).into_iter().try_for_each(|(a, b)| c.differ(CellSet::of(a).with(b)))
}

fn groups(_: &Clue, c: &mut Compiler<'_>) -> Result<(), Fault> {
    if c.regions().len() < c.size() {
        return Err("need every cell to lie in a box".to_owned());
    }
    for (place, house) in HouseKind::Group.houses().iter().take(c.size()).enumerate() {
        c.house([house], c.regions().iter().filter_map(|it| it.iter().nth(place)).collect());
    }
    Ok(())
}
