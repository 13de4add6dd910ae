//! Uniqueness: a *deadly pattern* could be filled in two ways that no house can tell apart. The
//! puzzle has one solution, so one of the pattern's other candidates, its *guardians*, is true.

mod bug;
mod deduction;
mod extended;
pub(super) mod guardians;
mod hidden;
mod lite;
mod loops;
mod rectangle;
#[cfg(test)]
mod tests;

pub(crate) use rectangle::{RectangleLink, rectangle_links};

use super::prelude::*;

const FOUR_TYPES: &[&str] = &["type-1", "type-2", "type-3", "type-4"];

pub(crate) const BUG: Technique =
    Technique::new("bug", "Bivalue Universal Grave", Family::Uniqueness, Level::Hard, bug::graves)
        .summary(
            "The grid cannot end with two candidates in each cell and two places for each digit.",
        )
        .forms(&[Form::of_variant("BUG+1", "type-1")])
        .variants(FOUR_TYPES);

pub(crate) const UNIQUE_RECTANGLE: Technique = Technique::new(
    "unique-rectangle",
    "Unique Rectangle",
    Family::Uniqueness,
    Level::Hard,
    rectangle::unique_rectangles,
)
.summary("Four corners in two boxes cannot hold just two digits, which could then change places.")
.aliases(&["UR", "uniqueness test"])
.variants(&["type-1", "type-2", "type-3", "type-4", "type-5", "type-6"])
.traits(&[SquareBoxes, Rectangle]);

pub(crate) const HIDDEN_RECTANGLE: Technique = Technique::new(
    "hidden-rectangle",
    "Hidden Rectangle",
    Family::Uniqueness,
    Level::Hard,
    hidden::hidden_rectangles,
)
.summary("A candidate goes if conjugate pairs would carry it round into a deadly rectangle.")
.aliases(&["hidden unique rectangle", "HUR"])
.variants(&["type-1", "type-2"])
.traits(&[Cells(4), SquareBoxes, Rectangle]);

pub(crate) const AVOIDABLE_RECTANGLE: Technique = Technique::new(
    "avoidable-rectangle",
    "Avoidable Rectangle",
    Family::Uniqueness,
    Level::Hard,
    rectangle::avoidable_rectangles,
)
.summary(
    "A deadly rectangle must be avoided even where some corners are solved, if none was given.",
)
.aliases(&["AR"])
.variants(&["type-1", "type-2", "type-3", "type-4", "type-5"])
.traits(&[SquareBoxes, FilledCells, Rectangle]);

pub(crate) const UNIQUE_LOOP: Technique =
    Technique::new("unique-loop", "Unique Loop", Family::Uniqueness, Level::Expert, loops::loops)
        .summary("Six or more cells, two in each of their houses, cannot hold just two digits.")
        .aliases(&["UL"])
        .variants(FOUR_TYPES);

pub(crate) const EXTENDED_RECTANGLE: Technique = Technique::new(
    "extended-rectangle",
    "Extended Rectangle",
    Family::Uniqueness,
    Level::Expert,
    extended::extended_rectangles,
)
.summary("Two lines cannot hold the same three or four digits in cells that could change places.")
.aliases(&["extended unique rectangle"])
.variants(FOUR_TYPES)
.traits(&[SquareBoxes]);

pub(crate) const BUG_LITE: Technique = Technique::new(
    "bug-lite",
    "BUG-Lite",
    Family::Uniqueness,
    Level::Expert,
    lite::patterns,
)
.summary(
    "Cells with two candidates each cannot have every digit just twice in each of their houses.",
)
.variants(FOUR_TYPES);
