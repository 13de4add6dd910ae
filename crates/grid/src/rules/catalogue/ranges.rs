//! Lines whose two ends mark out a range.

use super::prelude::*;

pub const BETWEEN: Row = Row::new("between-line", "between line", Shape::Line, |clue, c| {
    range(clue, c, 0, |low, high, digit| low < digit && digit < high)
})
.key("betweenline")
.says("The digits between two gray circles lie strictly between those in the circles.")
.drawn(Drawing::Circles(Ink::Gray))
.gist("at the ends", |_| 0b11);

pub const LOCKOUT: Row = Row::new("lockout-line", "lockout line", Shape::Line, |clue, c| {
    let least = c.amount(clue);
    range(clue, c, least, |low, high, digit| digit < low || high < digit)
})
.key("lockout")
.says(
    "Two diamonds differ by at least {value}, and the digits between them lie outside their range.",
)
.usually(|size| size / 2)
.drawn(Drawing::Diamonds(Ink::Blue))
.gist("at the ends", |_| 0b11);

/// The ends are read first, and the state is the lower and the higher of them.
fn range(
    clue: &Clue,
    c: &mut Compiler<'_>,
    least_gap: i32,
    fits: fn(u8, u8, u8) -> bool,
) -> Result<(), Fault> {
    let (first, last) = (clue.cells[0], clue.cells[clue.cells.len() - 1]);
    let mut cells = vec![first, last];
    cells.extend(clue.cells.iter().skip(1).take(clue.cells.len().saturating_sub(2)));
    if clue.area().len() < cells.len() {
        return Err("must have two ends, and pass no cell twice".to_owned());
    }
    c.relate(first, last, |x, y| (x - y).abs() >= least_gap);
    cells[2..]
        .iter()
        .flat_map(|&it| [(first, it), (last, it)])
        .try_for_each(|(end, inner)| c.differ(CellSet::of(end).with(inner)))?;
    c.fit(&cells, move |state @ [low, high, _], index, digit| match index {
        0 => Some([digit, digit, 0]),
        1 => (i32::from(low.abs_diff(digit)) >= least_gap)
            .then(|| [low.min(digit), low.max(digit), 0]),
        _ => fits(low, high, digit).then_some(state),
    });
    Ok(())
}
