//! Points, quadrilaterals, and the mesh of a grid in a picture.

use std::array;
use std::ops::{Add, Mul, Sub};

use kitewing_grid::Cell;

/// A place or a step in a plane. In a picture, the first pixel reaches from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// Rightward.
    pub x: f32,
    /// Downward.
    pub y: f32,
}

impl Point {
    /// The point with these coordinates.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The distance from the origin.
    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The area of the parallelogram of two steps, positive if the second is clockwise of the first.
    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    /// The point that lies a share of the way to another.
    pub fn toward(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// Four corners, clockwise from the top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad(pub [Point; 4]);

impl Quad {
    /// Its area, which is negative if the corners go the other way round.
    pub fn area(&self) -> f32 {
        let [a, b, c, d] = self.0;
        (c - a).cross(d - b) / 2.0
    }

    /// The mean of its corners.
    pub fn center(&self) -> Point {
        self.blend(0.5, 0.5)
    }

    /// Its sides as steps, from the top one.
    pub fn sides(&self) -> [Point; 4] {
        array::from_fn(|side| self.0[(side + 1) % 4] - self.0[side])
    }

    /// Whether it turns clockwise at every corner.
    pub fn is_convex(&self) -> bool {
        let sides = self.sides();
        (0..4).all(|side| sides[side].cross(sides[(side + 1) % 4]) > 0.0)
    }

    /// Whether a point lies within it, if it is convex.
    pub fn contains(&self, point: Point) -> bool {
        self.sides().iter().zip(self.0).all(|(side, corner)| side.cross(point - corner) >= 0.0)
    }

    /// The point that lies these shares of the way across and down.
    pub fn blend(&self, across: f32, down: f32) -> Point {
        let [a, b, c, d] = self.0;
        a.toward(b, across).toward(d.toward(c, across), down)
    }

    /// The same for a square seen in perspective, whose far half looks the smaller.
    pub fn project(&self, across: f32, down: f32) -> Point {
        let [a, b, c, d] = self.0;
        let (right, bottom, skew) = (b - c, d - c, a - b + c - d);
        let g = skew.cross(bottom) / right.cross(bottom);
        let h = right.cross(skew) / right.cross(bottom);
        let scaled = a + (b - a + b * g) * across + (d - a + d * h) * down;
        scaled * (1.0 / (g * across + h * down + 1.0))
    }
}

/// Where the ten lines each way cross, row by row from the top left.
#[derive(Clone, Debug, PartialEq)]
pub struct Mesh(pub [[Point; 10]; 10]);

impl Mesh {
    /// The mesh whose crossing of a row's line and a column's line is what `crossing` says.
    pub fn from_fn(mut crossing: impl FnMut(usize, usize) -> Point) -> Self {
        Self(array::from_fn(|row| array::from_fn(|column| crossing(row, column))))
    }

    /// The corners of a cell.
    pub fn cell(&self, cell: Cell) -> Quad {
        self.square(cell.row_index(), cell.column_index(), 1)
    }

    /// The corners of the grid.
    pub fn outline(&self) -> Quad {
        self.square(0, 0, 9)
    }

    /// The mesh whose top left corner is this one's top right.
    #[must_use]
    pub fn turned(&self) -> Self {
        Self::from_fn(|row, column| self.0[column][9 - row])
    }

    fn square(&self, top: usize, left: usize, size: usize) -> Quad {
        let (upper, lower) = (&self.0[top], &self.0[top + size]);
        Quad([upper[left], upper[left + size], lower[left + size], lower[left]])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_middle_of_a_square_in_perspective_is_where_its_diagonals_cross() {
        let corners = [(2.0, 0.0), (4.0, 0.0), (6.0, 4.0), (0.0, 4.0)];
        let quad = Quad(corners.map(|(x, y)| Point::new(x, y)));
        assert!((quad.project(0.5, 0.5) - Point::new(3.0, 1.0)).length() < 1e-5);
        assert!((quad.project(1.0, 1.0) - quad.0[2]).length() < 1e-5);
        assert_eq!(quad.area(), 16.0);
    }
}
