//! Rules about a patch of cells.

use super::prelude::*;
use crate::{HouseKind, Layout, Rules};

pub const CAGE: Row = Row::new("cage", "cage", Shape::Area, cage)
    .key("killercage")
    .says("Digits in a cage do not repeat, and add up to its number if it has one.")
    .drawn(Drawing::Cage);

pub const EXTRA_REGION: Row = Row::new("extra-region", "extra region", Shape::Area, extra_region)
    .key("extraregion")
    .says("Digits do not repeat in a shaded region.")
    .drawn(Drawing::Shade(Ink::Gray));

pub const CLONE: Row = Row::new("clone", "clone", Shape::Twins, |clue, c| {
    clue.cells.iter().zip(&clue.others).for_each(|(&a, &b)| c.relate(a, b, |x, y| x == y));
    Ok(())
})
.says("Two clones hold the same digits in the same places.")
.drawn(Drawing::Shade(Ink::Yellow));

pub const QUADRUPLE: Row = Row::new("quadruple", "quadruple", Shape::Corner, quadruple)
    .says("The digits in a circle stand in the four cells around it.")
    .drawn(Drawing::Quadruple);

fn cage(clue: &Clue, c: &mut Compiler<'_>) -> Result<(), Fault> {
    let (cells, size) = (clue.area(), c.size());
    c.differ(cells)?;
    let Some(total) = clue.value else { return Ok(()) };
    let count = cells.len();
    let (least, most) = ((1..=count).sum::<usize>(), (size + 1 - count..=size).sum());
    if !(least..=most).contains(&total.into()) {
        let cells = if count == 1 {
            "one cell holds".into()
        } else {
            format!("{count} different digits total")
        };
        return Err(format!("cannot be made: {cells} {least} to {most}"));
    }
    c.sum(cells.iter().map(|cell| (cell, 1)), total.into());
    Ok(())
}

/// Windoku's four windows imply five more, so together they are that layout's houses.
fn extra_region(clue: &Clue, c: &mut Compiler<'_>) -> Result<(), Fault> {
    let cells = |window| Rules::of(Layout::Windoku).cells(window);
    let mut shaded = HouseKind::Window.houses().iter().take(4).map(cells);
    if c.size() == 9 && shaded.all(|it| c.clues_of(Rule::EXTRA_REGION).any(|own| own.area() == it))
    {
        HouseKind::Window.houses().iter().for_each(|window| c.house([window], cells(window)));
    }
    c.region(clue.area())
}

/// The state has one bit for each listed digit that has been met.
fn quadruple(clue: &Clue, c: &mut Compiler<'_>) -> Result<(), Fault> {
    let listed = clue.digits.clone();
    if listed.len() > 4 {
        return Err(format!("lists {} digits for four cells", listed.len()));
    }
    c.fit(&clue.cells, move |[met, ..], index, digit| {
        let entry = (0..listed.len()).find(|&it| met >> it & 1 == 0 && listed[it] == digit);
        let met = met | entry.map_or(0, |it| 1 << it);
        (index < 3 || met.count_ones() as usize == listed.len()).then_some([met, 0, 0])
    });
    Ok(())
}
