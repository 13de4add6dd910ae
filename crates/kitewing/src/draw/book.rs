use kitewing_render::{self as render, PerPage};

use crate::{Error, Level, Position, Step, invalid};

/// A size of paper, upright.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
            Paper::A5 => render::Paper::A5,
            Paper::SixByNine => render::Paper::SixByNine,
        };
        Self(render::Book { paper, ..self.0 })
    }

    /// How many puzzles share a page: 1, 2, 4 or 6.
    pub fn per_page(self, puzzles: usize) -> Result<Self, Error> {
        Ok(Self(render::Book { per_page: per_page(puzzles)?, ..self.0 }))
    }

    /// The room that the binding takes on the inner side of each page: up to 30 millimetres.
    pub fn gutter(self, millimetres: f32) -> Result<Self, Error> {
        match (0.0..=30.0).contains(&millimetres) {
            true => Ok(Self(render::Book { gutter: millimetres * 72.0 / 25.4, ..self.0 })),
            false => Err(invalid(format!("a gutter is 0 to 30 mm, not {millimetres}"))),
        }
    }

    /// Whether digits and words are larger.
    pub fn large_print(self, large_print: bool) -> Self {
        Self(render::Book { large_print, ..self.0 })
    }

    /// Makes it a bound book: with a title page, which has the imprint on its back, and a table of its
    /// sections. Any of the texts may be empty.
    pub fn title_page(self, subtitle: &str, author: &str, imprint: &str) -> Self {
        let [subtitle, author, imprint] = [subtitle, author, imprint].map(str::to_owned);
        Self(render::Book { cover: Some(render::Cover { subtitle, author, imprint }), ..self.0 })
    }

    /// Adds a page of instructions: these paragraphs, one on each line, or the usual ones if there
    /// are none. The rules of each kind of puzzle follow them.
    pub fn instructions(self, paragraphs: &str) -> Self {
        Self(render::Book { instructions: Some(paragraphs.to_owned()), ..self.0 })
    }

    /// A TrueType or OpenType file, for the scripts that the built-in font lacks.
    pub fn font(self, file: &[u8]) -> Result<Self, Error> {
        Ok(Self(render::Book { typeface: Some(render::Typeface::new(file)?), ..self.0 }))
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
            step: None,
        });
    }

    /// Adds the position before a step, as an exercise. Its answer is the step, drawn and explained.
    pub fn add_exercise(&mut self, step: &Step, title: Option<&str>) {
        let (position, title) = (step.position.clone(), title.map(str::to_owned));
        self.0.entries.push(render::Entry {
            position,
            title,
            level: None,
            solution: None,
            step: Some(step.whole().clone()),
        });
    }

    /// Starts a section on a new page. It may have its own number of puzzles on a page.
    pub fn add_section(
        &mut self,
        name: &str,
        puzzles_on_a_page: Option<usize>,
    ) -> Result<(), Error> {
        let (start, per_page) =
            (self.0.entries.len(), puzzles_on_a_page.map(per_page).transpose()?);
        self.0.sections.push(render::Section { name: name.to_owned(), start, per_page });
        Ok(())
    }

    /// Lays the book out. The same book always gives the same bytes.
    pub fn pdf(&self) -> Pdf {
        Pdf(self.0.pdf())
    }
}

fn per_page(puzzles: usize) -> Result<PerPage, Error> {
    match puzzles {
        1 => Ok(PerPage::One),
        2 => Ok(PerPage::Two),
        4 => Ok(PerPage::Four),
        6 => Ok(PerPage::Six),
        _ => Err(invalid(format!("a page holds 1, 2, 4 or 6 puzzles, not {puzzles}"))),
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
