//! Reads the pencil marks.
//!
//! The network tells, for each spot in a cell, which digit is written there. Most programs give each
//! digit one place. Where the whole grid shows that, the place tells the digit better than its tiny shape.

use kitewing_grid::{Cell, CellSet, Digit, DigitSet};

use crate::geometry::Point;
use crate::network::{MARKS, likelihoods};
use crate::patch::Patches;

/// The spots along a side of a cell.
const SIDE: usize = 16;
/// In spots: how far a mark may be from its digit's place, and how close two places may be.
const NEAR: f32 = 1.6;
const APART: f32 = 2.5;
/// A mark that is likelier than the first is taken to be there. Between the others, it is in doubt.
const PRESENT: f32 = 0.5;
const UNSURE: std::ops::Range<f32> = 0.25..0.65;

/// The marks of each cell.
pub struct Marks {
    pub seen: [DigitSet; 81],
    /// Those that may or may not be there.
    pub unsure: [DigitSet; 81],
}

/// For each spot of a cell, the likelihood of no mark and of each digit from 1.
struct Heat(Vec<[f32; 10]>);

impl Marks {
    pub fn read(patches: &Patches, cells: CellSet) -> Self {
        let heats: Vec<Heat> = MARKS.run(patches, cells).iter().map(|it| Heat::new(it)).collect();
        let places = fixed_places(&heats);
        let mut marks = Self { seen: [DigitSet::EMPTY; 81], unsure: [DigitSet::EMPTY; 81] };
        for (cell, heat) in cells.iter().zip(&heats) {
            let likelihood = |digit: Digit| match places.and_then(|it| it[digit.index()]) {
                Some(place) => heat.anything_at(place),
                None => heat.peak(digit).1,
            };
            marks.seen[cell.index()] = DigitSet::ALL.filter(|it| likelihood(it) > PRESENT);
            marks.unsure[cell.index()] =
                DigitSet::ALL.filter(|it| UNSURE.contains(&likelihood(it)));
        }
        marks
    }

    pub fn doubts(&self) -> CellSet {
        CellSet::ALL.filter(|cell: Cell| !self.unsure[cell.index()].is_empty())
    }
}

/// Those of the cells that have a mark away from their middle.
pub fn off_center(patches: &Patches, cells: CellSet) -> CellSet {
    let middle = Point::new(1.0, 1.0) * ((SIDE - 1) as f32 / 2.0);
    let is_astray = |heat: Heat| {
        heat.spots().any(|(at, it)| it[0] < 1.0 - PRESENT && (at - middle).length() > 1.2 * APART)
    };
    let heats = MARKS.run(patches, cells).into_iter().map(|it| Heat::new(&it));
    cells.iter().zip(heats).filter_map(|(cell, heat)| is_astray(heat).then_some(cell)).collect()
}

impl Heat {
    fn new(scores: &[f32]) -> Self {
        let spot = |spot: usize| {
            likelihoods(std::array::from_fn(|class| scores[class * SIDE * SIDE + spot]))
        };
        Self((0..SIDE * SIDE).map(spot).collect())
    }

    fn spots(&self) -> impl Iterator<Item = (Point, &[f32; 10])> {
        self.0
            .iter()
            .enumerate()
            .map(|(spot, it)| (Point::new((spot % SIDE) as f32, (spot / SIDE) as f32), it))
    }

    /// Where a digit most likely is, and how likely.
    fn peak(&self, digit: Digit) -> (Point, f32) {
        let spots = self.spots().map(|(at, it)| (at, it[usize::from(digit.get())]));
        spots.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
    }

    /// The likelihood that some mark is at a place.
    fn anything_at(&self, place: Point) -> f32 {
        let near = self.spots().filter(|(at, _)| (*at - place).length() < NEAR);
        near.map(|(_, it)| 1.0 - it[0]).fold(0.0, f32::max)
    }
}

/// The place of each digit that was seen often enough, if nearly all marks keep to such places.
fn fixed_places(heats: &[Heat]) -> Option<[Option<Point>; 9]> {
    let (mut places, mut all, mut strays) = ([None; 9], 0, 0);
    for digit in Digit::all() {
        let peaks = heats.iter().map(|heat| heat.peak(digit));
        let seen: Vec<Point> = peaks.filter(|peak| peak.1 > PRESENT).map(|peak| peak.0).collect();
        let company = |place: Point| {
            seen.iter().copied().filter(move |&it| (it - place).length() < NEAR + 0.5)
        };
        let Some(&busiest) = seen.iter().max_by_key(|&&place| company(place).count()) else {
            continue;
        };
        let count = company(busiest).count();
        let mean =
            company(busiest).fold(Point::default(), |sum, it| sum + it) * (1.0 / count as f32);
        places[digit.index()] = (count >= 2).then_some(mean);
        (all, strays) = (all + seen.len(), strays + seen.len() - count);
    }
    let known: Vec<Point> = places.into_iter().flatten().collect();
    let is_alone = |(index, place): (usize, &Point)| {
        known[..index].iter().all(|&it| (it - *place).length() >= APART)
    };
    (all >= 12 && strays * 5 <= all && known.iter().enumerate().all(is_alone)).then_some(places)
}
