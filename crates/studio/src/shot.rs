//! Puts a whole picture together.

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{ImageFormat, RgbImage};
use kitewing_grid::CellSet;
use kitewing_scan::{Mesh, Point};

use crate::camera::{self, Camera};
use crate::canvas::{Canvas, square};
use crate::theme::Theme;
use crate::writing::{self, Mark};
use crate::{Dice, Fonts, Game, board, clutter};

/// What a picture is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// A screenshot of a program.
    Screen,
    /// A photo of a printed page.
    Paper,
    /// A photo of a screen.
    Monitor,
}

/// What to draw. Chance settles the rest.
#[derive(Clone, Copy, Debug)]
pub struct Order {
    /// What it is a picture of.
    pub medium: Medium,
    /// The width of a cell in pixels.
    pub cell: f32,
    /// The most that shows around the grid, in cells.
    pub margin: f32,
    /// The likelihoods that the player has entered digits, and pencil marks.
    pub progress: [f32; 2],
    /// How bad a photo's blur, haze and noise may be, from 0 to 1.
    pub harshness: f32,
    /// Whether its large digits are hardly larger than its marks. Training draws none such.
    pub has_small_print: bool,
    /// Whether it is a killer.
    pub has_cages: bool,
}

/// A picture, and what it shows.
pub struct Shot {
    /// A PNG or JPEG file.
    pub file: Vec<u8>,
    /// The digits and marks.
    pub game: Game,
    /// The cells whose digits are written by hand.
    pub handwritten: CellSet,
    /// Where the lines cross, in pixels.
    pub mesh: Mesh,
    /// Where the pencil marks are.
    pub marks: Vec<Mark>,
}

impl Shot {
    /// Draws a picture.
    pub fn new(order: Order, fonts: &Fonts, dice: &mut Dice) -> Self {
        let mut theme = Theme::new(order.medium, fonts, dice);
        if order.has_small_print {
            let height = dice.between(0.2, 0.38);
            (theme.given.height, theme.entry.height) = (height, height);
            theme.mark.height = theme.mark.height.min(0.8 * height);
        }
        let game = Game::new(order.progress[0], order.progress[1], dice);
        let is_photo = order.medium != Medium::Screen;
        let mut reach = || dice.between(0.0, 1.0).powi(2) * order.margin;
        let (from, to) = match is_photo {
            true => (square(-order.margin - 1.0), square(10.0 + order.margin)),
            false => (Point::new(-reach(), -reach()), square(9.3) + Point::new(reach(), reach())),
        };
        // A page is drawn finer than it is seen, and so is a screenshot that was scaled down.
        let zoom = if is_photo || dice.chance(0.3) { dice.between(1.2, 1.7) } else { 1.0 };
        let mut canvas = Canvas::new(from, to, order.cell * zoom, theme.page);
        let marks = draw(&mut canvas, order, &theme, &game, fonts, dice);
        let (mesh, page) = (board::mesh(&theme.lines), opaque(&canvas));
        let (image, place): (_, Box<dyn Fn(Point) -> Point>) = if is_photo {
            let middle = canvas.to_pixels(mesh.outline().center());
            let (image, camera) = photograph(&page, (middle, 4.5 * order.cell * zoom), order, dice);
            (image, Box::new(move |point| camera.project(point)))
        } else {
            let [width, height] =
                [page.width(), page.height()].map(|side| (side as f32 / zoom) as u32);
            let filter = *dice.pick(&[FilterType::Triangle, FilterType::CatmullRom]);
            let scale = Point::new(
                width as f32 / page.width() as f32,
                height as f32 / page.height() as f32,
            );
            let image = imageops::resize(&page, width, height, filter);
            (image, Box::new(move |point| Point::new(point.x * scale.x, point.y * scale.y)))
        };
        let place = |point| place(canvas.to_pixels(point));
        let quality = (is_photo || dice.chance(0.3)).then(|| dice.between(45.0, 95.0) as u8);
        let entries = game.values.filled() - game.givens;
        Self {
            file: encode(&image, quality),
            handwritten: if theme.entry.pen.is_hand() { entries } else { CellSet::EMPTY },
            game,
            mesh: Mesh::from_fn(|row, column| place(mesh.0[row][column])),
            marks: marks.into_iter().map(|(cell, digit, at)| (cell, digit, place(at))).collect(),
        }
    }
}

fn draw(
    canvas: &mut Canvas,
    order: Order,
    theme: &Theme,
    game: &Game,
    fonts: &Fonts,
    dice: &mut Dice,
) -> Vec<Mark> {
    let is_live = order.medium != Medium::Paper;
    if order.margin > 1.0 {
        let side = board::mesh(&theme.lines).0[9][9].x;
        clutter::surround(canvas, fonts, theme, side, is_live, dice);
    }
    let papers = board::paint(canvas, theme, game, is_live, dice);
    if !is_live && dice.chance(0.4) {
        clutter::show_through(canvas, fonts, theme.paper, dice);
    }
    canvas.is_smooth = !is_live || dice.chance(0.3);
    board::rule(canvas, &theme.lines, is_live);
    canvas.is_smooth = !is_live || order.cell < 40.0 || dice.chance(0.93);
    if order.has_cages {
        board::cage(canvas, theme, dice);
    }
    writing::digits(canvas, theme, game, &papers, dice);
    let marks = writing::marks(canvas, theme, game, &papers, dice);
    match is_live {
        true => clutter::overlay(canvas, dice),
        false => clutter::wear(canvas, theme, dice),
    }
    marks
}

/// A photo that holds the whole grid, whose middle and half side on the page are `grid`.
fn photograph(
    page: &RgbImage,
    grid: (Point, f32),
    order: Order,
    dice: &mut Dice,
) -> (RgbImage, Camera) {
    let size = Point::new(
        12.0 + order.margin * dice.between(0.5, 1.5),
        12.0 + order.margin * dice.between(0.5, 1.5),
    );
    let middle = size * 0.5 + Point::new(dice.around(0.2), dice.around(0.2)) * order.margin;
    let angle = dice.around(0.06 + 0.05 * order.margin);
    let camera = Camera::new(grid, (middle * order.cell, 4.5 * order.cell), angle, dice);
    let photo = camera.shoot(page, (size.x * order.cell) as u32, (size.y * order.cell) as u32);
    (camera::develop(&photo, order.cell, order.harshness, dice), camera)
}

fn opaque(canvas: &Canvas) -> RgbImage {
    let bytes =
        canvas.pixmap.data().as_chunks().0.iter().flat_map(|&[r, g, b, _]| [r, g, b]).collect();
    RgbImage::from_raw(canvas.pixmap.width(), canvas.pixmap.height(), bytes)
        .expect("the sizes agree")
}

/// A JPEG file of some quality, or else a PNG file.
fn encode(image: &RgbImage, quality: Option<u8>) -> Vec<u8> {
    let mut file = std::io::Cursor::new(Vec::new());
    let written = match quality {
        Some(quality) => {
            image.write_with_encoder(JpegEncoder::new_with_quality(&mut file, quality))
        }
        None => image.write_to(&mut file, ImageFormat::Png),
    };
    written.expect("memory takes any picture");
    file.into_inner()
}
