//! Unwraps a stream of bytes: gzip, then UTF-16 or UTF-32.

use std::io::{self, Chain, Cursor, Read};

use flate2::read::MultiGzDecoder;

use crate::ErrorCode;
use crate::error::{ReadError, Result};

/// A stream with the bytes that were looked at put back in front.
type Peeked<R> = Chain<Cursor<Vec<u8>>, R>;

/// Files that people hand over by mistake, by their first bytes, with what to do instead.
const NOT_TEXT: [(&[u8], &str); 9] = [
    (b"\x89PNG", "a PNG picture; type the puzzle in as 81 cells"),
    (b"\xff\xd8\xff", "a JPEG picture; type the puzzle in as 81 cells"),
    (b"GIF8", "a GIF picture; type the puzzle in as 81 cells"),
    (b"%PDF", "a PDF document; copy the puzzle out of it as text"),
    (b"PK\x03\x04", "a zip archive or an office document; unpack it, or save it as CSV or text"),
    (b"\xd0\xcf\x11\xe0", "an office document; save it as CSV or text"),
    (b"\xfd7zX", "an xz archive; unpack it first"),
    (b"\x28\xb5\x2f\xfd", "a zstd archive; unpack it first"),
    (b"7z\xbc\xaf", "a 7z archive; unpack it first"),
];

/// The input as UTF-8, or as some single-byte encoding.
pub(crate) struct Source<R> {
    bytes: Peeked<Inflated<R>>,
    wide: Option<Wide>,
}

enum Inflated<R> {
    Plain(Peeked<R>),
    Gzip(Box<MultiGzDecoder<Peeked<R>>>),
}

impl<R: Read> Read for Inflated<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Plain(input) => input.read(buffer),
            Self::Gzip(input) => input.read(buffer).map_err(|error| {
                io::Error::new(error.kind(), format!("its gzip data is cut or damaged ({error})"))
            }),
        }
    }
}

pub(crate) fn io_error(error: &io::Error) -> ReadError {
    ErrorCode::Io.error(format!("the input cannot be read: {error}"))
}

fn peek<R: Read>(mut input: R) -> Result<(Vec<u8>, R)> {
    let mut start = Vec::new();
    input.by_ref().take(4).read_to_end(&mut start).map_err(|error| io_error(&error))?;
    Ok((start, input))
}

impl<R: Read> Source<R> {
    pub fn open(input: R) -> Result<Self> {
        let (start, input) = peek(input)?;
        let gzip = start.starts_with(b"\x1f\x8b");
        let input = Cursor::new(start).chain(input);
        let (mut start, input) = peek(if gzip {
            Inflated::Gzip(Box::new(MultiGzDecoder::new(input)))
        } else {
            Inflated::Plain(input)
        })?;
        if let Some((_, what)) = NOT_TEXT.iter().find(|(magic, _)| start.starts_with(magic)) {
            return Err(ErrorCode::NotText.error(format!("this is not text but {what}")));
        }
        if start.starts_with(b"\xef\xbb\xbf") {
            start.drain(..3);
        }
        Ok(Self { wide: Wide::detect(&start), bytes: Cursor::new(start).chain(input) })
    }

    /// Appends what one read of the input yields, which may be nothing. False at the end.
    pub fn fill(&mut self, text: &mut Vec<u8>) -> io::Result<bool> {
        // A short text, such as a writer's own output, should not pay for a large buffer.
        let (start, room) = (text.len(), text.capacity().clamp(256, 1 << 16));
        text.resize(start + room, 0);
        let count = loop {
            match self.bytes.read(&mut text[start..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result,
            }
        };
        text.truncate(start + *count.as_ref().unwrap_or(&0));
        if let Some(wide) = &mut self.wide {
            wide.pending.extend(text.drain(start..));
            wide.decode(text);
        }
        Ok(count? > 0)
    }
}

/// Turns UTF-16 or UTF-32 into UTF-8.
struct Wide {
    width: usize,
    big_endian: bool,
    pending: Vec<u8>,
    high_surrogate: Option<u32>,
}

impl Wide {
    /// Goes by the byte-order mark or, without one, by the zero bytes of two ASCII characters.
    fn detect(start: &[u8]) -> Option<Self> {
        let (width, big_endian) = match start {
            [0xff, 0xfe, 0, 0] | [1..=255, 0, 0, 0] => (4, false),
            [0, 0, 0xfe, 0xff] => (4, true),
            [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0] => (2, false),
            [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255] => (2, true),
            _ => return None,
        };
        Some(Self { width, big_endian, pending: Vec::new(), high_surrogate: None })
    }

    fn decode(&mut self, text: &mut Vec<u8>) {
        let mut push = |code: u32| {
            let c = char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER);
            text.extend(c.encode_utf8(&mut [0; 4]).bytes());
        };
        for bytes in self.pending.chunks_exact(self.width) {
            let join = |unit: u32, &byte: &u8| unit << 8 | u32::from(byte);
            let unit = if self.big_endian {
                bytes.iter().fold(0, join)
            } else {
                bytes.iter().rfold(0, join)
            };
            match (self.high_surrogate.take(), unit) {
                (Some(high), 0xdc00..0xe000) => {
                    push(0x10000 + ((high & 0x3ff) << 10 | unit & 0x3ff));
                }
                (lone, _) => {
                    lone.into_iter().for_each(&mut push);
                    match unit {
                        0xd800..0xdc00 => self.high_surrogate = Some(unit),
                        0xfeff => {}
                        _ => push(unit),
                    }
                }
            }
        }
        self.pending.drain(..self.pending.len() / self.width * self.width);
    }
}
