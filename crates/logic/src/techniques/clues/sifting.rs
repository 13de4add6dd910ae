//! What a clue or a sum does under an assumption.

use kitewing_search::Digits;

use super::Watched;
use crate::techniques::prelude::*;

/// One use of a fact.
#[derive(Debug)]
pub(crate) struct Sifting {
    pub watched: Watched,
    /// The candidates that its cells had lost by then.
    gone: CandidateSet,
    /// What it removes. `None` if it cannot be met at all.
    pub removes: Option<CandidateSet>,
}

/// Reads the digits of cells, and notes those that are taken away.
struct Probe<F> {
    digits: F,
    removed: CandidateSet,
}

impl<F: Fn(Cell) -> DigitSet> Digits for Probe<F> {
    fn get(&self, cell: Cell) -> DigitSet {
        (self.digits)(cell)
    }

    fn keep(&mut self, cell: Cell, digits: DigitSet) {
        (self.get(cell) - digits).iter().for_each(|digit| self.removed[digit].insert(cell));
    }
}

fn sift(watched: &Watched, digits: impl Fn(Cell) -> DigitSet) -> Option<CandidateSet> {
    let mut probe = Probe { digits, removed: CandidateSet::EMPTY };
    watched.sieve.sift(&mut probe).map(|()| probe.removed)
}

impl Sifting {
    /// What a fact does once its cells are down to these digits, if anything.
    pub fn of(
        watched: &Watched,
        position: &Position,
        digits: impl Fn(Cell) -> DigitSet,
    ) -> Option<Self> {
        let removes = sift(watched, &digits);
        removes.is_none_or(|it| !it.is_empty()).then(|| {
            let mut gone = CandidateSet::EMPTY;
            for cell in watched.fact.cells {
                (position.candidates(cell) - digits(cell))
                    .iter()
                    .for_each(|digit| gone[digit].insert(cell));
            }
            Self { watched: watched.clone(), gone, removes }
        })
    }

    /// Few of the lost candidates that suffice for it to remove these, or to fail as it did.
    pub fn needs(&self, position: &Position, wanted: &CandidateSet) -> CandidateSet {
        let suffices = |gone: &CandidateSet| match sift(&self.watched, |cell| {
            position.digits(cell) - gone.digits_in(cell)
        }) {
            Some(removed) => self.removes.is_some() && wanted.is_subset(&removed),
            None => self.removes.is_none(),
        };
        let by_cell =
            self.gone.cells().iter().map(|cell| CandidateSet::product(DigitSet::ALL, cell.into()));
        let mut needs = self.gone;
        for spare in by_cell.chain(self.gone.iter().map(CandidateSet::from)) {
            if needs.intersects(&spare) && suffices(&(needs - spare)) {
                needs -= spare;
            }
        }
        needs
    }
}
