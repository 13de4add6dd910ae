//! Puzzles laid out on pages, as PDF.

mod canvas;
mod document;
mod embed;
mod sheet;
mod typeset;

use std::collections::BTreeSet;

use kitewing_grid::{Position, Puzzle};

use self::document::Document;
use self::sheet::{Panel, Sheet};
use crate::scene::geometry::{Point, point};

/// A size of paper, upright.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8½ by 11 inches.
    Letter,
}

impl Paper {
    /// In points.
    fn size(self) -> Point {
        match self {
            Self::A4 => point(595.28, 841.89),
            Self::Letter => point(612.0, 792.0),
        }
    }
}

/// How many puzzles share a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum PerPage {
    /// One, as wide as the page.
    #[default]
    One,
    /// Two, one above the other.
    Two,
    /// Two rows of two.
    Four,
    /// Three rows of two.
    Six,
}

/// The columns and rows of grids on a page.
type Arrangement = (usize, usize);

impl PerPage {
    fn arrangement(self) -> Arrangement {
        match self {
            Self::One => (1, 1),
            Self::Two => (1, 2),
            Self::Four => (2, 2),
            Self::Six => (2, 3),
        }
    }
}

/// One puzzle of a book.
#[derive(Clone, Debug)]
pub struct Entry {
    /// What is printed: the givens, and any digits placed since.
    pub position: Position,
    /// Follows the puzzle's number.
    pub title: Option<String>,
    /// How hard it is, in a word or two.
    pub level: Option<String>,
    /// The answer for the back of the book.
    pub solution: Option<Puzzle>,
}

/// A sheet or a book of puzzles.
#[derive(Clone, Debug, Default)]
pub struct Book {
    /// The heading of every page.
    pub title: Option<String>,
    /// The size of the pages.
    pub paper: Paper,
    /// How many puzzles share a page.
    pub per_page: PerPage,
    /// Whether to print the candidates. A position in which some are ruled out has them anyway.
    pub candidates: bool,
    /// Whether to leave the answers out.
    pub omit_answers: bool,
    /// The puzzles, which are numbered from 1.
    pub entries: Vec<Entry>,
}

/// A finished book, and what could not be printed as it was given.
#[derive(Clone, Debug)]
pub struct Pdf {
    /// The file.
    pub bytes: Vec<u8>,
    /// The number of pages.
    pub pages: usize,
    /// The characters that the font lacks. Each is printed as a box.
    pub missing: Vec<char>,
    /// The titles that were too long to fit, and so end in an ellipsis.
    pub shortened: Vec<String>,
}

impl Book {
    /// Lays the book out. The answers start on a page of their own. The same book gives the same bytes.
    pub fn pdf(&self) -> Pdf {
        let numbered = || (1..).zip(&self.entries);
        let puzzles: Vec<Panel<'_>> = numbered().map(|(n, it)| Panel::puzzle(n, it)).collect();
        let answers: Vec<Panel<'_>> = numbered()
            .filter(|_| !self.omit_answers)
            .filter_map(|(n, it)| Panel::answer(n, it))
            .collect();
        let small = if answers.len() <= 6 { (2, 3) } else { (3, 4) };
        let parts = [(puzzles, self.per_page.arrangement(), false), (answers, small, true)];
        let mut sheets = Vec::new();
        for (panels, arrangement, answers) in &parts {
            let pages = panels.chunks(arrangement.0 * arrangement.1);
            let (arrangement, answers) = (*arrangement, *answers);
            sheets.extend(pages.map(|panels| Sheet { book: self, panels, arrangement, answers }));
        }
        if sheets.is_empty() {
            // A PDF needs a page.
            sheets.push(Sheet { book: self, panels: &[], arrangement: (1, 1), answers: false });
        }
        let (mut document, mut shortened) = (Document::new(self.paper.size()), BTreeSet::new());
        for (number, sheet) in (1..).zip(&sheets) {
            document.page(|canvas| shortened.extend(sheet.draw(canvas, number, sheets.len())));
        }
        let missing = document.missing();
        let bytes = document.finish(self.title.as_deref());
        Pdf { bytes, pages: sheets.len(), missing, shortened: shortened.into_iter().collect() }
    }
}
