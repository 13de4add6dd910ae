//! Cells whose digit says where another digit stands.

use super::prelude::*;

pub const COLUMN_INDEXER: Row =
    Row::new("column-indexer", "column indexer", Shape::Area, |clue, c| {
        index(clue, c, |c, own| Some(c.grid().filter(|it| it.row() == own.row())))
    })
    .key("columnindexer")
    .says("A digit on red names the column of its row that holds the number of its own column.")
    .drawn(Drawing::Shade(Ink::Red));

pub const ROW_INDEXER: Row = Row::new("row-indexer", "row indexer", Shape::Area, |clue, c| {
    index(clue, c, |c, own| Some(c.grid().filter(|it| it.column() == own.column())))
})
.key("rowindexer")
.says("A digit on blue names the row of its column that holds the number of its own row.")
.drawn(Drawing::Shade(Ink::Blue));

pub const BOX_INDEXER: Row = Row::new("box-indexer", "box indexer", Shape::Area, |clue, c| {
    index(clue, c, |c, own| c.region_of(own))
})
.key("boxindexer")
.says("A digit on green names the place in its box that holds the number of its own place.")
.drawn(Drawing::Shade(Ink::Green));

fn index(
    clue: &Clue,
    c: &mut Compiler<'_>,
    house_of: impl Fn(&Compiler<'_>, Cell) -> Option<CellSet>,
) -> Result<(), Fault> {
    for &own in &clue.cells {
        let house = house_of(c, own).ok_or_else(|| format!("has {own}, which is in no box"))?;
        let own_place = house.filter(|cell| cell <= own).len() as i32;
        for (other, place) in house.iter().zip(1..).filter(|&(other, _)| other != own) {
            c.relate(own, other, |x, y| (x == place) == (y == own_place));
        }
    }
    Ok(())
}
