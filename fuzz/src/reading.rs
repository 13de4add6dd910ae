//! What must hold whatever the reader is given.

use std::io::{self, Read};

use kitewing_formats::{Format, ReadOptions, Reader, Record, header, read_str, write};
use kitewing_grid::Layout;

use crate::Choices;

/// Hands out a few bytes at a time, as a slow pipe does, but never pauses between two lines,
/// since that ends a game.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let least = self.0.len() % 37;
        let rest = self.0.iter().skip(least).position(|byte| !b"\r\n\0".contains(byte));
        let count = buffer.len().min(rest.map_or(usize::MAX, |rest| least + rest + 1));
        self.0.read(&mut buffer[..count])
    }
}

/// Reads the fuzzer's bytes as one of these formats, forced or detected.
///
/// The input is the bytes themselves, or a record in that format with the bytes as edits, or
/// whatever `wrap` makes of them.
pub fn fuzz_formats(bytes: &[u8], formats: &[Format], wrap: fn(Format, &[u8]) -> Vec<u8>) {
    let mut choices = Choices(bytes);
    let format = formats[choices.below(formats.len())];
    let options = ReadOptions {
        from: (choices.below(2) == 1).then_some(format),
        layout: Layout::ALL.get(choices.below(16)).copied(),
    };
    let input = match choices.below(8) {
        0 => edited(&mut choices, format),
        1 => wrap(format, choices.0),
        _ => choices.0.to_vec(),
    };
    let items: Vec<_> = Reader::new(&input[..], options).collect();
    assert!(!items.is_empty(), "an input with no puzzle is an error");
    if !input.starts_with(b"\x1f\x8b") {
        assert_eq!(items, Reader::new(Trickle(&input), options).collect::<Vec<_>>());
    }
    for item in items.iter().take(2) {
        match item {
            Ok(record) => check_round_trip(record, format),
            Err(error) => assert!(!error.message().contains(char::is_control), "{error:?}"),
        }
    }
}

fn with_header(format: Format, text: &str) -> String {
    header(format).map_or_else(|| text.to_owned(), |header| format!("{header}\n{text}"))
}

fn edited(choices: &mut Choices, format: Format) -> Vec<u8> {
    let written = write(format, &choices.position(), None).map(|written| written.text);
    let mut input = with_header(format, &written.unwrap_or_default()).into_bytes();
    while !choices.0.is_empty() {
        let start = (choices.below(256) * 8 + choices.below(8)) % (input.len() + 1);
        let end = input.len().min(start + choices.below(3));
        let patch: Vec<u8> = (0..choices.below(3)).map(|_| choices.below(256) as u8).collect();
        input.splice(start..end, patch);
    }
    input
}

/// Unless a loss was announced, what is written is detected as the same position and no more.
fn check_round_trip(record: &Record, format: Format) {
    let position = record.position();
    let Ok(written) = write(format, &position, record.comment()) else { return };
    if matches!(format, Format::Kitewing | Format::Json) {
        assert_eq!(written.losses, [], "{}", written.text);
    }
    if written.losses.is_empty() {
        let text = with_header(format, &written.text);
        let back = read_str(&text, ReadOptions::default());
        let back: Vec<_> = back.map(|item| item.map(|record| record.position())).collect();
        assert!(back == [Ok(position)], "{text}");
    }
}
