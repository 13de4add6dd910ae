use std::io::Read;

use kitewing_grid::Layout;

use crate::error::Locate;
use crate::lines::Lines;
use crate::parser::Parser;
use crate::{Error, ErrorKind, Format, Record, chars, line};

/// What the user said about the input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    /// The only format to look for. Absent, each record's format is detected.
    pub from: Option<Format>,
    /// The layout. Absent, it is what the record says, or else classic. A record that says
    /// otherwise is an error.
    pub layout: Option<Layout>,
}

/// Yields the records and errors of an input in order, with flat memory.
///
/// It carries on after an error, and yields at least one item: an input with no puzzle is an
/// error. It has its own buffer. Where the input pauses, a one-line record comes as soon as its
/// line is in, and a grid as soon as the line after it.
pub struct Reader<R> {
    lines: Lines<R>,
    parser: Parser,
    layout: Layout,
    has_yielded: bool,
    finished: bool,
}

/// Reads the puzzles in a text.
pub fn read_str(text: &str, options: ReadOptions) -> Reader<&[u8]> {
    Reader::new(text.as_bytes(), options)
}

impl<R: Read> Reader<R> {
    /// A reader that has not yet touched its input.
    pub fn new(input: R, options: ReadOptions) -> Self {
        Self {
            lines: Lines::new(input),
            parser: Parser::new(options),
            layout: options.layout.unwrap_or_default(),
            has_yielded: false,
            finished: false,
        }
    }

    /// The next item if it can be had without reading, and so without waiting for, more input.
    ///
    /// To work in batches and still answer a pipe at once, call `next`, then this until it gives
    /// `None`. A batch is then at most about 64 KiB of input.
    #[inline]
    pub fn next_ready(&mut self) -> Option<Result<Record, Error>> {
        let item = self.parse_buffer();
        self.has_yielded |= item.is_some();
        item
    }

    #[inline]
    fn parse_buffer(&mut self) -> Option<Result<Record, Error>> {
        loop {
            if let Some(item) = self.parser.games.pop() {
                return Some(item);
            }
            let Some((number, bytes)) = self.lines.next_ready() else {
                if self.lines.is_paused() {
                    self.parser.pause();
                }
                return self.parser.games.pop();
            };
            if self.parser.is_between_lines()
                && let Some(record) = line::read_common(bytes, self.layout, number)
            {
                match self.parser.games.pass(record) {
                    Some(earlier) => return Some(Ok(earlier)),
                    None => continue,
                }
            }
            if bytes.contains(&0) {
                self.lines.stop();
                let message = "this is binary data, not text, so the rest was not read";
                self.parser.abort(Error::new(ErrorKind::NotText, message).at(number));
            } else {
                self.parser.feed(number, &chars::decode(bytes));
                if self.parser.is_lost {
                    self.lines.stop();
                }
            }
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(item) = self.next_ready() {
                return Some(item);
            }
            if !self.lines.is_drained() {
                self.lines.fill().unwrap_or_else(|error| self.parser.abort(error));
            } else if !self.finished {
                self.finished = true;
                self.parser.finish();
                self.parser.games.end();
            } else if self.has_yielded {
                return None;
            } else {
                self.parser.games.fail(self.parser.no_puzzle());
            }
        }
    }
}
