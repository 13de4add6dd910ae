//! The margins, heading and foot of one page, in points from its top left corner.

use super::Book;
use super::canvas::Canvas;
use super::typeset::{Block, Type};
use crate::scene::geometry::{Point, point};

/// A page being filled. What is drawn at its top or its foot takes from the room that is left.
pub(super) struct Page<'a, 'b> {
    pub book: &'a Book,
    pub canvas: &'a mut Canvas<'b>,
    number: usize,
    /// The top left corner of that room, and its size.
    pub corner: Point,
    pub room: Point,
    /// The titles that did not fit.
    pub shortened: Vec<String>,
}

impl Book {
    fn margin(&self) -> f32 {
        if self.paper.size().x < 500.0 { 32.0 } else { 44.0 }
    }

    /// The size of a page within its margins, above the page's number.
    pub(super) fn room(&self) -> Point {
        let paper = self.paper.size();
        point(
            paper.x - 2.0 * self.margin() - self.gutter,
            paper.y - 2.0 * self.margin() - self.plain(9.0).leading(),
        )
    }

    /// The usual size of a paragraph's type.
    pub(super) fn text_size(&self) -> f32 {
        if self.paper.size().x < 500.0 { 10.0 } else { 11.5 }
    }
}

impl<'a, 'b> Page<'a, 'b> {
    pub fn new(book: &'a Book, canvas: &'a mut Canvas<'b>, number: usize) -> Self {
        let left = book.margin() + if number % 2 == 1 { book.gutter } else { 0.0 };
        Self {
            book,
            canvas,
            number,
            corner: point(left, book.margin()),
            room: book.room(),
            shortened: Vec::new(),
        }
    }

    pub fn skip(&mut self, height: f32) {
        (self.corner.y, self.room.y) = (self.corner.y + height, self.room.y - height);
    }

    /// Writes at the top. `align` is 0 for left, 0.5 for centre, 1 for right.
    pub fn write(&mut self, block: &Block<'_>, align: f32) {
        self.canvas.block(block, self.corner + point(self.room.x * align, 0.0), align);
        self.skip(block.height());
    }

    /// Writes at the foot.
    pub fn write_below(&mut self, block: &Block<'_>) {
        self.room.y -= block.height();
        self.canvas.block(block, self.corner + point(0.0, self.room.y), 0.0);
    }

    /// A line of the user's, which is noted if it does not fit.
    pub fn fitted(&mut self, text: &str, style: Type<'a>, width: f32) -> Block<'a> {
        let block = Block::fit(text, style, width);
        self.shortened.extend(block.shortened.then(|| text.to_owned()));
        block
    }

    pub fn heading(&mut self, text: &str) {
        let block = self.fitted(text, self.book.bold(self.book.text_size() * 1.7), self.room.x);
        self.write(&block, 0.5);
        self.skip(12.0);
    }

    /// A bound book has the number at its outer edge, and the title at the inner.
    pub fn folio(&mut self, of: usize) {
        let (style, is_bound) = (self.book.plain(9.0), self.book.cover.is_some());
        let outer = if is_bound && self.number.is_multiple_of(2) { 0.0 } else { 1.0 };
        let number = if is_bound {
            self.number.to_string()
        } else {
            format!("Page {} of {of}", self.number)
        };
        let title = self.book.title.as_deref().filter(|_| is_bound).unwrap_or_default();
        let foot = point(self.corner.x, self.book.margin() + self.book.room().y + 8.0);
        for (text, align) in [(number.as_str(), outer), (title, 1.0 - outer)] {
            let block = Block::wrap(text, Type { gray: 0.2, ..style }, self.room.x * 0.8, 1);
            self.canvas.block(&block, foot + point(self.room.x * align, 0.0), align);
        }
    }
}
