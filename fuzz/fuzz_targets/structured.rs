//! Tables, JSON, XML and links, also behind their checksums and compression.

#![no_main]

use std::io::Read;

use flate2::read::{GzEncoder, ZlibEncoder};
use flate2::{Compression, Crc};
use kitewing_formats::Format::{
    self, Csv, Json, Kitewing, OpenSudoku, SudokuCoach, SudokuPad, SudokuWiki,
};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|bytes: &[u8]| {
    let formats = [Csv, Json, OpenSudoku, SudokuWiki, SudokuCoach, SudokuPad, Kitewing];
    kitewing_fuzz::fuzz_formats(bytes, &formats, wrap);
});

fn wrap(format: Format, bytes: &[u8]) -> Vec<u8> {
    match format {
        Kitewing => {
            let mut crc = Crc::new();
            crc.update(bytes);
            code("KW1_", &[bytes, &crc.sum().to_be_bytes()].concat())
        }
        SudokuCoach => code("SCv7_32_", &all_of(ZlibEncoder::new(bytes, Compression::none()))),
        _ => all_of(GzEncoder::new(bytes, Compression::none())),
    }
}

fn all_of(mut encoder: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    encoder.read_to_end(&mut bytes).expect("memory can be read");
    bytes
}

/// The bytes in base 32, after a prefix.
fn code(prefix: &str, bytes: &[u8]) -> Vec<u8> {
    let bit = |index: usize| bytes.get(index / 8).map_or(0, |byte| byte >> (7 - index % 8) & 1);
    let digits = (0..8 * bytes.len()).step_by(5).map(|start| {
        let value = (start..start + 5).fold(0, |value, index| value << 1 | bit(index));
        b"0123456789abcdefghijklmnopqrstuv"[usize::from(value)]
    });
    prefix.bytes().chain(digits).collect()
}
