use std::io::Read;

use flate2::Compression;
use flate2::read::ZlibEncoder;
use kitewing_formats::write;

use super::*;

const LINKS: [Format; 4] =
    [Format::SudokuWiki, Format::SudokuCoach, Format::SudokuPad, Format::Kitewing];

fn link(format: Format) -> String {
    write(format, &progress(), None).unwrap().text
}

#[test]
fn links_are_found_in_prose_and_markup() {
    for format in LINKS {
        let link = link(format);
        for text in [
            format!("Stuck here: {link}. Any ideas?"),
            format!("[{link}]({link})"),
            format!("<a href=\"{link}\">this</a>"),
            format!("[url={link}]this[/url]"),
            link.replace('+', "%2B"),
            link.replace('+', "%20"),
        ] {
            assert_eq!(
                (one(&text).position(), one(&text).format()),
                (progress(), format),
                "{text}"
            );
        }
    }
    assert_eq!(
        one(&format!("http://localhost:8080/#{}", link(Format::Kitewing))).position(),
        progress()
    );
}

#[test]
fn a_cut_link_is_an_error() {
    for link in LINKS.map(link) {
        for end in (link.len() / 2..link.len() - 2).step_by(3) {
            let item = read_str(&link[..end], ReadOptions::default()).next().unwrap();
            assert!(item.is_err_and(|error| error.line() == Some(1)), "{}", &link[..end]);
        }
    }
}

#[test]
fn sudokuwiki_boards_and_pages() {
    let site = "https://www.sudokuwiki.org";
    assert_puzzle(&format!("{site}/sudoku.htm?bd={}", zeros()));
    assert_eq!(one(&format!("{site}/SudokuX.aspx?bd={}", zeros())).layout(), Layout::X);
    // A given 1, a placed 2, the marks 34, and cells that are not filled in yet.
    let packed = one(&format!("{site}/sudoku.htm?bd=03040o{}", "00".repeat(78))).position();
    let typed = one(&format!("S9B010b0u{}", "00".repeat(78))).position();
    assert_eq!(packed, typed);
    assert!(typed.givens().len() == 1 && typed.values().to_string().starts_with("12.."));
    assert_eq!(
        ["r1c3", "r1c4"].map(|cell| typed.candidates(cell.parse().unwrap()).to_string()),
        ["34", "3456789"]
    );
    assert_eq!(one(&format!("W9B{}", "00".repeat(81))).layout(), Layout::Windoku);
}

#[test]
fn unknown_rules_are_refused_by_name() {
    for (text, name) in [
        (format!("https://www.sudokuwiki.org/jigsaw.aspx?shape=1&bd={}", zeros()), "jigsaw"),
        (format!("https://example.org/killer/{}", zeros()), "killer"),
        (pad("\"antiqueen\":true"), "antiqueen"),
        (pad("\"title\":\"\"").replace(":9", ":16"), "16×16"),
        (coach("\"givenConstraints\":[{\"type\":\"thermo\"}]"), "thermometers"),
        (coach("\"gridSize\":12"), "12×12"),
        (link(Format::Kitewing).replace("KW1", "KW3"), "newer Kitewing"),
    ] {
        assert_refused(&text, ErrorKind::Unsupported, name);
    }
    let plain = pad("\"ruleset\":\"Normal sudoku rules apply.\",\"antiking\":false,\"arrow\":[]");
    assert_eq!(one(&plain).layout(), Layout::Classic);
}

#[test]
fn short_links_get_advice() {
    for link in [
        "https://sudokupad.app/abc123",
        "https://sudoku.coach/en/s/Ab12",
        "https://f-puzzles.com/?id=ab12",
    ] {
        assert_refused(link, ErrorKind::ShortLink, "open it there");
    }
    assert_puzzle(&format!("{PUZZLE} from https://sudokupad.app/abc123"));
    assert_refused("https://example.org/x1", ErrorKind::NoPuzzle, "does not go online");
}

#[test]
fn the_inflated_size_is_capped() {
    let mut packed = Vec::new();
    let spaces = std::io::repeat(b' ').take(2 << 20);
    ZlibEncoder::new(spaces, Compression::fast()).read_to_end(&mut packed).unwrap();
    let bits: String = packed.iter().map(|byte| format!("{byte:08b}")).collect();
    let digit = |bits: &[u8]| {
        char::from_digit(bits.iter().fold(0, |n, bit| n * 2 + u32::from(bit & 1)), 32)
    };
    let code: String = bits.as_bytes().chunks(5).filter_map(digit).collect();
    assert_refused(&format!("SCv7_32_{code}"), ErrorKind::TooLarge, "inflated size");
}

#[test]
fn a_long_f_puzzles_code_is_refused_before_it_inflates() {
    assert_refused(&format!("fpuzzlesN4I{}", "A".repeat(20_000)), ErrorKind::TooLarge, "16 KiB");
}

#[test]
fn sudoku_exchange_has_a_short_code() {
    // Each character is a digit, plus ten for each blank after it, in 0-9A-Za-z.
    let start = ".2..5.7..4....9..3..91...5.2...6.8.1";
    let code = "0MFRiTN9VFWGI1";
    let link = format!("https://sudokuexchange.com/play/?d=2&s={code}");
    assert_eq!(outcomes(&format!("{link}{}K.", "o".repeat(7))), [format!("{start:.<81}")]);
    assert_refused(&link, ErrorKind::Malformed, "cut short");
    assert_puzzle(&format!("https://sudokuexchange.com/play/?s={}&d=2", zeros()));
}

#[test]
fn what_another_program_would_lose_is_announced_or_avoided() {
    use kitewing_formats::Loss;
    assert_eq!(write(Format::SudokuPad, &progress(), None).unwrap().losses, [Loss::Placed]);
    assert_eq!(write(Format::SudokuPad, &puzzle().into(), None).unwrap().losses, []);
    let line = write(Format::Hodoku, &progress(), Some("At 09:15")).unwrap();
    assert_eq!((line.text.matches(':').count(), line.losses), (6, vec![Loss::Comment]));
}
