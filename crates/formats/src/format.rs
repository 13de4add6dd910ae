use std::fmt;
use std::str::FromStr;

use kitewing_grid::{Error, invalid};

use crate::error::quoted;

/// A way of writing a puzzle down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// 81 cells on one line.
    Line,
    /// Nine rows of nine cells: plain, framed, a Markdown table or a spreadsheet.
    Grid,
    /// A pencil-mark grid, as posted on forums.
    Marks,
    /// 729 characters, nine for each cell.
    Sukaku,
    /// A line of HoDoKu's library.
    Hodoku,
    /// A SadMan `.sdk` file.
    Sdk,
    /// An `.sdm` list.
    Sdm,
    /// A SudoCue `.sdx` file.
    Sdx,
    /// A Simple Sudoku `.ss` file.
    Ss,
    /// A table with a header and one puzzle in each row.
    Csv,
    /// JSON objects or rows.
    Json,
    /// An OpenSudoku XML file.
    OpenSudoku,
    /// A SudokuWiki link.
    SudokuWiki,
    /// A sudoku.coach link.
    SudokuCoach,
    /// A SudokuPad or f-puzzles link.
    SudokuPad,
    /// f-puzzles JSON.
    FPuzzles,
    /// Kitewing's own code for links, which keeps everything.
    Kitewing,
    /// A Sudoku Exchange link.
    SudokuExchange,
    /// A LibreSudoku backup.
    LibreSudoku,
    /// A GNOME Sudoku save.
    GnomeSudoku,
    /// A KSudoku save.
    KSudoku,
    /// A game id of Simon Tatham's Solo.
    Solo,
    /// A killer as Perfect Sudoku writes it.
    PerfectSudoku,
    /// A screenshot or a photo. It is no text, so another crate reads it.
    Picture,
}

/// For each format in order: its id, other names, and a description.
const TABLE: [(Format, &str, &[&str], &str); 24] = [
    (Format::Line, "line", &["81"], "81 cells on one line"),
    (Format::Grid, "grid", &["sheet", "markdown"], "nine rows of nine cells"),
    (Format::Marks, "marks", &["pencil-marks", "pencilmarks", "pm"], "a pencil-mark grid"),
    (Format::Sukaku, "729", &["sukaku"], "729 candidates on one line"),
    (Format::Hodoku, "hodoku", &[], "a HoDoKu library line"),
    (Format::Sdk, "sdk", &[], "a SadMan .sdk file"),
    (Format::Sdm, "sdm", &[], "an .sdm list: 81 digits on each line"),
    (Format::Sdx, "sdx", &[], "a SudoCue .sdx file"),
    (Format::Ss, "ss", &[], "a Simple Sudoku .ss file"),
    (Format::Csv, "csv", &["tsv"], "a table with one puzzle in each row"),
    (Format::Json, "json", &["jsonl"], "one JSON object on each line"),
    (Format::OpenSudoku, "opensudoku", &["xml"], "an OpenSudoku file"),
    (Format::SudokuWiki, "sudokuwiki", &["wiki", "s9b"], "a SudokuWiki link"),
    (Format::SudokuCoach, "sudoku-coach", &["coach", "sudoku.coach"], "a sudoku.coach link"),
    (Format::SudokuPad, "sudokupad", &[], "a SudokuPad link"),
    (Format::FPuzzles, "fpuzzles", &["f-puzzles"], "f-puzzles JSON on one line"),
    (Format::Kitewing, "kitewing", &["link"], "Kitewing's short code, which keeps everything"),
    (Format::SudokuExchange, "sudoku-exchange", &["exchange"], "a Sudoku Exchange link"),
    (Format::LibreSudoku, "libresudoku", &[], "a LibreSudoku backup"),
    (Format::GnomeSudoku, "gnome-sudoku", &["gnome"], "a GNOME Sudoku save"),
    (Format::KSudoku, "ksudoku", &[], "a KSudoku save"),
    (Format::Solo, "solo", &[], "a game id of Simon Tatham's Solo"),
    (Format::PerfectSudoku, "perfect-sudoku", &["ps"], "a killer that starts with 3x3::k:"),
    (Format::Picture, "picture", &[], "a screenshot or a photo: PNG, JPEG or WebP"),
];

impl Format {
    /// Every format.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        TABLE.iter().map(|row| row.0)
    }

    /// The name on the command line and in JSON.
    pub const fn id(self) -> &'static str {
        TABLE[self as usize].1
    }

    /// The other names that parse as this format.
    const fn aliases(self) -> &'static [&'static str] {
        TABLE[self as usize].2
    }

    /// A few words for help texts.
    pub const fn description(self) -> &'static str {
        TABLE[self as usize].3
    }

    /// Whether a record in the format `found` is one that this name asks for.
    pub(crate) fn admits(self, found: Self) -> bool {
        self == found || (self == Self::FPuzzles && found == Self::SudokuPad)
    }

    /// Whether [`write`](crate::write()) writes it. Every format can be read.
    pub const fn is_writable(self) -> bool {
        !matches!(self, Self::Sdx | Self::Ss | Self::OpenSudoku)
            && self as usize <= Self::Kitewing as usize
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let name = text.trim_start_matches('.').to_ascii_lowercase();
        Self::all()
            .find(|format| format.id() == name || format.aliases().contains(&name.as_str()))
            .ok_or_else(|| {
                let ids: Vec<&str> = Format::all().map(Format::id).collect();
                invalid(format!(
                    "{} is not a format; the formats are {}",
                    quoted(text),
                    ids.join(", ")
                ))
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_parses_as_its_own_format() {
        for (format, id, aliases, _) in TABLE {
            assert_eq!(format.id(), id);
            assert!(aliases.iter().chain([&id]).all(|name| name.parse() == Ok(format)));
        }
        assert_eq!(".SDK".parse(), Ok(Format::Sdk));
    }
}
