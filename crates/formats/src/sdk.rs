//! SadMan's `.sdk` files, where they have sections. Without any, one is a grid under comments.

use kitewing_grid::{Cell, CellSet, Position};

use crate::chars::{digit_set, is_cell};
use crate::draft::Draft;
use crate::error::{Locate, Result, malformed, quoted, wrong_length};
use crate::{Format, line, terminal_text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Section {
    Puzzle,
    State,
    PencilMarks,
    /// One that says nothing of the position, such as the colors.
    Other,
}

impl Section {
    /// The section that this line opens.
    pub fn of(line: &str) -> Option<Self> {
        let name = line.strip_prefix('[')?.strip_suffix(']')?.to_ascii_lowercase();
        match name.as_str() {
            "puzzle" => Some(Self::Puzzle),
            "state" => Some(Self::State),
            "pencilmarks" => Some(Self::PencilMarks),
            "colours" | "colors" | "pencilmarkcolours" | "solution" => Some(Self::Other),
            _ => None,
        }
    }
}

/// The letter and the text of a comment that is a header, such as `#D The title`.
pub(crate) fn header(comment: &str) -> Option<(char, &str)> {
    let mut chars = comment.chars();
    let (key, rest) = (chars.next()?, chars.as_str());
    let is_prose = rest.starts_with(char::is_lowercase) && !rest.starts_with("http");
    ("ABCDHLNSTU".contains(key) && !is_prose).then(|| (key, rest.trim()))
}

/// A file being read.
pub(crate) struct Sdk {
    pub line: u64,
    draft: Result<Draft>,
    section: Section,
    section_line: u64,
    rows: Vec<String>,
    /// Whether a blank line has followed the rows of the section.
    is_closed: bool,
}

impl Sdk {
    /// Starts with the section on this line. `draft` holds what came before it.
    pub fn new(line: u64, section: Section, draft: Result<Draft>) -> Self {
        let draft = draft.map(|draft| Draft { format: Format::Sdk, ..draft });
        Self { line, draft, section, section_line: line, rows: Vec::new(), is_closed: false }
    }

    /// Takes a line, unless the file ended before it.
    pub fn take(&mut self, number: u64, line: &str) -> bool {
        match Section::of(line) {
            Some(Section::Puzzle) => return false,
            Some(section) => {
                self.close_section();
                (self.section, self.section_line, self.is_closed) = (section, number, false);
            }
            None if line.is_empty() => self.is_closed |= self.rows.len() >= 9,
            None if self.is_closed || !self.may_take(line) => return false,
            None => self.rows.push(line.replace(' ', "")),
        }
        true
    }

    /// Whether a line may be a row. One too many is taken too, so that it becomes an error.
    fn may_take(&self, line: &str) -> bool {
        let is_row = line.len() < 81 && line.chars().all(|c| c == ',' || is_cell(c));
        match self.rows.len() {
            0..9 => !line.starts_with('#'),
            count => is_row && count < 20,
        }
    }

    fn close_section(&mut self) {
        let rows = std::mem::take(&mut self.rows);
        if let Ok(draft) = &mut self.draft
            && let Err(error) = read_section(draft, self.section, &rows)
        {
            self.draft = Err(error.at(self.section_line));
        }
    }

    pub fn finish(mut self) -> Result<Draft> {
        self.close_section();
        self.draft
    }
}

fn read_section(draft: &mut Draft, section: Section, rows: &[String]) -> Result<()> {
    let rows_of = |width: fn(&str) -> usize| {
        if rows.len() != 9 {
            return Err(wrong_length(rows.len(), "row", 9));
        }
        let odd = rows.iter().enumerate().find(|(_, row)| width(row) != 9);
        odd.map_or(Ok(rows), |(index, row)| {
            Err(wrong_length(width(row), "cell", 9).within(&format!("row {}", index + 1)))
        })
    };
    let digits = || match rows {
        [all] => line::cells(all),
        _ => line::cells(&rows_of(|row| row.chars().count())?.concat()),
    };
    match section {
        Section::Puzzle => draft.setup.givens = Some(digits()?),
        Section::State => draft.setup.placed = Some(digits()?),
        Section::PencilMarks => {
            let cells =
                rows_of(|row| row.split(',').count())?.iter().flat_map(|row| row.split(','));
            for (cell, marks) in Cell::all().zip(cells) {
                let error = || malformed(format!("{cell} has the pencil marks {}", quoted(marks)));
                draft.pencil(cell, digit_set(marks.chars()).ok_or_else(error)?);
            }
        }
        Section::Other => {}
    }
    Ok(())
}

pub(crate) fn write(position: &Position, name: Option<&str>) -> String {
    let rows = |texts: Vec<String>, separator: &str| -> String {
        texts.chunks(9).map(|row| format!("\n{}", row.join(separator))).collect()
    };
    let digits = |cells: CellSet| {
        rows(position.values().only(cells).to_string().chars().map(String::from).collect(), "")
    };
    let mut file = name.map_or_else(String::new, |name| format!("#D {}\n", terminal_text(name)));
    if position.marks() == Position::from(position.puzzle()).marks()
        && position.givens() == !position.open()
    {
        return file + digits(CellSet::ALL).trim_start();
    }
    file += &format!("[Puzzle]{}\n[State]{}", digits(position.givens()), digits(CellSet::ALL));
    // Marks that only follow from the digits would be mistakes once a digit is corrected by hand.
    if !position.has_eliminations() {
        return file;
    }
    let marks = Cell::all().map(|cell| position.candidates(cell).to_string()).collect();
    file + "\n[PencilMarks]" + &rows(marks, ",")
}
