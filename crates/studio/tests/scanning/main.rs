//! The scanner, on pictures in fonts that its training never saw.

mod accuracy;
mod files;
mod refusals;

use std::io::Cursor;
use std::sync::LazyLock;

use image::{DynamicImage, ImageFormat};
use kitewing_grid::{Error, Layout};
use kitewing_scan::{Picture, Reading};
use kitewing_studio::{Dice, Fonts, Medium, Order, Shot};

static FONTS: LazyLock<Fonts> = LazyLock::new(Fonts::for_testing);

/// A screenshot of a game in progress, with room around its grid.
const PLAIN: Order = Order {
    medium: Medium::Screen,
    cell: 48.0,
    margin: 1.0,
    progress: [1.0, 1.0],
    harshness: 0.0,
    has_small_print: false,
    has_cages: false,
};

fn draw(order: Order, seed: u64) -> (Shot, DynamicImage) {
    let shot = Shot::new(order, &FONTS, &mut Dice::new(2_000_000 + seed));
    let image = image::load_from_memory(&shot.file).unwrap();
    (shot, image)
}

fn encode(image: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn read_file(file: &[u8]) -> Result<Reading, Error> {
    Picture::decode(file)?.read(Layout::Classic)
}

fn read(image: &DynamicImage) -> Result<Reading, Error> {
    read_file(&encode(image, ImageFormat::Png))
}
