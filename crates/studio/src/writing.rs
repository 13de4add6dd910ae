//! Writes a game's digits and pencil marks into its cells.

use kitewing_grid::{Cell, Digit, DigitSet};
use kitewing_scan::Point;
use tiny_skia::Transform;

use crate::canvas::{Canvas, square};
use crate::color::Color;
use crate::game::Game;
use crate::theme::{Places, Theme, Writing};
use crate::{Dice, board};

/// A pencil mark, and where its middle is.
pub type Mark = (Cell, Digit, Point);

/// The least difference in gray levels between ink and paper.
const LEGIBLE: f32 = 55.0;

pub fn digits(
    canvas: &mut Canvas,
    theme: &Theme,
    game: &Game,
    papers: &[Color; 81],
    dice: &mut Dice,
) {
    for clue in game.values.clues() {
        let writing = if game.givens.contains(clue.cell) { theme.given } else { theme.entry };
        let at = board::center(&theme.lines, clue.cell) + theme.offset;
        let ink = writing.ink.legible_on(papers[clue.cell.index()], LEGIBLE);
        write(canvas, Writing { ink, ..writing }, clue.digit, at, dice);
    }
}

/// Writes the marks, some of them on a colored spot as in a hint.
pub fn marks(
    canvas: &mut Canvas,
    theme: &Theme,
    game: &Game,
    papers: &[Color; 81],
    dice: &mut Dice,
) -> Vec<Mark> {
    let is_typed = !theme.mark.pen.is_hand();
    let spotted = if is_typed && dice.chance(0.35) { dice.between(0.03, 0.25) } else { 0.0 };
    let pitch = dice.between(0.25, 0.335).max(theme.mark.height * 1.2);
    let (roundness, spot) = (*dice.pick(&[0.0, 0.05, 0.5, 0.5]), dice.between(0.9, 1.15) * pitch);
    let spacing = dice.between(0.95, 1.35);
    let mut written = Vec::new();
    for cell in Cell::all() {
        let center = board::center(&theme.lines, cell) + theme.offset * 0.4;
        for (digit, offset, height) in
            arrange(theme, game.marks[cell.index()], pitch, spacing, dice)
        {
            let (at, mut paper, mut ink) = (center + offset, papers[cell.index()], theme.mark.ink);
            let emphasis = dice.maybe(spotted, |dice| (dice.below(8), Color::vivid(dice)));
            match emphasis {
                Some((0, color)) => ink = color,
                Some((1, color)) => canvas.stroke(
                    &crate::canvas::rounded(at, square(spot), roundness),
                    0.02,
                    None,
                    color,
                ),
                Some((3.., color)) => {
                    paper = paper.toward(color, dice.between(0.4, 1.0));
                    ink = if dice.chance(0.5) {
                        paper.opposite()
                    } else {
                        *dice.pick(&[ink, theme.paper])
                    };
                    canvas.tile(at, square(spot.min(height * 1.9)), roundness, paper);
                }
                _ => {}
            }
            let ink = ink.legible_on(paper, LEGIBLE);
            written.push((
                cell,
                digit,
                write(canvas, Writing { ink, height, ..theme.mark }, digit, at, dice),
            ));
            if let Some((2, color)) = emphasis {
                let half = Point::new(0.6, -0.6) * height;
                canvas.line(at - half, at + half, 0.018, None, color);
            }
        }
    }
    written
}

/// Each mark's place from the middle of its cell, and its height.
fn arrange(
    theme: &Theme,
    marks: DigitSet,
    pitch: f32,
    spacing: f32,
    dice: &mut Dice,
) -> Vec<(Digit, Point, f32)> {
    let Writing { pen, height, .. } = theme.mark;
    let slot = |digit, slot: usize| {
        (digit, Point::new((slot % 3) as f32 - 1.0, (slot / 3) as f32 - 1.0) * pitch, height)
    };
    let corners = |marks: DigitSet| {
        marks.iter().zip([0, 2, 6, 8, 1, 7, 3, 5, 4]).map(|(digit, at)| slot(digit, at))
    };
    let line = |digits: &[Digit], y: f32, is_centered: bool| {
        let advance = |digit: &Digit| pen.advance(digit.to_char()) * spacing;
        let length: f32 = digits.iter().map(advance).sum();
        let height = height.min(0.9 / length);
        let mut x = if is_centered { -length * height / 2.0 } else { -0.43 };
        let place = |digit: &Digit| {
            x += advance(digit) * height;
            (*digit, Point::new(x - advance(digit) * height / 2.0, y), height)
        };
        digits.iter().map(place).collect::<Vec<_>>()
    };
    let digits: Vec<Digit> = marks.iter().collect();
    match theme.places {
        Places::Phone => marks.iter().map(|digit| slot(digit, digit.index())).collect(),
        Places::Numpad => {
            marks.iter().map(|it| slot(it, (2 - it.index() / 3) * 3 + it.index() % 3)).collect()
        }
        Places::Corners => corners(marks).collect(),
        Places::Center if digits.len() > 5 => {
            let (upper, lower) = digits.split_at(digits.len().div_ceil(2));
            [line(upper, -0.65 * height, true), line(lower, 0.65 * height, true)].concat()
        }
        Places::Center => line(&digits, 0.0, true),
        Places::Both => {
            let outer: DigitSet = marks.iter().filter(|_| dice.chance(0.4)).take(4).collect();
            corners(outer)
                .chain(line(&(marks - outer).iter().collect::<Vec<_>>(), 0.0, true))
                .collect()
        }
        Places::Flow => {
            let rows = digits.chunks(if height > 0.2 { 4 } else { 5 }).zip([-pitch, 0.0, pitch]);
            rows.flat_map(|(row, y)| line(row, y, false)).collect()
        }
    }
}

/// Returns where the digit went, since a hand strays.
fn write(
    canvas: &mut Canvas,
    writing: Writing,
    digit: Digit,
    mut at: Point,
    dice: &mut Dice,
) -> Point {
    let Writing { pen, ink, mut height } = writing;
    if pen.is_hand() {
        at = at + Point::new(dice.around(0.24), dice.around(0.18)) * height;
        height *= 1.0 + dice.around(0.2);
    }
    pen.write(
        canvas,
        digit.to_char(),
        Transform::from_row(height, 0.0, 0.0, height, at.x, at.y),
        ink,
        dice,
    );
    at
}
