//! PNG and PDF files.
#![cfg(all(feature = "png", feature = "pdf"))]

use std::io::Read;

use kitewing_grid::{Layout, Position};
use kitewing_logic::view::View;
use kitewing_render::{Book, Entry, Paper, PerPage, Picture};

fn entry(seed: u64) -> Entry {
    let position =
        Position::from(kitewing_search::random_puzzle(Layout::ALL[seed as usize % 4], seed));
    let solution = kitewing_search::count(&position, 2).first();
    Entry { position, title: None, level: Some("Hard".to_owned()), solution, step: None }
}

fn book(puzzles: u64) -> Book {
    Book { entries: (0..puzzles).map(entry).collect(), ..Book::default() }
}

/// Every stream of a PDF, inflated.
fn streams(pdf: &[u8]) -> Vec<String> {
    let starts = (0..pdf.len()).filter(|&at| pdf[at..].starts_with(b">>\nstream\n"));
    let inflate = |at: usize| {
        let mut bytes = Vec::new();
        flate2::read::ZlibDecoder::new(&pdf[at + 10..]).read_to_end(&mut bytes).unwrap();
        String::from_utf8_lossy(&bytes).into_owned()
    };
    starts.map(inflate).collect()
}

#[test]
fn png_has_the_geometry_and_colors_of_svg() {
    let position = entry(0).position;
    let view: View =
        serde_json::from_str(r#"{"cells": [{"cell": "r5c4", "role": "pivot"}]}"#).unwrap();
    let picture = Picture::new(&position).view(&view).coordinates(false).legend(false);
    let image = tiny_skia::Pixmap::decode_png(&picture.png(1296).unwrap()).unwrap();
    assert_eq!((image.width(), image.height()), (1296, 1296));
    let color = |x: u32, y: u32| {
        let pixel = image.pixel(2 * x, 2 * y).unwrap();
        format!("#{:02x}{:02x}{:02x}", pixel.red(), pixel.green(), pixel.blue())
    };
    let in_pivot = color(3 * 72 + 6, 4 * 72 + 25);
    assert!(picture.svg().contains(&format!("<g fill=\"{in_pivot}\"><path d=\"M216 288")));
    assert_eq!(color(4 * 72 + 6, 4 * 72 + 25), "#ffffff");
}

#[test]
fn png_refuses_absurd_widths() {
    let position = entry(0).position;
    for width in [0, 63, 8193, u32::MAX] {
        assert!(Picture::new(&position).png(width).unwrap_err().message().contains("64 to 8192"));
    }
}

#[test]
fn answers_follow_the_puzzles_on_pages_of_their_own() {
    let pages = |per_page, puzzles| Book { per_page, ..book(puzzles) }.pdf().pages;
    let all = [PerPage::One, PerPage::Two, PerPage::Four, PerPage::Six];
    assert_eq!(all.map(|per_page| pages(per_page, 5)), [6, 4, 3, 2]);
    assert_eq!((pages(PerPage::Six, 13), pages(PerPage::Six, 0)), (3 + 2, 1));
}

#[test]
fn a_page_shows_the_givens_and_candidates_only_if_asked() {
    let texts = |book: Book, page: usize| streams(&book.pdf().bytes)[page].matches(" Tj").count();
    // Besides digits: a name, the rules and the page number, and a level or a heading.
    let (position, words) = (entry(0).position, 4);
    let givens = position.givens().len();
    assert_eq!(texts(book(1), 0), givens + words);
    assert_eq!(
        texts(Book { candidates: true, ..book(1) }, 0),
        givens + position.marks().len() + words
    );
    assert_eq!(texts(book(1), 1), 81 + words);
}

#[test]
fn the_file_is_self_contained_and_always_the_same() {
    let book = Book { paper: Paper::Letter, ..book(2) };
    let bytes = book.pdf().bytes;
    let text = String::from_utf8_lossy(&bytes);
    assert!(text.contains("/MediaBox [0 0 612 792]"));
    assert_eq!(text.matches("/FontFile2").count(), 2);
    assert!(bytes.len() < 30_000 && bytes == book.pdf().bytes);
}

#[test]
fn titles_stay_text_and_what_cannot_be_printed_is_reported() {
    let mut book =
        Book { title: Some("Żółć Привет) Tj \\ 数独".to_owned()), ..book(1) };
    book.entries[0].title = Some("long ".repeat(500));
    let pdf = book.pdf();
    assert_eq!(pdf.missing, ['数', '独']);
    assert_eq!(pdf.shortened, ["long ".repeat(500)]);
    // Even a character that is printed as a box can be copied out.
    assert!(streams(&pdf.bytes).iter().any(|stream| stream.contains("> <6570>")));
}
