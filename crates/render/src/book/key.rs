//! The answer to an exercise: the step drawn, and its explanation beside it.

use super::Book;
use super::front::HEADING_HEIGHT;
use super::page::Page;
use super::panel::Panel;
use super::sheet::AXIS;
use super::typeset::{Block, Type};
use crate::scene::geometry::point;

const GAP: f32 = 16.0;

pub(super) struct Key<'a> {
    panel: Panel<'a>,
    side: f32,
    /// On a narrow page, and in large print, the words go under the grid.
    is_stacked: bool,
    words: Vec<Block<'a>>,
}

/// As many keys on each page as fit.
pub(super) fn pages<'a>(book: &'a Book, puzzles: &[Panel<'a>]) -> Vec<Vec<Key<'a>>> {
    // A long title takes three lines.
    let has_long_title =
        book.title.as_ref().is_some_and(|it| it.len() > 25) && book.cover.is_none();
    let height = book.room().y - HEADING_HEIGHT * if has_long_title { 2.0 } else { 1.0 };
    let (mut pages, mut left) = (Vec::<Vec<Key<'a>>>::new(), 0.0);
    for key in puzzles.iter().filter_map(|it| Key::new(*it, height)) {
        if key.height() > left {
            pages.push(Vec::new());
            left = height;
        }
        left -= key.height() + GAP;
        let last = pages.len() - 1;
        pages[last].push(key);
    }
    pages
}

impl<'a> Key<'a> {
    fn new(mut panel: Panel<'a>, most_height: f32) -> Option<Self> {
        let (book, step) = (panel.book, panel.entry.step.as_ref()?);
        let (width, is_stacked) = (book.room().x, book.room().x < 450.0 || book.large_print);
        let side = width * if is_stacked { 0.78 } else { 0.56 };
        let column = if is_stacked { width } else { width - side - GAP };
        let (heading, explanation) =
            (format!("{}: {}", panel.name(), step.title), step.explanation.to_string());
        panel.is_answer = true;
        let (mut key, mut style) =
            (Self { panel, side, is_stacked, words: Vec::new() }, book.plain(9.5));
        // A long chain gets smaller type, but is told whole.
        while key.words.is_empty() || key.height() > most_height {
            let heading =
                Block::fit(&heading, Type { size: style.size * 1.15, bold: true, ..style }, column);
            key.words = [heading]
                .into_iter()
                .chain(explanation.lines().map(|it| Block::flow(it, style, column)))
                .collect();
            style.size *= 0.9;
        }
        Some(key)
    }

    fn height(&self) -> f32 {
        let words: f32 = self.words.iter().map(|it| it.height() + it.style.size * 0.4).sum();
        if self.is_stacked { self.side + GAP / 2.0 + words } else { words.max(self.side) }
    }

    pub fn draw(&self, page: &mut Page<'_, '_>) {
        let axis = self.side * AXIS;
        let indent = if self.is_stacked { (page.room.x - self.side) / 2.0 } else { 0.0 };
        page.canvas.scene(
            &self.panel.scene(),
            page.corner + point(indent + axis, axis),
            self.side - axis,
        );
        let mut top = page.corner
            + if self.is_stacked {
                point(0.0, self.side + GAP / 2.0)
            } else {
                point(self.side + GAP, axis - 3.0)
            };
        for block in &self.words {
            top.y = page.canvas.block(block, top, 0.0) + block.style.size * 0.4;
        }
        page.skip(self.height() + GAP);
    }
}
