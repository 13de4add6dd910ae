//! Marks between two cells, and what it means that there is none.

use super::prelude::*;

pub const WHITE_DOT: Row = Row::new("white-dot", "white dot", Shape::Pair, |clue, c| {
    let gap = c.amount(clue);
    c.relate(clue.cells[0], clue.cells[1], |x, y| differ_by(gap, x, y));
    Ok(())
})
.key("difference")
.says("Digits joined by a white dot differ by {value}.")
.usually(|_| 1)
.drawn(Drawing::Dot { is_filled: false });

pub const BLACK_DOT: Row = Row::new("black-dot", "black dot", Shape::Pair, |clue, c| {
    let ratio = c.amount(clue);
    c.relate(clue.cells[0], clue.cells[1], |x, y| in_ratio(ratio, x, y));
    Ok(())
})
.key("ratio")
.says("Of two digits joined by a black dot, one is {value} times the other.")
.usually(|_| 2)
.drawn(Drawing::Dot { is_filled: true });

pub const XV: Row = Row::new("xv", "numeral", Shape::Pair, |clue, c| {
    let total = Some(c.amount(clue)).filter(|it| [5, 10].contains(it)).ok_or("must be 5 or 10")?;
    c.sum(clue.cells.iter().map(|&cell| (cell, 1)), total);
    Ok(())
})
.says("Digits joined by an X add up to 10, and by a V to 5.")
.needing_value()
.drawn(Drawing::Numeral);

pub const NON_CONSECUTIVE: Row =
    Row::new("non-consecutive", "non-consecutive rule", Shape::Grid, |_, c| {
        unmarked(c, &[WHITE, BLACK], |x, y| differ_by(1, x, y))
    })
    .key("nonconsecutive")
    .says("Digits that share an edge do not differ by 1, unless a dot joins them.");

pub const ALL_WHITE_DOTS: Row =
    Row::new("all-white-dots", "lack of a white dot", Shape::Grid, |_, c| {
        let gaps = amounts(c, WHITE);
        unmarked(c, &[WHITE, BLACK], |x, y| gaps.iter().any(|&gap| differ_by(gap, x, y)))
    })
    .key("negative:difference")
    .says("All white dots are given: digits with no dot between them could not have one.");

pub const ALL_BLACK_DOTS: Row =
    Row::new("all-black-dots", "lack of a black dot", Shape::Grid, |_, c| {
        let ratios = amounts(c, BLACK);
        unmarked(c, &[WHITE, BLACK], |x, y| ratios.iter().any(|&ratio| in_ratio(ratio, x, y)))
    })
    .key("negative:ratio")
    .says("All black dots are given: digits with no dot between them could not have one.");

pub const ALL_XV: Row = Row::new("all-xv", "lack of an X or V", Shape::Grid, |_, c| {
    unmarked(c, &[Rule::XV], |x, y| [5, 10].contains(&(x + y)))
})
.key("negative:xv")
.says("Digits that share an edge with no X or V add up to neither 5 nor 10.");

const WHITE: Rule = Rule(&WHITE_DOT);
const BLACK: Rule = Rule(&BLACK_DOT);

fn differ_by(gap: i32, x: i32, y: i32) -> bool {
    (x - y).abs() == gap
}

fn in_ratio(ratio: i32, x: i32, y: i32) -> bool {
    x == ratio * y || y == ratio * x
}

/// The numbers on the dots of one color, or the usual one if there is no such dot.
fn amounts(c: &Compiler<'_>, rule: Rule) -> Vec<i32> {
    let amounts: Vec<i32> = c.clues_of(rule).map(|dot| c.amount(dot)).collect();
    if amounts.is_empty() { vec![c.amount(&Clue::new(rule, []))] } else { amounts }
}

/// Forbids something to all neighbours that have none of these marks between them.
fn unmarked(
    c: &mut Compiler<'_>,
    marks: &[Rule],
    is_forbidden: impl Fn(i32, i32) -> bool,
) -> Result<(), Fault> {
    let marked: Vec<CellSet> =
        marks.iter().flat_map(|&it| c.clues_of(it)).map(Clue::area).collect();
    for (a, b) in c.pairs(&NEIGHBOURS) {
        if !marked.contains(&CellSet::of(a).with(b)) {
            c.relate(a, b, |x, y| !is_forbidden(x, y));
        }
    }
    Ok(())
}
