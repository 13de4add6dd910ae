//! Lines whose parts have equal sums.

use super::prelude::*;

pub const ARROW: Row = Row::new("arrow", "arrow", Shape::Arrow, |clue, c| {
    let places = clue.others.iter().rev().zip([-1, -10, -100]).map(|(&cell, worth)| (cell, worth));
    c.sum(clue.cells[1..].iter().map(|&cell| (cell, 1)).chain(places), 0);
    Ok(())
})
.says("The digits on an arrow add up to the number in its circle or pill. They may repeat.")
.drawn(Drawing::Arrow);

pub const DOUBLE_ARROW: Row = Row::new("double-arrow", "double arrow", Shape::Line, |clue, c| {
    let [first, inner @ .., last] = &clue.cells[..] else { return Err("needs two ends".into()) };
    c.balance(inner, &[*first, *last]);
    Ok(())
})
.key("doublearrow")
.says("The digits between two red circles add up to the same as those in the circles.")
.drawn(Drawing::Circles(Ink::Red));

pub const REGION_SUM: Row =
    Row::new("region-sum-line", "region sum line", Shape::Line, |clue, c| {
        let cells: Vec<Cell> =
            clue.cells.iter().copied().filter(|&it| c.region_of(it).is_some()).collect();
        let mut pieces: Vec<Vec<Cell>> = Vec::new();
        for piece in cells.chunk_by(|&a, &b| c.region_of(a) == c.region_of(b)) {
            pieces.push(piece.iter().copied().collect::<CellSet>().iter().collect());
        }
        all_equal(c, &pieces)
    })
    .key("regionsumline")
    .says("Box borders cut a blue line into pieces that all have the same sum.")
    .drawn(Drawing::Line(Ink::Blue));

pub const ZIPPER: Row = Row::new("zipper-line", "zipper line", Shape::Line, |clue, c| {
    let (cells, half) = (&clue.cells, clue.cells.len() / 2);
    let pairs = (0..half).map(|index| vec![cells[index], cells[cells.len() - 1 - index]]);
    let pairs: Vec<Vec<Cell>> = pairs.collect();
    if cells.len().is_multiple_of(2) {
        return all_equal(c, &pairs);
    }
    pairs.iter().for_each(|pair| c.balance(pair, &[cells[half]]));
    Ok(())
})
.key("zipperline")
.says(
    "Digits equally far from the middle of a violet line have one sum, which a middle cell holds.",
)
.drawn(Drawing::Line(Ink::Violet));

fn all_equal(c: &mut Compiler<'_>, pieces: &[Vec<Cell>]) -> Result<(), Fault> {
    for (index, piece) in pieces.iter().enumerate() {
        pieces[index + 1..].iter().for_each(|later| c.balance(piece, later));
    }
    Ok(())
}
