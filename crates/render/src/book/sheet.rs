//! The layout of one page, in points from its top left corner.

use kitewing_grid::{Layout, Position};

use super::canvas::Canvas;
use super::typeset::{Block, Type};
use super::{Arrangement, Book, Entry};
use crate::page::game;
use crate::picture::{Picture, has_eliminations};
use crate::scene::Scene;
use crate::scene::geometry::{Point, point};

const MARGIN: f32 = 44.0;
/// Between two grids.
const GUTTER: f32 = 24.0;
/// Between a caption and its grid.
const CAPTION_GAP: f32 = 4.0;
const HEADING: Type = Type::bold(20.0);
const FOOTNOTE: Type = Type::quiet(9.0);

/// A grid with its caption.
pub(super) struct Panel<'a> {
    number: usize,
    entry: &'a Entry,
    is_answer: bool,
}

impl<'a> Panel<'a> {
    pub fn puzzle(number: usize, entry: &'a Entry) -> Self {
        Self { number, entry, is_answer: false }
    }

    pub fn answer(number: usize, entry: &'a Entry) -> Option<Self> {
        entry.solution.clone().map(|_| Self { number, entry, is_answer: true })
    }

    fn position(&self) -> Position {
        let mut position = self.entry.position.clone();
        let solution = self.entry.solution.clone().filter(|_| self.is_answer);
        if let Some(solution) = solution {
            position = Position::from(solution.only(position.givens()));
            solution.only(position.open()).clues().for_each(|digit| position.place(digit));
        }
        position
    }

    /// The name on the left, and the note on the right.
    fn caption(&self, size: f32, width: f32) -> [Block; 2] {
        let name = match &self.entry.title {
            Some(title) => format!("{}. {title}", self.number),
            None => format!("Puzzle {}", self.number),
        };
        let layout = self.entry.position.layout();
        let notes = [
            (![Layout::Classic, Layout::Custom].contains(&layout)).then(|| game(layout)),
            self.entry.level.as_deref(),
        ];
        let notes: Vec<&str> = notes.into_iter().flatten().filter(|_| !self.is_answer).collect();
        let note = Block::fit(&notes.join(" · "), Type::quiet(size * 0.85), width * 0.6);
        let taken = note.lines.iter().map(|line| note.style.width(line)).fold(0.0, f32::max);
        [Block::fit(&name, Type::bold(size), width - taken - size), note]
    }
}

pub(super) struct Sheet<'a> {
    pub book: &'a Book,
    pub panels: &'a [Panel<'a>],
    pub arrangement: Arrangement,
    pub answers: bool,
}

/// The part of the page that grids may take.
#[derive(Clone, Copy)]
struct Body {
    top: f32,
    size: Point,
}

impl Sheet<'_> {
    /// Returns the titles that had to be shortened.
    pub fn draw(&self, canvas: &mut Canvas<'_>, number: usize, of: usize) -> Vec<String> {
        let paper = self.book.paper.size();
        let title = match (self.book.title.as_deref(), self.answers) {
            (Some(title), true) => Some(format!("Answers: {title}")),
            (None, true) => Some("Answers".to_owned()),
            (title, false) => title.map(str::to_owned),
        };
        let (mut top, width) = (MARGIN - 4.0, paper.x - 2.0 * MARGIN);
        let mut shortened = Vec::new();
        if let Some(title) = title {
            let heading = Block::fit(&title, HEADING, width);
            top += heading.height();
            canvas.block(&heading, point(paper.x / 2.0, top), 0.5);
            top += 14.0;
            shortened.extend(self.book.title.clone().filter(|_| heading.shortened));
        }
        let folio = Block::fit(&format!("Page {number} of {of}"), FOOTNOTE, width);
        let rules = Block::fit(&self.rules(), FOOTNOTE, width - 90.0);
        let foot = paper.y - 30.0;
        let bottom = foot - rules.height() - 16.0;
        shortened.extend(self.panels(canvas, Body { top, size: point(width, bottom - top) }));
        canvas.block(&rules, point(MARGIN, foot), 0.0);
        canvas.block(&folio, point(MARGIN + width, foot), 1.0);
        shortened
    }

    /// The rules of the layouts on this page.
    fn rules(&self) -> String {
        let mut layouts: Vec<Layout> =
            self.panels.iter().map(|panel| panel.entry.position.layout()).collect();
        layouts.sort_by_key(|&layout| layout as u8);
        layouts.dedup();
        let houses = match layouts[..] {
            _ if self.answers => return "The given digits are bold.".to_owned(),
            [.., Layout::Custom] => return self.sentences().join(" "),
            [] | [Layout::Classic] => "row, column and box",
            [Layout::X] => "row, column, box and diagonal",
            [Layout::Windoku] => "row, column, box and shaded window",
            [Layout::XWindoku] => "row, column, box, diagonal and shaded window",
            _ => "row, column and box, and every diagonal or shaded window that is drawn,",
        };
        format!("Fill the grid so that every {houses} holds the digits 1 to 9 once each.")
    }

    fn sentences(&self) -> Vec<String> {
        let mut all = Vec::new();
        for sentence in self.panels.iter().flat_map(|it| it.entry.position.rules().sentences()) {
            all.extend((!all.contains(&sentence)).then_some(sentence));
        }
        all
    }

    /// Draws the grids as large as their captions allow.
    fn panels(&self, canvas: &mut Canvas<'_>, body: Body) -> Vec<String> {
        let (columns, rows) = self.arrangement;
        let gutter = if columns > 2 { GUTTER * 0.7 } else { GUTTER };
        let share = |length: f32, count: usize| (length + gutter) / count as f32 - gutter;
        let slot = point(share(body.size.x, columns), share(body.size.y, rows));
        let type_size = 7.0 + slot.x.min(slot.y) / 64.0;
        let caption_height = |side: f32| {
            let blocks = self.panels.iter().flat_map(|panel| panel.caption(type_size, side));
            blocks.map(|block| block.height()).fold(0.0, f32::max) + CAPTION_GAP
        };
        let mut side = slot.x.min(slot.y);
        while side + caption_height(side) > slot.y {
            side -= 1.0;
        }
        // What is left over goes between the grids, up to a point, and then round them.
        let caption = caption_height(side);
        let spare = |room: f32, used: f32, most: f32| gutter + (room - used).min(most);
        let gap = point(spare(slot.x, side, 16.0), spare(slot.y, side + caption, 40.0));
        let pitch = point(side, side + caption) + gap;
        let used = point(pitch.x * columns as f32, pitch.y * rows as f32) - gap;
        let left = MARGIN + (body.size.x - used.x) / 2.0;
        let top = body.top + (body.size.y - used.y) / 3.0 + caption;
        let mut shortened = Vec::new();
        for (index, panel) in self.panels.iter().enumerate() {
            let (column, row) = ((index % columns) as f32, (index / columns) as f32);
            let corner = point(left + column * pitch.x, top + row * pitch.y);
            let [name, note] = panel.caption(type_size, side);
            canvas.block(&name, corner - point(0.0, CAPTION_GAP), 0.0);
            canvas.block(&note, corner + point(side, -CAPTION_GAP), 1.0);
            let position = panel.position();
            let candidates = self.book.candidates || has_eliminations(&position);
            let picture = Picture::new(&position).candidates(candidates);
            canvas.scene(&Scene::of(&picture.coordinates(false)), corner, side);
            // An answer's title stands in full over its puzzle, or is reported there.
            shortened.extend(panel.entry.title.clone().filter(|_| name.shortened && !self.answers));
        }
        shortened
    }
}
