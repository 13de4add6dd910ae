//! Drawing on a PDF page, with y growing downwards as in a scene.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Str};

use super::embed::Subset;
use super::typeset::{Block, Type};
use crate::font::pen;
use crate::palette::{self, Color};
use crate::scene::geometry::{Point, Segment, point, square};
use crate::scene::part::Paint;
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

    /// Lines of text that end just above `foot`. `align` is 0 for left, 0.5 for centre, 1 for right.
    pub fn block(&mut self, block: &Block, foot: Point, align: f32) {
        let style = block.style;
        for (index, line) in block.lines.iter().enumerate() {
            let rise = (block.lines.len() - 1 - index) as f32 * style.leading() + 3.0;
            self.text(line, foot - point(style.width(line) * align, rise), style);
        }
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
                    let part = item.part;
                    let color = part.fill.unwrap_or(Paint::Line).color(item.tone);
                    let style = Type { size: part.size, bold: part.bold, color };
                    self.text(text, pen(part, *at, text), style);
                }
            }
        }
        self.content.restore_state();
    }

    fn text(&mut self, text: &str, at: Point, style: Type) {
        if text.is_empty() {
            return;
        }
        let font = &mut self.fonts[usize::from(style.bold)];
        let content = self.content.set_fill_gray(grey(style.color)).begin_text();
        content.set_font(font.resource(), style.size);
        content.set_text_matrix([1.0, 0.0, 0.0, -1.0, at.x, at.y]);
        content.show(Str(&font.encode(text))).end_text();
    }

    fn shape(&mut self, item: &Item, path: &[Segment], scale: f32) {
        let (part, content) = (item.part, &mut self.content);
        if let Some(fill) = part.fill {
            content.set_fill_gray(grey(fill.color(item.tone)));
        }
        if let Some(stroke) = part.stroke {
            content.set_stroke_gray(grey(stroke.color(item.tone)));
            content.set_line_width(part.width * 1.2 * (FINEST_SCALE / scale).max(1.0));
        }
        content.set_dash_pattern(part.dash.into_iter().flatten(), 0.0);
        for &segment in path {
            match segment {
                Segment::Move(to) => content.move_to(to.x, to.y),
                Segment::Line(to) => content.line_to(to.x, to.y),
                Segment::Curve(a, b, to) => content.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
                Segment::Close => content.close_path(),
            };
        }
        match (part.fill, part.stroke) {
            (Some(_), Some(_)) => content.fill_nonzero_and_stroke(),
            (Some(_), None) => content.fill_nonzero(),
            (None, _) => content.stroke(),
        };
    }
}

/// A book needs black ink alone, and darker greys than a screen does.
fn grey(color: Color) -> f32 {
    match color {
        palette::PAPER => 1.0,
        palette::SHADE => 0.87,
        palette::RULE => 0.45,
        palette::EXTRA => 0.68,
        palette::PEN => 0.28,
        palette::PENCIL | palette::FAINT => 0.2,
        _ if color.name.ends_with("-tint") => 0.87,
        _ if color.name.ends_with("-wash") => 0.75,
        _ => 0.0,
    }
}
