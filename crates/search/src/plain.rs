//! The plain solver: singles, and a branch on the truth that has failed most for its size.
//!
//! A sparse grid can hide a small contradiction under a vast tree of choices that have nothing to
//! do with it. Counting failures steers the search back to the contradiction, so it never drowns.

use kitewing_grid::{Candidate, CandidateSet, Cell, CellSet, Digit, Rules, Truth};

use crate::guess::Preferences;
use crate::{Board, Solutions};

/// Counts the solutions that use only these candidates. A filled cell lists just its digit.
pub(crate) fn count(rules: &'static Rules, possible: &CandidateSet, limit: usize) -> Solutions {
    let mut search =
        Search { rules, failures: [1; Truth::COUNT], solutions: Solutions::none(rules, limit) };
    search.explore(State { possible: *possible, open: CellSet::ALL });
    search.solutions
}

/// The solution that has, cell by cell, the most wanted digit that still leaves a solution.
pub(crate) fn first(
    rules: &'static Rules,
    possible: &CandidateSet,
    preferences: &Preferences,
) -> Solutions {
    let (mut possible, mut best) = (*possible, count(rules, possible, 1));
    for cell in Cell::all() {
        for choice in preferences[cell.index()].map(|digit| Candidate::new(cell, digit)) {
            let chosen = possible - rules.rivals(choice);
            let known = best.first().is_none_or(|solution| solution.contains(choice));
            let found = if known { best } else { count(rules, &chosen, 1) };
            if found.count() > 0 {
                (possible, best) = (chosen, found);
                break;
            }
        }
    }
    best
}

#[derive(Clone, Copy)]
struct State {
    possible: CandidateSet,
    open: CellSet,
}

impl State {
    fn place(&mut self, rules: &'static Rules, candidate: Candidate) {
        self.possible -= rules.rivals(candidate);
        self.open.remove(candidate.cell);
    }

    /// Places singles until none is left, or names a truth that can no longer be met.
    fn propagate(&mut self, rules: &'static Rules) -> Result<(), Truth> {
        loop {
            let open = self.open;
            self.place_naked_singles(rules)?;
            if self.open == open {
                self.place_hidden_singles(rules)?;
            }
            if self.open == open {
                return Ok(());
            }
        }
    }

    fn place_naked_singles(&mut self, rules: &'static Rules) -> Result<(), Truth> {
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for digit in Digit::all() {
            twice |= once & self.possible[digit];
            once |= self.possible[digit];
        }
        for cell in (self.open - twice) | !once {
            let digit = self.possible.digits_in(cell).first().ok_or(Truth::Cell(cell))?;
            self.place(rules, Candidate::new(cell, digit));
        }
        Ok(())
    }

    fn place_hidden_singles(&mut self, rules: &'static Rules) -> Result<(), Truth> {
        for digit in Digit::all() {
            for house in rules.houses() {
                let places = self.possible[digit] & rules.cells(house);
                if places.is_empty() {
                    return Err(Truth::House(digit, house));
                }
                if let Some(cell) = places.single().filter(|&cell| self.open.contains(cell)) {
                    self.place(rules, Candidate::new(cell, digit));
                }
            }
        }
        Ok(())
    }

    /// The truths that are not yet met, each with its number of candidates.
    fn open_truths(&self, rules: &'static Rules) -> impl Iterator<Item = (Truth, usize)> {
        let of_cell = |cell: Cell| (Truth::Cell(cell), self.possible.digits_in(cell).len());
        let of_digit = move |digit| {
            rules.houses().iter().map(move |house| {
                (Truth::House(digit, house), (self.possible[digit] & rules.cells(house)).len())
            })
        };
        let truths = self.open.iter().map(of_cell).chain(Digit::all().flat_map(of_digit));
        truths.filter(|&(_, size)| size > 1)
    }
}

struct Search {
    rules: &'static Rules,
    failures: [u64; Truth::COUNT],
    solutions: Solutions,
}

impl Search {
    fn explore(&mut self, mut state: State) {
        while !self.solutions.reached_limit() {
            if let Err(truth) = state.propagate(self.rules) {
                self.failures[truth.index()] += 1;
                return;
            }
            let Some(guess) = self.choose(&state) else {
                return self.solutions.add(&Board::from(&state.possible));
            };
            let mut branch = state;
            branch.place(self.rules, guess);
            self.explore(branch);
            state.possible.remove(guess);
        }
    }

    fn choose(&self, state: &State) -> Option<Candidate> {
        let urgency = |(truth, size): (Truth, usize)| {
            (self.failures[truth.index()] << 10) / (size * size) as u64
        };
        let (truth, _) = state.open_truths(self.rules).max_by_key(|&open| urgency(open))?;
        (truth.members(self.rules) & state.possible).iter().next()
    }
}
