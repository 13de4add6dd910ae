//! Numbers beside the grid.

use super::prelude::*;
use crate::Digit;

pub const LITTLE_KILLER: Row =
    Row::new("little-killer", "little killer", Shape::Diagonal, |clue, c| {
        let count = clue.cells.len();
        let total = within(clue, c, count, count * c.size())?;
        c.sum(clue.cells.iter().map(|&cell| (cell, 1)), total.into());
        Ok(())
    })
    .key("littlekillersum")
    .says("A number with an arrow is the sum of that diagonal, whose digits may repeat.")
    .needing_value()
    .drawn(Drawing::Slant);

pub const SANDWICH: Row = Row::new("sandwich", "sandwich", Shape::Outside, sandwich)
    .key("sandwichsum")
    .says("A plain number outside is the sum of the digits between 1 and {size} in its line.")
    .needing_value()
    .drawn(Drawing::Number)
    .gist("between the lowest and the highest", |digits| {
        let is_crust = |it: &Digit| it.index() == 0 || it.index() + 1 == digits.len();
        let start = digits.iter().position(is_crust).unwrap_or(0);
        let end = digits.iter().rposition(is_crust).unwrap_or(0);
        (start + 1..end).map(|index| 1 << index).sum()
    });

pub const X_SUM: Row = Row::new("x-sum", "X-sum", Shape::Outside, x_sum)
    .key("xsum")
    .says("A circled number outside is the sum of the nearest X digits, where X is the first of them.")
    .needing_value()
    .drawn(Drawing::CircledNumber)
    .gist("that are added", |digits| (1 << digits[0].get()) - 1);

pub const SKYSCRAPER: Row = Row::new("skyscraper", "skyscraper clue", Shape::Outside, skyscraper)
    .says("A boxed number outside counts the digits of its line that are greater than all before them.")
    .needing_value()
    .drawn(Drawing::BoxedNumber)
    .gist("in view", |digits| {
        let is_seen = |&index: &usize| digits[..index].iter().all(|&it| it < digits[index]);
        (0..digits.len()).filter(is_seen).map(|index| 1 << index).sum()
    });

/// The clue's number, which must lie in this range.
fn within(clue: &Clue, c: &Compiler<'_>, least: usize, most: usize) -> Result<u8, Fault> {
    let amount = Some(c.amount(clue) as usize).filter(|it| (least..=most).contains(it));
    amount.map(|it| it as u8).ok_or_else(|| format!("cannot be made: it must be {least} to {most}"))
}

/// The state is the number of crusts so far, and the sum since the first.
fn sandwich(clue: &Clue, c: &mut Compiler<'_>) -> Result<(), Fault> {
    let (size, total) = (c.size(), within(clue, c, 0, (2..c.size()).sum())?);
    c.fit(&clue.cells, move |[crusts, sum, _], index, digit| {
        let is_crust = digit == 1 || usize::from(digit) == size;
        let sum = if crusts == 1 && !is_crust { sum + digit } else { sum };
        let crusts = crusts + u8::from(is_crust);
        let is_open = crusts < 2 && index + 1 < size && sum <= total;
        (is_open || (crusts, sum) == (2, total)).then_some([crusts, sum, 0])
    });
    Ok(())
}

/// The state is the number of digits still to add, and the sum so far.
fn x_sum(clue: &Clue, c: &mut Compiler<'_>) -> Result<(), Fault> {
    let total = within(clue, c, 1, (1..=c.size()).sum())?;
    c.fit(&clue.cells, move |state @ [left, sum, _], index, digit| {
        let Some(left) = if index == 0 { digit } else { left }.checked_sub(1) else {
            return Some(state);
        };
        let sum = sum + digit;
        (if left == 0 { sum == total } else { sum < total }).then_some([left, sum, 0])
    });
    Ok(())
}

/// The state is the greatest digit so far, and how many were seen.
fn skyscraper(clue: &Clue, c: &mut Compiler<'_>) -> Result<(), Fault> {
    let (size, wanted) = (c.size(), within(clue, c, 1, c.size())?);
    c.fit(&clue.cells, move |[tallest, seen, _], index, digit| {
        let seen = seen + u8::from(digit > tallest);
        let fits = if index + 1 == size { seen == wanted } else { seen <= wanted };
        fits.then_some([tallest.max(digit), seen, 0])
    });
    Ok(())
}
