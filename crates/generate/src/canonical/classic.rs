//! Finds the least of the classic grid's 3,359,232 arrangements, cell by cell.
//!
//! An arrangement is dropped at the first cell where it is behind the best so far. Columns and
//! stacks that have shown no clue yet are all alike, so their order is left open until one does.

use std::array::from_fn;

use kitewing_grid::{Cell, Puzzle};

use super::{Arrangement, Names};

pub(super) fn least_arrangement(puzzle: &Puzzle) -> Arrangement {
    let grids: [Rows; 2] = [false, true].map(|transposed| {
        let arrangement = Arrangement { transposed, ..Arrangement::IDENTITY };
        let value =
            |row, column| puzzle.values()[arrangement.source(Cell::at(row, column)).index()];
        from_fn(|row| from_fn(|column| value(row, column)))
    });
    // The line that can start with most empty cells goes first, and cuts the others short.
    let mut starts: [_; 18] = from_fn(|line| {
        let row = &grids[line / 9][line % 9];
        let mut clues: [u8; 3] =
            from_fn(|stack| row[3 * stack..][..3].iter().map(|&it| it.min(1)).sum());
        clues.sort_unstable();
        (clues, line)
    });
    starts.sort_unstable();
    let mut search =
        Search { grid: grids[0], least: [0; 81], known: 0, best: Arrangement::IDENTITY };
    for (_, line) in starts {
        let arrangement = Arrangement { transposed: line >= 9, ..Arrangement::IDENTITY };
        search.grid = grids[line / 9];
        search.take_row(Draft { arrangement, names: Names::default(), pinned: 0 }, 0, line % 9);
    }
    search.best
}

type Rows = [[u8; 9]; 9];

/// An arrangement that is decided up to some cell.
#[derive(Clone, Copy)]
struct Draft {
    arrangement: Arrangement,
    names: Names,
    /// One bit for each place in a row whose column has shown a clue, and so may no longer move.
    pinned: u16,
}

struct Search {
    grid: Rows,
    /// The least line so far, of which the first `known` cells count.
    least: [u8; 81],
    known: usize,
    best: Arrangement,
}

/// Swaps the band or stack that starts at `a` with the one that starts at `b`.
fn swap_threes(lines: &mut [u8; 9], a: usize, b: usize) {
    (0..3).for_each(|offset| lines.swap(a + offset, b + offset));
}

impl Search {
    fn value(&self, draft: &Draft, row: usize, column: usize) -> u8 {
        let Arrangement { rows, columns, .. } = &draft.arrangement;
        self.grid[usize::from(rows[row])][usize::from(columns[column])]
    }

    fn choose_row(&mut self, draft: Draft, row: usize) {
        if row == 9 {
            self.best = draft.arrangement;
            return;
        }
        let end = if row.is_multiple_of(3) { 9 } else { row.next_multiple_of(3) };
        (row..end).for_each(|other| self.take_row(draft, row, other));
    }

    fn take_row(&mut self, mut draft: Draft, row: usize, other: usize) {
        let band = row - row % 3;
        swap_threes(&mut draft.arrangement.rows, band, other - other % 3);
        draft.arrangement.rows.swap(row, band + other % 3);
        self.choose_stack(draft, row, 0);
    }

    fn choose_stack(&mut self, draft: Draft, row: usize, start: usize) {
        let is_free = |stack: &usize| draft.pinned >> stack & 0b111 == 0;
        if start == 9 {
            return self.choose_row(draft, row + 1);
        } else if !is_free(&start) {
            return self.choose_column(draft, row, start);
        }
        let mut clues = [usize::MAX; 3];
        for stack in (start..9).step_by(3).filter(is_free) {
            let filled = (stack..stack + 3).filter(|&column| self.value(&draft, row, column) != 0);
            clues[stack / 3] = filled.count();
        }
        let fewest = clues[0].min(clues[1]).min(clues[2]);
        let choices = (0..3).filter(|&stack| clues[stack] == fewest);
        for stack in choices.take(if fewest == 0 { 1 } else { 3 }) {
            let mut draft = draft;
            swap_threes(&mut draft.arrangement.columns, start, 3 * stack);
            self.choose_column(draft, row, start);
        }
    }

    fn choose_column(&mut self, mut draft: Draft, row: usize, column: usize) {
        let (pinned, end) = (draft.pinned, (column + 1).next_multiple_of(3));
        if pinned >> column & 1 != 0 {
            return self.write(draft, row, column);
        }
        let free = (column..end).filter(|other| pinned >> other & 1 == 0);
        if let Some(empty) = free.clone().find(|&other| self.value(&draft, row, other) == 0) {
            draft.arrangement.columns.swap(column, empty);
            return self.write(draft, row, column);
        }
        for other in free {
            let mut draft = Draft { pinned: pinned | 1 << column, ..draft };
            draft.arrangement.columns.swap(column, other);
            self.write(draft, row, column);
        }
    }

    fn write(&mut self, mut draft: Draft, row: usize, column: usize) {
        let (index, value) = (9 * row + column, self.value(&draft, row, column));
        let name = draft.names.of(value);
        if index >= self.known || name < self.least[index] {
            (self.least[index], self.known) = (name, index + 1);
        } else if name > self.least[index] {
            return;
        }
        if column % 3 == 2 {
            self.choose_stack(draft, row, column + 1);
        } else {
            self.choose_column(draft, row, column + 1);
        }
    }
}
