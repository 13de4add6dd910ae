//! Shapes that may be a cell, a box or a grid.
//!
//! A picture falls into regions that are flat and regions that are all edges, whatever its colors.
//! A cell or a box is a flat region, and the lines of a whole grid are a region of edges.

use std::cmp::Reverse;

use crate::geometry::{Point, Quad};
use crate::picture::Level;

/// In pixels: the least side of a flat region, and of a region of edges.
const LEAST_SIDE: [u32; 2] = [7, 60];
/// How far a flat region stops short of the middle of the lines around it.
const INSET: f32 = 1.5;
const MOST_SEEDS: usize = 300;
/// Sixteen directions, clockwise from the right.
const DIRECTIONS: [(f32, f32); 16] = {
    let mut all = [(1.0, 0.0); 16];
    let mut index = 1;
    while index < 16 {
        let ((x, y), (cos, sin)) = (all[index - 1], (0.923_879_5, 0.382_683_43));
        all[index] = (x * cos - y * sin, x * sin + y * cos);
        index += 1;
    }
    all
};

/// Pixels of one kind, side by side.
#[derive(Clone, Copy)]
struct Run {
    row: u32,
    start: u32,
    end: u32,
    is_edge: bool,
    /// An earlier run of the same region, or this one.
    parent: u32,
}

/// The seeds in one copy of a picture, the largest first. One threshold finds faint lines, and another
/// sees past noise.
pub fn seeds(level: &Level) -> Vec<Quad> {
    let slopes = slopes(level);
    let faint = (median(&slopes).saturating_mul(2) + 1).clamp(2, 60);
    let mut quads = Vec::new();
    for threshold in [faint, 3 * faint + 3] {
        quads.extend(regions(&runs(&slopes, level.gray.width() as usize, threshold)));
    }
    quads.sort_by_key(|quad| Reverse(quad.area() as u32));
    quads.truncate(MOST_SEEDS);
    quads.iter().map(|quad| Quad(quad.0.map(|corner| corner * (1.0 / level.scale)))).collect()
}

/// How much each pixel differs from those to its right and below.
fn slopes(level: &Level) -> Vec<u8> {
    let (gray, width) = (level.gray.as_raw(), level.gray.width() as usize);
    let neighbours = gray.iter().zip(&gray[1..]).zip(&gray[width..]);
    neighbours
        .map(|((own, right), below)| own.abs_diff(*right).saturating_add(own.abs_diff(*below)))
        .collect()
}

fn median(slopes: &[u8]) -> u8 {
    let mut sample: Vec<u8> = slopes.iter().copied().step_by(61).chain([0]).collect();
    let middle = sample.len() / 2;
    (*sample.select_nth_unstable(middle).1).min(100)
}

/// The runs, each pointing at the first of its region.
fn runs(slopes: &[u8], width: usize, threshold: u8) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    let mut above = 0;
    for (row, slopes) in slopes.chunks_exact(width).enumerate() {
        let (first, mut start) = (runs.len(), 0);
        while start < width {
            let is_edge = slopes[start] > threshold;
            let length = slopes[start..].iter().position(|&it| (it > threshold) != is_edge);
            let (end, own) = (length.map_or(width, |length| start + length), runs.len());
            runs.push(Run {
                row: row as u32,
                start: start as u32,
                end: end as u32,
                is_edge,
                parent: own as u32,
            });
            while above < first {
                if runs[above].is_edge == is_edge {
                    let (one, other) = (root(&mut runs, above), root(&mut runs, own));
                    runs[one.max(other)].parent = one.min(other) as u32;
                }
                let reach = runs[above].end as usize;
                above += usize::from(reach <= end);
                if reach >= end {
                    break;
                }
            }
            start = end;
        }
    }
    for index in 0..runs.len() {
        runs[index].parent = runs[runs[index].parent as usize].parent;
    }
    runs
}

fn root(runs: &mut [Run], mut index: usize) -> usize {
    while runs[index].parent as usize != index {
        runs[index].parent = runs[runs[index].parent as usize].parent;
        index = runs[index].parent as usize;
    }
    index
}

/// The outlines of the regions that are large enough, and roughly square.
fn regions(runs: &[Run]) -> impl Iterator<Item = Quad> + use<> {
    let mut last_rows = vec![0; runs.len()];
    runs.iter().for_each(|run| last_rows[run.parent as usize] = run.row);
    let mut regions: Vec<Region> = Vec::new();
    let mut places = vec![u32::MAX; runs.len()];
    for (index, run) in runs.iter().enumerate() {
        if run.parent as usize == index
            && last_rows[index] - run.row >= LEAST_SIDE[usize::from(run.is_edge)]
        {
            places[index] = regions.len() as u32;
            regions.push(Region {
                is_edge: run.is_edge,
                area: 0,
                reaches: [f32::MIN; 16],
                extremes: Default::default(),
            });
        }
        if let Some(region) = regions.get_mut(places[run.parent as usize] as usize) {
            region.add(run);
        }
    }
    regions.into_iter().filter_map(|region| region.outline())
}

struct Region {
    is_edge: bool,
    area: u32,
    /// How far it reaches in each direction, and where.
    reaches: [f32; 16],
    extremes: [Point; 16],
}

impl Region {
    fn add(&mut self, run: &Run) {
        self.area += run.end - run.start;
        for (index, (x, y)) in DIRECTIONS.into_iter().enumerate() {
            let column = if x > 0.0 { run.end } else { run.start + 1 };
            let point = Point::new(column as f32, run.row as f32 + 1.0);
            if point.x * x + point.y * y > self.reaches[index] {
                (self.reaches[index], self.extremes[index]) = (point.x * x + point.y * y, point);
            }
        }
    }

    fn outline(&self) -> Option<Quad> {
        let turned = |first: usize| Quad([0, 4, 8, 12].map(|it| self.extremes[(first + it) % 16]));
        // A rounded shape fits about as well at any angle, and is most likely upright.
        let fit = |first: usize| turned(first).area() * if first == 10 { 1.15 } else { 1.0 };
        let quad = turned((9..13).max_by(|&a, &b| fit(a).total_cmp(&fit(b)))?);
        let lengths = quad.sides().map(Point::length);
        let (least, most) =
            (lengths.into_iter().fold(f32::MAX, f32::min), lengths.into_iter().fold(0.0, f32::max));
        let is_square =
            quad.is_convex() && most < 1.9 * least && quad.area() > 0.75 * least * least;
        let is_full = self.is_edge || (0.35..1.7).contains(&(self.area as f32 / quad.area()));
        let growth = if self.is_edge { -1.0 } else { 2.0 * INSET + 1.0 } / most;
        let grown = Quad(quad.0.map(|corner| corner.toward(quad.center(), -growth)));
        (is_square && is_full && least >= LEAST_SIDE[usize::from(self.is_edge)] as f32)
            .then_some(grown)
    }
}
