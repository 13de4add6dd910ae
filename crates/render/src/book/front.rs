//! The pages before the puzzles.

use super::Book;
use super::page::Page;
use super::panel::kinds;
use super::typeset::Block;
use crate::scene::geometry::point;

pub(super) const HOW_TO_PLAY: &str = "How to play";
const ADVICE: &str = "\
Write one digit in every empty cell, so that the whole grid keeps its rules. Each puzzle has exactly one \
answer, and you never need to guess.
Start where the grid is fullest. Choose a digit, and ask where it can still go in a row, a column or a \
box. Or choose a cell, and ask which digits it can still hold. If only one is left, write it in.
When that runs dry, pencil in the two or three digits that a cell could hold, and cross them out as you \
learn more.";
const KILLER_ADVICE: &str = "Begin with the cages whose sums are very low or very high, as few sets of \
digits make them. And since every row, column and box has the same total, whole cages often give away a \
cell that they leave over.";
/// The room that a heading of one line takes, at the most.
pub(super) const HEADING_HEIGHT: f32 = 44.0;

/// One line or more, after some space.
pub(super) type Paragraph<'a> = (f32, Block<'a>);

pub(super) fn title(page: &mut Page<'_, '_>) {
    let (book, room) = (page.book, page.room);
    let Some(cover) = &book.cover else { return };
    page.skip(room.y * 0.26);
    let title =
        page.fitted(book.title.as_deref().unwrap_or("Sudoku"), book.bold(room.x / 10.0), room.x);
    page.write(&title, 0.5);
    page.canvas.rule(page.corner + point(room.x * 0.4, 16.0), room.x * 0.2);
    for (space, text) in [(32.0, &cover.subtitle), (room.y * 0.22, &cover.author)] {
        let block = page.fitted(text, book.plain(room.x / 23.0), room.x);
        page.skip(space);
        page.write(&block, 0.5);
    }
}

pub(super) fn imprint(page: &mut Page<'_, '_>) {
    let book = page.book;
    for line in book.cover.iter().flat_map(|it| it.imprint.lines().rev()) {
        let block = Block::flow(line, book.plain(8.5), page.room.x);
        if block.height() > page.room.y {
            return page.shortened.push(line.to_owned());
        }
        page.write_below(&block);
        page.room.y -= 3.0;
    }
}

fn pitch_of_contents(book: &Book) -> f32 {
    book.plain(book.text_size() * 1.15).leading() * 1.8
}

pub(super) fn lines_of_contents(book: &Book) -> usize {
    ((book.room().y - HEADING_HEIGHT - 12.0) / pitch_of_contents(book)) as usize
}

pub(super) fn contents(page: &mut Page<'_, '_>, lines: &[(String, usize)]) {
    let (book, width) = (page.book, page.room.x);
    let style = book.plain(book.text_size() * 1.15);
    page.heading("Contents");
    page.skip(12.0);
    for (name, number) in lines {
        for (text, align) in [(name.clone(), 0.0), (number.to_string(), 1.0)] {
            page.canvas.block(
                &Block::wrap(&text, style, width - 50.0, 1),
                page.corner + point(width * align, 0.0),
                align,
            );
        }
        page.canvas.rule(page.corner + point(0.0, style.leading() + 4.0), width);
        page.skip(pitch_of_contents(book));
    }
}

/// The instructions, page by page: the advice, and then the rules of each kind of puzzle.
pub(super) fn instructions(book: &Book) -> Vec<Vec<Paragraph<'_>>> {
    let Some(own) = &book.instructions else { return Vec::new() };
    let (size, room) = (book.text_size(), book.room());
    let plain = |space: f32, text: &str| (space, Block::flow(text, book.plain(size), room.x));
    let advice = if own.trim().is_empty() { ADVICE } else { own };
    let mut groups: Vec<Vec<Paragraph<'_>>> =
        advice.lines().map(|it| vec![plain(size * 0.6, it)]).collect();
    let mut killer_advice = Some(KILLER_ADVICE).filter(|_| own.trim().is_empty());
    for (title, rules) in kinds(book.entries.iter().map(|it| &it.position)) {
        let advice =
            killer_advice.take_if(|_| title.contains("Killer")).map(|it| plain(size * 0.4, it));
        let heading = (size * 1.2, Block::flow(&title, book.bold(size * 1.1), room.x));
        groups.push([heading, plain(2.0, &rules)].into_iter().chain(advice).collect());
    }
    let (mut pages, mut left) = (vec![Vec::new()], room.y - HEADING_HEIGHT);
    for group in groups {
        // A heading stays with its rules, and only what is longer than a page is broken.
        let height: f32 = group.iter().map(|it| it.0 + it.1.height()).sum();
        left = if (left..room.y).contains(&height) { 0.0 } else { left };
        for (space, block) in group {
            for (index, line) in block.lines.iter().enumerate() {
                let space = if index == 0 { space } else { 0.0 };
                if left < space + block.style.leading() {
                    pages.push(Vec::new());
                    left = room.y;
                }
                left -= space + block.style.leading();
                let last = pages.len() - 1;
                pages[last].push((space, Block { lines: vec![line.clone()], ..block }));
            }
        }
    }
    pages
}

pub(super) fn explain(page: &mut Page<'_, '_>, is_first: bool, paragraphs: &[Paragraph<'_>]) {
    if is_first {
        page.heading(HOW_TO_PLAY);
    }
    for (space, block) in paragraphs {
        page.skip(*space);
        page.write(block, 0.0);
    }
}
