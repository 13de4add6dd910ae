//! The links of f-puzzles and SudokuPad: lz-string of f-puzzles' JSON, or of SudokuPad's own.

use kitewing_grid::{Cell, CellSet, Clue, Digit, Position, Regions, Rulebook};
use serde_json::Value;

use super::{damaged, exchange, zipped};
use crate::draft::Draft;
use crate::error::{Result, malformed, quoted};
use crate::fpuzzles::{self, cage_detail, details, whole_number};
use crate::json::{is_unset, items};
use crate::limits::PAD_CODE_BYTES;
use crate::rules::Rules;
use crate::{Caption, Error, ErrorKind, Format};

/// Reads the link that a word is, if it is one of these.
pub(super) fn read(word: &str) -> Option<Result<Draft>> {
    let sites = ["sudokupad.app/", "sudokupad.svencodes.com/", "app.crackingthecryptic.com/"];
    let id = sites
        .iter()
        .find_map(|site| word.split_once(site))
        .map(|(_, path)| path.trim_start_matches("sudoku/"));
    if let Some(code) = id.and_then(|id| id.strip_prefix("scf")).filter(|code| code.len() > 13) {
        return Some(read_compact(code));
    }
    // JSON starts with `{`, and f-puzzles' goes on with `"`.
    let marks = [
        ("fpuzzles", "N4I"),
        ("fpuzzles/", "N4I"),
        ("fpuz", "N4I"),
        ("load=", "N4I"),
        ("scl", "N4"),
        ("ctc", "N4"),
    ];
    let marked = marks
        .iter()
        .find_map(|(mark, start)| Some(word.find(&format!("{mark}{start}"))? + mark.len()));
    let start = marked.or_else(|| (word.starts_with("N4I") && word.len() > 80).then_some(0))?;
    // A `+` may have become a space or a hyphen.
    Some(inflate(&word[start..].replace([' ', '-'], "+")).and_then(|puzzle| {
        match puzzle.get("cells") {
            Some(_) => read_drawn(&puzzle),
            None => fpuzzles::read(&puzzle, Format::SudokuPad),
        }
    }))
}

fn inflate(code: &str) -> Result<Value> {
    let code = code.split(|c: char| !c.is_ascii_alphanumeric() && c != '+' && c != '/').next();
    let code = code.unwrap_or_default();
    if code.len() > PAD_CODE_BYTES {
        let message = format!("the link is over the limit of {} KiB", PAD_CODE_BYTES >> 10);
        return Err(Error::new(ErrorKind::TooLarge, message));
    }
    let json = String::from_utf16_lossy(&lz_str::decompress_from_base64(code).unwrap_or_default());
    let value = serde_json::from_str(&json).ok().or_else(|| zipped::read(&json));
    value.filter(Value::is_object).ok_or_else(|| damaged("SudokuPad"))
}

/// SudokuPad's own JSON is a drawing, of which only the givens, the regions and the cages are exact.
fn read_drawn(puzzle: &Value) -> Result<Draft> {
    let (rows, size) = (items(&puzzle["cells"]), items(&puzzle["cells"]).len());
    Rulebook::check_size(size)?;
    if rows.iter().any(|row| items(row).len() > size) {
        return Err(malformed("the grid of this SudokuPad puzzle is not square"));
    }
    let area = |places: &Value| {
        let cell = |place: &Value| {
            Cell::within(
                size,
                [place[0].as_i64()?, place[1].as_i64()?].map(|it| it.clamp(-1, 99) as isize),
            )
        };
        let cells: Option<CellSet> = items(places).iter().map(cell).collect();
        cells.ok_or_else(|| malformed("a region or a cage has a cell that is off the grid"))
    };
    let mut rules = Rules::of_size(size);
    let regions: Vec<CellSet> =
        items(&puzzle["regions"]).iter().map(area).collect::<Result<_>>()?;
    let region_of = |cell| regions.iter().position(|region| region.contains(cell));
    rules.book.regions =
        (!regions.is_empty()).then(|| Regions::new(CellSet::square(size).iter().map(region_of)));
    for cage in items(&puzzle["cages"])
        .iter()
        .filter(|it| it.as_object().is_some_and(|it| !it.is_empty()) && cage_detail(it).is_none())
    {
        let sum = whole_number(&cage["sum"])
            .or(whole_number(&cage["value"]))
            .map(|it| it.min(999) as u16);
        let is_exact = cage["unique"] != false
            && (sum.is_some() || (is_unset(&cage["value"]) && cage["unique"] == true));
        let cells = area(&cage["cells"])?;
        match (is_exact, cage["hidden"] == true && sum.is_none()) {
            (true, true) => rules.add_region(cells),
            (true, false) => rules.book.clues.push(Clue::cage(cells, sum)),
            (false, _) => rules.has_drawings = true,
        }
    }
    let is_drawn = |it: &Value| it.as_object().is_some_and(|it| !it.is_empty());
    rules.has_drawings |= ["lines", "arrows", "overlays", "underlays"]
        .iter()
        .any(|key| items(&puzzle[key]).iter().any(is_drawn));
    fpuzzles::note_details(puzzle, &mut rules);
    let mut draft = rules.apply(Draft::empty(Format::SudokuPad))?;
    for cell in CellSet::square(size) {
        let value = &rows[cell.row_index()][cell.column_index()]["value"];
        match whole_number(value).and_then(|it| Digit::new(it.try_into().ok()?)) {
            Some(digit) => draft.give(cell, digit),
            None if is_unset(value) => {}
            None => return Err(malformed(format!("{cell} holds {}", quoted(&value.to_string())))),
        }
    }
    draft.comment =
        details(puzzle).find(|it| it.0 == "title").and_then(|it| it.1.as_str().map(str::to_owned));
    Ok(draft)
}

/// `scf`: the cells as Sudoku Exchange has them, and then flags.
fn read_compact(code: &str) -> Result<Draft> {
    let (givens, rest) = exchange::leading_cells(code).ok_or_else(|| damaged("SudokuPad"))?;
    let (mut rules, mut title, mut flags) =
        (Rules::default(), None, rest.trim_start_matches('*').replace("**", "\0"));
    while let Some(flag) = flags.chars().next() {
        let rest = &flags[flag.len_utf8()..];
        let (text, after) = if "ta".contains(flag) {
            rest.split_once('*').unwrap_or((rest, ""))
        } else {
            ("", rest)
        };
        match flag {
            'x' => rules.add_houses("x"),
            'w' => rules.add_houses("windoku"),
            't' => title = Some(text.replace('\0', "*")),
            'a' | '*' => {}
            '?' | '#' | '&' | '.' => break,
            _ => return Err(damaged("SudokuPad")),
        }
        flags = after.to_owned();
    }
    rules.apply(Draft { comment: title, ..Draft::new(Format::SudokuPad, givens) })
}

pub(crate) fn write(position: &Position, caption: Caption) -> String {
    let code = lz_str::compress_to_base64(&fpuzzles::write(position, caption).to_string());
    format!("https://sudokupad.app/fpuzzles{}", code.trim_end_matches('='))
}
