//! Looks for one side of one cell, near where it is expected.

use super::warp::{Place, Warp};
use crate::geometry::{Point, Quad};
use crate::picture::Picture;

/// Samples along a side, and in the width of a cell.
const ALONG: usize = 10;
const ACROSS: f32 = 32.0;
/// How many samples a line may be from where it is expected, and how many more the filter needs.
const REACH: usize = 8;
const FRINGE: usize = 3;
const OFFSETS: usize = 2 * REACH + 1;

/// The part of a grid line that borders one cell. Lines of axis 0 part the columns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Side {
    pub axis: usize,
    pub line: i32,
    pub span: i32,
}

#[derive(Clone, Copy)]
pub struct Sighting {
    pub side: Side,
    /// How far it stands out all along, in gray levels. Zero if nothing was seen.
    pub strength: f32,
    /// How far it is from where it was expected, and from the flat square, in cells.
    pub miss: f32,
    pub offset: f32,
}

impl Side {
    /// A place so far beyond the line, and so far along the side.
    pub fn place(self, beyond: f32, along: f32) -> Place {
        let (across, along) = (self.line as f32 + beyond, self.span as f32 + along);
        if self.axis == 0 { [across, along] } else { [along, across] }
    }
}

impl Sighting {
    /// Finds the dark line, light line or change of color that runs the whole length of a side.
    /// Digits and marks cover only a part of it, so they count for little.
    pub fn seek(picture: &Picture, warp: &Warp, side: Side) -> Self {
        let at = |beyond, along| warp.at(side.place(beyond, along));
        let (from, to, width) = (at(0.0, 0.14), at(0.0, 0.86), at(0.5, 0.5) - at(-0.5, 0.5));
        if !within(picture, from.toward(to, 0.5), 0.0) {
            return Self { side, strength: 0.0, miss: 0.0, offset: 0.0 };
        }
        let level = picture.level_for(width.length(), 20.0);
        let step = width * (1.0 / ACROSS);
        let (mut sums, mut squares) = ([0.0_f32; OFFSETS], [0.0_f32; OFFSETS]);
        let mut profile = [0.0; OFFSETS + 2 * FRINGE];
        for along in 0..ALONG {
            let start =
                from.toward(to, along as f32 / (ALONG - 1) as f32) - step * (REACH + FRINGE) as f32;
            for (across, gray) in profile.iter_mut().enumerate() {
                *gray = level.gray_at(start + step * across as f32);
            }
            for (offset, it) in profile.windows(2 * FRINGE + 1).enumerate() {
                let ridge = (it[2] + 2.0 * it[3] + it[4] - it[0] - it[1] - it[5] - it[6]) / 4.0;
                sums[offset] += ridge / ALONG as f32;
                squares[offset] += ridge * ridge / ALONG as f32;
            }
        }
        let strength = |offset: usize| {
            let spread = (squares[offset] - sums[offset] * sums[offset]).max(0.0).sqrt();
            (sums[offset].abs() - 0.8 * spread).max(0.0)
        };
        let miss = |offset: usize| (offset as f32 - REACH as f32) / ACROSS;
        let appeal = |offset: usize| strength(offset) / (1.0 + (miss(offset) / 0.12).powi(2));
        let best = (0..OFFSETS).max_by(|&a, &b| appeal(a).total_cmp(&appeal(b))).unwrap_or(REACH);
        let miss = miss(best);
        Self {
            side,
            strength: strength(best),
            miss,
            offset: miss + warp.bend(side.axis, side.place(miss, 0.5)),
        }
    }
}

/// From 0 for what is surely noise to 1 for what is surely a line.
pub fn clarity(strength: f32) -> f32 {
    ((strength - 0.25) / 1.0).clamp(0.0, 1.0)
}

/// Whether a point lies in the picture, or at most `slack` pixels outside.
pub fn within(picture: &Picture, point: Point, slack: f32) -> bool {
    let size = picture.size();
    (-slack..=size.x + slack).contains(&point.x) && (-slack..=size.y + slack).contains(&point.y)
}

/// The side of a square of the same area.
pub fn side_of(quad: &Quad) -> f32 {
    quad.area().max(0.0).sqrt()
}
