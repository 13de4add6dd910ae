//! Puzzles that stand on one line: 81 cells, 729 candidates, or a HoDoKu position.

use std::ops::Range;

use kitewing_grid::{Cell, Digit, DigitSet, Layout, Position, Puzzle, Rulebook, Rules};

use crate::caption::{is_address, is_boilerplate};
use crate::chars::{Text, is_blank, is_cell, is_digit};
use crate::draft::{Draft, Masks};
use crate::error::{Result, malformed, other_size, quoted, wrong_length};
use crate::games::{extends, is_full};
use crate::{Error, ErrorKind, Format, Record, hodoku, terminal_text};

/// A word with fewer characters is not taken for a damaged puzzle.
const SHORTEST_DAMAGED: usize = 30;

/// What may stand between a puzzle and its comment.
const SEPARATORS: [char; 7] = [' ', '\t', ',', ';', '#', '|', ':'];

/// Reads the line of which large files consist: 81 cells with one kind of blank, and perhaps a
/// short note. Anything else is left to [`read`], which gives the same for these.
#[inline]
pub(crate) fn read_common(bytes: &[u8], layout: Layout, line: u64) -> Option<Record> {
    let (cells, rest) = bytes.split_first_chunk::<81>()?;
    // Without an early exit, this compiles to a few vector instructions.
    let (mut dots, mut zeros, mut others) = (false, false, false);
    for &byte in cells {
        dots |= byte == b'.';
        zeros |= byte == b'0';
        others |= (byte != b'.') & !byte.is_ascii_digit();
    }
    if others || (dots && zeros) {
        return None;
    }
    let comment = match rest {
        [] => None,
        [b' ' | b'\t' | b',' | b';', ..] if rest.len() < SHORTEST_DAMAGED => {
            let note = str::from_utf8(rest).ok()?.trim_matches(SEPARATORS);
            let is_simple = |byte: u8| byte.is_ascii_alphanumeric() || b" \t./=".contains(&byte);
            if !note.bytes().all(is_simple) || note.contains("layout=") || is_address(note) {
                return None;
            }
            note.contains(char::is_alphanumeric).then(|| note.into())
        }
        _ => return None,
    };
    let mut values = *cells;
    values.iter_mut().for_each(|value| *value = value.saturating_sub(b'0'));
    let puzzle = Puzzle::from_values(layout, values);
    let (progress, written_rules, format) = (None, None, Format::Line);
    Some(Record { puzzle, progress, comment, written_rules, is_set_apart: false, line, format })
}

/// A puzzle and where in the plain text it stands.
pub(crate) struct Found {
    pub draft: Draft,
    pub range: Range<usize>,
}

/// Reads the puzzles on a line, of which there may be none.
pub(crate) fn read(text: &Text, from: Option<Format>) -> Result<Vec<Draft>> {
    let line = &*text.plain;
    let mut found = Vec::from_iter(read_small(line).filter(|_| from != Some(Format::Sukaku)));
    let rest = found.first().map_or(0, |it| it.range.end);
    for range in words(line).filter(|range| range.len() >= SHORTEST_DAMAGED && range.start >= rest)
    {
        if let Some(last) = found.last() {
            let between = line.get(last.range.end..range.start).unwrap_or("#");
            let is_comment = between.trim_start().starts_with('#') || between.contains(" # ");
            if is_comment || from.is_some() {
                break;
            }
        }
        found.extend(read_word(line, range, from)?);
    }
    if found.is_empty() && from != Some(Format::Sukaku) {
        found.extend(read_groups(line));
    }
    let (Some(first), Some(last)) = (found.first(), found.last()) else { return Ok(Vec::new()) };
    let (before, after) = text.around(first.range.start..last.range.end);
    let between: Vec<&str> =
        found.windows(2).map(|pair| &line[pair[0].range.end..pair[1].range.start]).collect();
    let mut drafts = combine(found)?;
    if let [draft] = &mut drafts[..] {
        annotate(draft, before, &between, after)?;
    }
    Ok(drafts)
}

/// The sizes that a line can have with no word of its rules. A longer one may be a 9×9 that was cut short.
const BARE_SIZES: [usize; 2] = [4, 6];

pub(crate) fn is_bare_small(rules: &Rules) -> bool {
    BARE_SIZES.iter().any(|&size| *rules.rulebook() == Rulebook::plain(size))
}

/// A small grid with the usual boxes, alone on its line but for a comment.
fn read_small(line: &str) -> Option<Found> {
    let word = line.split(" #").next()?.trim();
    let size = BARE_SIZES.into_iter().find(|size| size * size == word.len())?;
    let puzzle = Puzzle::from_any_line(word).ok()?;
    let is_puzzle = puzzle.clues().map(|it| it.digit).collect::<DigitSet>().len() + 1 >= size;
    let (mut draft, start) = (Draft::new(Format::Line, puzzle.clone()), line.find(word)?);
    draft.setup.rules = Some(puzzle.rules().clone());
    (is_puzzle && puzzle.conflict().is_none())
        .then(|| Found { draft, range: start..start + word.len() })
}

/// The stretches of letters, digits and blanks.
fn words(line: &str) -> impl Iterator<Item = Range<usize>> {
    let in_word = |byte: &u8| {
        let c = char::from(*byte);
        c.is_ascii_alphanumeric() || is_blank(c) || c == '+'
    };
    let mut end = 0;
    line.as_bytes().split(move |byte| !in_word(byte)).filter_map(move |word| {
        let start = end;
        end += word.len() + 1;
        (!word.is_empty()).then_some(start..start + word.len())
    })
}

fn read_word(line: &str, range: Range<usize>, from: Option<Format>) -> Result<Option<Found>> {
    let word = without_punctuation(&line[range.clone()]);
    let is_rule = !word.contains(is_digit)
        && !['.', '0'].iter().any(|&blank| word.chars().all(|c| c == blank));
    if is_rule {
        return Ok(None);
    }
    if matches!(from, None | Some(Format::Hodoku))
        && let Some(found) = hodoku::read(line, range.clone())?
    {
        return Ok(Some(found));
    }
    let draft = match word.len() {
        _ if !word.chars().all(is_cell) => return damage(word, from).map_or(Ok(None), Err),
        81 if from != Some(Format::Sukaku) => Draft::new(Format::Line, puzzle_of(word)),
        729 if matches!(from, None | Some(Format::Sukaku)) => {
            Draft::of_marks(Format::Sukaku, masks_of(word)?)
        }
        _ => return damage(word, from).map_or(Ok(None), Err),
    };
    Ok(Some(Found { draft, range }))
}

/// Drops a full stop or Markdown's emphasis from the ends, where the blanks are of another kind.
pub(crate) fn without_punctuation(word: &str) -> &str {
    const PUNCTUATION: [char; 5] = ['.', '*', '_', '?', '-'];
    let inner = word.trim_matches(PUNCTUATION);
    if !inner.contains(is_blank) {
        return word;
    }
    let foreign: Vec<char> = PUNCTUATION.into_iter().filter(|&c| !inner.contains(c)).collect();
    word.trim_matches(&foreign[..])
}

/// What is wrong with a word, if it was meant as a puzzle.
fn damage(word: &str, from: Option<Format>) -> Option<Error> {
    let strangers = word.chars().filter(|&c| !is_cell(c)).count();
    let blanks = word.chars().filter(|&c| is_blank(c)).count();
    let digits = word.len() - strangers - blanks;
    if let Some(side) = [6, 12, 16, 25].into_iter().find(|side| side * side == word.len())
        && blanks * 4 > word.len()
        && digits >= side
        && (side > 9 || !word.contains(['7', '8', '9']))
    {
        return Some(other_size(side));
    }
    // Hashes, long numbers, leaders and rules are none of our business.
    let is_long = word.len() >= 60;
    if digits < 4 && !((75..90).contains(&word.len()) && strangers == 0)
        || !is_long && blanks * 4 < word.len()
    {
        return None;
    }
    let expected = if from == Some(Format::Sukaku) || word.len() > 600 { 729 } else { 81 };
    let unit = if expected == 81 { "cell" } else { "candidate" };
    match word.char_indices().find(|&(_, c)| !is_cell(c)) {
        None => Some(wrong_length(word.len(), unit, expected)),
        Some(_) if strangers * 8 > word.len() && word.matches(['.', 'o', 'O']).count() < 20 => None,
        Some((index, c)) => Some(stranger(unit, index, c)),
    }
}

/// Reads a text that must be 81 cells and nothing else.
pub(crate) fn cells(text: &str) -> Result<Puzzle> {
    match text.chars().enumerate().find(|&(_, c)| !is_cell(c)) {
        Some((index, c)) => Err(stranger("cell", index, c)),
        None if text.len() == 81 => Ok(puzzle_of(text)),
        None => Err(wrong_length(text.len(), "cell", 81)),
    }
}

/// The same for a grid of any size.
pub(crate) fn cells_of_size(text: &str, size: usize) -> Result<Puzzle> {
    match size {
        9 => cells(text),
        _ if text.len() == size * size => Puzzle::from_any_line(text).map_err(malformed),
        _ => Err(wrong_length(text.len(), "cell", size * size)),
    }
}

fn stranger(unit: &str, index: usize, c: char) -> Error {
    let (place, c) = (index + 1, quoted(&c.to_string()));
    malformed(format!("{unit} {place} is {c}, expected a digit or a blank such as . or 0"))
}

pub(crate) fn layout_named(name: &str) -> Result<Layout> {
    let known = "the layouts are classic, x, windoku and x-windoku";
    let unknown = |_| {
        if name == Layout::Custom.id() {
            let message =
                "these digits come from a puzzle with rules of its own, which are not written here";
            return Error::new(ErrorKind::Unsupported, message);
        }
        Error::new(ErrorKind::Unsupported, format!("{} is not a layout; {known}", quoted(name)))
    };
    name.parse().map_err(unknown)
}

/// The puzzle in 81 cell characters.
pub(crate) fn puzzle_of(cells: &str) -> Puzzle {
    let mut digits = cells.chars().map(Digit::from_char);
    Puzzle::from_fn(Layout::Classic, |_| digits.next().flatten())
}

/// The candidates in 729 cell characters.
pub(crate) fn masks_of(slots: &str) -> Result<Masks> {
    let mut masks = [DigitSet::EMPTY; 81];
    for (index, c) in slots.chars().enumerate().take(729) {
        let (cell, slot) = (Cell::from_index(index / 9), Digit::from_index(index % 9));
        match Digit::from_char(c) {
            Some(digit) if digit == slot => masks[cell.index()].insert(digit),
            Some(digit) => {
                return Err(malformed(format!(
                    "character {} of 729 is {digit}, but it is the place of candidate {slot} in {cell}",
                    index + 1
                )));
            }
            None => {}
        }
    }
    Ok(masks)
}

/// Finds the sets of 81 cells that are written in equal groups, such as nine rows with slashes
/// between them.
fn read_groups(line: &str) -> Vec<Found> {
    if line.len() < 83 {
        return Vec::new();
    }
    let is_frame =
        |word: &str| word.contains('+') || word.len() > 3 && word.trim_matches('-').is_empty();
    let groups: Vec<Range<usize>> =
        words(line).filter(|word| !is_frame(&line[word.clone()])).collect();
    let size = |word: &Range<usize>| line[word.clone()].chars().all(is_cell).then_some(word.len());
    let runs = groups.chunk_by(|a, b| size(a) == size(b));
    let whole = runs.filter(|run| size(&run[0]).is_some_and(|size| size * run.len() == 81));
    whole.filter_map(|run| read_run(line, run)).collect()
}

fn read_run(line: &str, run: &[Range<usize>]) -> Option<Found> {
    // An empty field is a cell too, which this reading would drop.
    let range = run[0].start..run[run.len() - 1].end;
    if [",,", ";;", "\t\t"].iter().any(|empty| line[range.clone()].contains(empty)) {
        return None;
    }
    let cells: String = run.iter().map(|word| &line[word.clone()]).collect();
    let is_puzzle = cells.contains(is_digit) || !cells.contains(|c| c != '.' && c != '0');
    // A row of pencil marks in nine slots has this shape too, with each digit in its own slot.
    let is_marks_row =
        cells.matches(is_digit).count() >= 9 && run.len() == 9 && masks_of(&cells).is_ok();
    (is_puzzle && !is_marks_row)
        .then(|| Found { draft: Draft::new(Format::Line, puzzle_of(&cells)), range })
}

/// Decides what several puzzles on one line mean. A puzzle's solution beside it is left out.
fn combine(found: Vec<Found>) -> Result<Vec<Draft>> {
    let mut drafts: Vec<Draft> = found.into_iter().map(|found| found.draft).collect();
    if let [first, second] = &drafts[..]
        && let (Some(a), Some(b)) = (first.setup.givens.clone(), second.setup.givens.clone())
    {
        let is_solution = |grid: &Puzzle, of: &Puzzle| is_full(grid) && extends(grid, of);
        if is_solution(&b, &a) {
            drafts.pop();
        } else if is_solution(&a, &b) || a == b {
            drafts.remove(0);
        } else if extends(&a, &b) || extends(&b, &a) {
            return Err(Error::new(
                ErrorKind::Ambiguous,
                "two stages of one puzzle stand on this line; --from line reads the first",
            ));
        }
    }
    Ok(drafts)
}

/// Takes the layout and the comment from the text around a puzzle.
pub(crate) fn annotate(
    draft: &mut Draft,
    before: &str,
    between: &[&str],
    after: &str,
) -> Result<()> {
    let (mut before, mut after) = (before.trim_end(), after.trim_start());
    // The code around a program's array names nothing.
    let openers = before.chars().rev().take_while(|c| "[{(\"' ".contains(*c));
    let depth = openers.filter(|c| "[{(".contains(*c)).count();
    let is_array = depth > 1 || depth == 1 && before.contains('=');
    while let Some(open) = ["\"", "'", "`", "(", "[", "<", "“", "‘", "[code]"]
        .into_iter()
        .zip(["\"", "'", "`", ")", "]", ">", "”", "’", "[/code]"])
        .find(|(open, close)| before.ends_with(open) && after.starts_with(close))
    {
        (before, after) = (&before[..before.len() - open.0.len()], &after[open.1.len()..]);
    }
    let after = format!(" {after}");
    let (notes, remark) = after.split_once(" # ").unwrap_or((&after, ""));
    let (notes, more) = match notes.split_once("layout=") {
        Some((notes, rest)) => {
            let (name, more) = rest.split_at(rest.find(SEPARATORS).unwrap_or(rest.len()));
            draft.setup.rules.get_or_insert(layout_named(name)?.into());
            (notes, more)
        }
        None => (notes, ""),
    };
    let (before, notes) = if is_array { ("", "") } else { (before, notes) };
    let before = Some(before).filter(|before| !is_boilerplate(before));
    let parts = before.into_iter().chain(between.iter().copied()).chain([notes, more]);
    let parts = parts.map(|part| part.trim_matches(SEPARATORS));
    let parts = parts.filter(|part| !is_address(part));
    let mut parts: Vec<&str> = parts.filter(|part| part.contains(char::is_alphanumeric)).collect();
    parts.extend(Some(remark).filter(|remark| !remark.is_empty()));
    if draft.comment.is_none() && !parts.is_empty() {
        draft.comment = Some(parts.join(" "));
    }
    Ok(())
}

/// Adds to a one-line position what [`annotate`] reads.
pub(crate) fn annotated(mut line: String, position: &Position, comment: Option<&str>) -> String {
    if position.layout() != Layout::Classic && !is_bare_small(position.rules()) {
        line += &format!(" layout={}", position.layout());
    }
    if let Some(comment) = comment {
        line += &format!(" # {}", terminal_text(comment));
    }
    line
}
