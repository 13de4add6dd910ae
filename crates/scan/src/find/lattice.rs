//! Grows a block of cells from a seed, for as long as its lines go on.
//!
//! A further row is there if the lines that cross it are there. So no outer border is needed, and a
//! frame or a heading beside the grid is no row.

use std::ops::Range;

use super::sighting::{Side, Sighting, clarity};
use super::warp::{Offset, Warp};
use crate::geometry::{Mesh, Quad};
use crate::picture::Picture;

/// Enough to tell a grid of 16 from a larger table.
const MOST_CELLS: usize = 17;
/// The support at which a row is taken to be there.
const ENOUGH: f32 = 0.45;
const MOST_SHIFT: f32 = 0.07;

/// A rectangle of cells, and what was seen of their sides.
#[derive(Clone)]
pub struct Lattice {
    warp: Warp,
    /// Its columns, and its rows.
    pub cells: [Range<i32>; 2],
    sightings: Vec<Sighting>,
}

impl Lattice {
    /// Looks for the lines of so many cells a side, where a warp has them.
    pub fn plant(picture: &Picture, warp: Warp, cells: i32) -> Self {
        let mut lattice = Self { warp, cells: [0..cells, 0..cells], sightings: Vec::new() };
        lattice.survey(picture);
        lattice
    }

    /// The same for nine cells a side, with the fit given time to settle.
    pub fn settled(picture: &Picture, warp: Warp) -> Self {
        let mut lattice = Self::plant(picture, warp, 9);
        (0..2).for_each(|_| lattice.survey(picture));
        lattice
    }

    /// Looks for every side anew, and bends to fit.
    pub fn survey(&mut self, picture: &Picture) {
        self.sightings.clear();
        for axis in 0..2 {
            for line in self.lines(axis) {
                let sides = self.cells[1 - axis].clone().map(|span| Side { axis, line, span });
                self.sightings.extend(sides.map(|side| Sighting::seek(picture, &self.warp, side)));
            }
        }
        self.fit();
    }

    /// Adds the best supported row or column until none is left, and then drops any taken in haste.
    pub fn grow(&mut self, picture: &Picture) {
        let mut edges = vec![(0, false), (0, true), (1, false), (1, true)];
        let mut closed = Vec::new();
        while !edges.is_empty() {
            // The shorter way first, so that no narrow strip runs far ahead.
            let next =
                (0..edges.len()).min_by_key(|&it| self.cells[edges[it].0].len()).unwrap_or(0);
            let (axis, is_after) = edges.remove(next);
            if self.cells[axis].len() < MOST_CELLS && self.extend(picture, axis, is_after) {
                edges.push((axis, is_after));
                // A wider row may show what a narrow one did not.
                edges.extend(closed.extract_if(.., |&mut (other, _)| other != axis));
            } else {
                closed.push((axis, is_after));
            }
        }
        for axis in 0..2 {
            let support = self.supports(axis);
            let start = self.cells[axis].start;
            let first = support.iter().position(|&it| it >= ENOUGH).unwrap_or(0);
            let last = support.iter().rposition(|&it| it >= ENOUGH).unwrap_or(0);
            self.keep(axis, start + first as i32..start + last as i32 + 1);
        }
    }

    fn extend(&mut self, picture: &Picture, axis: usize, is_after: bool) -> bool {
        let Range { start, end } = self.cells[axis];
        let (span, line) = if is_after { (end, end + 1) } else { (start - 1, start - 1) };
        let seek = |side| Sighting::seek(picture, &self.warp, side);
        let crossing: Vec<_> =
            self.lines(1 - axis).map(|line| seek(Side { axis: 1 - axis, line, span })).collect();
        if support(&crossing, &self.weights(1 - axis)) < ENOUGH {
            return false;
        }
        let closing: Vec<_> =
            self.cells[1 - axis].clone().map(|span| seek(Side { axis, line, span })).collect();
        self.sightings.extend(crossing.into_iter().chain(closing));
        self.cells[axis] = start.min(line)..end.max(line);
        self.fit();
        true
    }

    /// Forgets all but these columns or rows.
    pub fn keep(&mut self, axis: usize, cells: Range<i32>) {
        self.sightings.retain(|it| match it.side.axis == axis {
            true => (cells.start..=cells.end).contains(&it.side.line),
            false => cells.contains(&it.side.span),
        });
        self.cells[axis] = cells;
    }

    fn fit(&mut self) {
        let seen = [0, 1].map(|axis| {
            let sightings = self
                .sightings
                .iter()
                .filter(|it| it.side.axis == axis && clarity(it.strength) > 0.0);
            let usual = self.weights(axis);
            let usual = |side: Side| usual[(side.line - self.cells[axis].start) as usize];
            // An outer line is often broad, doubled or missing.
            let offset = |it: &Sighting| Offset {
                place: it.side.place(0.0, 0.5),
                offset: it.offset,
                weight: presence(it.strength, usual(it.side))
                    * clarity(usual(it.side))
                    * if self.is_outer(it.side) { 0.25 } else { 1.0 },
            };
            sightings.map(offset).collect()
        });
        self.warp.fit(self.cells.clone().map(|it| (it.start + it.end) as f32 / 2.0), seen);
    }

    fn lines(&self, axis: usize) -> impl Iterator<Item = i32> + use<> {
        self.cells[axis].start..=self.cells[axis].end
    }

    fn is_outer(&self, side: Side) -> bool {
        side.line == self.cells[side.axis].start || side.line == self.cells[side.axis].end
    }

    fn along(&self, axis: usize, line: i32) -> impl Iterator<Item = &Sighting> {
        self.sightings.iter().filter(move |it| it.side.axis == axis && it.side.line == line)
    }

    /// The usual strength of each line of an axis.
    pub fn weights(&self, axis: usize) -> Vec<f32> {
        self.lines(axis).map(|line| median(self.along(axis, line).map(|it| it.strength))).collect()
    }

    /// The support for each column or row.
    pub fn supports(&self, axis: usize) -> Vec<f32> {
        let weights = self.weights(1 - axis);
        let crossing = |span| {
            let mut crossing: Vec<_> = self
                .sightings
                .iter()
                .filter(|it| it.side.axis != axis && it.side.span == span)
                .copied()
                .collect();
            crossing.sort_by_key(|it| it.side.line);
            support(&crossing, &weights)
        };
        self.cells[axis].clone().map(crossing).collect()
    }

    /// How well each line was seen where the fit has it, from 0 to 1, with its number from the first.
    pub fn agreements(&self) -> impl Iterator<Item = (i32, f32)> {
        (0..2).flat_map(move |axis| {
            self.lines(axis).zip(self.weights(axis)).map(move |(line, usual)| {
                let shift = self.shift(axis, line);
                let agreement = |it: &Sighting| {
                    presence(it.strength, usual)
                        / (1.0 + ((self.residue(it) - shift) / 0.06).powi(4))
                };
                let sum: f32 = self.along(axis, line).map(agreement).sum();
                (
                    line - self.cells[axis].start,
                    clarity(usual * 1.5) * sum / self.cells[1 - axis].len() as f32,
                )
            })
        })
    }

    /// The mean agreement of the lines with these numbers.
    pub fn agreement(&self, is_counted: impl Fn(i32) -> bool) -> f32 {
        let counted = self.agreements().filter(|(line, _)| is_counted(*line));
        let (sum, count) = counted.fold((0.0, 0.0), |(sum, count), it| (sum + it.1, count + 1.0));
        sum / f32::max(count, 1.0)
    }

    /// How far a side was seen from the fit.
    fn residue(&self, sighting: &Sighting) -> f32 {
        sighting.offset - self.warp.bend(sighting.side.axis, sighting.side.place(0.0, 0.5))
    }

    /// How far a whole line lies from the fit, as it may where boxes stand apart.
    fn shift(&self, axis: usize, line: i32) -> f32 {
        let seen = self
            .along(axis, line)
            .map(|it| if clarity(it.strength) > 0.5 { self.residue(it) } else { 0.0 });
        median(seen).clamp(-MOST_SHIFT, MOST_SHIFT)
    }

    /// Whether something hides the cell: none of its sides shows, though those lines show elsewhere.
    pub fn hides(&self, cell: [i32; 2], weights: &[Vec<f32>; 2]) -> bool {
        let borders = |it: &&Sighting| {
            it.side.span == cell[1 - it.side.axis]
                && (0..2).contains(&(it.side.line - cell[it.side.axis]))
        };
        let weight = |it: &Sighting| {
            weights[it.side.axis][(it.side.line - self.cells[it.side.axis].start) as usize]
        };
        let expected: Vec<_> =
            self.sightings.iter().filter(borders).filter(|it| weight(it) > 2.0).collect();
        expected.len() >= 2 && expected.iter().all(|it| it.strength < 0.08 * weight(it))
    }

    pub fn outline(&self) -> Quad {
        let [columns, rows] = &self.cells;
        let corners = [
            [columns.start, rows.start],
            [columns.end, rows.start],
            [columns.end, rows.end],
            [columns.start, rows.end],
        ];
        Quad(corners.map(|corner| self.warp.at(corner.map(|it| it as f32))))
    }

    /// The crossings of a lattice of 9 by 9.
    pub fn mesh(&self) -> Mesh {
        let [columns, rows] = [0, 1].map(|axis| {
            let trust =
                |line: i32| if self.is_outer(Side { axis, line, span: 0 }) { 0.4 } else { 1.0 };
            self.lines(axis)
                .map(|line| line as f32 + trust(line) * self.shift(axis, line))
                .collect::<Vec<_>>()
        });
        Mesh::from_fn(|row, column| self.warp.at([columns[column], rows[row]]))
    }
}

/// How well the lines that cross a row live up to their usual strength, from 0 to about 1.
fn support(crossing: &[Sighting], weights: &[f32]) -> f32 {
    let (mut found, mut expected) = (0.0, 0.01);
    for (index, (sighting, &usual)) in crossing.iter().zip(weights).enumerate() {
        // A highlight may swallow the faint lines, and a frame may prolong the outer ones.
        let say = clarity(usual)
            * (usual + 1.0).powf(0.4)
            * if index == 0 || index == weights.len() - 1 { 0.35 } else { 1.0 };
        found += say * presence(sighting.strength, usual) / (1.0 + (sighting.miss / 0.18).powi(4));
        expected += say;
    }
    found / expected
}

/// How far a side shows as the rest of its line does, from 0 to 1. A shadow or a highlight may weaken it.
fn presence(strength: f32, usual: f32) -> f32 {
    clarity(strength * 1.5) * (1.15 * strength / (strength + 0.12 * usual + 0.01)).min(1.0)
}

/// Zero if there are no values.
fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<f32> = values.collect();
    values.sort_by(f32::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(0.0)
}
