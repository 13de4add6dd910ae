//! Takes a photo of a page: perspective, curl, light, blur and noise.

use image::{Rgb, RgbImage, imageops};
use kitewing_scan::Point;

use crate::Dice;

/// Where a page lies before the lens. Inside, lengths are in halves of the grid's side.
pub struct Camera {
    /// The middle of the grid, and half its side, in pixels of the page and of the photo.
    page: (Point, f32),
    photo: (Point, f32),
    turn: (f32, f32),
    tilt: Point,
    /// The height, frequency and phase of a wave along each axis.
    curl: [[f32; 3]; 2],
}

impl Camera {
    pub fn new(page: (Point, f32), photo: (Point, f32), angle: f32, dice: &mut Dice) -> Self {
        let curl =
            [(); 2].map(|()| [dice.around(0.035), dice.between(0.8, 2.2), dice.between(0.0, 6.3)]);
        let tilt = Point::new(dice.around(0.13), dice.around(0.17));
        Self { page, photo, turn: angle.sin_cos(), tilt, curl }
    }

    /// Where a point of the page is in the photo.
    pub fn project(&self, point: Point) -> Point {
        let flat = (point - self.page.0) * (1.0 / self.page.1);
        let curled = (0..6).fold(flat, |guess, _| flat + self.wave(guess));
        let Point { x, y } = curled * (1.0 / (1.0 + self.depth(curled)));
        let (sin, cos) = self.turn;
        self.photo.0 + Point::new(x * cos - y * sin, x * sin + y * cos) * self.photo.1
    }

    /// The photo, in even light.
    pub fn shoot(&self, page: &RgbImage, width: u32, height: u32) -> RgbImage {
        let (sin, cos) = self.turn;
        RgbImage::from_fn(width, height, |column, row| {
            let Point { x, y } = (Point::new(column as f32 + 0.5, row as f32 + 0.5) - self.photo.0)
                * (1.0 / self.photo.1);
            let tilted = Point::new(x * cos + y * sin, y * cos - x * sin);
            let curled = tilted * (1.0 / (1.0 - self.depth(tilted)).max(0.01));
            let at = self.page.0 + (curled - self.wave(curled)) * self.page.1;
            imageops::interpolate_bilinear(page, at.x - 0.5, at.y - 0.5)
                .unwrap_or(Rgb([120, 95, 70]))
        })
    }

    fn depth(&self, point: Point) -> f32 {
        self.tilt.x * point.x + self.tilt.y * point.y
    }

    fn wave(&self, point: Point) -> Point {
        let wave = |[height, frequency, phase]: [f32; 3], along: f32| {
            height * (frequency * along + phase).sin()
        };
        Point::new(wave(self.curl[0], point.y + 0.5 * point.x), wave(self.curl[1], point.x))
    }
}

/// Lights a photo unevenly, and passes it through a cheap lens and sensor. A cell is `cell` pixels wide.
pub fn develop(photo: &RgbImage, cell: f32, harshness: f32, dice: &mut Dice) -> RgbImage {
    let blur = (cell * harshness * 0.06 * dice.between(0.3, 1.0).powi(2)).max(0.4);
    let mut photo = imageops::fast_blur(photo, blur);
    if dice.chance(0.25) {
        photo = shaken(&photo, [(); 2].map(|()| dice.around(0.1 * cell * harshness)));
    }
    let size = Point::new(photo.width() as f32, photo.height() as f32);
    let (light, haze) = (dice.between(0.45, 1.08), dice.between(0.0, 0.75).powi(2) * harshness);
    let cast = [(); 3].map(|()| 1.0 + dice.around(0.14));
    let slope = Point::new(dice.around(0.6) / size.x, dice.around(0.6) / size.y);
    let shadow = if dice.chance(0.35) { dice.between(0.15, 0.55) } else { 0.0 };
    let (edge, (sin, cos)) = (size * dice.between(0.25, 0.75), dice.between(0.0, 6.3).sin_cos());
    let (softness, noise) = (
        cell * dice.between(0.1, 1.5),
        dice.between(1.0, 1.5 + 2.0 * harshness).powi(2) * (1.0 - haze),
    );
    for (x, y, pixel) in photo.enumerate_pixels_mut() {
        let at = Point::new(x as f32, y as f32);
        let shade = (Point::new(cos, sin).cross(at - edge) / softness).clamp(0.0, 1.0) * shadow;
        let light = light * (1.0 + slope.cross(at - size * 0.5)) * (1.0 - shade);
        let grain = dice.around(noise) * light.sqrt();
        for (part, cast) in pixel.0.iter_mut().zip(cast) {
            let hazy = f32::from(*part) * (1.0 - haze) + 220.0 * haze;
            *part = (hazy * light * cast + grain + dice.between(-0.3, 0.3) * noise) as u8;
        }
    }
    if dice.chance(0.35) { sharpened(&photo, dice.between(0.5, 1.8)) } else { photo }
}

/// As if the camera moved by so many pixels.
fn shaken(photo: &RgbImage, [across, down]: [f32; 2]) -> RgbImage {
    RgbImage::from_fn(photo.width(), photo.height(), |x, y| {
        let seen = [-0.5, -0.25, 0.0, 0.25, 0.5].map(|share| {
            let (x, y) = (
                (x as f32 + across * share).round() as u32,
                (y as f32 + down * share).round() as u32,
            );
            photo.get_pixel(x.min(photo.width() - 1), y.min(photo.height() - 1))
        });
        Rgb([0, 1, 2]
            .map(|part| (seen.iter().map(|pixel| u32::from(pixel[part])).sum::<u32>() / 5) as u8))
    })
}

/// With the halos that a phone adds to edges.
fn sharpened(photo: &RgbImage, amount: f32) -> RgbImage {
    let mut result = imageops::fast_blur(photo, 1.5);
    for (soft, &plain) in result.iter_mut().zip(photo.iter()) {
        *soft = (f32::from(plain) + amount * (f32::from(plain) - f32::from(*soft))) as u8;
    }
    result
}
