use kitewing_render::{self as render, PerPage};

use crate::{Error, Level, Position, invalid};

/// A size of paper, upright.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8½ by 11 inches.
    Letter,
}

/// A sheet or a book of puzzles, to print. It needs the feature `pdf`.
///
/// ```
/// use kitewing::{Book, Level, Paper};
///
/// let mut book = Book::new().title("Friday puzzles").paper(Paper::Letter).per_page(4)?;
/// book.add(&kitewing::EXAMPLE.parse()?, Some("Find the kite"), Some(Level::Hard));
/// assert_eq!(book.pdf().pages(), 2);
/// # Ok::<(), kitewing::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Book(render::Book);

impl Book {
    /// An empty book: A4, one puzzle to a page, no candidates, and answers at the back.
    pub fn new() -> Self {
        Self::default()
    }

    /// The heading of every page.
    pub fn title(self, title: &str) -> Self {
        Self(render::Book { title: Some(title.to_owned()), ..self.0 })
    }

    /// The size of the pages.
    pub fn paper(self, paper: Paper) -> Self {
        let paper = match paper {
            Paper::A4 => render::Paper::A4,
            Paper::Letter => render::Paper::Letter,
        };
        Self(render::Book { paper, ..self.0 })
    }

    /// How many puzzles share a page: 1, 2, 4 or 6.
    pub fn per_page(self, puzzles: usize) -> Result<Self, Error> {
        let per_page = match puzzles {
            1 => PerPage::One,
            2 => PerPage::Two,
            4 => PerPage::Four,
            6 => PerPage::Six,
            _ => {
                return Err(invalid(format!("a page holds 1, 2, 4 or 6 puzzles, not {puzzles}")));
            }
        };
        Ok(Self(render::Book { per_page, ..self.0 }))
    }

    /// Whether to print the candidates. A position in which some are ruled out has them anyway.
    pub fn candidates(self, candidates: bool) -> Self {
        Self(render::Book { candidates, ..self.0 })
    }

    /// Whether to print the answers at the back.
    pub fn answers(self, answers: bool) -> Self {
        Self(render::Book { omit_answers: !answers, ..self.0 })
    }

    /// Adds a puzzle. It has an answer only if it has exactly one solution.
    pub fn add(&mut self, position: &Position, title: Option<&str>, level: Option<Level>) {
        let position = position.inner();
        let solutions = kitewing_search::count(&position, 2);
        let capitalised = |id: &str| id[..1].to_uppercase() + &id[1..];
        self.0.entries.push(render::Entry {
            position,
            title: title.map(str::to_owned),
            level: level.map(|level| capitalised(level.id())),
            solution: solutions.first().filter(|_| solutions.count() == 1),
        });
    }

    /// Lays the book out. The same book always gives the same bytes.
    pub fn pdf(&self) -> Pdf {
        Pdf(self.0.pdf())
    }
}

/// A finished [`Book`], and what in it could not be printed as it was given.
#[derive(Clone, Debug)]
pub struct Pdf(render::Pdf);

impl Pdf {
    /// The file.
    pub fn bytes(&self) -> &[u8] {
        &self.0.bytes
    }

    /// The number of pages.
    pub fn pages(&self) -> usize {
        self.0.pages
    }

    /// The characters that the font lacks. Each is printed as a box.
    pub fn missing_characters(&self) -> &[char] {
        &self.0.missing
    }

    /// The titles that need more than three lines, and so end in an ellipsis.
    pub fn shortened_titles(&self) -> &[String] {
        &self.0.shortened
    }
}
