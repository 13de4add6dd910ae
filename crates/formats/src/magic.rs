//! Tells what kind of file a stream is by its first bytes.

use std::io::{Chain, Cursor, Read};

use crate::error::Result;
use crate::source::io_error;
use crate::{Error, ErrorKind};

/// A stream with the bytes that were looked at put back in front.
pub type Peeked<R> = Chain<Cursor<Vec<u8>>, R>;

/// Files that people hand over by mistake: a place, the bytes there, and what to do instead.
const NOT_TEXT: [(usize, &[u8], &str); 13] = [
    (0, b"GIF8", "a GIF picture; save it as PNG or JPEG"),
    (0, b"II*\0", "a TIFF picture; save it as PNG or JPEG"),
    (0, b"MM\0*", "a TIFF picture; save it as PNG or JPEG"),
    (4, b"ftyphe", "a HEIC picture; save it as JPEG, or take a screenshot of it"),
    (4, b"ftypmif1", "a HEIC picture; save it as JPEG, or take a screenshot of it"),
    (4, b"ftypavi", "an AVIF picture; save it as PNG or JPEG"),
    (4, b"ftyp", "a video; take a screenshot of it"),
    (0, b"%PDF", "a PDF document; copy the puzzle out of it as text, or take a screenshot of it"),
    (0, b"PK\x03\x04", "a zip archive or an office document; unpack it, or save it as CSV or text"),
    (0, b"\xd0\xcf\x11\xe0", "an office document; save it as CSV or text"),
    (0, b"\xfd7zX", "an xz archive; unpack it first"),
    (0, b"\x28\xb5\x2f\xfd", "a zstd archive; unpack it first"),
    (0, b"7z\xbc\xaf", "a 7z archive; unpack it first"),
];

/// The first bytes of a stream. It takes no more than it must, as a pipe's writer may be waiting.
pub fn peek<R: Read>(mut input: R) -> Result<(Vec<u8>, R)> {
    let mut start = Vec::new();
    let mut take = |count, start: &mut _| {
        input.by_ref().take(count).read_to_end(start).map_err(|error| io_error(&error))
    };
    take(4, &mut start)?;
    if matches!(start[..], [b'R', b'I', b'F', b'F'] | [0, 0, 0, 13..=96]) {
        take(8, &mut start)?;
    }
    Ok((start, input))
}

/// Whether a file that starts so is a PNG, JPEG or WebP picture.
pub fn is_picture(start: &[u8]) -> bool {
    let is_webp = start.starts_with(b"RIFF") && start.get(8..12) == Some(b"WEBP");
    is_webp || start.starts_with(b"\x89PNG") || start.starts_with(b"\xff\xd8\xff")
}

/// Refuses a file of a kind that nothing here reads.
pub fn check_kind(start: &[u8]) -> Result<()> {
    let is_match = |at: usize, magic| start.get(at..).is_some_and(|it| it.starts_with(magic));
    match NOT_TEXT.iter().find(|&&(at, magic, _)| is_match(at, magic)) {
        Some((.., what)) => Err(Error::new(ErrorKind::NotText, format!("this is {what}"))),
        None => Ok(()),
    }
}
