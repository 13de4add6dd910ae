//! Puzzles laid out on pages, as PDF.

mod canvas;
mod document;
mod embed;
mod front;
mod key;
mod page;
mod panel;
mod plan;
mod sheet;
mod typeface;
mod typeset;

use kitewing_grid::{Position, Puzzle};
use kitewing_logic::Step;

use self::document::Document;
use self::page::Page;
pub use self::typeface::Typeface;
use self::typeset::Type;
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
    /// 148 by 210 mm.
    A5,
    /// 6 by 9 inches.
    SixByNine,
}

impl Paper {
    /// In points.
    fn size(self) -> Point {
        match self {
            Self::A4 => point(595.28, 841.89),
            Self::Letter => point(612.0, 792.0),
            Self::A5 => point(419.53, 595.28),
            Self::SixByNine => point(432.0, 648.0),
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
    /// For an exercise, the step to be found. It is then the answer.
    pub step: Option<Step>,
}

/// A part of a book, which starts on a new page.
#[derive(Clone, Debug, Default)]
pub struct Section {
    /// The heading of its pages.
    pub name: String,
    /// The index of its first entry.
    pub start: usize,
    /// If it differs from the book's.
    pub per_page: Option<PerPage>,
}

/// What a title page has besides the title. Any of it may be empty.
#[derive(Clone, Debug, Default)]
pub struct Cover {
    /// Under the title.
    pub subtitle: String,
    /// Lower down.
    pub author: String,
    /// The lines on the back of the page, such as a copyright notice.
    pub imprint: String,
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
    /// The room that the binding takes on the inner side of each page, in points.
    pub gutter: f32,
    /// Whether digits and words are larger.
    pub large_print: bool,
    /// A title page. With it come a table of the sections, and page numbers at the outer edge.
    pub cover: Option<Cover>,
    /// A page of instructions: these paragraphs, or else the usual ones, and then the rules.
    pub instructions: Option<String>,
    /// For what the built-in font lacks.
    pub typeface: Option<Typeface>,
    /// In the order of their entries.
    pub sections: Vec<Section>,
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
        let (leaves, mut document) = (plan::leaves(self), Document::new(self.paper.size()));
        let mut shortened = Vec::new();
        for (number, leaf) in (1..).zip(&leaves) {
            document.page(|canvas| {
                let mut page = Page::new(self, canvas, number);
                leaf.draw(&mut page, leaves.len());
                shortened.append(&mut page.shortened);
            });
        }
        shortened.sort_unstable();
        shortened.dedup();
        let mut missing = document.missing();
        missing.retain(|&it| !self.typeface.as_ref().is_some_and(|spare| spare.has(it)));
        let author = self.cover.as_ref().map(|it| it.author.as_str()).filter(|it| !it.is_empty());
        let bytes = document.finish(self.title.as_deref(), author);
        Pdf { bytes, pages: leaves.len(), missing, shortened }
    }

    /// Black type. In large print it is never under 14 points.
    fn bold(&self, size: f32) -> Type<'_> {
        let size = if self.large_print { (size * 1.15).max(14.0) } else { size };
        Type { size, bold: true, gray: 0.0, spare: self.typeface.as_ref() }
    }

    fn plain(&self, size: f32) -> Type<'_> {
        Type { bold: false, ..self.bold(size) }
    }
}
