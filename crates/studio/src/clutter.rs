//! Whatever else is on a page or a screen.

use kitewing_scan::Point;

use crate::Dice;
use crate::canvas::{Canvas, curve, rounded, square};
use crate::color::Color;
use crate::fonts::{Fonts, nearest};
use crate::theme::Theme;

fn words(length: usize, dice: &mut Dice) -> String {
    (0..length)
        .map(|_| char::from(*dice.pick(b"eeetaaoinnsrhldcumfpgwybvk    ETASMR12590")))
        .collect()
}

/// Fills a rectangle with lines of text, which runs backward if `size.x` is negative.
pub fn prose(
    canvas: &mut Canvas,
    fonts: &Fonts,
    [from, to]: [Point; 2],
    size: Point,
    ink: Color,
    dice: &mut Dice,
) {
    let font = nearest(fonts.family(dice), *dice.pick(&[400, 400, 700]), false);
    let mut at = Point::new(if size.x < 0.0 { to.x } else { from.x }, from.y + size.y);
    while at.y + size.y < to.y {
        let length = (to.x - from.x) / size.y / 0.85;
        canvas.text(&words(length as usize, dice), font, at, size, ink);
        at.y += size.y * 1.7;
    }
}

/// What is printed on the back of thin paper.
pub fn show_through(canvas: &mut Canvas, fonts: &Fonts, paper: Color, dice: &mut Dice) {
    let (height, ink) =
        (dice.between(0.5, 1.0).powi(3), paper.toward(Color::BLACK, dice.between(0.02, 0.1)));
    prose(canvas, fonts, [square(-0.5), square(9.5)], Point::new(-height, height), ink, dice);
}

/// Specks, a stray stroke and a crease.
pub fn wear(canvas: &mut Canvas, theme: &Theme, dice: &mut Dice) {
    for _ in 0..dice.below(12) {
        let ink = theme.entry.ink.toward(theme.paper, dice.between(0.0, 0.7));
        canvas.tile(anywhere(dice), square(dice.between(0.02, 0.09)), 1.0, ink);
    }
    for _ in 0..dice.below(3) {
        let (from, shade) =
            (anywhere(dice), *dice.pick(&[Color::gray(170.0), Color::gray(210.0), Color::WHITE]));
        canvas.stroke(&curve(&[from, anywhere(dice)]), dice.between(0.01, 0.04), None, shade);
    }
}

/// A hint's arrows, and the pointer.
pub fn overlay(canvas: &mut Canvas, dice: &mut Dice) {
    let (color, dash) = (Color::vivid(dice), dice.maybe(0.4, |_| 0.1));
    for _ in 0..dice.maybe(0.25, |dice| dice.below(9)).unwrap_or(0) {
        let (from, to) = (anywhere(dice), anywhere(dice));
        let bend = from.toward(to, 0.5) + Point::new(dice.around(0.4), dice.around(0.4));
        canvas.stroke(&curve(&[from, bend, to]), dice.between(0.015, 0.04), dash, color);
        let back = (from - to) * (0.16 / (from - to).length());
        for side in [-0.4, 0.4] {
            canvas.line(to, to + back + Point::new(back.y, -back.x) * side, 0.04, None, color);
        }
    }
    if dice.chance(0.15) {
        let (tip, size) = (anywhere(dice), dice.between(0.25, 0.45));
        let corners = [
            (0.0, 0.0),
            (0.0, 0.85),
            (0.22, 0.66),
            (0.42, 1.0),
            (0.36, 0.6),
            (0.62, 0.6),
            (0.0, 0.0),
        ];
        let pointer = curve(&corners.map(|(x, y)| [tip + Point::new(x, y) * size; 2]).concat());
        let color = *dice.pick(&[Color::BLACK, Color::WHITE]);
        canvas.fill(&pointer, tiny_skia::Transform::identity(), color);
        canvas.stroke(&pointer, 0.02, None, color.opposite());
    }
}

/// A heading, a keypad and a side panel, or columns of text and a frame, around a grid of side `side`.
pub fn surround(
    canvas: &mut Canvas,
    fonts: &Fonts,
    theme: &Theme,
    side: f32,
    is_live: bool,
    dice: &mut Dice,
) {
    let (ink, gap) = (theme.page.opposite(), dice.between(0.2, 0.8));
    let size = square(dice.between(0.18, 0.4));
    let (near, far) = (-gap, side + gap);
    let heading = [Point::new(0.0, near - 1.6), Point::new(side, near)];
    prose(canvas, fonts, heading, square(dice.between(0.3, 0.75)), ink, dice);
    for block in [
        [(-7.0, -6.0), (near, 16.0)],
        [(far, -6.0), (far + 7.0, 16.0)],
        [(0.0, far + 1.6), (side, 16.0)],
    ] {
        if dice.chance(0.6) {
            prose(canvas, fonts, block.map(|(x, y)| Point::new(x, y)), size, ink, dice);
        }
    }
    if is_live {
        let (key, radius) = (square(dice.between(0.8, 0.97)), dice.around(0.5).abs());
        let color = theme.page.toward(ink, dice.between(0.0, 0.25));
        for (place, digit) in ('1'..='9').enumerate() {
            let at = Point::new((place as f32 + 0.5) * side / 9.0, far + 0.5);
            canvas.tile(at, key, radius, color);
            let place = tiny_skia::Transform::from_row(0.5, 0.0, 0.0, 0.5, at.x, at.y);
            theme.given.pen.write(canvas, digit, place, ink, dice);
        }
    } else if dice.chance(0.5) {
        let frame = rounded(
            Point::new(side / 2.0, side / 2.0 - 0.9),
            Point::new(side + gap, side + gap + 1.8),
            0.0,
        );
        canvas.stroke(&frame, dice.between(0.02, 0.1), None, ink);
    }
}

fn anywhere(dice: &mut Dice) -> Point {
    Point::new(dice.between(0.0, 9.0), dice.between(0.0, 9.0))
}
