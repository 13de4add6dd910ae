//! The game ids of Simon Tatham's Solo: `PARAMETERS:GIVENS,REGIONS,CAGES,SUMS`.

use kitewing_grid::{Cell, CellSet, Clue, Digit, Regions, Rulebook};

use crate::draft::Draft;
use crate::error::{Result, malformed};
use crate::rules::{Rules, patches};
use crate::{Error, ErrorKind, Format};

/// Reads the id that a word is, if it is one.
pub(crate) fn read(word: &str) -> Option<Result<Draft>> {
    let (parameters, description) = word.split_once([':', '#'])?;
    let (height, width, flags) = match parameters.as_bytes() {
        [height @ b'1'..=b'9', b'x', width @ b'1'..=b'9', ..] => {
            (height - b'0', width - b'0', &parameters[3..])
        }
        [size @ b'1'..=b'9', b'j', ..] => (1, size - b'0', &parameters[1..]),
        _ => return None,
    };
    let is_plain =
        |text: &str| text.bytes().all(|it| matches!(it, b'a'..=b'z' | b'0'..=b'9' | b'_' | b','));
    if !is_plain(flags) || !is_plain(description) || description.is_empty() {
        return None;
    } else if word[parameters.len()..].starts_with('#') {
        let message =
            "this is a seed for Solo's generator; copy the game's ID from its Game, Specific menu";
        return Some(Err(Error::new(ErrorKind::Unsupported, message)));
    }
    let is_described = description.contains(|c: char| !c.is_ascii_digit());
    is_described.then(|| read_id([height, width].map(usize::from), flags, description))
}

fn read_id([height, width]: [usize; 2], flags: &str, description: &str) -> Result<Draft> {
    let size = height * width;
    Rulebook::check_size(size)?;
    let damaged = || malformed("this Solo id is cut short or damaged; copy all of it");
    let (mut rules, mut parts, grid) =
        (Rules::of_size(size), description.split(','), CellSet::square(size));
    let mut part = || parts.next().ok_or_else(damaged);
    let givens = numbers(part()?, size).ok_or_else(damaged)?;
    let regions =
        if flags.contains('j') { Some(areas(part()?, size).ok_or_else(damaged)?) } else { None };
    let region_of = |cell: Cell| match &regions {
        Some(regions) => regions.iter().position(|region| region.contains(cell)),
        None => Some(cell.row_index() / height * height + cell.column_index() / width),
    };
    rules.book.regions = Some(Regions::new(grid.iter().map(region_of)));
    if flags.contains('x') {
        rules.add_houses("x");
    }
    if flags.contains('k') {
        let (cages, sums) = areas(part()?, size).zip(numbers(part()?, size)).ok_or_else(damaged)?;
        let sum = |cage: CellSet| sums.iter().find(|it| cage.contains(it.0)).map(|it| it.1);
        rules.book.clues.extend(cages.into_iter().map(|cage| Clue::cage(cage, sum(cage))));
    }
    let mut draft = rules.apply(Draft::empty(Format::Solo))?;
    for (cell, number) in givens {
        draft.give(cell, number.try_into().ok().and_then(Digit::new).ok_or_else(damaged)?);
    }
    if parts.all(str::is_empty) { Ok(draft) } else { Err(damaged()) }
}

/// Numbers in reading order, with a letter for each run of blanks.
fn numbers(text: &str, size: usize) -> Option<Vec<(Cell, u16)>> {
    let (mut cells, mut found) = (CellSet::square(size).iter(), Vec::new());
    for piece in text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        match piece[0] {
            b'_' => {}
            letter @ b'a'..=b'z' => _ = cells.nth(usize::from(letter - b'a'))?,
            _ => found.push((cells.next()?, str::from_utf8(piece).ok()?.parse().ok()?)),
        }
    }
    cells.next().is_none().then_some(found)
}

/// The areas between walls. Each character counts the open edges up to the next wall.
fn areas(text: &str, size: usize) -> Option<Vec<CellSet>> {
    let mut is_open = Vec::new();
    for letter in text.bytes().take(200) {
        let count = if letter == b'_' { 0 } else { letter.checked_sub(b'a' - 1)?.min(25) };
        is_open.extend(
            std::iter::repeat_n(true, count.into()).chain((letter != b'z').then_some(false)),
        );
    }
    let per_way = size * (size - 1);
    let is_joined = |a: Cell, b: Cell| match a.min(b) {
        first if a.row() == b.row() => {
            is_open[first.row_index() * (size - 1) + first.column_index()]
        }
        first => is_open[per_way + first.column_index() * (size - 1) + first.row_index()],
    };
    (is_open.len() == 2 * per_way + 1).then(|| patches(size, is_joined))
}
