//! Finds each link a way round the digits, the marks and the links before it.

use std::collections::BTreeMap;

use kitewing_grid::Position;

use super::geometry::{GRID, MARK, PITCH, Point, centre, point, spot};
use crate::marks::Marks;

/// Where a link ends, and how far short of that point its line stops.
#[derive(Clone, Copy)]
pub(super) struct End {
    pub at: Point,
    pub radius: f32,
}

/// A cubic Bézier curve.
pub(super) type Curve = [Point; 4];

/// The side of one square of the cost map.
const STEP: f32 = 3.0;
const SIDE: usize = (GRID / STEP) as usize;

// What it costs to cross one square. A link through a mark would seem to end there.
const OVER_MARK: u16 = 40;
const OVER_CANDIDATE: u16 = 7;
const OVER_DIGIT: u16 = 2;
const OVER_BOX_LINE: u16 = 4;
const OVER_LINK: u16 = 6;
const OFF_THE_GRID: u16 = 60;

/// How far a link's control points may lie to either side of the straight line.
const BENDS: [f32; 15] =
    [0.0, 8.0, -8.0, 15.0, -15.0, 22.0, -22.0, 30.0, -30.0, 40.0, -40.0, 52.0, -52.0, 66.0, -66.0];

pub(super) struct Router {
    costs: Vec<u16>,
    /// By the bits of its ends, and whether it is strong.
    routed: BTreeMap<([u32; 3], [u32; 3], bool), Curve>,
}

impl Router {
    pub fn new(position: &Position, marks: &Marks, tags: impl Iterator<Item = Point>) -> Self {
        let mut router = Self { costs: vec![0; SIDE * SIDE], routed: BTreeMap::new() };
        for (across, along) in (0..=3).flat_map(|line| (0..SIDE).map(move |at| (line, at))) {
            let (across, along) = (across as f32 * GRID / 3.0, along as f32 * STEP);
            router.obstruct(point(across, along), STEP, OVER_BOX_LINE);
            router.obstruct(point(along, across), STEP, OVER_BOX_LINE);
        }
        for value in position.values().clues() {
            router.obstruct(centre(value.cell), 16.0, OVER_DIGIT);
        }
        for candidate in position.marks().iter() {
            router.obstruct(spot(candidate), 8.0, OVER_CANDIDATE);
        }
        for at in marks.candidates().map(|(candidate, _)| spot(candidate)).chain(tags) {
            router.obstruct(at, MARK + 3.0, OVER_MARK);
        }
        router
    }

    /// The cheapest curve between two ends, which later links will then avoid.
    pub fn route(&mut self, ends: [End; 2], strong: bool) -> Curve {
        let [from, to] = ends.map(|end| [end.at.x, end.at.y, end.radius].map(f32::to_bits));
        if let Some(&known) = self.routed.get(&(from, to, strong)) {
            return known;
        }
        let span = (ends[1].at - ends[0].at).length();
        // Marks that touch leave no room for a straight line.
        let bends = if span < 1.6 * PITCH { &[25.0, -25.0][..] } else { &BENDS };
        let allowed = bends.iter().filter(|bend| bend.abs() < 24.0 + span / 5.0);
        let cost = |bend: f32| self.cost(curve(ends, bend), ends) + (bend.abs() * 0.7) as u32;
        let best = curve(ends, allowed.min_by_key(|&&bend| cost(bend)).map_or(0.0, |&bend| bend));
        samples(best).for_each(|at| self.obstruct(at, 5.0, OVER_LINK));
        self.routed.insert((from, to, strong), best);
        self.routed.insert((to, from, strong), [best[3], best[2], best[1], best[0]]);
        best
    }

    fn cost(&self, curve: Curve, ends: [End; 2]) -> u32 {
        let is_clear = |at: &Point| ends.iter().all(|end| (*at - end.at).length() > MARK + 5.0);
        let cost = |at| square_at(at).map_or(OFF_THE_GRID, |square| self.costs[square]);
        samples(curve).filter(is_clear).map(|at| u32::from(cost(at))).sum()
    }

    fn obstruct(&mut self, centre: Point, radius: f32, cost: u16) {
        let reach = (radius / STEP) as i8;
        for (x, y) in (-reach..=reach).flat_map(|x| (-reach..=reach).map(move |y| (x, y))) {
            let offset = point(x.into(), y.into()) * STEP;
            if let Some(square) = square_at(centre + offset).filter(|_| offset.length() <= radius) {
                self.costs[square] = self.costs[square].max(cost);
            }
        }
    }
}

fn square_at(at: Point) -> Option<usize> {
    let on_grid = (0.0..GRID).contains(&at.x) && (0.0..GRID).contains(&at.y);
    on_grid.then(|| (at.y / STEP) as usize * SIDE + (at.x / STEP) as usize)
}

fn curve([from, to]: [End; 2], bend: f32) -> Curve {
    let along = to.at - from.at;
    let aside = along.unit().turned() * bend;
    let lead = along * if along.length() < 1.6 * PITCH { -0.1 } else { 0.28 };
    let (first, second) = (from.at + lead + aside, to.at - lead + aside);
    [from.at.towards(first, from.radius), first, second, to.at.towards(second, to.radius)]
}

/// Points along a curve, about a square apart.
fn samples([a, b, c, d]: Curve) -> impl Iterator<Item = Point> {
    let length = (b - a).length() + (c - b).length() + (d - c).length();
    let count = (length / STEP) as u16 + 1;
    (0..=count).map(move |index| {
        let t = f32::from(index) / f32::from(count);
        let u = 1.0 - t;
        a * (u * u * u) + b * (3.0 * u * u * t) + c * (3.0 * u * t * t) + d * (t * t * t)
    })
}
