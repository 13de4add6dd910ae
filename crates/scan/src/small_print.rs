//! Some programs print their digits as small as others do their marks. What is large is then told by
//! comparison within the grid, and looked at more closely.

use kitewing_grid::{Cell, CellSet};

use crate::geometry::{Mesh, Quad};
use crate::marks;
use crate::patch::{Patch, Patches, minus, quantile, strength};
use crate::picture::Picture;

/// In cells: digits lower than the first are enlarged to the second.
const SMALL: f32 = 0.39;
const USUAL: f32 = 0.55;
/// So many lone digits make a puzzle, and not just a few marks.
const FEWEST: usize = 12;
/// What is lower than this share of the digits' height is a mark.
const LEAST_SHARE: f32 = 0.84;
/// The pixels of a patch that a small digit may reach into.
const WINDOW: std::ops::Range<usize> = 15..49;

/// The ink in the middle of a cell, in shares of that.
#[derive(Clone, Copy)]
struct Blot {
    center: [f32; 2],
    height: f32,
}

/// The cells that were cut out more closely, and the others whose ink may yet be a digit.
#[derive(Default)]
pub struct Enlarged {
    pub cells: CellSet,
    pub doubts: CellSet,
}

/// Enlarges the digits if they are small. `large` are the cells that were clearly read as they are.
pub fn enlarge(
    picture: &Picture,
    mesh: &Mesh,
    patches: &mut Patches,
    large: CellSet,
    inked: CellSet,
) -> Enlarged {
    let blots: [Option<Blot>; 81] = std::array::from_fn(|index| {
        Some(Cell::from_index(index))
            .filter(|&it| inked.contains(it))
            .and_then(|it| Blot::of(patches.get(it)))
    });
    let blotted = inked.filter(|cell| blots[cell.index()].is_some());
    let height = |cell: Cell| blots[cell.index()].map_or(0.0, |it| it.height);
    if large.filter(|cell| height(cell) == 0.0 || height(cell) > SMALL).len()
        > 2 * large.len() / 3 + 3
    {
        return Enlarged::default();
    }
    let central = inked - marks::off_center(patches, inked - large);
    let lone = blotted & central;
    let mut heights: Vec<f32> = lone.iter().map(height).collect();
    heights.sort_by(f32::total_cmp);
    let Some(&usual) = heights.get(2 * heights.len() / 3).filter(|_| heights.len() >= FEWEST)
    else {
        return Enlarged::default();
    };
    let cells = lone.filter(|cell| height(cell) >= LEAST_SHARE * usual);
    for (cell, blot) in cells.iter().filter_map(|cell| Some((cell, blots[cell.index()]?))) {
        let (quad, reach) = (mesh.cell(cell), usual / USUAL / 2.0);
        let corners = [[-reach, -reach], [reach, -reach], [reach, reach], [-reach, reach]];
        let closer = corners.map(|[x, y]| quad.blend(blot.center[0] + x, blot.center[1] + y));
        patches.recut(picture, cell, Quad(closer));
    }
    let tall = inked.filter(|cell| height(cell) >= LEAST_SHARE * usual);
    Enlarged { cells, doubts: (central | tall) - cells }
}

impl Blot {
    /// `None` unless it is shaped like one digit. A plate behind it counts as its paper.
    fn of(patch: &Patch) -> Option<Self> {
        let tone = |x: usize, y: usize| &patch.tones[y * Patch::SIDE + x];
        let all = || WINDOW.flat_map(|y| WINDOW.map(move |x| tone(x, y)));
        let paper = [0, 1, 2].map(|part| quantile(all().map(|tone| tone[part]), 0.5));
        let ink = |x, y| strength(&minus(tone(x, y), &paper));
        let least = 0.4 * quantile(all().map(|tone| strength(&minus(tone, &paper))), 0.985);
        let middle = || WINDOW.skip(8).take(WINDOW.len() - 16);
        let rows = run(|y| middle().any(|x| ink(x, y) > least))?;
        let is_inked = |&x: &usize| rows.clone().any(|y| ink(x, y) > least);
        let columns = WINDOW.into_iter().find(is_inked)?..WINDOW.into_iter().rfind(is_inked)? + 1;
        let share = |pixels: f32| pixels / Patch::SIDE as f32 * (1.0 + 2.0 * Patch::MARGIN);
        let center =
            [&columns, &rows].map(|it| share((it.start + it.end) as f32 / 2.0) - Patch::MARGIN);
        // A line or a frame may pass beside it.
        let is_digit = columns.len() <= rows.len() + 1;
        let center = if is_digit { center } else { [0.5, center[1]] };
        let is_crossed = columns.start == WINDOW.start || columns.end == WINDOW.end;
        (is_digit || is_crossed).then(|| Self { center, height: share(rows.len() as f32) })
    }
}

/// The longest stretch of the window in which a test holds.
fn run(holds: impl Fn(usize) -> bool) -> Option<std::ops::Range<usize>> {
    let places: Vec<usize> = WINDOW.filter(|&it| holds(it)).collect();
    let longest = places.chunk_by(|a, b| a + 1 == *b).max_by_key(|it| it.len())?;
    Some(longest[0]..longest[longest.len() - 1] + 1)
}
