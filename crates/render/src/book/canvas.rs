//! Drawing on a PDF page, with y growing downwards as in a scene.

use pdf_writer::types::{LineCapStyle, LineJoinStyle, TextRenderingMode};
use pdf_writer::{Content, Str};

use super::embed::Subset;
use super::typeset::{Block, Type};
use crate::font::pen;
use crate::palette;
use crate::scene::geometry::{Point, Segment, point, square};
use crate::scene::part::{self, Paint};
use crate::scene::{Item, Scene, Shape};

/// Lines stop shrinking at this scale, as thinner ones are lost in a photocopy.
const FINEST_SCALE: f32 = 0.42;

pub(super) struct Canvas<'a> {
    content: Content,
    fonts: &'a mut [Subset; 2],
}

impl<'a> Canvas<'a> {
    pub fn new(height: f32, fonts: &'a mut [Subset; 2]) -> Self {
        let mut content = Content::new();
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, height]);
        content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        Self { content, fonts }
    }

    pub fn finish(self) -> Vec<u8> {
        self.content.finish().into_vec()
    }

    /// Lines of text from `top` down, and where they end. `align` is 0 for left, 0.5 for centre, 1 for right.
    pub fn block(&mut self, block: &Block<'_>, top: Point, align: f32) -> f32 {
        let style = block.style;
        for (index, line) in block.lines.iter().enumerate() {
            let baseline = index as f32 * style.leading() + style.size;
            self.text(line, top + point(-style.width(line) * align, baseline), style);
        }
        top.y + block.height()
    }

    /// A thin line to the right.
    pub fn rule(&mut self, from: Point, length: f32) {
        let content = self.content.set_stroke_gray(0.0).set_line_width(0.6);
        content.move_to(from.x, from.y).line_to(from.x + length, from.y).stroke();
    }

    /// A position's scene, fitted into a square. Its tints are opaque.
    pub fn scene(&mut self, scene: &Scene, corner: Point, side: f32) {
        let (lead, extent) = scene.extent;
        let scale = side / extent;
        let corner = corner + point(lead.x * scale, lead.y * scale);
        self.content.save_state().transform([scale, 0.0, 0.0, scale, corner.x, corner.y]);
        for item in &scene.items {
            match &item.shape {
                Shape::Path(path) => self.shape(item, path, scale),
                Shape::Circle(at, radius) => {
                    self.shape(item, &square(*at, *radius, *radius), scale);
                }
                Shape::Text(at, text) => {
                    let gray = gray(item.part.fill.unwrap_or(Paint::Line));
                    let style = Type { size: item.size, bold: item.part.bold, gray, spare: None };
                    self.text(text, pen(item, *at, text), style);
                }
            }
        }
        self.content.restore_state();
    }

    fn text(&mut self, text: &str, at: Point, style: Type<'_>) {
        let outlines = style.outlined(text);
        self.content.save_state().set_fill_gray(style.gray);
        if let Some((path, _)) = &outlines {
            self.content.save_state().transform([style.size, 0.0, 0.0, style.size, at.x, at.y]);
            self.trace(path).fill_nonzero().restore_state();
            // The words are still there, to be searched for and copied.
            self.content.set_text_rendering_mode(TextRenderingMode::Invisible);
        }
        let font = &mut self.fonts[usize::from(style.bold)];
        let content = self.content.begin_text().set_font(font.resource(), style.size);
        content.set_text_matrix([1.0, 0.0, 0.0, -1.0, at.x, at.y]);
        content.show(Str(&font.encode(text))).end_text().restore_state();
    }

    fn shape(&mut self, item: &Item, path: &[Segment], scale: f32) {
        let (part, content) = (item.part, &mut self.content);
        if let Some(fill) = part.fill {
            content.set_fill_gray(1.0 - (1.0 - gray(fill)) * part.opacity);
        }
        if let Some(stroke) = part.stroke {
            // Broad lines and cages would only crowd the digits.
            let boost = if part.width < 5.0 && *part != part::CAGE {
                1.2 * (FINEST_SCALE / scale).max(1.0)
            } else {
                1.0
            };
            content.set_stroke_gray(gray(stroke)).set_line_width(part.width * boost);
        }
        content.set_dash_pattern(part.dash.into_iter().flatten(), 0.0);
        match (part.fill, part.stroke) {
            (Some(_), Some(_)) => self.trace(path).fill_nonzero_and_stroke(),
            (Some(_), None) => self.trace(path).fill_nonzero(),
            (None, _) => self.trace(path).stroke(),
        };
    }

    fn trace(&mut self, path: &[Segment]) -> &mut Content {
        path.iter().fold(&mut self.content, |content, &segment| match segment {
            Segment::Move(to) => content.move_to(to.x, to.y),
            Segment::Line(to) => content.line_to(to.x, to.y),
            Segment::Curve(a, b, to) => content.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            Segment::Close => content.close_path(),
        })
    }
}

/// A book needs black ink alone, and darker grays than a screen does.
fn gray(paint: Paint) -> f32 {
    match paint {
        Paint::Fixed(palette::PAPER) => 1.0,
        Paint::Fixed(palette::SHADE) => 0.87,
        Paint::Tint => 0.82,
        Paint::Wash => 0.72,
        Paint::Fixed(palette::EXTRA) => 0.68,
        Paint::Fixed(palette::RULE) => 0.45,
        Paint::Fixed(palette::PEN) => 0.28,
        Paint::Fixed(palette::PENCIL | palette::FAINT) => 0.2,
        Paint::Fixed(_) | Paint::Line => 0.0,
    }
}
