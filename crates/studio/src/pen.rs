//! Writes a digit, in print or by hand.

use kitewing_scan::Point;
use tiny_skia::{ColorU8, Pixmap, Transform};

use crate::Dice;
use crate::canvas::{Canvas, curve};
use crate::color::Color;
use crate::fonts::{Font, Fonts, SPECIMEN_SIDE};

/// The ways to write each digit from 1, with the flagged 1 and the barred 7 of continental Europe.
/// A point is two figures, across and down, and a comma lifts the pen.
const STROKES: [&[&str]; 9] = [
    &["50 44 49", "14 60 60 59", "22 50 50 59, 29 89", "06 60 60 69", "32 50 50 49"],
    &[
        "12 40 71 64 19 19 89",
        "11 40 72 46 19 08 27 59 88",
        "11 50 72 18 18 49 88",
        "22 40 61 18 29 99",
    ],
    &["11 40 72 34 34 76 68 39 18", "10 70 70 34 34 75 77 49 18", "20 60 62 44 44 76 58 19"],
    &[
        "30 15 15 85, 61 69",
        "69 60 60 06 06 96",
        "50 16 16 86, 64 59",
        "10 14 45 74, 70 69",
        "40 07 37 86, 54 59",
    ],
    &["70 20 20 14 14 43 76 58 39 18", "20 14 14 54 77 49 18, 20 90", "80 30 30 23 65 68 39 08"],
    &["60 32 16 39 68 76 54 26", "50 23 17 49 77 65 36 38", "71 50 22 16 39 77 55 16"],
    &[
        "10 80 80 54 39",
        "10 70 70 49, 25 85",
        "12 10 10 70 70 64 59",
        "01 30 70 70 55 39, 25 54 84",
    ],
    &[
        "71 40 12 44 77 49 17 44 71",
        "40 21 33 66 68 39 17 35 62 40",
        "40 22 44 62 40, 44 17 49 77 44",
    ],
    &[
        "71 40 12 24 54 71 71 69",
        "71 40 12 34 71 71 76 59 18",
        "61 40 21 24 53 61 61 66 49 29 08",
        "70 30 13 34 71 71 39",
    ],
];

/// What a digit is written with.
#[derive(Clone, Copy)]
pub enum Pen<'a> {
    /// A font, so many times its own width.
    Type(&'a Font, f32),
    /// A hand that leans so far, with a line so wide for the digit's height.
    Hand { fonts: &'a Fonts, lean: f32, width: f32 },
}

impl Pen<'_> {
    pub fn is_hand(&self) -> bool {
        matches!(self, Self::Hand { .. })
    }

    /// The room that a digit takes, for its height.
    pub fn advance(&self, digit: char) -> f32 {
        match self {
            Self::Type(font, stretch) => font.glyph(digit).advance * stretch,
            Self::Hand { .. } => 0.85,
        }
    }

    /// Writes a digit of height 1 around the origin, which `place` then moves.
    pub fn write(
        &self,
        canvas: &mut Canvas,
        digit: char,
        place: Transform,
        ink: Color,
        dice: &mut Dice,
    ) {
        match *self {
            Self::Type(font, stretch) => {
                canvas.fill(&font.glyph(digit).outline, place.pre_scale(stretch, 1.0), ink);
            }
            Self::Hand { fonts, lean, width } => {
                let shear = Transform::from_skew(lean + dice.around(0.15), dice.around(0.15));
                let place = place.pre_concat(shear).pre_scale(dice.between(0.75, 1.15), 1.0);
                let value = digit as usize - '0' as usize;
                let specimens = &fonts.specimens[value];
                if !specimens.is_empty() && dice.chance(0.45) {
                    copy(canvas, dice.pick::<Vec<u8>>(specimens), place, width, ink);
                } else if !fonts.handwriting.is_empty() && dice.chance(0.3) {
                    canvas.fill(&dice.pick(&fonts.handwriting).glyph(digit).outline, place, ink);
                } else {
                    trace(canvas, dice.pick::<&str>(STROKES[value - 1]), place, width, ink, dice);
                }
            }
        }
    }
}

/// Follows the strokes unsteadily.
fn trace(
    canvas: &mut Canvas,
    strokes: &str,
    place: Transform,
    width: f32,
    ink: Color,
    dice: &mut Dice,
) {
    let (height, waist) = (place.get_scale().1, dice.around(0.45));
    for stroke in strokes.split(',') {
        let mut points: Vec<Point> = Vec::new();
        let mut last = "";
        for figures in stroke.split_whitespace() {
            let [x, y] = [0, 1].map(|at| f32::from(figures.as_bytes()[at] - b'0') / 9.0);
            let y = y + waist * y * (1.0 - y);
            let point =
                Point::new((x - 0.45) * 0.8 + dice.around(0.08), y - 0.5 + dice.around(0.07));
            points.push(if figures == last { points[points.len() - 1] } else { point });
            last = figures;
        }
        if let Some(path) = curve(&points).transform(place) {
            canvas.stroke(&path, width * height, None, ink);
        }
    }
}

/// Copies a scanned digit. Its line is broad, so for a fine pen only the core is kept.
fn copy(canvas: &mut Canvas, specimen: &[u8], place: Transform, width: f32, ink: Color) {
    let side = SPECIMEN_SIDE as u32;
    let mut picture = Pixmap::new(side, side).expect("a specimen has a size");
    let [r, g, b] = ink.0.map(|part| part as u8);
    let power = (0.2 / width).powi(2).clamp(1.0, 6.0);
    for (pixel, &cover) in picture.pixels_mut().iter_mut().zip(specimen) {
        let cover = (f32::from(cover) / 255.0).powf(power) * 255.0;
        *pixel = ColorU8::from_rgba(r, g, b, cover as u8).premultiply();
    }
    canvas.stamp(&picture, place.pre_scale(0.05, 0.05).pre_translate(-14.0, -14.0));
}
