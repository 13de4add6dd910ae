//! Where things are. The grid's top left corner is the origin, and y grows downwards.
//!
//! Only arithmetic and square roots are used, so that every platform draws the same picture.

use std::ops::{Add, Mul, Sub};

use kitewing_grid::{Candidate, Cell, CellSet, HouseSet, Rules};

/// The side of a cell.
pub(crate) const CELL: f32 = 72.0;
/// The side of the largest grid.
pub(crate) const GRID: f32 = 9.0 * CELL;
/// From one candidate of a cell to the next.
pub(crate) const PITCH: f32 = 22.0;
/// The radius of the mark round a candidate.
pub(crate) const MARK: f32 = 10.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub x: f32,
    pub y: f32,
}

pub(crate) const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The same direction, at length 1.
    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(f32::EPSILON))
    }

    /// A quarter turn clockwise.
    pub fn turned(self) -> Self {
        point(-self.y, self.x)
    }

    /// The point at this distance on the way to another.
    pub fn towards(self, other: Self, distance: f32) -> Self {
        self + (other - self).unit() * distance
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

pub(crate) fn corner(cell: Cell) -> Point {
    point(cell.column_index() as f32, cell.row_index() as f32) * CELL
}

/// For each cell along one of the grid's lines, whether a box ends there.
pub(crate) fn walls(rules: &Rules, line: usize, is_upright: bool) -> Vec<bool> {
    let wall = |along| {
        let cell = |at| if is_upright { Cell::at(along, at) } else { Cell::at(at, along) };
        let block = |at| rules.houses_of(cell(at)) & HouseSet::BLOCKS;
        line == 0 || line == rules.size() || block(line - 1) != block(line)
    };
    (0..rules.size()).map(wall).collect()
}

pub(crate) fn centre(cell: Cell) -> Point {
    corner(cell) + point(CELL, CELL) * 0.5
}

/// Candidates lie as on a telephone's keys.
pub(crate) fn spot(Candidate { cell, digit }: Candidate) -> Point {
    let (column, row) = (digit.index() % 3, digit.index() / 3);
    centre(cell) + point(column as f32 - 1.0, row as f32 - 1.0) * PITCH
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Segment {
    Move(Point),
    Line(Point),
    /// A cubic Bézier curve: two control points and the end.
    Curve(Point, Point, Point),
    Close,
}

pub(crate) type Path = Vec<Segment>;

pub(crate) fn polyline(points: &[Point]) -> Path {
    let segment = |(index, &at)| if index == 0 { Segment::Move(at) } else { Segment::Line(at) };
    points.iter().enumerate().map(segment).collect()
}

/// A closed shape whose corners are rounded off from this far along each side.
pub(crate) fn polygon(corners: &[Point], rounding: f32) -> Path {
    /// Puts a cubic curve within a thousandth of a quarter circle.
    const HANDLE: f32 = 0.4477;
    let mut path = Vec::new();
    for (index, &at) in corners.iter().enumerate() {
        let before = corners[(index + corners.len() - 1) % corners.len()];
        let after = corners[(index + 1) % corners.len()];
        let entry = at.towards(before, rounding);
        path.push(if index == 0 { Segment::Move(entry) } else { Segment::Line(entry) });
        if rounding > 0.0 {
            let [from, to] = [before, after].map(|side| at.towards(side, rounding * HANDLE));
            path.push(Segment::Curve(from, to, at.towards(after, rounding)));
        }
    }
    path.push(Segment::Close);
    path
}

pub(crate) fn rectangle(corner: Point, size: Point, rounding: f32) -> Path {
    let corners = [point(0.0, 0.0), point(size.x, 0.0), size, point(0.0, size.y)];
    polygon(&corners.map(|offset| corner + offset), rounding)
}

pub(crate) fn square(centre: Point, radius: f32, rounding: f32) -> Path {
    let half = point(radius, radius);
    rectangle(centre - half, half * 2.0, rounding)
}

/// The boundary of some cells, drawn `inset` inside them. Cells that share a side are joined.
pub(crate) fn outline(cells: CellSet, inset: f32, rounding: f32) -> Path {
    const RIGHT: Point = point(1.0, 0.0);
    let is_inside = |at: Point| {
        let on_grid = (0.0..GRID).contains(&at.x) && (0.0..GRID).contains(&at.y);
        on_grid && cells.contains(cell_at(at))
    };
    // Every loop has a top edge. Walk clockwise from each, along the side of the cell at `at`.
    let mut tops = cells.filter(|cell| !is_inside(centre(cell) - point(0.0, CELL)));
    let mut path = Vec::new();
    while let Some(first) = tops.first() {
        let (mut at, mut heading, mut corners) = (centre(first), RIGHT, Vec::new());
        while heading != RIGHT || tops.contains(cell_at(at)) {
            if heading == RIGHT {
                tops.remove(cell_at(at));
            }
            let inward = heading.turned();
            let (ahead, end) = (at + heading * CELL, at + (heading - inward) * (CELL / 2.0));
            if !is_inside(ahead) {
                corners.push(end + (inward - heading) * inset);
                heading = inward;
            } else if is_inside(ahead - inward * CELL) {
                corners.push(end + (inward + heading) * inset);
                (at, heading) = (ahead - inward * CELL, inward * -1.0);
            } else {
                at = ahead;
            }
        }
        path.extend(polygon(&corners, rounding));
    }
    path
}

fn cell_at(at: Point) -> Cell {
    Cell::at((at.y / CELL) as usize, (at.x / CELL) as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The corners of each loop, in cells.
    fn loops(cells: &str) -> Vec<Vec<(f32, f32)>> {
        let path = outline(cells.parse().unwrap(), 0.0, 0.0);
        let corner = |segment: &Segment| match *segment {
            Segment::Move(at) | Segment::Line(at) => Some((at.x / CELL, at.y / CELL)),
            _ => None,
        };
        let loops = path.split_inclusive(|segment| *segment == Segment::Close);
        loops.map(|segments| segments.iter().filter_map(corner).collect()).collect()
    }

    #[test]
    fn cells_that_share_a_side_share_an_outline() {
        assert_eq!(
            loops("r1c12,r2c1"),
            [[(2.0, 0.0), (2.0, 1.0), (1.0, 1.0), (1.0, 2.0), (0.0, 2.0), (0.0, 0.0)]]
        );
    }

    #[test]
    fn a_shared_corner_joins_nothing_and_a_hole_is_a_loop() {
        assert_eq!(loops("r1c1,r2c2").len(), 2);
        assert_eq!(loops("r1c123,r2c13,r3c123").iter().map(Vec::len).collect::<Vec<_>>(), [4, 4]);
    }
}
