//! Unwraps a stream of bytes: gzip, then UTF-16 or UTF-32.

use std::io::{self, Cursor, Read};

use flate2::read::MultiGzDecoder;

use crate::error::Result;
use crate::magic::{Peeked, check_kind, is_picture, peek};
use crate::{Error, ErrorKind};

/// The input as UTF-8, or as some single-byte encoding.
pub(crate) struct Source<R> {
    bytes: Peeked<Inflated<R>>,
    encoding: Encoding,
}

/// A wide encoding has the function that makes a number of its bytes.
#[derive(Clone, Copy)]
enum Encoding {
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
    Utf32(fn([u8; 4]) -> u32),
}

/// What one read of the input came to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Flow {
    /// There is more to be had at once.
    Full,
    /// That was all for now, as when a pipe's writer waits for an answer.
    Short,
    Ended,
}

pub(crate) enum Inflated<R> {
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

/// The error for a stream that fails.
pub fn io_error(error: &io::Error) -> Error {
    Error::new(ErrorKind::Io, format!("the input cannot be read: {error}"))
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
        check_kind(&start)?;
        if is_picture(&start) {
            return Err(Error::new(ErrorKind::NotText, "this is a picture, where text is wanted"));
        }
        if start.starts_with(b"\xef\xbb\xbf") {
            start.drain(..3);
        }
        let encoding = match start[..] {
            [0xff, 0xfe, 0, 0] | [1..=255, 0, 0, 0] => Encoding::Utf32(u32::from_le_bytes),
            [0, 0, 0xfe, 0xff] => Encoding::Utf32(u32::from_be_bytes),
            [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0] => Encoding::Utf16(u16::from_le_bytes),
            [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255] => Encoding::Utf16(u16::from_be_bytes),
            _ => Encoding::Bytes,
        };
        Ok(Self { bytes: Cursor::new(start).chain(input), encoding })
    }

    /// Appends what one read of the input yields.
    pub fn fill(&mut self, text: &mut Vec<u8>) -> io::Result<Flow> {
        // More than a pipe holds, so that only a file can fill it.
        const ROOM: usize = (64 << 10) + 4;
        // Apart from `text`, since `resize` is slow when built for size.
        let (start, mut room) = (text.len(), vec![0; ROOM]);
        let count = loop {
            match self.bytes.read(&mut room) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result,
            }
        };
        text.extend_from_slice(&room[..*count.as_ref().unwrap_or(&0)]);
        self.decode(text, start)?;
        Ok(match count? {
            0 => Flow::Ended,
            ROOM => Flow::Full,
            _ => Flow::Short,
        })
    }

    /// Makes UTF-8 of the bytes from `start` on, with as many more as their last character needs.
    fn decode(&mut self, text: &mut Vec<u8>, start: usize) -> io::Result<()> {
        let mut complete = |text: &mut Vec<u8>, length: usize| {
            self.bytes.by_ref().take((start + length - text.len()) as u64).read_to_end(text)
        };
        let length = text.len() - start;
        let decoded = match self.encoding {
            Encoding::Bytes => return Ok(()),
            Encoding::Utf16(number) => {
                complete(text, length.next_multiple_of(2))?;
                if text[start..].last_chunk().is_some_and(|&it| number(it) & 0xfc00 == 0xd800) {
                    complete(text, length.next_multiple_of(2) + 2)?;
                }
                let units = text[start..].as_chunks().0.iter().copied().map(number);
                String::from_utf16_lossy(&units.collect::<Vec<_>>())
            }
            Encoding::Utf32(number) => {
                complete(text, length.next_multiple_of(4))?;
                let units = text[start..].as_chunks().0.iter().copied().map(number);
                units.map(|unit| char::from_u32(unit).unwrap_or('\u{fffd}')).collect()
            }
        };
        text.splice(start.., decoded.replace('\u{feff}', "").bytes());
        Ok(())
    }
}
