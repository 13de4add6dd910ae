//! A picture at several sizes, each half of the last.

use image::{DynamicImage, GrayImage, RgbImage};

use crate::geometry::Point;

/// More pixels than this only cost time: a grid a fifth as wide is still read.
const MOST_PIXELS: f64 = 4.5e6;
/// No smaller copy is made once a side is below this.
const LEAST_SIDE: u32 = 96;
/// What shows through a transparent picture. Both black and white lines stand out on it.
const BACKDROP: u32 = 150;

/// A picture, ready to be searched.
pub struct Picture {
    levels: Vec<Level>,
}

/// One copy of the picture.
pub(crate) struct Level {
    color: RgbImage,
    pub gray: GrayImage,
    /// Its pixels for each of the largest copy's.
    pub scale: f32,
}

impl Picture {
    /// Takes an image that stands upright once `turn` is applied, which is done to a smaller copy.
    pub fn new(image: DynamicImage, turn: image::metadata::Orientation) -> Self {
        let pixels = f64::from(image.width()) * f64::from(image.height());
        let factor = (pixels / MOST_PIXELS).sqrt().ceil().max(1.0) as usize;
        let mut largest = DynamicImage::from(match image {
            DynamicImage::ImageRgb8(image) if factor == 1 => image,
            DynamicImage::ImageRgb8(image) => shrink::<3>(&image, image.width(), factor),
            DynamicImage::ImageLuma8(image) => shrink::<1>(&image, image.width(), factor),
            DynamicImage::ImageLumaA8(image) => shrink::<2>(&image, image.width(), factor),
            image => {
                let image = image.into_rgba8();
                shrink::<4>(&image, image.width(), factor)
            }
        });
        largest.apply_orientation(turn);
        let mut levels = vec![Level::new(largest.into_rgb8(), 1.0)];
        while let Some(last) = levels.last().filter(|last| last.shorter_side() >= LEAST_SIDE) {
            levels.push(Level::new(
                shrink::<3>(&last.color, last.color.width(), 2),
                last.scale / 2.0,
            ));
        }
        Self { levels }
    }

    /// Its width and height, in the pixels that all points are measured in.
    pub fn size(&self) -> Point {
        let (width, height) = self.levels[0].gray.dimensions();
        Point::new(width as f32, height as f32)
    }

    pub(crate) fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// The smallest copy in which a length still takes up so many pixels, or else the largest.
    pub(crate) fn level_for(&self, length: f32, pixels: f32) -> &Level {
        self.levels.iter().rfind(|it| length * it.scale >= pixels).unwrap_or(&self.levels[0])
    }
}

impl Level {
    fn new(color: RgbImage, scale: f32) -> Self {
        let luma = |&[r, g, b]: &[u8; 3]| {
            ((77 * u16::from(r) + 150 * u16::from(g) + 29 * u16::from(b)) >> 8) as u8
        };
        let mut gray = GrayImage::new(color.width(), color.height());
        gray.iter_mut().zip(color.as_chunks().0).for_each(|(gray, pixel)| *gray = luma(pixel));
        Self { color, gray, scale }
    }

    fn shorter_side(&self) -> u32 {
        self.gray.width().min(self.gray.height())
    }

    /// The brightness at a point. Beyond the edge, it is that of the edge.
    #[inline]
    pub fn gray_at(&self, point: Point) -> f32 {
        self.sample::<1>(self.gray.as_chunks().0, point)[0]
    }

    /// Red, green and blue at a point.
    #[inline]
    pub fn color_at(&self, point: Point) -> [f32; 3] {
        self.sample(self.color.as_chunks().0, point)
    }

    #[inline]
    fn sample<const N: usize>(&self, pixels: &[[u8; N]], point: Point) -> [f32; N] {
        // In 256ths of a pixel, as whole numbers are much the faster in WebAssembly.
        let between = |place: f32, count: u32| {
            let place =
                ((place * self.scale * 256.0 - 128.0) as i32).clamp(0, (count as i32 - 1) << 8);
            let before = (place >> 8) as usize;
            (before, (before + 1).min(count as usize - 1), place & 255)
        };
        let (left, right, across) = between(point.x, self.gray.width());
        let (top, bottom, down) = between(point.y, self.gray.height());
        let width = self.gray.width() as usize;
        let (a, b) = (pixels[top * width + left], pixels[top * width + right]);
        let (c, d) = (pixels[bottom * width + left], pixels[bottom * width + right]);
        let mix = |from: i32, to: i32, share: i32| (from << 8) + (to - from) * share;
        let mut mixed = [0.0; N];
        for channel in 0..N {
            let upper = mix(a[channel].into(), b[channel].into(), across);
            let lower = mix(c[channel].into(), d[channel].into(), across);
            mixed[channel] = mix(upper, lower, down) as f32 / 65536.0;
        }
        mixed
    }
}

/// Makes one opaque pixel of each square of `factor` by `factor`. A pixel has `N` channels.
fn shrink<const N: usize>(bytes: &[u8], width: u32, factor: usize) -> RgbImage {
    let row = width as usize * N;
    let factor = factor.min(width as usize).min(bytes.len() / row);
    let mut small = RgbImage::new(width / factor as u32, (bytes.len() / row / factor) as u32);
    let small_row = small.width() as usize * 3;
    let mut sums = vec![0_u16; row];
    // Nearly all the work is halving, which is several times as fast with the factor known.
    let average = if factor == 2 { average::<N, 2> } else { average::<N, 0> };
    for (band, line) in bytes.chunks_exact(row * factor).zip(small.chunks_exact_mut(small_row)) {
        sums.fill(0);
        for source in band.chunks_exact(row) {
            sums.iter_mut().zip(source).for_each(|(sum, &byte)| *sum += u16::from(byte));
        }
        average(&sums, factor, line);
    }
    small
}

/// One line of pixels, from the sums of the columns of a band. `KNOWN` is the factor, or 0.
fn average<const N: usize, const KNOWN: usize>(sums: &[u16], factor: usize, line: &mut [u8]) {
    let factor = if KNOWN == 0 { factor } else { KNOWN };
    let share = (1 << 16) / (factor * factor) as u32;
    let squares = sums.as_chunks::<N>().0.chunks_exact(factor);
    for (square, pixel) in squares.zip(line.as_chunks_mut().0) {
        *pixel = opaque(std::array::from_fn::<_, N, _>(|channel| {
            let sum: u32 = square.iter().map(|column| u32::from(column[channel])).sum();
            (sum * share + (1 << 15)) >> 16
        }));
    }
}

/// Gray or color, with or without alpha, as plain color.
#[inline]
fn opaque<const N: usize>(pixel: [u32; N]) -> [u8; 3] {
    let alpha = if N.is_multiple_of(2) { pixel[N - 1] } else { 255 };
    std::array::from_fn(|channel| {
        let value = pixel[if N < 3 { 0 } else { channel }];
        ((value * alpha + BACKDROP * (255 - alpha)) / 255) as u8
    })
}
