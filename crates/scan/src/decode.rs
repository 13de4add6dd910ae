//! A file's bytes to a picture, within limits.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, Limits};
use kitewing_grid::{Error, ErrorKind};

use crate::Picture;

/// The largest file that is read.
pub const MOST_FILE_BYTES: u64 = 64 << 20;
const MOST_PIXELS: u64 = 50_000_000;
/// The most that the file and its pixels may take together, which leaves room for the rest under 256 MB.
const MOST_BYTES: u64 = 216 << 20;

impl Picture {
    /// Decodes a PNG, JPEG or WebP file, and turns it as its EXIF data says.
    pub fn decode(file: &[u8]) -> Result<Self, Error> {
        if file.len() as u64 > MOST_FILE_BYTES {
            return Err(Error::new(
                ErrorKind::TooLarge,
                "the picture's file is over the limit of 64 MB",
            ));
        }
        if is_cut_short(file) {
            return Err(damaged());
        }
        let mut reader = ImageReader::new(Cursor::new(file));
        reader.set_format(image::guess_format(file).map_err(refusal)?);
        let mut limits = Limits::default();
        limits.max_alloc = Some(MOST_BYTES - file.len() as u64);
        reader.limits(limits.clone());
        let mut decoder = reader.into_decoder().map_err(refusal)?;
        let (width, height) = decoder.dimensions();
        if u64::from(width) * u64::from(height) > MOST_PIXELS {
            let message = format!(
                "the picture is {width} by {height} pixels, and the limit is 50 megapixels; crop or shrink it"
            );
            return Err(Error::new(ErrorKind::TooLarge, message));
        }
        limits.reserve(decoder.total_bytes()).map_err(refusal)?;
        let turn = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        Ok(Self::new(DynamicImage::from_decoder(decoder).map_err(refusal)?, turn))
    }
}

fn refusal(error: ImageError) -> Error {
    match error {
        ImageError::Limits(_) => Error::new(
            ErrorKind::TooLarge,
            "the picture needs more than 256 MB of memory; crop or shrink it",
        ),
        ImageError::Unsupported(_) => Error::new(
            ErrorKind::Unsupported,
            "this is no PNG, JPEG or WebP picture of a kind that can be read",
        ),
        _ => damaged(),
    }
}

fn damaged() -> Error {
    Error::new(ErrorKind::Malformed, "the picture's file is damaged or cut short")
}

/// The decoder paints the missing part of a JPEG gray. A whole one has an end mark after its headers,
/// which may hold a thumbnail with its own.
fn is_cut_short(file: &[u8]) -> bool {
    let Some(mut rest) = file.strip_prefix(b"\xff\xd8") else { return false };
    while let [0xff, 0xe0..=0xef, high, low, ..] = *rest {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    !rest.windows(2).rev().any(|pair| pair == b"\xff\xd9")
}
