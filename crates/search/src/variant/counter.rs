//! A search that narrows the candidates by every rule, and branches where it has failed most.
//!
//! A sparse grid can hide a small contradiction under a vast tree of choices that have nothing to
//! do with it. Counting failures steers the search back to the contradiction, so it seldom drowns.

use std::collections::BTreeSet;

use arrayvec::ArrayVec;
use kitewing_grid::{
    Candidate, CandidateSet, Cell, CellSet, DigitSet, Position, Puzzle, Relation, Rules, RulesRef,
};

use super::state::{Narrower, State};
use super::{Digits, Equation, Leftover, Sieve, areas};
use crate::guess::Preferences;
use crate::{Board, Solutions};

/// A search gives up after so many failures with no solution between them.
pub(crate) const PATIENCE: u32 = 20_000_000;

/// Each failure weighs this much more than the last, so that old ones fade.
const GROWTH: f32 = 1.0003;
/// The cell that was branched on takes so many shares of the blame.
const OWN_SHARES: f32 = 3.0;
/// The most cells of a derived sum that is worth watching, if they all differ and if not.
const MOST_DERIVED: [usize; 2] = [8, 6];

enum Check {
    House(ArrayVec<Cell, 9>),
    /// Those from one cell.
    Relations(Vec<Relation>),
    Sieve(Sieve),
}

/// Counts solutions under one set of rules, from one position on.
pub(crate) struct Counter {
    rules: RulesRef,
    /// Each with its cells, the cheapest first.
    checks: Vec<(Check, CellSet)>,
    /// How many checks share one bit of the watchers.
    batch: usize,
    watchers: [u128; 81],
    /// By cell, how much it has had to do with failures. Later ones count for more.
    blame: [f32; 81],
    next_blame: f32,
    patience: u32,
}

impl Counter {
    pub fn new(position: &Position) -> Self {
        let rules = position.rules();
        let relations = rules.relations().chunk_by(|a, b| a.from == b.from);
        let relations = relations.map(|it| (Check::Relations(it.to_vec()), it[0].from.into()));
        let houses = rules.houses().iter().map(|house| rules.cells(house));
        let houses = houses.map(|cells| (Check::House(cells.iter().collect()), cells));
        let clues = rules.constraints().iter().map(|it| Sieve::new(position, it));
        let mut sieves: Vec<Sieve> = clues.chain(derived(position)).collect();
        sieves.sort_by_key(|sieve| (!sieve.is_conclusive(), sieve.cells().len()));
        let sieves = sieves.into_iter().map(|sieve| (sieve.cells(), Check::Sieve(sieve)));
        let sieves = sieves.map(|(cells, check)| (check, cells));
        let checks: Vec<_> = relations.chain(houses).chain(sieves).collect();
        let (batch, mut watchers) = (checks.len().div_ceil(128), [0_u128; 81]);
        for (index, (_, cells)) in checks.iter().enumerate() {
            cells.iter().for_each(|cell| watchers[cell.index()] |= 1 << (index / batch));
        }
        let blame = watchers.map(|it| it.count_ones() as f32);
        Self { rules: rules.clone(), checks, batch, watchers, blame, next_blame: 1.0, patience: 0 }
    }

    /// For rules and no position.
    pub fn of_rules(rules: &RulesRef) -> Self {
        Self::new(&Puzzle::empty(rules).into())
    }

    /// Counts the solutions that use only these candidates. A filled cell lists just its digit.
    pub fn count(&mut self, possible: &CandidateSet, limit: usize) -> Solutions {
        let (rules, mut solutions) = (self.rules.clone(), Solutions::none(&self.rules, limit));
        let places = *possible & *rules.allowed();
        let digits = std::array::from_fn(|index| places.digits_in(Cell::from_index(index)));
        let mut state = State { digits, places, open: rules.grid() };
        let singles = rules.grid().filter(|cell| digits[cell.index()].len() <= 1);
        let all = u128::MAX >> (128 - self.checks.len().div_ceil(self.batch));
        let mut narrower = Narrower {
            state: &mut state,
            rules: &rules,
            watchers: &self.watchers,
            due: all,
            singles,
        };
        self.patience = PATIENCE;
        if self.propagate(&mut narrower).is_ok() {
            self.explore(&rules, state, &mut solutions);
        }
        solutions
    }

    /// The solution that has, cell by cell, the most wanted digit that still leaves a solution.
    pub fn first(&mut self, possible: &CandidateSet, preferences: &Preferences) -> Solutions {
        let (mut possible, mut best) = (*possible, self.count(possible, 1));
        for cell in self.rules.grid() {
            for choice in preferences[cell.index()].map(|digit| Candidate::new(cell, digit)) {
                let chosen = possible - self.rules.rivals(choice);
                let known = best.first().is_none_or(|solution| solution.contains(choice));
                let found = if known { best.clone() } else { self.count(&chosen, 1) };
                if found.count() > 0 {
                    (possible, best) = (chosen, found);
                    break;
                }
            }
        }
        best
    }

    fn explore(&mut self, rules: &Rules, mut state: State, solutions: &mut Solutions) {
        while let Some((cell, digits)) = self.choose(&state) {
            let mut branch = state;
            if self.narrow(rules, &mut branch, cell, digits) {
                self.explore(rules, branch, solutions);
            }
            if self.patience == 0 {
                return solutions.give_up();
            }
            if solutions.reached_limit() || !self.narrow(rules, &mut state, cell, !digits) {
                return;
            }
        }
        self.patience = PATIENCE;
        solutions.add(&Board::from(&state.places));
    }

    /// The cell to branch on, and the digits of its first branch.
    fn choose(&self, state: &State) -> Option<(Cell, DigitSet)> {
        let (mut best, mut most) = (None, -1.0);
        for cell in state.open {
            let urgency =
                self.blame[cell.index()] / (state.digits[cell.index()].len() as f32 - 1.0);
            if urgency > most {
                (best, most) = (Some(cell), urgency);
            }
        }
        let digits = state.digits[best?.index()];
        Some((best?, digits.iter().take(digits.len() / 2).collect()))
    }

    /// Keeps only some digits of a cell, and returns whether all that follows is free of contradiction.
    fn narrow(&mut self, rules: &Rules, state: &mut State, cell: Cell, digits: DigitSet) -> bool {
        let mut narrower =
            Narrower { state, rules, watchers: &self.watchers, due: 0, singles: CellSet::EMPTY };
        narrower.keep(cell, digits);
        let open = narrower.state.open;
        let Err(culprits) = self.propagate(&mut narrower) else { return true };
        (culprits & open).iter().for_each(|it| self.blame[it.index()] += self.next_blame);
        self.blame[cell.index()] += self.next_blame * OWN_SHARES;
        self.next_blame *= GROWTH;
        if self.next_blame > 1e20 {
            self.blame.iter_mut().for_each(|it| *it = *it / self.next_blame + f32::EPSILON);
            self.next_blame = 1.0;
        }
        let is_cancelled = self.patience.is_multiple_of(1 << 12) && crate::is_cancelled();
        self.patience = if is_cancelled { 0 } else { self.patience.saturating_sub(1) };
        false
    }

    /// Runs the checks that are due until none is, or gives the cells of one that fails.
    fn propagate(&self, narrower: &mut Narrower<'_>) -> Result<(), CellSet> {
        loop {
            narrower.place_singles()?;
            if narrower.due == 0 {
                return Ok(());
            }
            let bit = narrower.due.trailing_zeros() as usize;
            narrower.due &= narrower.due - 1;
            for (check, cells) in self.checks[bit * self.batch..].iter().take(self.batch) {
                match check {
                    Check::House(house) => hidden_singles(narrower, house),
                    Check::Relations(relations) => relations.iter().try_for_each(|it| {
                        narrower.remove(it.to, !it.partners(narrower.get(it.from)))
                    }),
                    Check::Sieve(sieve) => sieve.sift(narrower),
                }
                .ok_or(*cells)?;
                if self.batch == 1 && matches!(check, Check::Sieve(sieve) if sieve.is_conclusive())
                {
                    narrower.due &= !(1 << bit);
                }
            }
        }
    }
}

#[inline]
fn hidden_singles(narrower: &mut Narrower<'_>, house: &[Cell]) -> Option<()> {
    let (mut once, mut twice, mut placed) = (DigitSet::EMPTY, DigitSet::EMPTY, DigitSet::EMPTY);
    for digits in house.iter().map(|&cell| narrower.get(cell)) {
        (twice, once) = (twice | (once & digits), once | digits);
        placed |= if digits.bits() & digits.bits().wrapping_sub(1) == 0 {
            digits
        } else {
            DigitSet::EMPTY
        };
    }
    let hidden =
        Some(once - twice - placed).filter(|_| once == DigitSet::first_few(house.len()))?;
    for &cell in if hidden.is_empty() { &[] } else { house } {
        let own = narrower.get(cell) & hidden;
        if !own.is_empty() {
            narrower.keep(cell, own.single()?.into());
        }
    }
    Some(())
}

/// The innies and outies that are few enough to be worth watching.
fn derived(position: &Position) -> Vec<Sieve> {
    let (rules, clues) = (position.rules(), Equation::of_clues(position));
    let mut known: BTreeSet<CellSet> = clues.iter().map(Equation::cells).collect();
    let mut sieves = Vec::new();
    for houses in if clues.is_empty() { Vec::new() } else { areas(rules) } {
        let whole = Equation::of_houses(position, houses);
        let leftovers = [Leftover::Innies, Leftover::Outies, Leftover::Difference];
        for rest in leftovers.into_iter().filter_map(|it| whole.less(&clues, it)) {
            let sieve = Sieve::of_sum(rules, &rest.terms(), rest.total);
            let most = MOST_DERIVED[usize::from(!sieve.is_conclusive())];
            if rest.cells().len() <= most && known.insert(rest.cells()) {
                sieves.push(sieve);
            }
        }
    }
    sieves
}
