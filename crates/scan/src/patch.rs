//! Cuts the cells out of a picture, and makes them look alike whatever their colors and light.

use kitewing_grid::Cell;

use crate::geometry::{Mesh, Quad};
use crate::picture::Picture;

const SIDE: usize = Patch::SIDE;
/// The pixels along each edge that may show a grid line, and so say nothing of paper and ink.
const RIM: usize = 10;
/// A cell is scaled up to the contrast of the grid's digits by no more than this, so that a stain stays faint.
const MOST_GAIN: f32 = 2.5;
/// Nor is a difference of fewer gray levels than this ever made to look like ink.
const LEAST_CONTRAST: f32 = 14.0;

/// Brightness, red against green, and blue against yellow.
pub(crate) type Tone = [f32; 3];

/// One cell and a little of its neighbours, straightened.
pub struct Patch {
    /// How far each pixel is from the paper, row by row.
    pub(crate) tones: Vec<Tone>,
    pub(crate) paper: Tone,
    /// How far the strongest ink is from the paper.
    pub(crate) contrast: f32,
}

/// The 81 patches of a grid.
pub struct Patches {
    patches: Vec<Patch>,
    /// The least contrast that counts as full.
    floor: f32,
    /// 1 for light ink on dark paper, and -1 for dark on light.
    polarity: f32,
}

impl Patch {
    /// The pixels along a side.
    pub const SIDE: usize = 64;
    /// How far it reaches beyond its cell on each side, in cells.
    pub const MARGIN: f32 = 0.06;

    fn cut(picture: &Picture, cell: Quad) -> Self {
        let level = picture.level_for(cell.area().abs().sqrt(), 48.0);
        let share = |pixel: usize| {
            (pixel as f32 + 0.5) / SIDE as f32 * (1.0 + 2.0 * Self::MARGIN) - Self::MARGIN
        };
        let mut tones = Vec::with_capacity(SIDE * SIDE);
        for row in 0..SIDE {
            let (left, right) = (cell.blend(0.0, share(row)), cell.blend(1.0, share(row)));
            tones.extend((0..SIDE).map(|column| {
                let [r, g, b] = level.color_at(left.toward(right, share(column)));
                [0.3 * r + 0.59 * g + 0.11 * b, (r - g) / 2.0, (b - (r + g) / 2.0) / 2.0]
            }));
        }
        let paper = [0, 1, 2].map(|part| quantile(inner(&tones).map(|tone| tone[part]), 0.5));
        tones.iter_mut().for_each(|tone| *tone = minus(tone, &paper));
        let contrast = quantile(inner(&tones).map(strength), 0.99);
        Self { tones, paper, contrast }
    }

    /// The pixels that are clear of the grid's lines.
    pub(crate) fn inner(&self) -> impl Iterator<Item = &Tone> + Clone {
        inner(&self.tones)
    }
}

impl Patches {
    /// Cuts out the cells of a mesh.
    pub fn cut(picture: &Picture, mesh: &Mesh) -> Self {
        let patches: Vec<_> =
            Cell::all().map(|cell| Patch::cut(picture, mesh.cell(cell))).collect();
        let digits = quantile(patches.iter().map(|patch| patch.contrast), 0.88);
        let skew =
            |patch: &Patch| patch.inner().step_by(3).map(|it| it[0] * it[0].abs()).sum::<f32>();
        let polarity = patches.iter().map(skew).sum::<f32>().signum();
        Self { patches, floor: (digits / MOST_GAIN).max(LEAST_CONTRAST), polarity }
    }

    /// Cuts a cell out anew, as another part of the picture.
    pub(crate) fn recut(&mut self, picture: &Picture, cell: Cell, quad: Quad) {
        self.patches[cell.index()] = Patch::cut(picture, quad);
    }

    pub(crate) fn get(&self, cell: Cell) -> &Patch {
        &self.patches[cell.index()]
    }

    /// What the networks see of a cell: a plane of ink and a plane of color, each `side` by `side`.
    pub fn planes(&self, cell: Cell, side: usize) -> Vec<f32> {
        let (patch, step) = (self.get(cell), SIDE / side);
        let gain = 1.0 / (patch.contrast.max(self.floor) * (step * step) as f32);
        let mut planes = vec![0.0; 2 * side * side];
        let (ink, color) = planes.split_at_mut(side * side);
        for (row, tones) in patch.tones.chunks_exact(SIDE).enumerate() {
            for (place, tones) in (row / step * side..).zip(tones.chunks_exact(step)) {
                for tone in tones {
                    ink[place] += tone[0] * self.polarity * gain;
                    color[place] += colorfulness(tone) * gain;
                }
            }
        }
        planes.iter_mut().for_each(|value| *value = value.clamp(-1.9, 1.9));
        planes
    }
}

fn inner(tones: &[Tone]) -> impl Iterator<Item = &Tone> + Clone {
    tones.chunks_exact(SIDE).take(SIDE - RIM).skip(RIM).flat_map(|row| &row[RIM..SIDE - RIM])
}

pub(crate) fn minus(tone: &Tone, other: &Tone) -> Tone {
    [tone[0] - other[0], tone[1] - other[1], tone[2] - other[2]]
}

/// How far a tone is from gray.
pub(crate) fn colorfulness(tone: &Tone) -> f32 {
    (tone[1] * tone[1] + tone[2] * tone[2]).sqrt()
}

/// How much a difference in tone stands out.
pub(crate) fn strength(tone: &Tone) -> f32 {
    tone[0].abs().max(colorfulness(tone))
}

/// The whole number that a share of the values do not exceed. They lie between -256 and 256.
pub(crate) fn quantile(values: impl Iterator<Item = f32>, share: f32) -> f32 {
    let mut counts = [0_u32; 513];
    values.for_each(|value| counts[((value + 256.5) as usize).min(512)] += 1);
    let mut left = counts.iter().sum::<u32>() as f32 * share;
    let reaches = |&count: &u32| {
        left -= count as f32;
        left <= 0.0
    };
    counts.iter().position(reaches).unwrap_or(256) as f32 - 256.0
}
