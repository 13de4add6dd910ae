//! Links, and the codes in them, wherever they stand on a line.

pub(crate) mod coach;
mod exchange;
pub(crate) mod own;
pub(crate) mod pad;
pub(crate) mod wiki;
mod wiki_variants;
mod zipped;

use data_encoding::BASE32_DNSSEC;
use kitewing_grid::{Cell, DigitSet, Position};
use percent_encoding::percent_decode_str;

use crate::draft::{Draft, Masks};
use crate::error::{Result, malformed};
use crate::rules::{other_game, other_rules};
use crate::{Error, ErrorKind, Format, killer, line, solo};

/// Addresses whose puzzles stay on the site's server.
const SHORT_LINKS: [&str; 6] = [
    "sudokupad.app/",
    "sudokupad.svencodes.com/",
    "app.crackingthecryptic.com/",
    "f-puzzles.com/?id=",
    "sudokumaker.app/",
    "sudoku.coach/",
];

/// Reads the links on a line, of which there may be none.
pub(crate) fn read<'a>(line: &'a str, from: Option<Format>) -> Vec<Result<Draft>> {
    let is_edge = |c: char| c.is_whitespace() || "\"'<>()[]{},;`|".contains(c);
    let mut drafts: Vec<Result<Draft>> = Vec::new();
    let mut last = None;
    let before_comment = line.split(" # ").next().unwrap_or(line);
    // Some codes have commas in them.
    let words = before_comment.split(|c| c != ',' && is_edge(c)).filter(|word| word.len() >= 8);
    let pieces = |word: &'a str| match read_with_commas(word) {
        Some(_) => vec![word],
        None => word.split(',').filter(|piece: &&str| piece.len() >= 16).collect(),
    };
    for word in words.flat_map(pieces) {
        // Markdown and HTML links often show their own address.
        if last != Some(word)
            && let Some((format, draft)) = read_word(&percent_decode_str(word).decode_utf8_lossy())
            && from.is_none_or(|from| from.admits(format))
        {
            last = Some(word);
            drafts.push(draft);
        }
    }
    if let ([Ok(draft)], Some(word)) = (&mut drafts[..], last)
        && let Some((before, after)) = line
            .split_once(word)
            .filter(|(_, after)| !after.split(" # ").take(1).any(|rest| rest.contains(word)))
        && let Err(error) = line::annotate(draft, before, &[], after)
    {
        return vec![Err(error)];
    }
    drafts
}

fn read_with_commas(word: &str) -> Option<(Format, Result<Draft>)> {
    let old = wiki_variants::read_old(word).map(|draft| (Format::SudokuWiki, draft));
    let killer = || killer::heading(word).map(|_| (Format::PerfectSudoku, killer::read(word)));
    old.or_else(killer).or_else(|| Some((Format::Solo, solo::read(word)?)))
}

fn read_word(word: &str) -> Option<(Format, Result<Draft>)> {
    if let Some(found) = read_with_commas(word) {
        return Some(found);
    }
    let mut parts = word.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    if let Some(draft) = pad::read(word) {
        return Some((Format::SudokuPad, draft));
    }
    if let Some(code) = exchange::code_in(word) {
        return Some((Format::SudokuExchange, exchange::read(code)));
    }
    if let Some((address, query)) = word
        .split_once("bd=")
        .filter(|(address, _)| address.is_empty() || address.ends_with(['?', '&']))
    {
        let board = query.split(['&', '#']).next().unwrap_or("");
        let board = if board.len() == 81 { board } else { line::without_punctuation(board) };
        let board =
            if board.len() > 100 { board.trim_end_matches(['.', '!', '?', ':']) } else { board };
        return Some((Format::SudokuWiki, wiki::read(board, address)));
    }
    parts
        .find_map(|part| read_code(part.trim_matches('_')))
        .or_else(|| Some((Format::SudokuPad, Err(unreadable_address(word)?))))
}

/// Reads a code that names its own format.
fn read_code(code: &str) -> Option<(Format, Result<Draft>)> {
    let is_versioned = |name: &str| {
        let version = code.split_once('_').and_then(|(start, _)| {
            start.get(..name.len()).filter(|own| own.eq_ignore_ascii_case(name))?;
            start[name.len()..].parse::<u16>().ok()
        });
        version.is_some() && code.len() >= 16
    };
    if is_versioned("KW") {
        Some((Format::Kitewing, own::read(code)))
    } else if is_versioned("SCv") {
        Some((Format::SudokuCoach, coach::read(code)))
    } else if wiki::is_typed(code) || wiki::is_packed(code) {
        Some((Format::SudokuWiki, wiki::read(code, "")))
    } else {
        None
    }
}

/// The refusal for a link to a puzzle that cannot be read from the link.
fn unreadable_address(word: &str) -> Option<Error> {
    if word.contains("://")
        && word.split(['/', '=', '&', '#']).any(|part| line::cells(part).is_ok())
    {
        return other_game(word).map(other_rules);
    }
    let site = SHORT_LINKS.iter().find(|site| word.contains(**site))?;
    let path = word.split_once(site)?.1;
    if path.is_empty() || *site == "sudoku.coach/" && !word.contains("/s/") {
        return None;
    }
    let advice = "open it there, and copy the 81 cells or a long link";
    Some(if path.len() > 60 {
        Error::new(
            ErrorKind::Unsupported,
            format!("Kitewing cannot read this kind of link; {advice}"),
        )
    } else {
        Error::new(
            ErrorKind::ShortLink,
            format!("this short link needs its site's server; {advice}"),
        )
    })
}

/// The whole bytes in a text of `0-9a-v`, in either case. A damaged text has none.
fn from_base_32(text: &str) -> Vec<u8> {
    // The decoder wants whole groups, which a cut link lacks.
    let padded = format!("{text}{}", "0".repeat(text.len().next_multiple_of(8) - text.len()));
    let mut bytes = BASE32_DNSSEC.decode(padded.as_bytes()).unwrap_or_default();
    bytes.truncate(text.len() * 5 / 8);
    bytes
}

fn to_base_32(bytes: &[u8]) -> String {
    BASE32_DNSSEC.encode(bytes)
}

/// The pencil marks to write into a link: none for a puzzle that nobody has started.
pub(crate) fn player_marks(position: &Position) -> Masks {
    let is_untouched = !position.has_eliminations();
    std::array::from_fn(|index| match is_untouched {
        true => DigitSet::EMPTY,
        false => position.candidates(Cell::from_index(index)),
    })
}

fn damaged(site: &str) -> Error {
    malformed(format!("this {site} link is cut short or damaged; copy all of it"))
}
