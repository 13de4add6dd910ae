//! Reads one line as a row of a grid, however it is spaced, framed or labelled.

use kitewing_grid::DigitSet;

use super::array;
use crate::chars::{digit_set, is_blank, is_cell, is_digit};

/// What is written in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Entry {
    pub digits: DigitSet,
    pub sign: Sign,
}

/// How a cell was written, where the rest of the grid decides what that means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Sign {
    #[default]
    Plain,
    /// With the `u` of a player's digit in an `.sdx` file.
    Placed,
    /// As a negative number, or a lone pencil mark that is to go.
    Minus,
    Zero,
    /// As a program's missing value.
    Null,
}

/// How the cells of a row were told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    /// One character each, at least some of them touching.
    Packed,
    /// By the spaces between them.
    Spaced,
    /// By a delimiter, as in a spreadsheet.
    Fields,
    /// By their place in boxes of this width, where a blank is a space.
    Columns(usize),
    /// Not at all, for the row's `stray`.
    Spoiled,
}

#[derive(Clone, Debug)]
pub(crate) struct Row {
    pub cells: Vec<Entry>,
    pub(super) style: Style,
    /// The character of its first empty cell.
    pub(super) blank: Option<char>,
    /// What stands in the row and is no cell.
    pub(super) stray: String,
    pub(super) has_bars: bool,
    /// Whether it has a bracket of a program's array.
    pub(super) is_in_array: bool,
    /// Whether it must be part of a puzzle, even if it stands alone.
    pub(super) is_telling: bool,
    pub(super) after_gap: bool,
    pub(super) line: u64,
}

const BARS: [char; 3] = ['|', '!', ':'];
const WRAPPERS: [char; 8] = ['[', ']', '{', '}', '(', ')', '"', '\''];

impl Row {
    pub fn read(line: &str, number: u64) -> Option<Self> {
        let line = line.trim_start_matches(['>', ' ']).trim_end_matches(' ');
        let in_array = array::cells(line).map(|cells| (cells, Style::Fields));
        let (is_in_array, line) = (in_array.is_some(), without_code(line));
        let (cells, style) = in_array.or_else(|| fields(line)).or_else(|| {
            let line = without_labels(line);
            columns(line).or_else(|| tokens(line))
        })?;
        let is_rule = style != Style::Fields || line.contains('-');
        if is_rule && cells.len() != 9 && !line.contains(|c: char| c.is_ascii_digit()) {
            return None;
        }
        let blanks = |kind: fn(char) -> bool| line.chars().filter(|&c| kind(c)).count();
        let empty = cells.iter().filter(|entry| entry.digits.is_empty()).count();
        let is_telling = line.contains(is_digit)
            && (blanks(|c| is_blank(c) && c != '0') >= 3 && line.contains("..")
                || cells.len() >= 9
                    && empty >= 4
                    && !(style == Style::Packed && line.contains(' '))
                || cells.len() >= 60);
        let blank = line.chars().find(|&c| is_blank(c)).filter(|_| empty > 0);
        let has_bars = line.contains(BARS);
        Some(Self {
            cells,
            style,
            blank,
            stray: String::new(),
            has_bars,
            is_in_array,
            is_telling,
            after_gap: false,
            line: number,
        })
    }

    /// The row that this line would be, but for one stray character or field. Unless it stands
    /// `among_rows`, the rest must be plainly a puzzle's.
    pub fn spoiled(line: &str, number: u64, among_rows: bool) -> Option<Self> {
        let is_edge = |c: char| BARS.contains(&c) || "\t,;".contains(c);
        let is_stray = |c: char| !is_cell(c) && !is_edge(c) && c != ' ';
        let c = line.chars().find(|&c| is_stray(c))?;
        let field = line.split(is_edge).find(|field| field.contains(c))?.trim();
        [c.to_string(), field.to_owned()].into_iter().find_map(|stray| {
            let row = Self::read(&line.replace(&stray, "."), number)?;
            let is_row = row.cells.len() == 9 && !row.is_empty() && (among_rows || row.is_telling);
            is_row.then_some(Self { cells: Vec::new(), style: Style::Spoiled, stray, ..row })
        })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.cells.iter().all(|entry| entry.digits.is_empty())
    }

    pub(super) fn has_groups(&self) -> bool {
        self.cells.iter().any(|entry| entry.digits.len() > 1)
    }

    /// Whether it may be the numbers of the columns, from 1 or from 0.
    pub(super) fn is_ruler(&self) -> bool {
        let digits = || self.cells.iter().skip_while(|entry| entry.digits.is_empty());
        let counts_up = digits().zip(0..9).all(|(entry, bit)| entry.digits.bits() == 1 << bit);
        counts_up && (digits().count() == 9 || digits().count() == 8 && self.blank == Some('0'))
    }
}

/// Whether a line is only decoration: a rule, a frame, a code fence or the names of the columns.
pub(crate) fn is_frame(line: &str) -> bool {
    let words = || line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_heading = |word: &str| {
        let name = word.trim_end_matches(|c: char| c.is_ascii_digit()).to_ascii_lowercase();
        name.len() == 1 || name == "col" || name == "column"
    };
    let line = line.trim();
    words().next().is_none()
        || line.starts_with("```")
        || ["[code]", "[/code]", "<pre>", "</pre>"].iter().any(|tag| line.eq_ignore_ascii_case(tag))
        || words().count() == 9 && words().all(is_heading)
}

/// Drops what a forum or a programming language puts around a row.
fn without_code(line: &str) -> &str {
    let line = line.strip_prefix("[code]").unwrap_or(line);
    let line = line.strip_suffix("[/code]").unwrap_or(line);
    let line = line.rsplit_once('=').map_or(line, |(name, value)| {
        let is_assignment = !name.contains(is_digit) && value.trim_start().starts_with(WRAPPERS);
        if is_assignment { value.trim_start() } else { line }
    });
    let inner = line.trim_end_matches([',', ';']);
    if line.starts_with(['[', '{']) && inner.ends_with([']', '}']) && !line.contains("] [") {
        return inner.trim_matches(['[', ']', '{', '}', ' ', ',']);
    }
    line
}

/// Whether this is a row's name, such as `A`, `R1`, `Row 1` or `1:`. A bare number may be a cell.
fn is_label(word: &str) -> bool {
    let name = word.trim_matches(['"', '*']).trim_end_matches([':', ')', '.']).to_ascii_lowercase();
    let number = name.strip_prefix("row").or(name.strip_prefix('r')).map(str::trim_start);
    match (number.map(str::as_bytes), name.as_bytes()) {
        (Some([b'0'..=b'9']), _) | (_, [b'a'..=b'k']) => true,
        (_, [b'0'..=b'9']) => word.ends_with([':', ')']),
        _ => false,
    }
}

fn without_labels(line: &str) -> &str {
    let is_edge = |c: char| c == ' ' || c == '|' || c == '\t';
    let label_end = line.match_indices(is_edge).take(2).map(|(end, _)| end).find(|&end| {
        is_label(&line[..end])
            || line[..end].trim_start_matches(is_digit) == "." && {
                end == 2 && line[end..].chars().filter(|&c| is_cell(c)).count() == 9
            }
    });
    let line = &line[label_end.unwrap_or(0)..];
    match (line.rsplit_once('|'), line.rsplit_once(is_edge)) {
        // Posters write remarks beside a framed grid.
        (Some((row, remark)), _)
            if row.matches('|').count() == 3 && remark.contains(char::is_alphabetic) =>
        {
            &line[..=row.len()]
        }
        (_, Some((row, label))) if is_label(label) => row,
        _ => line,
    }
}

/// Reads a row of a spreadsheet or a Markdown table, where a cell may be empty.
fn fields(line: &str) -> Option<(Vec<Entry>, Style)> {
    let delimiter = ['\t', ',', ';', '|'].into_iter().find(|&c| line.matches(c).count() >= 7)?;
    let inner = line.strip_prefix('|').and_then(|line| line.strip_suffix('|'));
    let inner = inner.filter(|inner| inner.matches('|').count() >= 8 || inner.contains(' '));
    let mut fields: Vec<&str> = inner.unwrap_or(line).split(delimiter).collect();
    if delimiter == '|' && line.contains(' ') {
        // Among padded cells, two bars together are the edge of a box.
        fields.retain(|field| !field.is_empty());
    }
    let labelled = usize::from(fields.len() > 9 && is_label(fields[0].trim()));
    let cells = fields[labelled..].iter().map(|field| array::literal(field));
    Some((cells.collect::<Option<_>>()?, Style::Fields))
}

/// Reads a framed row whose empty cells are spaces, by where in its box each digit stands.
fn columns(line: &str) -> Option<(Vec<Entry>, Style)> {
    if !line.chars().all(|c| is_digit(c) || c == ' ' || c == '|') {
        return None;
    }
    let line = line.trim();
    let boxes: Vec<&str> = line.split('|').collect();
    let (["", left, middle, right, ""] | [left, middle, right]) = boxes[..] else { return None };
    let width = middle.len();
    let slots = match width {
        3 => [0, 1, 2],
        5 => [0, 2, 4],
        7 => [1, 3, 5],
        9 => [1, 4, 7],
        _ => return None,
    };
    let padded = format!("{left:>width$}{middle}{right:<width$}");
    let is_even = padded.len() == 3 * width && (boxes.len() == 3 || line.len() == 3 * width + 4);
    let in_slot = |index: usize| slots.contains(&(index % width));
    if !is_even || padded.char_indices().any(|(index, c)| c != ' ' && !in_slot(index)) {
        return None;
    }
    let cells = padded.char_indices().filter(|&(index, _)| in_slot(index));
    let cells: Vec<Entry> = cells.map(|(_, c)| single(c)).collect();
    cells.iter().any(|entry| entry.digits.is_empty()).then_some((cells, Style::Columns(width)))
}

/// Reads a row in which every cell is written out.
fn tokens(line: &str) -> Option<(Vec<Entry>, Style)> {
    let words: Vec<&str> = line
        .split(|c: char| c.is_whitespace() || BARS.contains(&c))
        .map(|word| word.trim_matches(['"', '\'', ',']))
        .filter(|word| !word.is_empty())
        .collect();
    let packed: Option<Vec<Entry>> =
        words.iter().flat_map(|word| word.chars()).map(|c| is_cell(c).then(|| single(c))).collect();
    if let Some(cells) = packed.as_ref().filter(|cells| cells.len() == words.len()) {
        let has_stray_marks = cells.len() > 9 && words.contains(&"*");
        if !has_stray_marks || words.iter().filter(|&&word| word != "*").count() != 9 {
            return (cells.len() >= 4).then(|| (cells.clone(), Style::Spaced));
        }
    }
    let is_mark =
        |word: &str| !word.contains(|c: char| c.is_ascii_digit() || c == '.') && word.len() < 3;
    let is_rule = |word: &str| word.contains("---") && !word.contains(is_digit);
    let is_extra = |word: &str| words.len() > 9 && (is_mark(word) || is_rule(word));
    let groups: Option<Vec<Entry>> =
        words.iter().filter(|word| !is_extra(word)).map(|word| entry(word)).collect();
    match (packed, groups) {
        (Some(cells), _) if cells.len() == 9 => Some((cells, Style::Packed)),
        (_, Some(cells)) if cells.len() >= 7 => Some((cells, Style::Spaced)),
        (Some(cells), _) if cells.len() >= 4 && !is_date(line) => Some((cells, Style::Packed)),
        _ => None,
    }
}

fn is_date(line: &str) -> bool {
    let parts = || line.split(['.', '-', ':', ' ']);
    (3..=6).contains(&parts().count())
        && parts().all(|part| matches!(part.len(), 1 | 2 | 4) && part.parse::<u16>().is_ok())
}

fn single(c: char) -> Entry {
    let sign = if c == '0' { Sign::Zero } else { Sign::Plain };
    Entry { digits: digit_set([c]).unwrap_or_default(), sign }
}

/// Reads one cell: a blank, or digits with whatever marks a poster put on them.
pub(super) fn entry(word: &str) -> Option<Entry> {
    if word.len() == 1 && word.chars().all(is_blank) {
        return word.chars().next().map(single);
    }
    let in_slots = word.len() == 9
        && word.bytes().zip(b'1'..).all(|(byte, digit)| byte == digit || byte == b'.');
    let core = word.trim_matches(|c: char| !c.is_ascii_digit() && c != '.');
    let letters = word.chars().filter(|c| c.is_alphabetic()).count();
    if letters > 3 || core.contains(|c: char| c.is_alphabetic() || c == '.' && !in_slots) {
        return None;
    }
    let digits = digit_set(core.chars().filter(char::is_ascii_digit))?;
    let sign = match word.as_bytes() {
        [b'u', _] => Sign::Placed,
        [b'-', _] => Sign::Minus,
        _ => Sign::Plain,
    };
    (!digits.is_empty()).then_some(Entry { digits, sign })
}
