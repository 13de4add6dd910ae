//! A killer's cages, grown by joining neighbours.

use kitewing_grid::{Cell, CellSet, DigitSet, Puzzle};
use kitewing_logic::Level;
use kitewing_search::Random;

use crate::{Request, Symmetry};

/// The sizes that cages aim at, from the gentlest puzzles to the hardest. Each is drawn alike.
const SIZES: [&[usize]; 4] =
    [&[2, 2, 2, 3], &[2, 2, 2, 3, 3, 4], &[2, 2, 3, 3, 4, 5], &[2, 3, 3, 4, 4, 5]];
const LARGEST: usize = 5;

pub(super) struct Cages<'a> {
    grid: &'a Puzzle,
    symmetry: Symmetry,
    sizes: &'static [usize],
    is_gentle: bool,
    /// By cell, its cage.
    cages: [CellSet; 81],
}

impl<'a> Cages<'a> {
    pub fn new(grid: &'a Puzzle, request: &Request, random: &mut Random) -> Self {
        let least = request.levels.as_ref().map_or(Level::Easy, |it| *it.start());
        let choices = match least.max(request.needs.map_or(Level::Easy, |it| it.technique.level)) {
            _ if request.difficulty.is_some() => &SIZES[..],
            Level::Easy | Level::Medium => &SIZES[1..2],
            Level::Hard => &SIZES[2..3],
            _ => &SIZES[2..],
        };
        let (cages, sizes) = (
            std::array::from_fn(|index| Cell::from_index(index).into()),
            choices[random.below(choices.len())],
        );
        let mut all = Self {
            grid,
            symmetry: request.symmetry,
            sizes,
            is_gentle: request.wants_gentle_killer(),
            cages,
        };
        all.grow(random);
        all
    }

    /// Each cage, with its sum.
    pub fn all(&self) -> impl Iterator<Item = (CellSet, i32)> {
        let firsts = self.grid.rules().grid().filter(|cell| self.cage(cell).first() == Some(cell));
        firsts.iter().map(|cell| (self.cage(cell), self.digits(self.cage(cell)).sum()))
    }

    /// Breaks up the cages of a cell and of one beside its cage, and grows others there.
    pub fn redraw_at(&mut self, cell: Cell, random: &mut Random) {
        let other = random.pick(self.around(cell).iter()).unwrap_or(cell);
        let images = self.symmetry.images([cell, other], self.size()).into_iter().flatten();
        for freed in images.map(|it| self.cage(it)).collect::<CellSet>() {
            self.cages[freed.index()] = freed.into();
        }
        self.grow(random);
    }

    fn grow(&mut self, random: &mut Random) {
        let mut stranded = CellSet::EMPTY;
        // The cell with the fewest lone neighbours goes first, or it would soon have none.
        loop {
            let lone = self.grid.rules().grid().filter(|cell| self.cage(cell) == cell.into());
            let room =
                |cell: &Cell| (cell.neighbours(self.size()) & lone).len() * 64 + random.below(160);
            let Some(cell) = (lone - stranded).iter().min_by_key(room) else { return };
            let wanted = self.sizes[random.below(self.sizes.len())].min(self.size() - 1);
            while self.cage(cell).len() < wanted && self.extend(cell, lone, LARGEST, random) {}
            // Under a strict symmetry, the middle can only be one large cage.
            let is_placed = self.cage(cell).len() > 1
                || (3..=self.size()).any(|most| self.extend(cell, !lone, most, random));
            if !is_placed {
                stranded.insert(cell);
            }
        }
    }

    /// Joins a cell's cage to that of one of these cells beside it, if that leaves no cage over `most`.
    fn extend(&mut self, cell: Cell, among: CellSet, most: usize, random: &mut Random) -> bool {
        let mut others: Vec<Cell> = (self.around(cell) & among).iter().collect();
        random.shuffle(&mut others);
        if self.is_gentle {
            // A sum far from the middle has few combinations.
            let lean = |cells: CellSet| {
                (2 * self.digits(cells).sum() - (cells.len() * (self.size() + 1)) as i32).abs()
            };
            others.sort_by_cached_key(|&other| -lean(self.cage(cell).with(other)));
        }
        others.into_iter().any(|other| self.join([cell, other], most))
    }

    fn join(&mut self, pair: [Cell; 2], most: usize) -> bool {
        let mut cages = self.cages;
        for [a, b] in self.symmetry.images(pair, self.size()) {
            let joined = cages[a.index()] | cages[b.index()];
            if joined.len() > most || self.digits(joined).len() < joined.len() {
                return false;
            }
            joined.iter().for_each(|cell| cages[cell.index()] = joined);
        }
        self.cages = cages;
        true
    }

    fn cage(&self, cell: Cell) -> CellSet {
        self.cages[cell.index()]
    }

    fn around(&self, cell: Cell) -> CellSet {
        self.cage(cell).around(self.size())
    }

    fn digits(&self, cells: CellSet) -> DigitSet {
        cells.iter().filter_map(|cell| self.grid.get(cell)).collect()
    }

    fn size(&self) -> usize {
        self.grid.rules().size()
    }
}
