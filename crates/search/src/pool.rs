//! Depth-first searches that share sweeps. Each lane has its own task and its own stack, and takes
//! the next task when it is done, so what a task finds depends on neither its neighbours nor the
//! number of lanes.

use kitewing_grid::{Candidate, Layout};

use crate::Solutions;
use crate::board::{Bands, Board};
use crate::guess::{self, Preferences};
use crate::lanes::{Lanes, Portable};
use crate::sweep::{Swept, sweep};

/// How many guesses a task may make without finding a solution. The hardest proper puzzles need a
/// few thousand; a search that needs more is probably lost among choices that do not matter.
const PATIENCE: u32 = 20_000;

/// One board to search.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub(crate) board: Board,
    /// At least 1.
    pub(crate) limit: usize,
    /// If given, solutions are met in this order. Otherwise the quickest order is taken.
    pub(crate) preferences: Option<&'a Preferences>,
}

/// Tasks of one layout, numbered from 0.
pub(crate) struct Batch<'a> {
    pub(crate) layout: Layout,
    pub(crate) len: usize,
    pub(crate) task: &'a dyn Fn(usize) -> Task<'a>,
    /// Is told the result of each task, in any order: `None` if its search ran out of patience.
    pub(crate) report: &'a mut dyn FnMut(usize, Option<&Solutions>),
}

/// Runs a batch with some kind of lanes.
pub(crate) type Runner = fn(Batch);

/// The runners that this processor has, from one lane up to the widest.
pub(crate) fn runners() -> impl Iterator<Item = Runner> {
    let portable: [Runner; 2] =
        [|batch| batch.run::<Portable<1>>(), |batch| batch.run::<Portable<4>>()];
    let runners = portable.into_iter();
    #[cfg(target_arch = "x86_64")]
    let runners = runners.chain(crate::lanes::x86::avx2()).chain(crate::lanes::x86::avx512());
    runners
}

impl Batch<'_> {
    /// Runs with the lanes that suit this processor and this many tasks.
    pub(crate) fn run_fastest(self) {
        let runner = if self.len > 1 { runners().last() } else { runners().next() };
        runner.expect("portable lanes run everywhere")(self);
    }

    #[inline(always)]
    pub(crate) fn run<L: Lanes>(self) {
        let mut boards = [[L::splat(0); 3]; 9];
        let mut searches = Vec::with_capacity(L::WIDTH);
        for index in 0..self.len.min(L::WIDTH) {
            let mut search = Search::new(self.layout);
            write(&mut boards, index, &search.start(index, (self.task)(index)));
            searches.push(search);
        }
        let mut next = searches.len();
        let mut busy: u32 = (1 << next) - 1;
        while busy != 0 {
            let swept = match self.layout {
                // With the layout a constant, the classic sweep pays nothing for the others.
                Layout::Classic => sweep(Layout::Classic, &mut boards),
                layout => sweep(layout, &mut boards),
            };
            let mut waiting = busy & (swept.dead | swept.stalled);
            while waiting != 0 {
                let lane = waiting.trailing_zeros() as usize;
                waiting &= waiting - 1;
                let search = &mut searches[lane];
                if search.advance(&mut boards, lane, &swept) {
                    continue;
                }
                (self.report)(search.index, (search.patience > 0).then_some(&search.solutions));
                if next < self.len {
                    write(&mut boards, lane, &search.start(next, (self.task)(next)));
                    next += 1;
                } else {
                    busy &= !(1 << lane);
                }
            }
        }
    }
}

/// The state of one lane's task, less the board that is being swept.
struct Search<'a> {
    layout: Layout,
    index: usize,
    preferences: Option<&'a Preferences>,
    /// For each guess in force, the board on which it is wrong.
    alternatives: Vec<Board>,
    patience: u32,
    solutions: Solutions,
}

impl<'a> Search<'a> {
    fn new(layout: Layout) -> Self {
        let (alternatives, solutions) = (Vec::new(), Solutions::none(layout, 0));
        Self { layout, index: 0, preferences: None, alternatives, patience: 0, solutions }
    }

    #[inline(always)]
    fn start(&mut self, index: usize, task: Task<'a>) -> Board {
        (self.index, self.preferences, self.patience) = (index, task.preferences, PATIENCE);
        self.alternatives.clear();
        self.solutions.restart(task.limit);
        task.board
    }

    /// Guesses or backtracks in a lane that is stalled or dead. Returns whether the task goes on.
    #[inline(always)]
    fn advance<L: Lanes>(
        &mut self,
        boards: &mut [Bands<L>; 9],
        lane: usize,
        swept: &Swept<L>,
    ) -> bool {
        if swept.dead >> lane & 1 == 0 {
            let board = read(boards, lane);
            let (mut open, mut wide) = ([0; 3], [0; 3]);
            for (band, tally) in swept.tally.iter().enumerate() {
                (open[band], wide[band]) = (tally.two.words()[lane], tally.three.words()[lane]);
            }
            if open != [0; 3] {
                let guess = match self.preferences {
                    Some(preferences) => guess::preferred(&board, open, preferences),
                    None => guess::strongest(self.layout, &board, open, wide),
                };
                self.alternatives.push(board.without(guess));
                place(boards, lane, guess);
                self.patience -= 1;
                return self.patience > 0;
            }
            self.solutions.add(&board);
            self.patience = PATIENCE;
            if self.solutions.reached_limit() {
                return false;
            }
        }
        let Some(alternative) = self.alternatives.pop() else { return false };
        write(boards, lane, &alternative);
        true
    }
}

#[inline(always)]
fn read<L: Lanes>(boards: &[Bands<L>; 9], lane: usize) -> Board {
    let mut board = Board::default();
    for (word, lanes) in board.0.as_flattened_mut().iter_mut().zip(boards.as_flattened()) {
        *word = lanes.words()[lane];
    }
    board
}

#[inline(always)]
fn write<L: Lanes>(boards: &mut [Bands<L>; 9], lane: usize, board: &Board) {
    for (lanes, &word) in boards.as_flattened_mut().iter_mut().zip(board.0.as_flattened()) {
        lanes.words_mut()[lane] = word;
    }
}

#[inline(always)]
fn place<L: Lanes>(boards: &mut [Bands<L>; 9], lane: usize, Candidate { cell, digit }: Candidate) {
    let (band, bit) = (cell.index() / 27, 1 << (cell.index() % 27));
    for places in &mut *boards {
        places[band].words_mut()[lane] &= !bit;
    }
    boards[digit.index()][band].words_mut()[lane] |= bit;
}
