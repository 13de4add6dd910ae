//! A scene as PNG.

use std::ops::RangeInclusive;

use kitewing_grid::{Error, invalid};
use tiny_skia::{FillRule, LineCap, LineJoin, PathBuilder, Pixmap, Stroke, StrokeDash, Transform};

use crate::Picture;
use crate::font::{Font, pen};
use crate::palette::{self, Color};
use crate::scene::geometry::{Point, Segment, point};
use crate::scene::{Item, Scene, Shape};

const WIDTHS: RangeInclusive<u32> = 64..=8192;

impl Picture<'_> {
    /// A PNG image in light colors, 64 to 8192 pixels wide.
    pub fn png(&self, width: u32) -> Result<Vec<u8>, Error> {
        let scene = Scene::of(self);
        let scale = width as f32 / scene.size.x;
        let height = (scene.size.y * scale).round() as u32;
        let pixmap = WIDTHS.contains(&width).then(|| Pixmap::new(width, height)).flatten();
        let mut pixmap = pixmap.ok_or_else(|| {
            invalid(format!(
                "a picture is {} to {} pixels wide, not {width}",
                WIDTHS.start(),
                WIDTHS.end()
            ))
        })?;
        pixmap.fill(color(palette::PAPER, 1.0));
        let transform =
            Transform::from_scale(scale, scale).pre_translate(-scene.corner.x, -scene.corner.y);
        scene.items.iter().for_each(|item| draw(&mut pixmap, item, transform));
        pixmap
            .encode_png()
            .map_err(|error| invalid(format!("could not encode the picture: {error}")))
    }
}

fn color(color: Color, opacity: f32) -> tiny_skia::Color {
    let [_, red, green, blue] = color.light.0.to_be_bytes();
    tiny_skia::Color::from_rgba8(red, green, blue, (opacity * 255.0) as u8)
}

fn draw(pixmap: &mut Pixmap, item: &Item, transform: Transform) {
    let (part, mut paint) = (item.part, tiny_skia::Paint::default());
    let Some(path) = trace(item) else { return };
    if let Some(fill) = part.fill {
        paint.set_color(color(fill.color(item.tone), part.opacity));
        pixmap.fill_path(&path, &paint, FillRule::Winding, transform, None);
    }
    if let Some(line) = part.stroke {
        paint.set_color(color(line.color(item.tone), 1.0));
        let stroke = Stroke {
            width: part.width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            dash: part.dash.and_then(|dash| StrokeDash::new(dash.to_vec(), 0.0)),
            ..Stroke::default()
        };
        pixmap.stroke_path(&path, &paint, &stroke, transform, None);
    }
}

fn trace(item: &Item) -> Option<tiny_skia::Path> {
    let mut path = PathBuilder::new();
    match &item.shape {
        Shape::Circle(at, radius) => path.push_circle(at.x, at.y, *radius),
        Shape::Path(segments) => segments.iter().for_each(|&segment| match segment {
            Segment::Move(to) => path.move_to(to.x, to.y),
            Segment::Line(to) => path.line_to(to.x, to.y),
            Segment::Curve(a, b, to) => path.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            Segment::Close => path.close(),
        }),
        Shape::Text(at, text) => {
            let (font, size) = (Font::get(item.part.bold), item.part.size);
            let pen = pen(item, *at, text);
            let mut tracer = GlyphTracer { path: &mut path, pen, scale: font.in_ems(size) };
            for character in text.chars() {
                font.face.outline_glyph(font.glyph(character), &mut tracer);
                tracer.pen.x += font.advance(character) * size;
            }
        }
    }
    path.finish()
}

struct GlyphTracer<'a> {
    path: &'a mut PathBuilder,
    pen: Point,
    scale: f32,
}

impl GlyphTracer<'_> {
    /// In a font, y grows upwards.
    fn place(&self, x: f32, y: f32) -> Point {
        self.pen + point(x, -y) * self.scale
    }
}

impl ttf_parser::OutlineBuilder for GlyphTracer<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.place(x, y);
        self.path.move_to(to.x, to.y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.place(x, y);
        self.path.line_to(to.x, to.y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (a, to) = (self.place(x1, y1), self.place(x, y));
        self.path.quad_to(a.x, a.y, to.x, to.y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (a, b, to) = (self.place(x1, y1), self.place(x2, y2), self.place(x, y));
        self.path.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
