//! A surface to draw on, measured in cells from the grid's top left corner.

use kitewing_scan::Point;
use tiny_skia::{
    FillRule, FilterQuality, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, PixmapPaint,
    Stroke, StrokeDash, Transform,
};

use crate::color::Color;
use crate::fonts::Font;

pub struct Canvas {
    pub pixmap: Pixmap,
    /// From cells to pixels.
    pub view: Transform,
    /// Off for old programs, whose every pixel is ink or paper.
    pub is_smooth: bool,
}

impl Canvas {
    /// Paper that reaches from one corner to the other, with so many pixels to a cell.
    pub fn new(from: Point, to: Point, cell: f32, paper: Color) -> Self {
        let size = (to - from) * cell;
        let mut pixmap = Pixmap::new(size.x as u32, size.y as u32).expect("a canvas has a size");
        pixmap.fill(paper.skia());
        let view = Transform::from_translate(-from.x, -from.y).post_scale(cell, cell);
        Self { pixmap, view, is_smooth: true }
    }

    /// The size of a pixel, in cells.
    pub fn pixel(&self) -> f32 {
        1.0 / self.view.sx
    }

    pub fn to_pixels(&self, point: Point) -> Point {
        Point::new(point.x * self.view.sx + self.view.tx, point.y * self.view.sy + self.view.ty)
    }

    pub fn fill(&mut self, path: &Path, place: Transform, color: Color) {
        let (paint, place) = (self.paint(color), place.post_concat(self.view));
        self.pixmap.fill_path(path, &paint, FillRule::Winding, place, None);
    }

    pub fn stroke(&mut self, path: &Path, width: f32, dash: Option<f32>, color: Color) {
        let line_cap = if dash.is_some() { LineCap::Butt } else { LineCap::Round };
        let dash = dash.and_then(|length| StrokeDash::new(vec![length, length * 0.8], 0.0));
        let stroke =
            Stroke { width, dash, line_cap, line_join: LineJoin::Round, ..Stroke::default() };
        let paint = self.paint(color);
        self.pixmap.stroke_path(path, &paint, &stroke, self.view, None);
    }

    pub fn line(&mut self, from: Point, to: Point, width: f32, dash: Option<f32>, color: Color) {
        self.stroke(&curve(&[from, to]), width, dash, color);
    }

    /// Fills a rectangle whose corners are rounded by `radius`.
    pub fn tile(&mut self, center: Point, size: Point, radius: f32, color: Color) {
        self.fill(&rounded(center, size, radius), Transform::identity(), color);
    }

    pub fn stamp(&mut self, picture: &Pixmap, place: Transform) {
        let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
        self.pixmap.draw_pixmap(0, 0, picture.as_ref(), &paint, place.post_concat(self.view), None);
    }

    /// Writes from the left end of a line's middle. `size` is a digit's height, mirrored if its `x` is negative.
    pub fn text(&mut self, text: &str, font: &Font, mut at: Point, size: Point, color: Color) {
        for character in text.chars() {
            if character == ' ' {
                at.x += 0.4 * size.x;
                continue;
            }
            let glyph = font.glyph(character);
            let middle = at.x + glyph.advance * size.x / 2.0;
            self.fill(
                &glyph.outline,
                Transform::from_row(size.x, 0.0, 0.0, size.y, middle, at.y),
                color,
            );
            at.x += glyph.advance * size.x;
        }
    }

    fn paint(&self, color: Color) -> Paint<'static> {
        let mut paint = Paint { anti_alias: self.is_smooth, ..Paint::default() };
        paint.set_color(color.skia());
        paint
    }
}

pub fn square(side: f32) -> Point {
    Point::new(side, side)
}

/// A rectangle with rounded corners, which is a circle if the radius is half its side.
pub fn rounded(center: Point, size: Point, radius: f32) -> Path {
    let (half, mut path) = (size * 0.5, PathBuilder::new());
    let radius = radius.min(half.x).min(half.y);
    for step in 0..28 {
        let angle = ((step / 7) as f32 + (step % 7) as f32 / 6.0) * std::f32::consts::FRAC_PI_2;
        let (right, down) = [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)][step / 7];
        let x = center.x + right * (half.x - radius) + radius * angle.cos();
        let y = center.y + down * (half.y - radius) + radius * angle.sin();
        if step == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path.close();
    path.finish().expect("a rectangle has corners")
}

/// A smooth curve through the points. A point given twice is a sharp corner.
pub fn curve(points: &[Point]) -> Path {
    let at = |index: usize| points[index.min(points.len() - 1)];
    let mut path = PathBuilder::new();
    path.move_to(points[0].x, points[0].y);
    for index in 0..points.len() - 1 {
        let (from, to) = (at(index), at(index + 1));
        if from != to {
            let leave = from + (to - at(index.saturating_sub(1))) * (1.0 / 6.0);
            let arrive = to - (at(index + 2) - from) * (1.0 / 6.0);
            path.cubic_to(leave.x, leave.y, arrive.x, arrive.y, to.x, to.y);
        }
    }
    path.line_to(at(points.len()).x, at(points.len()).y);
    path.finish().expect("a curve has points")
}
