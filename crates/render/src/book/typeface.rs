//! A user's font, for the scripts that the built-in one lacks. Its glyphs are drawn as outlines, which
//! works for any kind of font file.

use std::sync::Arc;

use kitewing_grid::{Error, invalid};
use rustybuzz::{Direction, Face, UnicodeBuffer};
use ttf_parser::{GlyphId, OutlineBuilder};
use unicode_bidi::ParagraphBidiInfo;

use crate::font::Font;
use crate::scene::geometry::{Path, Point, Segment, point};

/// The file of a TrueType or OpenType font. Of a collection, the first font is used.
#[derive(Clone, Debug)]
pub struct Typeface(Arc<[u8]>);

impl Typeface {
    /// Refuses what is no such file.
    pub fn new(file: &[u8]) -> Result<Self, Error> {
        let message = "this is no TrueType or OpenType font";
        Face::from_slice(file, 0).map(|_| Self(file.into())).ok_or_else(|| invalid(message))
    }

    pub(super) fn has(&self, character: char) -> bool {
        ttf_parser::Face::parse(&self.0, 0).is_ok_and(|face| face.glyph_index(character).is_some())
    }

    /// One line at size 1, from the origin on its baseline, and its width.
    pub(super) fn set(&self, text: &str, bold: bool) -> (Path, f32) {
        let (built_in, mut pen) = (Font::get(bold), Pen::default());
        let faces = [
            Face::from_face(built_in.face.clone()),
            Face::from_slice(&self.0, 0).expect("it was read before"),
        ];
        // Joiners and accents must stay with their letters.
        let is_own = |it: char| {
            faces[1].glyph_index(it).is_some()
                && !(built_in.has(it) && (it.is_ascii() || it.is_alphabetic()))
        };
        let (levels, runs) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
        for run in runs {
            let (is_backward, characters) =
                (levels[run.start].is_rtl(), Vec::from_iter(text[run].chars()));
            let mut spans: Vec<&[char]> =
                characters.chunk_by(|&a, &b| is_own(a) == is_own(b)).collect();
            if is_backward {
                spans.reverse();
            }
            for span in spans {
                let mut buffer = UnicodeBuffer::new();
                buffer.push_str(&String::from_iter(span));
                buffer.set_direction(if is_backward {
                    Direction::RightToLeft
                } else {
                    Direction::LeftToRight
                });
                pen.write(&faces[usize::from(is_own(span[0]))], buffer);
            }
        }
        (pen.path, pen.width)
    }
}

#[derive(Default)]
struct Pen {
    path: Path,
    width: f32,
    /// Where the glyph stands, and the size of one of its font's units.
    origin: Point,
    unit: f32,
    last: Point,
}

impl Pen {
    fn write(&mut self, face: &Face<'_>, buffer: UnicodeBuffer) {
        self.unit = 1.0 / face.units_per_em() as f32;
        let glyphs = rustybuzz::shape(face, &[], buffer);
        for (glyph, place) in glyphs.glyph_infos().iter().zip(glyphs.glyph_positions()) {
            self.origin = point(self.width, 0.0)
                + point(place.x_offset as f32, -place.y_offset as f32) * self.unit;
            face.outline_glyph(GlyphId(glyph.glyph_id as u16), self);
            self.width += place.x_advance as f32 * self.unit;
        }
    }

    fn at(&self, x: f32, y: f32) -> Point {
        self.origin + point(x, -y) * self.unit
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.last = self.at(x, y);
        self.path.push(Segment::Move(self.last));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.last = self.at(x, y);
        self.path.push(Segment::Line(self.last));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (control, end) = (self.at(x1, y1), self.at(x, y));
        let [first, second] = [self.last, end].map(|it| it + (control - it) * (2.0 / 3.0));
        self.last = end;
        self.path.push(Segment::Curve(first, second, end));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.last = self.at(x, y);
        self.path.push(Segment::Curve(self.at(x1, y1), self.at(x2, y2), self.last));
    }

    fn close(&mut self) {
        self.path.push(Segment::Close);
    }
}
