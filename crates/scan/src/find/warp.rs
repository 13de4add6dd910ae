//! Where a grid's coordinates lie in a picture: a flat square in perspective, and then a bend.

use crate::geometry::{Point, Quad};

/// The terms of a cubic in two variables.
const TERMS: usize = 10;
/// How firmly each term is held to zero, against the weight of one sighting.
const STIFFNESS: [f32; TERMS] = [1e-4, 3e-4, 3e-4, 0.02, 0.02, 0.02, 0.3, 0.15, 0.15, 0.3];
/// A sighting that is further than this from the fit, in cells, counts for less than a quarter.
const TOLERANCE: f32 = 0.1;

/// A place on a grid, in cells: along the rows, and down the columns.
pub type Place = [f32; 2];

/// One line seen at one place, and how far it was from where the flat square has it.
pub struct Offset {
    pub place: Place,
    pub offset: f32,
    pub weight: f32,
}

#[derive(Clone)]
pub struct Warp {
    flat: Quad,
    /// The cells along a side of `flat`.
    cells: f32,
    center: Place,
    /// For each axis, the coefficients of the bend.
    bends: [[f32; TERMS]; 2],
    /// Whether it may only shift and stretch along each axis, as on a screen.
    is_rigid: bool,
}

impl Warp {
    /// Takes a quadrilateral as a square of so many cells a side.
    pub fn new(quad: Quad, cells: i32) -> Self {
        // A few cells say nothing reliable of perspective.
        let [a, b, c, d] = quad.0;
        let skew = (a - b + c - d) * if cells < 9 { 0.25 } else { 0.0 };
        let flat = Quad([a - skew, b + skew, c - skew, d + skew]);
        Self {
            flat,
            cells: cells as f32,
            center: [0.0; 2],
            bends: Default::default(),
            is_rigid: false,
        }
    }

    /// Takes the upright rectangle that is nearest to a quadrilateral as nine cells a side, and keeps it one.
    pub fn rigid(quad: Quad) -> Self {
        let (left, right) = (quad.blend(0.0, 0.5).x, quad.blend(1.0, 0.5).x);
        let (top, bottom) = (quad.blend(0.5, 0.0).y, quad.blend(0.5, 1.0).y);
        let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
        Self { is_rigid: true, ..Self::new(Quad(corners.map(|(x, y)| Point::new(x, y))), 9) }
    }

    pub fn at(&self, place: Place) -> Point {
        let share = |axis: usize| (place[axis] + self.bend(axis, place)) / self.cells;
        self.flat.project(share(0), share(1))
    }

    /// How far along an axis a place is from where the flat square has it.
    pub fn bend(&self, axis: usize, place: Place) -> f32 {
        dot(&self.bends[axis], &self.terms(place))
    }

    /// Bends to pass through what was seen along each axis, paying little heed to strays.
    pub fn fit(&mut self, center: Place, seen: [Vec<Offset>; 2]) {
        for (axis, seen) in seen.iter().enumerate() {
            let mut misses: Vec<f32> =
                seen.iter().map(|it| (it.offset - self.bend(axis, it.place)) / 2.0).collect();
            let moved = Self { center, ..self.clone() };
            let rows: Vec<_> = seen.iter().map(|it| moved.terms(it.place)).collect();
            for _ in 0..3 {
                let mut equations = [[0.0; TERMS + 1]; TERMS];
                for ((sighting, terms), miss) in seen.iter().zip(&rows).zip(&misses) {
                    let weight = sighting.weight / (1.0 + (miss / TOLERANCE).powi(2)).powi(2);
                    for (equation, term) in equations.iter_mut().zip(terms) {
                        equation
                            .iter_mut()
                            .zip(terms)
                            .for_each(|(sum, other)| *sum += weight * term * other);
                        equation[TERMS] += weight * term * sighting.offset;
                    }
                }
                for (term, equation) in equations.iter_mut().enumerate() {
                    let is_barred = self.is_rigid && term != 0 && term != 1 + axis;
                    equation[term] += if is_barred { 1e6 } else { STIFFNESS[term] };
                }
                self.bends[axis] = solve(equations);
                misses = seen
                    .iter()
                    .zip(&rows)
                    .map(|(it, terms)| it.offset - dot(&self.bends[axis], terms))
                    .collect();
            }
        }
        self.center = center;
    }

    fn terms(&self, place: Place) -> [f32; TERMS] {
        let (x, y) = ((place[0] - self.center[0]) / 4.5, (place[1] - self.center[1]) / 4.5);
        [1.0, x, y, x * x, x * y, y * y, x * x * x, x * x * y, x * y * y, y * y * y]
    }
}

fn dot(one: &[f32; TERMS], other: &[f32; TERMS]) -> f32 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

/// Gauss and Jordan's elimination. The stiffness keeps every pivot positive.
fn solve(mut equations: [[f32; TERMS + 1]; TERMS]) -> [f32; TERMS] {
    for term in 0..TERMS {
        let pivot = equations[term];
        for (_, equation) in equations.iter_mut().enumerate().filter(|(row, _)| *row != term) {
            let factor = equation[term] / pivot[term];
            equation.iter_mut().zip(pivot).for_each(|(value, pivot)| *value -= factor * pivot);
        }
    }
    std::array::from_fn(|term| equations[term][TERMS] / equations[term][term])
}
