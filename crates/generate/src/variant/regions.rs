//! A jigsaw's regions: the usual boxes, after many exchanges of two cells.

use kitewing_grid::{Cell, CellSet, Puzzle, Regions};
use kitewing_search::Random;

use crate::Symmetry;

const TRIES_FOR_A_CELL: usize = 6;

/// Connected, compact regions, none of them a line. With a `model`, each still holds all its digits.
pub(super) fn random(
    size: usize,
    symmetry: Symmetry,
    model: Option<&Puzzle>,
    random: &mut Random,
) -> Option<Regions> {
    let (grid, mut regions) = (CellSet::square(size), vec![CellSet::EMPTY; size]);
    grid.iter().for_each(|cell| regions[Regions::usual_box(size, cell)].insert(cell));
    let (boxes, symmetry) =
        (regions.clone(), if model.is_some() { Symmetry::None } else { symmetry.of_regions() });
    let owner = |regions: &[CellSet], cell| regions.iter().position(|it| it.contains(cell));
    for _ in 0..TRIES_FOR_A_CELL * grid.len() * if model.is_some() { 4 } else { 1 } {
        let own = regions[random.below(size)];
        let taken = random.pick(own.around(size).iter())?;
        let offered = own & regions[owner(&regions, taken)?].around(size);
        let offered = offered.filter(|cell| model.is_none_or(|it| it.get(cell) == it.get(taken)));
        let Some(given) = random.pick(offered.iter()) else { continue };
        let mut changed = regions.clone();
        for pair in symmetry.images([given, taken], size) {
            let both: CellSet = pair.into_iter().collect();
            changed
                .iter_mut()
                .filter(|it| (**it & both).len() == 1)
                .for_each(|it| *it = (*it - both) | (both - *it));
        }
        let is_even = |&it: &CellSet| {
            changed.contains(
                &it.iter()
                    .filter_map(|cell| symmetry.images([cell], size).pop())
                    .flatten()
                    .collect(),
            )
        };
        if changed
            .iter()
            .zip(&regions)
            .all(|(new, old)| new == old || (is_shapely(*new, *old, size) && is_even(new)))
        {
            regions = changed;
        }
    }
    let is_line = |it: &CellSet| {
        [Cell::row_index, Cell::column_index]
            .iter()
            .any(|&line| it.iter().map(line).min() == it.iter().map(line).max())
    };
    let is_jigsaw = !regions.iter().any(is_line)
        && regions.iter().filter(|it| boxes.contains(it)).count() <= size / 4;
    is_jigsaw.then(|| Regions::new(grid.iter().map(|cell| owner(&regions, cell))))
}

/// Whether a region is connected, and either plump or no thinner than it was.
fn is_shapely(cells: CellSet, before: CellSet, size: usize) -> bool {
    let inner_sides = |cells: CellSet| {
        cells.iter().map(|it| (it.neighbours(size) & cells).len()).sum::<usize>() / 2
    };
    // A snake has one inner side fewer than it has cells.
    if inner_sides(cells) < inner_sides(before).min(size - 1 + size / 7) {
        return false;
    }
    let mut reached: CellSet = cells.first().into_iter().collect();
    loop {
        let next = reached.around(size) & cells;
        if next.is_empty() {
            return reached == cells;
        }
        reached |= next;
    }
}
