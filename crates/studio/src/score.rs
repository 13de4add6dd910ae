//! Counts how well pictures are read.

use std::fmt;

use kitewing_grid::{CellSet, Layout};
use kitewing_scan::Picture;
use rayon::prelude::*;

use crate::{Dice, Fonts, Medium, Order, Shot};

/// No training picture has a seed from this on.
const FIRST_SEED: u64 = 1_000_000;

/// A kind of picture that the scanner is judged on.
pub struct Trial {
    /// What the pictures are.
    pub name: &'static str,
    medium: Medium,
    /// The least and the greatest width of a cell, in pixels.
    cells: [f32; 2],
    progress: [f32; 2],
    harshness: f32,
    has_small_print: bool,
}

/// Counts of pictures, and of marked cells.
#[derive(Clone, Copy, Debug, Default)]
pub struct Score {
    /// All that were drawn.
    pub pictures: usize,
    /// Those with every large digit right.
    pub whole: usize,
    /// Those with a wrong digit that was not in doubt.
    pub silent: usize,
    /// Those with the givens told apart.
    pub told: usize,
    /// The cells that have marks or were read as having them, and those that were read right.
    pub marked: [usize; 2],
}

impl Trial {
    /// Screenshots of programs.
    pub const SCREENS: Self = Self {
        name: "screenshots",
        medium: Medium::Screen,
        cells: [32.0, 90.0],
        progress: [0.7, 0.7],
        harshness: 0.0,
        has_small_print: false,
    };
    /// Screenshots whose large digits are as small as others' marks.
    pub const SMALL_PRINT: Self = Self {
        name: "screenshots in small print",
        cells: [55.0, 110.0],
        has_small_print: true,
        ..Self::SCREENS
    };
    /// Photos of printed puzzles.
    pub const PRINT: Self = Self {
        name: "photos of print",
        medium: Medium::Paper,
        cells: [28.0, 60.0],
        progress: [0.0, 0.0],
        harshness: 0.85,
        has_small_print: false,
    };
    /// Photos of puzzles that were begun by hand.
    pub const HAND: Self = Self {
        name: "photos with handwriting",
        medium: Medium::Paper,
        cells: [40.0, 70.0],
        progress: [1.0, 0.0],
        harshness: 0.5,
        has_small_print: false,
    };
    /// Photos of screens.
    pub const MONITORS: Self = Self {
        name: "photos of screens",
        medium: Medium::Monitor,
        cells: [45.0, 70.0],
        progress: [0.7, 0.3],
        harshness: 0.4,
        has_small_print: false,
    };

    /// The picture with this number.
    pub fn shot(&self, number: u64, fonts: &Fonts) -> Shot {
        let dice = &mut Dice::new(FIRST_SEED + number);
        let Self { medium, cells, progress, harshness, has_small_print, .. } = *self;
        let cell = dice.between(cells[0], cells[1]);
        Shot::new(
            Order {
                medium,
                cell,
                margin: 4.0,
                progress,
                harshness,
                has_small_print,
                has_cages: false,
            },
            fonts,
            dice,
        )
    }

    /// Draws and reads so many pictures.
    pub fn run(&self, pictures: u64, fonts: &Fonts) -> Score {
        let scores =
            (0..pictures).into_par_iter().map(|number| Score::of(&self.shot(number, fonts)));
        scores.reduce(Score::default, |a, b| Score {
            pictures: a.pictures + b.pictures,
            whole: a.whole + b.whole,
            silent: a.silent + b.silent,
            told: a.told + b.told,
            marked: [a.marked[0] + b.marked[0], a.marked[1] + b.marked[1]],
        })
    }
}

impl Score {
    fn of(Shot { file, game, .. }: &Shot) -> Self {
        let Ok(reading) = Picture::decode(file).and_then(|it| it.read(Layout::Classic)) else {
            return Self { pictures: 1, ..Self::default() };
        };
        let wrong = CellSet::ALL.filter(|cell| reading.values.get(cell) != game.values.get(cell));
        let marked = reading
            .marks
            .iter()
            .zip(&game.marks)
            .filter(|(read, drawn)| !(**read | **drawn).is_empty());
        Self {
            pictures: 1,
            whole: wrong.is_empty().into(),
            silent: (!wrong.is_subset(reading.doubts)).into(),
            told: (reading.givens == game.givens).into(),
            marked: [marked.clone().count(), marked.filter(|(read, drawn)| read == drawn).count()],
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { pictures, whole, silent, told, marked: [marked, right] } = self;
        write!(
            f,
            "of {pictures}, {whole} whole, {silent} misread with no doubt, {told} with the givens right; marks right in {right} of {marked} cells"
        )
    }
}
