//! Decides whether a lattice is a whole grid of nine by nine.

use kitewing_grid::{Cell, CellSet};

use super::Grid;
use super::lattice::Lattice;
use super::sighting::{side_of, within};
use super::warp::Warp;
use crate::geometry::Quad;
use crate::picture::Picture;
use crate::refusal::Refusal;

/// More hidden cells than this are no highlight or glare, but something that lies on the grid.
const MOST_HIDDEN: usize = 9;
/// The least agreement of all inner lines, or else of those between the boxes.
const LEAST_AGREEMENT: f32 = 0.65;

/// Nine rows or columns within a lattice.
#[derive(Clone, Copy)]
struct Window {
    first: i32,
    /// How much its box lines stand out, and that with the support for its cells.
    emphasis: f32,
    appeal: f32,
}

/// The grid, or the few that it may be if a keypad or labels line up with it. The likeliest is first.
pub fn judge(picture: &Picture, lattice: &Lattice) -> Result<Vec<Grid>, Refusal> {
    let [columns, rows] = [0, 1].map(|axis| lattice.cells[axis].len());
    if columns < 9 || rows < 9 {
        let cell = side_of(&lattice.outline()) / (columns as f32 * rows as f32).sqrt();
        let is_clear =
            lattice.outline().0.iter().all(|&corner| within(picture, corner, -0.6 * cell));
        let is_complete = columns == rows && (is_clear || columns == 4 || columns == 6);
        return Err(if is_complete {
            Refusal::OtherSize(rows)
        } else {
            Refusal::Part(rows, columns)
        });
    }
    let [across, down] = [0, 1].map(|axis| windows(lattice, axis));
    let has_boxes =
        across[0].emphasis.min(down[0].emphasis) > 0.1 && lattice.agreement(|_| true) > 0.6;
    if columns.min(rows) > 9 && !has_boxes {
        return Err(if columns == rows && rows <= 16 {
            Refusal::OtherSize(rows)
        } else {
            Refusal::NoGrid
        });
    }
    let pairs =
        across.iter().flat_map(|across| down.iter().map(move |down| [across.first, down.first]));
    let verdicts: Vec<_> = pairs.map(|firsts| grid(picture, lattice.clone(), firsts)).collect();
    match verdicts[0] {
        Err(refusal) if verdicts.iter().all(Result::is_err) => Err(refusal),
        _ => Ok(verdicts.into_iter().flatten().collect()),
    }
}

/// The best window along an axis, and the next if it is nearly as good.
fn windows(lattice: &Lattice, axis: usize) -> Vec<Window> {
    let (weights, supports) = (lattice.weights(axis), lattice.supports(axis));
    let window = |first: usize| {
        let emphasis = box_emphasis(&weights[first..]);
        let appeal = supports[first..first + 9].iter().sum::<f32>() + emphasis;
        Window { first: lattice.cells[axis].start + first as i32, emphasis, appeal }
    };
    let mut windows: Vec<Window> = (0..=supports.len() - 9).map(window).collect();
    windows.sort_by(|a, b| b.appeal.total_cmp(&a.appeal));
    let least = windows[0].appeal - 0.6;
    windows.into_iter().take(2).filter(|it| it.appeal >= least).collect()
}

/// The grid that starts at a column and a row of a lattice.
fn grid(picture: &Picture, mut lattice: Lattice, firsts: [i32; 2]) -> Result<Grid, Refusal> {
    (0..2).for_each(|axis| lattice.keep(axis, firsts[axis]..firsts[axis] + 9));
    let lattice = refitted(picture, lattice.outline());
    let (mesh, weights) = (lattice.mesh(), [0, 1].map(|axis| lattice.weights(axis)));
    let hidden = CellSet::ALL
        .filter(|it| lattice.hides([it.column_index() as i32, it.row_index() as i32], &weights));
    let shows = |cell: Cell| {
        mesh.cell(cell).0.iter().all(|&it| within(picture, it, 0.22 * side_of(&mesh.cell(cell))))
    };
    let (agreement, of_boxes) =
        (lattice.agreement(|line| line % 9 != 0), lattice.agreement(|line| line == 3 || line == 6));
    if !Cell::all().all(|cell| mesh.cell(cell).is_convex())
        || agreement.max(of_boxes) < LEAST_AGREEMENT
    {
        Err(Refusal::NoGrid)
    } else if !Cell::all().all(shows) || weights.iter().any(|it| is_shifted(it)) {
        Err(Refusal::CutOff)
    } else if hidden.len() > MOST_HIDDEN {
        Err(Refusal::Covered)
    } else {
        Ok(Grid { mesh, hidden, agreement, merit: agreement + 0.5 * of_boxes })
    }
}

/// A fit whose perspective is that of the whole and not of the seed. An upright rectangle is
/// preferred, as it cannot be led astray by marks.
fn refitted(picture: &Picture, outline: Quad) -> Lattice {
    let inner = |lattice: &Lattice| lattice.agreement(|line| line % 9 != 0);
    let is_upright =
        outline.sides().iter().all(|side| side.x.abs().min(side.y.abs()) < 0.1 * side.length());
    let rigid = is_upright.then(|| Lattice::settled(picture, Warp::rigid(outline)));
    if let Some(rigid) = rigid.clone().filter(|it| inner(it) > 0.98) {
        return rigid;
    }
    let bent = Lattice::settled(picture, Warp::new(outline, 9));
    rigid.filter(|it| inner(it) > inner(&bent) - 0.03).unwrap_or(bent)
}

/// By how much both box lines outweigh the other inner lines, as a logarithm from -1 to 1.
fn box_emphasis(weights: &[f32]) -> f32 {
    let mut others = [1, 2, 4, 5, 7, 8].map(|line| weights[line]);
    others.sort_by(f32::total_cmp);
    ((weights[3].min(weights[6]) + 0.5) / (others[4] + 0.5)).ln().clamp(-1.0, 1.0)
}

/// Whether the heavy lines come every third, but not between the boxes.
fn is_shifted(weights: &[f32]) -> bool {
    let boxes = weights[3].max(weights[6]);
    [[1, 4, 7], [2, 5, 8]]
        .iter()
        .any(|lines| lines.iter().all(|&line| weights[line] > 2.5 * boxes + 1.0))
}
