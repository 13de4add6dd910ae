use std::io::{self, Read};

use flate2::Compression;
use flate2::read::GzEncoder;
use kitewing_formats::{Reader, limits};
use kitewing_grid::Error;

use super::*;

fn read(input: impl Read) -> Vec<Result<Record, Error>> {
    Reader::new(input, ReadOptions::default()).collect()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    GzEncoder::new(bytes, Compression::fast()).read_to_end(&mut packed).unwrap();
    packed
}

/// Hands out one byte at a time. Reading past its end fails, where a pipe would wait.
struct Pipe<'a>(&'a [u8]);

impl Read for Pipe<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        assert!(!self.0.is_empty(), "the reader waited for more");
        self.0.read(&mut buffer[..1])
    }
}

#[test]
fn any_encoding_and_line_end() {
    let text = format!("# café 🪁\n{PUZZLE}\n\n{}", zeros());
    let expected = read(text.as_bytes());
    assert_eq!(expected[1].as_ref().unwrap().line(), 4);
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(order).collect::<Vec<u8>>()
    };
    for bytes in [
        marked.clone().into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&text, u16::to_le_bytes),
        marked.chars().flat_map(|c| u32::from(c).to_le_bytes()).collect(),
        gzip(&utf16(&marked, u16::to_le_bytes)),
        [gzip(&text.as_bytes()[..50]), gzip(&text.as_bytes()[50..])].concat(),
    ] {
        assert_eq!(read(&bytes[..]), expected);
    }
    let windows = [b"caf\xe9 \x80\n", PUZZLE.replace("...", "\0").as_bytes()].concat();
    let windows: Vec<u8> =
        windows.iter().map(|&byte| if byte == 0 { 0x85 } else { byte }).collect();
    let record = read(&windows[..]).remove(0).unwrap();
    assert_eq!((record.puzzle(), record.comment()), (&puzzle(), Some("café €")));
}

#[test]
fn a_record_comes_as_soon_as_it_is_in() {
    for text in [
        format!("{PUZZLE}\n"),
        format!("{PUZZLE}\r"),
        format!("{{\"puzzle\": \"{PUZZLE}\"}}\n"),
        format!("puzzle,name\n{PUZZLE},a\n"),
        rows(|_, row| row.concat()) + "\n",
    ] {
        let mut reader = Reader::new(Pipe(text.as_bytes()), ReadOptions::default());
        assert_eq!(reader.next().unwrap().unwrap().puzzle(), &puzzle());
        assert!(reader.next_ready().is_none());
    }
}

#[test]
fn what_is_not_text_or_has_no_end_is_refused() {
    let code = |mut items: Vec<Result<Record, Error>>| items.pop().unwrap().unwrap_err().kind();
    assert_eq!(code(read(&b""[..])), ErrorKind::NoPuzzle);
    assert_eq!(code(read(&b"\x89PNG\r\n"[..])), ErrorKind::NotText);
    assert_eq!(code(read(&b"ELF\x01\0\0\n"[..])), ErrorKind::NotText);
    assert_eq!(code(read(io::repeat(b'1'))), ErrorKind::TooLarge);
    assert_eq!(code(read(b"[\n".chain(io::repeat(b'\n')))), ErrorKind::TooLarge);
    assert_eq!(code(read("[".repeat(limits::NESTING + 1).as_bytes())), ErrorKind::TooLarge);
    let long = format!("{}\n{PUZZLE}", "a".repeat(limits::TEXT_LINE_BYTES + 1));
    assert_eq!(outcomes(&long), ["line 1: the line is over the limit of 1 MiB", PUZZLE]);
}

#[test]
fn endless_rows_of_numbers_are_not_gathered_for_ever() {
    let rows = format!("{}\n", "1 ".repeat(100_000)).repeat(7);
    let input = rows.as_bytes().chain(Pipe(&[]));
    assert!(Reader::new(input, ReadOptions::default()).next().unwrap().is_err());
}

#[test]
fn a_cut_gzip_file_gives_its_whole_lines_and_an_error() {
    let packed = gzip(format!("{PUZZLE}\n{PUZZLE}").as_bytes());
    let items = read(&packed[..packed.len() - 4]);
    assert!(
        matches!(&items[..], [Ok(_), Err(error)] if error.kind() == ErrorKind::Io),
        "{items:?}"
    );
}
