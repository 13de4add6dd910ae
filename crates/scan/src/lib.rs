//! Reads a position from a screenshot or a photo.
//!
//! A file becomes a [`Picture`], `find` lays a [`Mesh`] on its grid, and the cells are cut out as
//! [`Patches`]. One network reads their `digits` and another their `marks`. Then `givens` tells the
//! puzzle from the player's work, and `settle` asks the rules about what is unsure.

mod decode;
mod digits;
mod find;
mod geometry;
mod givens;
mod marks;
mod network;
mod patch;
mod picture;
mod reading;
mod refusal;
mod settle;
mod small_print;

pub use decode::MOST_FILE_BYTES;
use find::{Grid, Search};
pub use geometry::{Mesh, Point, Quad};
use kitewing_grid::{Error, Layout, invalid};
pub use patch::{Patch, Patches};
pub use picture::Picture;
pub use reading::Reading;
use refusal::Refusal;

/// So many places in a picture are looked into, and so many ways to lay a grid in each.
const MOST_TRIES: usize = 4;

/// From so much unease on a reading is strained, and then of no use.
const STRAINED: f32 = reading::IMPROPER + 2.0;
const HOPELESS: f32 = reading::IMPROPER + 8.0;

/// Nine rows can be forced onto eight, or onto a part of a grid. What is then read makes no puzzle.
fn vetted(
    read: Result<Reading, Refusal>,
    grid: &Grid,
    search: &Search,
) -> Result<Reading, Refusal> {
    match read {
        Ok(reading) if !reading.is_proper => {
            let hopeless = (reading.unease > HOPELESS).then_some(Refusal::Illegible);
            search.rival(grid, reading.unease > STRAINED).or(hopeless).map_or(Ok(reading), Err)
        }
        Err(Refusal::Illegible) => Err(search.rival(grid, true).unwrap_or(Refusal::Illegible)),
        read => read,
    }
}

impl Picture {
    /// Finds the largest grid that holds a puzzle, and reads it.
    pub fn read(&self, layout: Layout) -> Result<Reading, Error> {
        let search = Search::new(self);
        let places = search.places(self);
        let mut refusal = None;
        for grids in places.iter().take(MOST_TRIES) {
            match vetted(self.read_best(grids, layout), grids[0], &search) {
                Ok(reading) => {
                    let least = 0.5 * grids[0].mesh.outline().area();
                    let rivals = places
                        .iter()
                        .filter(|it| it[0].is_ruled() && it[0].mesh.outline().area() > least);
                    return Ok(Reading {
                        other_grids: rivals.count().saturating_sub(1),
                        ..reading
                    });
                }
                Err(Refusal::NoGrid) => {}
                Err(Refusal::Cages) => return Err(Refusal::Cages.into()),
                Err(cause) => refusal = refusal.or(Some(cause)),
            }
        }
        Err(refusal.unwrap_or_else(|| search.refusal()).into())
    }

    /// Reads the grid that has these corners, in shares of the picture's width and height.
    pub fn read_within(&self, corners: Quad, layout: Layout) -> Result<Reading, Error> {
        let size = self.size();
        let is_near =
            corners.0.iter().all(|it| (-0.5..=1.5).contains(&it.x) && (-0.5..=1.5).contains(&it.y));
        let corners = Quad(corners.0.map(|it| Point::new(it.x * size.x, it.y * size.y)));
        if !is_near || !corners.is_convex() {
            return Err(invalid("the four corners must go clockwise around the grid"));
        }
        Ok(Reading::new(self, &find::within_corners(self, corners), layout)?)
    }

    /// The reading that makes most sense, of those that grids in one place give.
    fn read_best(&self, grids: &[&Grid], layout: Layout) -> Result<Reading, Refusal> {
        let mut best = Reading::new(self, grids[0], layout);
        for grid in grids.iter().take(MOST_TRIES).skip(1) {
            let unease =
                |it: &Result<Reading, Refusal>| it.as_ref().map_or(f32::MAX, |it| it.unease);
            if unease(&best) < 0.3 || best == Err(Refusal::Cages) {
                break;
            }
            let other = Reading::new(self, grid, layout);
            if unease(&other) < unease(&best) {
                best = other;
            }
        }
        best
    }
}
