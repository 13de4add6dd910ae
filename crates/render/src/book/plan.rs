//! Which pages a book has.

use super::front::{self, Paragraph};
use super::page::Page;
use super::panel::Panel;
use super::{Arrangement, Book, key, sheet};

/// What one page holds.
pub(super) enum Leaf<'a> {
    Title,
    Imprint,
    /// Names, each with its page.
    Contents(Vec<(String, usize)>),
    /// The first has the heading.
    Instructions(bool, Vec<Paragraph<'a>>),
    Grids(Option<String>, Vec<Panel<'a>>, Arrangement),
    Keys(String, Vec<key::Key<'a>>),
}

pub(super) fn leaves(book: &Book) -> Vec<Leaf<'_>> {
    let (mut body, mut contents) = (Vec::new(), Vec::new());
    for (index, paragraphs) in front::instructions(book).into_iter().enumerate() {
        contents.extend((index == 0).then(|| (front::HOW_TO_PLAY.to_owned(), 0)));
        body.push(Leaf::Instructions(index == 0, paragraphs));
    }
    let puzzles = Panel::of_puzzles(book);
    let ends = book.sections.iter().map(|it| it.start).chain([puzzles.len()]);
    for (section, end) in [None].into_iter().chain(book.sections.iter().map(Some)).zip(ends) {
        let name = section.map(|it| it.name.clone()).filter(|it| !it.is_empty());
        let arrangement = section.and_then(|it| it.per_page).unwrap_or(book.per_page).arrangement();
        contents.extend(name.clone().map(|name| (name, body.len())));
        let pages =
            puzzles[section.map_or(0, |it| it.start)..end].chunks(arrangement.0 * arrangement.1);
        let heading = name.or_else(|| book.title.clone());
        body.extend(pages.map(|panels| Leaf::Grids(heading.clone(), panels.to_vec(), arrangement)));
    }
    let answers = if book.omit_answers { Vec::new() } else { answers(book, &puzzles) };
    contents.extend((!answers.is_empty()).then(|| ("Answers".to_owned(), body.len())));
    body.extend(answers);
    if body.is_empty() {
        // A PDF needs a page.
        body.push(Leaf::Grids(book.title.clone(), Vec::new(), (1, 1)));
    }
    if book.cover.is_none() {
        return body;
    }
    let lines = front::lines_of_contents(book);
    let pages = if book.sections.len() > 1 { contents.len().div_ceil(lines) } else { 0 };
    contents.iter_mut().for_each(|line| line.1 += 3 + pages);
    let contents = contents.chunks(lines).take(pages).map(|it| Leaf::Contents(it.to_vec()));
    [Leaf::Title, Leaf::Imprint].into_iter().chain(contents).chain(body).collect()
}

fn answers<'a>(book: &'a Book, puzzles: &[Panel<'a>]) -> Vec<Leaf<'a>> {
    let title = book.title.as_ref().filter(|_| book.cover.is_none());
    let heading = title.map_or_else(|| "Answers".to_owned(), |it| format!("Answers: {it}"));
    let grids: Vec<Panel<'_>> = puzzles.iter().filter_map(Panel::answer).collect();
    let (columns, rows) = match (book.large_print, book.room().x < 450.0) {
        (true, true) => (1, 2),
        (false, false) if grids.len() > 6 => (3, 4),
        _ => (2, 3),
    };
    let grids = grids
        .chunks(columns * rows)
        .map(|it| Leaf::Grids(Some(heading.clone()), it.to_vec(), (columns, rows)));
    let keys = key::pages(book, puzzles).into_iter().map(|it| Leaf::Keys(heading.clone(), it));
    grids.chain(keys).collect()
}

impl Leaf<'_> {
    pub fn draw(&self, page: &mut Page<'_, '_>, of: usize) {
        match self {
            Self::Title => return front::title(page),
            Self::Imprint => return front::imprint(page),
            Self::Contents(lines) => front::contents(page, lines),
            Self::Instructions(is_first, paragraphs) => front::explain(page, *is_first, paragraphs),
            Self::Grids(heading, panels, arrangement) => {
                heading.iter().for_each(|it| page.heading(it));
                sheet::draw(page, panels, *arrangement);
            }
            Self::Keys(heading, keys) => {
                page.heading(heading);
                keys.iter().for_each(|key| key.draw(page));
            }
        }
        page.folio(of);
    }
}
