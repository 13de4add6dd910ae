//! Marks on a single cell.

use super::prelude::*;

pub const EVEN: Row =
    Row::new("even", "gray square", Shape::Cell, |clue, c| only(clue, c, |it| it % 2 == 0))
        .says("A digit on a gray square is even.")
        .drawn(Drawing::Plate { is_round: false });

pub const ODD: Row =
    Row::new("odd", "gray disc", Shape::Cell, |clue, c| only(clue, c, |it| it % 2 == 1))
        .says("A digit on a gray disc is odd.")
        .drawn(Drawing::Plate { is_round: true });

pub const MARKS: Row = Row::new("given-marks", "given marks", Shape::Cell, |clue, c| {
    only(clue, c, |it| clue.digits.contains(&(it as u8)))
})
.key("")
.says("A cell with given pencil marks holds one of them.")
.drawn(Drawing::Digits);

pub const MAXIMUM: Row =
    Row::new("maximum", "maximum", Shape::Cell, |clue, c| beats(clue, c, |own, it| own > it))
        .says("A cell whose chevrons point out is greater than each plain cell beside it.")
        .drawn(Drawing::Chevrons { outward: true });

pub const MINIMUM: Row =
    Row::new("minimum", "minimum", Shape::Cell, |clue, c| beats(clue, c, |own, it| own < it))
        .says("A cell whose chevrons point in is less than each plain cell beside it.")
        .drawn(Drawing::Chevrons { outward: false });

fn only(clue: &Clue, c: &mut Compiler<'_>, test: impl Fn(i32) -> bool) -> Result<(), Fault> {
    c.allow(clue.cells[0], test);
    Ok(())
}

fn beats(clue: &Clue, c: &mut Compiler<'_>, test: fn(i32, i32) -> bool) -> Result<(), Fault> {
    let (own, alike) = (clue.cells[0], c.clues_of(clue.rule).map(Clue::area).collect::<CellSet>());
    (own.neighbours(c.size()) - alike).iter().for_each(|other| c.relate(own, other, test));
    Ok(())
}
