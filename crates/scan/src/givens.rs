//! Tells the givens from the player's digits by how they are written.
//!
//! Each cue sorts the digits into groups that look alike. The givens are the group that looks most
//! like print among those that make a puzzle with one solution.

use kitewing_grid::{Cell, CellSet, Puzzle};
use kitewing_search::count_puzzle;

use crate::digits::View;
use crate::patch::{Patch, Tone, colorfulness, minus, strength};

/// No puzzle has fewer givens.
const FEWEST: usize = 17;

const CLEARLY_BY_HAND: f32 = 4.0;

/// How a digit looks.
struct Look {
    is_handwritten: bool,
    ink: Tone,
    /// How far the ink is from the paper.
    contrast: f32,
    /// The logarithm of its strokes' width.
    weight: f32,
    /// Whether no open cell has the color of this one's paper.
    is_shaded: bool,
}

/// One way in which givens may differ from the rest.
struct Cue {
    /// Two digits are alike if these are less than 1 apart.
    measure: fn(&Look) -> Tone,
    /// Higher for what is more like a given.
    appeal: fn(&Look) -> f32,
    /// Whether it holds even for a puzzle that has not one solution, and in a photo's uneven light.
    is_plain: bool,
}

const CUES: [Cue; 5] = [
    Cue {
        measure: |it| [2.0 * f32::from(it.is_handwritten), 0.0, 0.0],
        appeal: |it| -f32::from(it.is_handwritten),
        is_plain: true,
    },
    Cue {
        measure: |it| [0.0, it.ink[1] / 11.0, it.ink[2] / 11.0],
        appeal: |it| -colorfulness(&it.ink),
        is_plain: true,
    },
    Cue {
        measure: |it| [2.0 * f32::from(it.is_shaded), 0.0, 0.0],
        appeal: |it| f32::from(it.is_shaded),
        is_plain: false,
    },
    Cue { measure: |it| [it.ink[0] / 20.0, 0.0, 0.0], appeal: |it| it.contrast, is_plain: false },
    Cue { measure: |it| [it.weight / 0.07, 0.0, 0.0], appeal: |it| it.weight, is_plain: false },
];

/// The cells of the givens among the digits that were read. If all look alike, all are givens.
pub fn tell(view: &View, values: &Puzzle) -> CellSet {
    let mut looks: Vec<Look> =
        Cell::all().map(|cell| Look::new(view, cell, CellSet::ALL - values.filled())).collect();
    // Blurred print looks a little like a hand, which is believed only if some digit clearly shows one.
    if !view.cells(|it| it.hand > CLEARLY_BY_HAND).intersects(values.filled()) {
        looks.iter_mut().for_each(|look| look.is_handwritten = false);
    }
    let mut papers: Vec<i32> =
        Cell::all().map(|cell| view.patches.get(cell).paper[0] as i32).collect();
    papers.sort_unstable();
    papers.dedup();
    let is_photo = papers.len() > 18;
    let cues = CUES.iter().filter(|cue| cue.is_plain || !is_photo);
    cues.fold(values.filled(), |cells, cue| {
        cue.choose(&looks, &values.only(cells)).unwrap_or(cells)
    })
}

impl Cue {
    fn choose(&self, looks: &[Look], values: &Puzzle) -> Option<CellSet> {
        let mut groups = self.groups(looks, values.filled());
        let appeal = |group: &CellSet| {
            group.iter().map(|it| (self.appeal)(&looks[it.index()])).sum::<f32>()
                / group.len() as f32
        };
        groups.sort_by(|a, b| appeal(b).total_cmp(&appeal(a)));
        // A program may light up the selected cell, or one digit wherever it stands, given or not.
        let digits = |group: CellSet| {
            values.only(group).clues().map(|it| it.digit).collect::<kitewing_grid::DigitSet>()
        };
        let is_whole_digit = |group: &CellSet| {
            digits(*group).len() == 1
                && !digits(*group).intersects(digits(values.filled() - *group))
        };
        let lit: CellSet =
            groups.iter().filter(|it| is_whole_digit(it)).flat_map(|it| it.iter()).collect();
        let few = groups.iter().copied().filter(|it| it.len() <= 3 || digits(*it).len() == 1);
        // A few digits that are more like givens than all the rest are no entries.
        if !self.is_plain
            && groups.iter().filter(|it| it.len() > 2).count() == 1
            && groups.iter().all(|it| {
                appeal(it) >= appeal(groups.iter().max_by_key(|it| it.len()).unwrap_or(it))
            })
        {
            return None;
        }
        let extras: Vec<CellSet> = [CellSet::EMPTY]
            .into_iter()
            .chain(few.clone())
            .chain([few.flatten().collect()])
            .collect();
        let mut mains = groups.iter().map(|&group| group | lit).filter(|it| it.len() >= FEWEST - 3);
        let mut choices =
            mains.clone().flat_map(|main| extras.iter().map(move |&extra| main | extra));
        let proper = choices.find(|&cells| count_puzzle(&values.only(cells), 2).unique().is_some());
        proper.or_else(|| mains.next().filter(|it| self.is_plain && it.len() >= FEWEST))
    }

    /// The digits that are alike, or linked by others that are.
    fn groups(&self, looks: &[Look], cells: CellSet) -> Vec<CellSet> {
        let measure = |cell: Cell| (self.measure)(&looks[cell.index()]);
        let mut groups: Vec<CellSet> = Vec::new();
        for cell in cells {
            let is_alike = |other: Cell| strength(&minus(&measure(cell), &measure(other))) < 1.0;
            let joined = groups.extract_if(.., |group| group.iter().any(is_alike));
            let group = joined.fold(CellSet::of(cell), |all, group| all | group);
            groups.push(group);
        }
        groups
    }
}

impl Look {
    fn new(view: &View, cell: Cell, open: CellSet) -> Self {
        let patch = view.patches.get(cell);
        let (mut sum, mut count) = ([0.0; 3], 0.0_f32);
        for tone in patch.inner().filter(|tone| strength(tone) >= 0.85 * patch.contrast) {
            (sum, count) = ([sum[0] + tone[0], sum[1] + tone[1], sum[2] + tone[2]], count + 1.0);
        }
        let has_paper =
            |other: Cell| strength(&minus(&view.patches.get(other).paper, &patch.paper)) < 4.0;
        Self {
            is_handwritten: view.get(cell).hand > 0.0,
            ink: [0, 1, 2].map(|part| patch.paper[part] + sum[part] / count.max(1.0)),
            contrast: patch.contrast,
            weight: stroke_width(patch).ln(),
            is_shaded: !open.iter().any(has_paper),
        }
    }
}

/// The area of the ink over half the length of its outline.
fn stroke_width(patch: &Patch) -> f32 {
    let ink: Vec<f32> = patch.inner().map(strength).collect();
    let side = ink.len().isqrt();
    let neighbours = ink.iter().zip(&ink[1..]).zip(&ink[side..]);
    let outline: f32 = neighbours
        .map(|((own, right), below)| ((own - right).powi(2) + (own - below).powi(2)).sqrt())
        .sum();
    (2.0 * ink.iter().sum::<f32>() + 1.0) / (outline + 1.0)
}
