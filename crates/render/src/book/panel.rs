//! One grid, with its caption and its rules.

use kitewing_grid::Position;
use kitewing_logic::words::joined;

use super::typeset::Block;
use super::{Book, Entry};
use crate::picture::Picture;
use crate::scene::{Scene, color_of};

/// How much larger large print is.
const ZOOM: f32 = 1.3;

#[derive(Clone, Copy)]
pub(super) struct Panel<'a> {
    pub book: &'a Book,
    number: usize,
    pub entry: &'a Entry,
    pub is_answer: bool,
    pub has_candidates: bool,
}

impl<'a> Panel<'a> {
    /// The exercises of one technique all have candidates or none, lest that give the answer away.
    pub fn of_puzzles(book: &'a Book) -> Vec<Self> {
        let steps = book.entries.iter().filter_map(|it| it.step.as_ref());
        let mut marked: Vec<&str> =
            steps.filter(|it| !it.view.bare).map(|it| it.technique.id).collect();
        marked.dedup();
        let panel = |(number, entry): (usize, &'a Entry)| {
            let needs_them = entry.step.as_ref().map_or_else(
                || entry.position.has_eliminations(),
                |it| marked.contains(&it.technique.id),
            );
            Self {
                book,
                number,
                entry,
                is_answer: false,
                has_candidates: book.candidates || needs_them,
            }
        };
        (1..).zip(&book.entries).map(panel).collect()
    }

    /// Its solved grid, unless it is an exercise.
    pub fn answer(&self) -> Option<Self> {
        let is_solved = self.entry.solution.is_some() && self.entry.step.is_none();
        is_solved.then_some(Self { is_answer: true, has_candidates: false, ..*self })
    }

    pub fn name(&self) -> String {
        match &self.entry.title {
            Some(title) => format!("{}. {title}", self.number),
            None if self.entry.step.is_some() => format!("Exercise {}", self.number),
            None => format!("Puzzle {}", self.number),
        }
    }

    /// The name on the left, and the note on the right.
    pub fn caption(&self, size: f32, width: f32) -> [Block<'a>; 2] {
        let rules = self.entry.position.rules();
        let notes = [(!rules.is_classic()).then(|| rules.title()), self.entry.level.clone()];
        let note = joined(notes.into_iter().flatten().filter(|_| !self.is_answer), " · ");
        let note = Block::fit(&note, self.book.plain(size * 0.85), width * 0.6);
        [Block::fit(&self.name(), self.book.bold(size), width - note.width() - size), note]
    }

    /// An exercise has its rows and columns numbered, and its key has the step's marks too.
    pub fn scene(&self) -> Scene {
        let mut position = self.entry.position.clone();
        if let Some(solution) =
            self.entry.solution.as_ref().filter(|_| self.is_answer && self.entry.step.is_none())
        {
            position = Position::from(solution.only(position.givens()));
            solution.only(position.open()).clues().for_each(|digit| position.place(digit));
        }
        let picture = Picture::new(&position).coordinates(self.entry.step.is_some()).legend(false);
        let picture = self
            .entry
            .step
            .iter()
            .filter(|_| self.is_answer)
            .fold(picture, |picture, it| picture.view(&it.view));
        let zoom = if self.book.large_print { ZOOM } else { 1.0 };
        Scene::of(&Picture { is_gray: true, zoom, ..picture.candidates(self.has_candidates) })
    }
}

/// Each kind of puzzle among these, with its rules in one paragraph.
pub(super) fn kinds<'a>(positions: impl Iterator<Item = &'a Position>) -> Vec<(String, String)> {
    let mut kinds = Vec::new();
    for rules in positions.map(Position::rules) {
        let mut colors: Vec<&str> = rules.clues().iter().filter_map(color_of).collect();
        colors.sort_unstable();
        colors.dedup();
        let initials =
            joined(colors.iter().map(|it| format!("{} for {it}", it[..1].to_uppercase())), ", ");
        let key =
            (!colors.is_empty()).then(|| format!("A small letter stands for a color: {initials}."));
        let kind = (rules.title(), joined(rules.sentences().into_iter().chain(key), " "));
        kinds.extend((!kinds.contains(&kind)).then_some(kind));
    }
    kinds
}
