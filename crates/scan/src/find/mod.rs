//! Finds the grids in a picture.
//!
//! `seeds` offers shapes, a `Lattice` grows from each, and `judge` says whether it is a grid.

mod judge;
mod lattice;
mod seeds;
mod sighting;
mod warp;

use std::cmp::Reverse;

use kitewing_grid::CellSet;
use lattice::Lattice;
use sighting::side_of;
use warp::Warp;

use crate::geometry::{Mesh, Quad};
use crate::picture::{Level, Picture};
use crate::refusal::Refusal;

/// A larger copy of the picture is searched only if the smaller ones show no grid.
const USUAL_PIXELS: usize = 1_400_000;
/// In pixels. Nothing can be read in a smaller cell.
const LEAST_CELL: f32 = 9.0;
/// So many lattices may come to nothing in one place, for each copy of the picture.
const MOST_TRIES: usize = 3;

/// Nine cells by nine.
pub struct Grid {
    pub mesh: Mesh,
    /// The cells whose lines do not show.
    pub hidden: CellSet,
    /// How well its inner lines were seen, from 0 to 1.
    agreement: f32,
    /// The same, with more weight on the lines between boxes.
    merit: f32,
}

impl Grid {
    /// Whether lines part the cells, and not just the boxes.
    pub fn is_ruled(&self) -> bool {
        self.agreement > 0.5
    }

    /// Whether no better grid need be sought in its place.
    fn is_convincing(&self) -> bool {
        self.agreement > 0.9
    }

    fn coincides(&self, other: &Self) -> bool {
        let (own, other) = (self.mesh.outline(), other.mesh.outline());
        own.0.iter().zip(other.0).all(|(&a, b)| (a - b).length() < side_of(&own) / 60.0)
    }

    fn overlaps(&self, other: &Self) -> bool {
        let (own, other) = (self.mesh.outline(), other.mesh.outline());
        own.contains(other.center()) || other.contains(own.center())
    }
}

/// What a picture holds.
#[derive(Default)]
pub struct Search {
    grids: Vec<Grid>,
    /// The lattices that are no whole grid, with their outlines.
    misfits: Vec<(Refusal, Quad)>,
}

impl Search {
    pub fn new(picture: &Picture) -> Self {
        let mut search = Self::default();
        let size = picture.size();
        for level in picture.levels().iter().rev() {
            let found = search.grids.iter().filter(|grid| grid.is_convincing());
            let covered: f32 = found.map(|grid| grid.mesh.outline().area()).sum();
            let is_enough =
                search.grids.iter().any(Grid::is_ruled) && level.gray.len() > USUAL_PIXELS;
            if is_enough || covered > 0.3 * size.x * size.y {
                break;
            }
            search.comb(picture, level);
        }
        search
    }

    /// For each place that has a grid, the ways to lay it. The largest and best come first.
    pub fn places(&self, picture: &Picture) -> Vec<Vec<&Grid>> {
        let mut grids: Vec<&Grid> = self.grids.iter().collect();
        // Merits that are nearly equal keep the order in which they were judged.
        grids.sort_by_key(|grid| Reverse((grid.merit * 10.0).round() as u32));
        let mut places: Vec<Vec<&Grid>> = Vec::new();
        for grid in grids {
            match places.iter_mut().find(|place| place[0].overlaps(grid)) {
                Some(place) if place.iter().any(|other| other.coincides(grid)) => {}
                Some(place) => place.push(grid),
                None => places.push(vec![grid]),
            }
        }
        let size = picture.size();
        let appeal = |grid: &Grid| {
            let outline = grid.mesh.outline();
            let aside = (outline.center() - size * 0.5).length() / size.length();
            outline.area() * (1.0 - aside) * if grid.is_ruled() { 1.0 } else { 0.3 }
        };
        places.sort_by(|a, b| appeal(b[0]).total_cmp(&appeal(a[0])));
        places
    }

    /// Why the largest thing like a grid is none.
    pub fn refusal(&self) -> Refusal {
        likeliest(self.misfits.iter()).unwrap_or(Refusal::NoGrid)
    }

    /// Why something in the same place is no grid, if that may be what the picture really shows.
    /// `is_strained` says that the grid was hard to read.
    pub fn rival(&self, grid: &Grid, is_strained: bool) -> Option<Refusal> {
        let own = grid.mesh.outline();
        let least = own.area() * if is_strained { 0.6 } else { 2.0 };
        let rivals =
            self.misfits.iter().filter(|it| it.1.contains(own.center()) && it.1.area() > least);
        likeliest(rivals)
    }

    fn comb(&mut self, picture: &Picture, level: &Level) {
        let mut tried: Vec<Quad> = Vec::new();
        let seeds = seeds::seeds(level);
        for cells in [1, 3, 9] {
            for &seed in &seeds {
                let holds_seed = |outline: &Quad| outline.contains(seed.center());
                let is_known = self
                    .grids
                    .iter()
                    .any(|it| it.is_convincing() && holds_seed(&it.mesh.outline()));
                let is_spent = tried.iter().filter(|it| holds_seed(it)).count() >= MOST_TRIES;
                if is_known || is_spent || side_of(&seed) < LEAST_CELL * cells as f32 {
                    continue;
                }
                let Some(lattice) = sprout(picture, seed, cells) else { continue };
                let (outline, is_ruled) = (lattice.outline(), lattice.agreement(|_| true) > 0.6);
                tried.extend(is_ruled.then_some(outline));
                match judge::judge(picture, &lattice) {
                    Ok(grids) => self.grids.extend(grids),
                    Err(refusal) if is_ruled => self.misfits.push((refusal, outline)),
                    Err(_) => {}
                }
            }
        }
    }
}

/// The cause of the largest misfit. The boxes of a large grid make a lattice too, so more cells count
/// for a little more.
fn likeliest<'a>(misfits: impl Iterator<Item = &'a (Refusal, Quad)>) -> Option<Refusal> {
    let appeal = |(cause, outline): &(Refusal, Quad)| match cause {
        Refusal::OtherSize(size) => outline.area() * (1.0 + *size as f32 / 100.0),
        _ => outline.area(),
    };
    misfits.max_by(|a, b| appeal(a).total_cmp(&appeal(b))).map(|it| it.0)
}

/// The grid within four corners that someone has pointed out, fitted to its lines if they show.
pub fn within_corners(picture: &Picture, corners: Quad) -> Grid {
    let lattice = Lattice::settled(picture, Warp::new(corners, 9));
    let flat =
        || Mesh::from_fn(|row, column| corners.project(column as f32 / 9.0, row as f32 / 9.0));
    let mesh = if lattice.agreement(|line| line % 3 == 0) > 0.5 { lattice.mesh() } else { flat() };
    Grid { mesh, hidden: CellSet::EMPTY, agreement: 1.0, merit: 1.0 }
}

/// The lattice that grows from a seed of so many cells a side, if it comes to four by four.
fn sprout(picture: &Picture, seed: Quad, cells: i32) -> Option<Lattice> {
    let mut lattice = Lattice::plant(picture, Warp::new(seed, cells), cells);
    let is_telling =
        |line: i32| if cells == 9 { line == 3 || line == 6 } else { line % cells == 0 };
    if lattice.agreement(is_telling) < 0.6 {
        return None;
    }
    lattice.survey(picture);
    lattice.grow(picture);
    (lattice.cells.iter().all(|it| it.len() >= 4) && lattice.outline().is_convex())
        .then_some(lattice)
}
