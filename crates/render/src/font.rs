//! The typeface of PNG and PDF: Inter, under the SIL Open Font License (`fonts/OFL.txt`).

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId};

use crate::scene::Item;
use crate::scene::geometry::{Point, point};

/// Stands in for a character that the font lacks.
const MISSING: char = '□';

pub(crate) struct Font {
    pub face: Face<'static>,
}

static FONTS: LazyLock<[Font; 2]> = LazyLock::new(|| {
    let regular = &include_bytes!("../fonts/Inter-Regular.ttf")[..];
    let bold = &include_bytes!("../fonts/Inter-SemiBold.ttf")[..];
    [regular, bold].map(|data| Font { face: Face::parse(data, 0).expect("a built-in font") })
});

impl Font {
    pub fn get(bold: bool) -> &'static Self {
        &FONTS[usize::from(bold)]
    }

    pub fn glyph(&self, character: char) -> GlyphId {
        self.face.glyph_index(character).or(self.face.glyph_index(MISSING)).unwrap_or_default()
    }

    #[cfg(feature = "pdf")]
    pub fn has(&self, character: char) -> bool {
        self.face.glyph_index(character).is_some()
    }

    /// A length in the font's units, as a share of the type size.
    pub fn in_ems(&self, length: impl Into<f32>) -> f32 {
        length.into() / f32::from(self.face.units_per_em())
    }

    /// How far a character moves the pen, as a share of the type size.
    pub fn advance(&self, character: char) -> f32 {
        self.in_ems(self.face.glyph_hor_advance(self.glyph(character)).unwrap_or(0))
    }

    pub fn width(&self, text: &str, size: f32) -> f32 {
        text.chars().map(|character| self.advance(character)).sum::<f32>() * size
    }
}

/// Where the pen starts for a scene's text.
pub(crate) fn pen(item: &Item, at: Point, text: &str) -> Point {
    let width =
        if item.part.centred { Font::get(item.part.bold).width(text, item.size) } else { 0.0 };
    at - point(width / 2.0, 0.0)
}
