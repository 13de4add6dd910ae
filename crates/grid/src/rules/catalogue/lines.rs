//! Lines that relate their cells two by two.

use super::prelude::*;

pub const THERMOMETER: Row = Row::new("thermometer", "thermometer", Shape::Line, |clue, c| {
    if clue.cells.len() > c.size() {
        return Err(format!("has {} cells, too many to rise all the way", clue.cells.len()));
    }
    (1..clue.cells.len()).try_for_each(|gap| apart(clue, c, gap, |x, y| y - x >= gap as i32))
})
.says("Digits rise along a thermometer, from its bulb.")
.drawn(Drawing::Bulb(Ink::Gray));

pub const SLOW_THERMOMETER: Row =
    Row::new("slow-thermometer", "slow thermometer", Shape::Line, |clue, c| {
        apart(clue, c, 1, |x, y| x <= y)
    })
    .key("slowthermometer")
    .says("Digits never fall along a blue thermometer, from its bulb.")
    .drawn(Drawing::Bulb(Ink::Blue));

pub const PALINDROME: Row = Row::new("palindrome", "palindrome", Shape::Line, |clue, c| {
    let halves = clue.cells.iter().zip(clue.cells.iter().rev()).take(clue.cells.len() / 2);
    halves.for_each(|(&a, &b)| c.relate(a, b, |x, y| x == y));
    Ok(())
})
.says("A gray line reads the same from both ends.")
.drawn(Drawing::Line(Ink::Gray));

pub const RENBAN: Row = Row::new("renban", "renban", Shape::Line, |clue, c| {
    let (cells, count) = (clue.area(), clue.area().len() as i32);
    c.sets(cells, |set| (set.bits() >> set.bits().trailing_zeros()) + 1 == 1 << count)?;
    cells.pairs().for_each(|(a, b)| c.relate(a, b, |x, y| (x - y).abs() < count));
    Ok(())
})
.says("A pink line holds a run of different digits, in any order.")
.drawn(Drawing::Line(Ink::Pink));

pub const NABNER: Row = Row::new("nabner", "nabner line", Shape::Line, |clue, c| {
    c.sets(clue.area(), |set| set.bits() & set.bits() >> 1 == 0)?;
    clue.area().pairs().for_each(|(a, b)| c.relate(a, b, |x, y| (x - y).abs() > 1));
    Ok(())
})
.says("No two digits on a yellow line are equal or consecutive.")
.drawn(Drawing::Line(Ink::Yellow));

pub const WHISPER: Row = Row::new("whisper", "whisper line", Shape::Line, |clue, c| {
    let least = c.amount(clue);
    apart(clue, c, 1, |x, y| (x - y).abs() >= least)
})
.key("whispers")
.says("Neighbours on a green line differ by at least {value}.")
.usually(|size| size.div_ceil(2))
.drawn(Drawing::Line(Ink::Green));

pub const ENTROPIC: Row = Row::new("entropic-line", "entropic line", Shape::Line, |clue, c| {
    let size = Some(c.size() as i32).filter(|size| size % 3 == 0);
    let third = size.ok_or("needs a grid of 6 or 9, whose digits fall into thirds")? / 3;
    in_turns(clue, c, |digit| (digit - 1) / third)
})
.key("entropicline")
.says("Any three cells in a row on an orange line hold a low, a middle and a high digit.")
.drawn(Drawing::Line(Ink::Orange));

pub const MODULAR: Row =
    Row::new("modular-line", "modular line", Shape::Line, |clue, c| in_turns(clue, c, |it| it % 3))
        .key("modularline")
        .says("Any three cells in a row on a teal line leave different remainders by 3.")
        .drawn(Drawing::Line(Ink::Teal));

/// Relates each cell to the one so many further on.
fn apart(
    clue: &Clue,
    c: &mut Compiler<'_>,
    gap: usize,
    test: impl Fn(i32, i32) -> bool,
) -> Result<(), Fault> {
    clue.cells.iter().zip(clue.cells.iter().skip(gap)).for_each(|(&a, &b)| c.relate(a, b, &test));
    Ok(())
}

/// Three classes of digits take turns.
fn in_turns(clue: &Clue, c: &mut Compiler<'_>, class: impl Fn(i32) -> i32) -> Result<(), Fault> {
    (1..=3).try_for_each(|gap| apart(clue, c, gap, |x, y| (class(x) == class(y)) == (gap == 3)))
}
