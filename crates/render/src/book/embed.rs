//! Embedding the part of a font that a book uses.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Rect, Ref, Str};
use subsetter::GlyphRemapper;

use super::document::Objects;
use crate::font::Font;

const IDENTITY: SystemInfo<'static> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// The characters set in one font. Each has its own code even if the font lacks it, so that a title
/// can be searched for and copied whatever it holds.
pub(super) struct Subset {
    bold: bool,
    /// Codes count from 1.
    codes: BTreeMap<char, u16>,
}

impl Subset {
    pub fn new(bold: bool) -> Self {
        Self { bold, codes: BTreeMap::new() }
    }

    /// What pages call this font.
    pub fn resource(&self) -> Name<'static> {
        Name(if self.bold { b"Bold" } else { b"Regular" })
    }

    pub fn encode(&mut self, text: &str) -> Vec<u8> {
        let code = |character| {
            // Code 0, the font's own "no glyph", serves once the codes run out.
            let next = u16::try_from(self.codes.len() + 1).unwrap_or(0);
            self.codes.entry(character).or_insert(next).to_be_bytes()
        };
        text.chars().flat_map(code).collect()
    }

    pub fn missing(&self) -> impl Iterator<Item = char> {
        self.codes.keys().copied().filter(|&character| !Font::get(self.bold).has(character))
    }

    /// Writes the font's objects, and returns the one that pages refer to.
    pub fn embed(&self, objects: &mut Objects) -> Ref {
        let font = Font::get(self.bold);
        let mut used: Vec<(u16, char)> = self.codes.iter().map(|(&it, &code)| (code, it)).collect();
        used.retain(|&(code, _)| code > 0);
        used.sort_unstable();
        let (mut glyphs, mut text) =
            (GlyphRemapper::new(), UnicodeCmap::new(Name(b"Text"), IDENTITY));
        let mut glyph_of_code = vec![0, 0];
        for &(code, character) in &used {
            glyph_of_code.extend(glyphs.remap(font.glyph(character).0).to_be_bytes());
            text.pair(code, character);
        }
        let whole = font.face.raw_face().data;
        let program =
            objects.stream(&subsetter::subset(whole, 0, &glyphs).expect("a built-in font"));
        let [glyph_of_code, text] =
            [&glyph_of_code[..], &text.finish()].map(|it| objects.stream(it));

        let name = Name(if self.bold { b"KITEWB+Inter-SemiBold" } else { b"KITEWR+Inter-Regular" });
        let [outer, inner, descriptor] = [(); 3].map(|()| objects.id());
        let (pdf, face, thousandths) =
            (&mut objects.pdf, &font.face, |it: i16| font.in_ems(it) * 1000.0);
        pdf.type0_font(outer)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(inner)
            .to_unicode(text);
        pdf.cid_font(inner)
            .subtype(CidFontType::Type2)
            .base_font(name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor)
            .cid_to_gid_map_stream(glyph_of_code)
            .widths()
            .consecutive(1, used.iter().map(|&(_, character)| font.advance(character) * 1000.0));
        let bounds = face.global_bounding_box();
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(thousandths);
        pdf.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(thousandths(face.ascender()))
            .descent(thousandths(face.descender()))
            .cap_height(thousandths(face.capital_height().unwrap_or(face.ascender())))
            .stem_v(if self.bold { 130.0 } else { 90.0 })
            .font_file2(program);
        outer
    }
}
