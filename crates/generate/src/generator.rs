//! The search for puzzle number k: fresh drafts first, then a climb from the nearest miss.
//!
//! Each number has its own stream of random choices and its own budget, so it comes out the same
//! whichever numbers are made with it.

use std::fmt;

use kitewing_grid::{CellSet, ErrorKind, Puzzle};
use kitewing_search::{Random, is_cancelled};

use crate::draft::{Draft, Sketch, drafts};
use crate::judge::{Fault, Judge, Miss};
use crate::{Error, Request, Wanted};

/// How many numbers make their first drafts side by side.
const BLOCK: usize = 256;
/// For how many rounds they do, with one draft each. Common requests need no more.
const SHARED_ROUNDS: usize = 8;
/// The drafts in a round of one number alone: enough to fill the solver's lanes.
const ROUND: usize = 16;
/// The rounds of fresh drafts before each climb.
const FRESH_ROUNDS: usize = SHARED_ROUNDS + 8;
/// A climb that has got no nearer for this many rounds starts again.
const PATIENCE: usize = 60;
/// The most solutions to count, when comparing ways to fill a pattern.
const MOST_SOLUTIONS: usize = 1 << 16;

/// Makes the numbered puzzles of a request and a seed.
#[derive(Debug)]
pub struct Generator {
    request: Request,
    seed: u64,
    orbits: Vec<CellSet>,
    judge: Judge,
}

impl Generator {
    /// Refuses a request that can be seen to be impossible without trying.
    pub fn new(request: Request, seed: u64) -> Result<Self, Error> {
        request.check()?;
        Ok(Self {
            seed,
            orbits: request.symmetry.orbits(request.size),
            judge: Judge::new(&request),
            request,
        })
    }

    /// The puzzle with this number.
    pub fn puzzle(&self, number: u64) -> Result<Puzzle, Error> {
        self.puzzles(&[number]).next().expect("a number has a result")
    }

    /// The puzzles with these numbers. A few hundred at once are made several times as fast.
    pub fn puzzles(&self, numbers: &[u64]) -> impl Iterator<Item = Result<Puzzle, Error>> {
        self.puzzles_until(numbers, || false)
    }

    /// The same puzzles, ending early once `stop` returns true.
    pub fn puzzles_until(
        &self,
        numbers: &[u64],
        stop: impl Fn() -> bool,
    ) -> impl Iterator<Item = Result<Puzzle, Error>> {
        // A variant has rules of its own, and so gains nothing from company.
        let (block, width) = if self.request.is_variant() { (1, 1) } else { (BLOCK, ROUND) };
        let quests = numbers.chunks(block).flat_map(|numbers| self.begin(numbers));
        quests.map_while(move |mut quest| {
            while self.is_open(&quest) && !stop() {
                self.round(&mut [&mut quest], width);
            }
            (!self.is_open(&quest)).then(|| self.outcome(quest))
        })
    }

    fn begin(&self, numbers: &[u64]) -> Vec<Quest> {
        let mut quests: Vec<_> =
            numbers.iter().map(|&number| Quest::new(self.seed, number)).collect();
        for _ in 0..SHARED_ROUNDS {
            let mut open: Vec<_> = quests.iter_mut().filter(|quest| self.is_open(quest)).collect();
            self.round(&mut open, 1);
        }
        quests
    }

    fn outcome(&self, quest: Quest) -> Result<Puzzle, Error> {
        let Quest { number, tries, changes, nearest, .. } = quest;
        let Request { budget, needs, .. } = self.request;
        let unmet = Unmet { number, budget, tries, changes, nearest, needs };
        quest.found.ok_or_else(|| Error::new(ErrorKind::OutOfBudget, unmet))
    }

    fn is_open(&self, quest: &Quest) -> bool {
        quest.found.is_none() && quest.work < self.request.budget && !is_cancelled()
    }

    /// Makes and judges `width` drafts for each quest.
    fn round(&self, quests: &mut [&mut Quest], width: usize) {
        let mut sketches = Vec::with_capacity(quests.len() * width);
        for quest in &mut *quests {
            sketches.extend((0..width).map(|_| quest.sketch(self)));
        }
        let drafts = drafts(&self.request, &self.orbits, sketches);
        let starts = self.judge.starts(&drafts);
        for (index, draft) in drafts.iter().enumerate() {
            let quest = &mut quests[index / width];
            if self.is_open(quest) {
                quest.consider(draft, |work| self.judge.test(draft, starts.get(index), work));
            }
        }
        // A variant's rules change with every draft, which leaves nothing to climb from.
        if !self.request.is_variant() {
            quests.iter_mut().for_each(|quest| quest.end_round());
        }
    }
}

/// The search for one number.
struct Quest {
    number: u64,
    random: Random,
    found: Option<Puzzle>,
    /// The draft that the climb stands on.
    foothold: Option<(Miss, Puzzle)>,
    /// The rounds since the climb started, and since it last got nearer.
    rounds: usize,
    idle_rounds: usize,
    work: u64,
    tries: u64,
    changes: u64,
    nearest: Option<Miss>,
}

impl Quest {
    fn new(seed: u64, number: u64) -> Self {
        Self {
            number,
            random: Random::new(seed, number),
            found: None,
            foothold: None,
            rounds: 0,
            idle_rounds: 0,
            work: 0,
            tries: 0,
            changes: 0,
            nearest: None,
        }
    }

    fn is_climbing(&self) -> bool {
        self.rounds >= FRESH_ROUNDS
    }

    fn sketch(&mut self, generator: &Generator) -> Sketch {
        let mut random = self.random.fork();
        let mut kept = Puzzle::empty(generator.request.layout);
        if let Some((_, puzzle)) = self.foothold.clone().filter(|_| self.is_climbing()) {
            let clues = puzzle.filled();
            let mut orbits = generator.orbits.clone();
            orbits.retain(|orbit| orbit.intersects(clues));
            let dropped = (0..=random.below(2)).map(|_| orbits[random.below(orbits.len())]);
            kept = puzzle.only(clues - dropped.collect());
        }
        // Count just far enough to tell whether a draft is as near as the foothold.
        let limit = match self.foothold {
            Some((Miss { fault: Fault::Solutions, distance }, _)) if self.is_climbing() => {
                distance + 2
            }
            _ if self.rounds + 1 == FRESH_ROUNDS => MOST_SOLUTIONS,
            _ => 2,
        };
        Sketch { kept, random, limit }
    }

    fn consider(&mut self, draft: &Draft, test: impl FnOnce(&mut u64) -> Result<(), Miss>) {
        self.tries += 1;
        self.changes += u64::from(self.is_climbing());
        if self.foothold.clone().is_some_and(|(_, puzzle)| puzzle == draft.puzzle) {
            self.work += 1;
            return;
        }
        let Err(miss) = test(&mut self.work) else {
            self.found = Some(draft.puzzle.clone());
            return;
        };
        if miss.fault == Fault::Solutions && self.rounds + 1 < FRESH_ROUNDS {
            // Its solutions were counted only to 2, which says nothing of how near it is.
            return;
        }
        self.nearest = Some(self.nearest.map_or(miss, |nearest| nearest.min(miss)));
        if self.foothold.clone().is_none_or(|(held, _)| miss < held) {
            self.idle_rounds = 0;
        }
        // Moving on a tie lets the climb cross level ground.
        if self.foothold.clone().is_none_or(|(held, _)| miss <= held) {
            self.foothold = Some((miss, draft.puzzle.clone()));
        }
    }

    fn end_round(&mut self) {
        self.rounds += 1;
        self.idle_rounds += 1;
        if self.idle_rounds > PATIENCE {
            (self.foothold, self.rounds, self.idle_rounds) = (None, SHARED_ROUNDS, 0);
        }
    }
}

/// A puzzle that was not found within its budget. It displays as what was tried.
struct Unmet {
    number: u64,
    budget: u64,
    tries: u64,
    changes: u64,
    nearest: Option<Miss>,
    needs: Option<Wanted>,
}

impl fmt::Display for Unmet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { number, budget, tries, changes, nearest, needs } = *self;
        let fresh = tries - changes;
        write!(f, "puzzle {number} was not found within a budget of {budget}: ")?;
        write!(f, "tried {fresh} fresh puzzles")?;
        if changes > 0 {
            write!(f, " and {changes} changes to near misses")?;
        }
        if let Some(nearest) = nearest {
            write!(f, "; the nearest {nearest}")?;
        }
        write!(f, ". Ask for less, or raise the budget")?;
        match needs.filter(|_| nearest.is_some_and(|miss| miss.fault == Fault::Path)) {
            Some(needs) => write!(
                f,
                ". To see it where an easier step also works: kitewing hunt --find {needs} --generate 100000"
            ),
            None => Ok(()),
        }
    }
}
