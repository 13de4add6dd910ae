//! Turns a short list of truths into a derivation. It searches, so that the checker need not.

use kitewing_grid::{CandidateSet, CellSet, DigitSet, House, Position, Truth};
use kitewing_proof::{Inference, Proof, Replay};

use crate::Conclusions;
use crate::argument::{Argument, Deadly};

/// Proves each conclusion by refuting its opposite. Should a finder be wrong, the derivation stops
/// short, and the checker refuses it.
pub(crate) fn prove(position: &Position, argument: Argument, conclusions: &Conclusions) -> Proof {
    let Argument { truths, opening, deadly, clues } = argument;
    let mut derivation = Vec::new();
    if let Ok(replay) = Replay::new(position, &truths) {
        let mut prover = Prover {
            position,
            truths: &truths,
            deadly: &deadly,
            clues: &clues,
            replay,
            derivation,
        };
        prover.derive(opening, conclusions);
        derivation = prover.derivation;
    }
    Proof { truths, derivation }
}

/// Writes each line through the checker, whose knowledge tells it what is left to do.
struct Prover<'a> {
    position: &'a Position,
    truths: &'a [Truth],
    deadly: &'a [Deadly],
    clues: &'a [Inference],
    replay: Replay<'a>,
    derivation: Vec<Inference>,
}

impl Prover<'_> {
    fn derive(&mut self, opening: Vec<Inference>, conclusions: &Conclusions) -> Option<()> {
        opening.into_iter().try_for_each(|inference| self.write(inference))?;
        for claim in conclusions.claims() {
            if !self.replay.known().shows(claim) {
                self.write(Inference::Assume(!claim))?;
                self.refute()?;
                self.write(Inference::End)?;
            }
        }
        Some(())
    }

    fn write(&mut self, inference: Inference) -> Option<()> {
        self.replay.apply(&inference).ok()?;
        self.derivation.push(inference);
        Some(())
    }

    fn possible(&self) -> &CandidateSet {
        self.replay.known().possible()
    }

    /// Goes on until a contradiction, by cases only where nothing simpler works.
    fn refute(&mut self) -> Option<()> {
        while !self.replay.known().is_contradictory() {
            if self.deadly.iter().any(|deadly| self.try_deadly(deadly).is_some()) {
                break;
            }
            if self.clues.iter().any(|clue| self.try_clue(clue)) {
                continue;
            }
            let tightest = self.unmet().min_by_key(|truth| {
                truth.members_in(self.position.rules(), self.possible()).len()
            })?;
            let cases = tightest.members_in(self.position.rules(), self.possible());
            if cases.len() <= 1 {
                self.write(Inference::Force(tightest))?;
            } else if let Some(count) = self.locked_set() {
                self.write(count)?;
            } else {
                self.write(Inference::Split(tightest))?;
                for case in cases {
                    self.write(Inference::Case(case))?;
                    self.refute()?;
                }
                self.write(Inference::End)?;
            }
        }
        Some(())
    }

    /// The cited truths in which no candidate is known to hold.
    fn unmet(&self) -> impl Iterator<Item = Truth> {
        let known = self.replay.known();
        let is_met = |truth: &Truth| {
            truth
                .members_in(self.position.rules(), known.possible())
                .any(|member| known.shows(member.on()))
        };
        self.truths.iter().copied().filter(move |truth| !is_met(truth))
    }

    /// Writes a line if it shows something new.
    fn try_clue(&mut self, clue: &Inference) -> bool {
        let before = *self.replay.known();
        let is_news = self.replay.apply(clue).is_ok() && *self.replay.known() != before;
        self.derivation.extend(is_news.then(|| clue.clone()));
        is_news
    }

    fn try_deadly(&mut self, deadly: &Deadly) -> Option<()> {
        let pairs = match deadly {
            Deadly::Pairs(pairs) => pairs.clone(),
            Deadly::Swap(swaps) => {
                let both_ways = swaps.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
                both_ways
                    .map(|(a, b)| (a, self.possible().digits_in(a) | self.possible().digits_in(b)))
                    .collect()
            }
        };
        self.write(Inference::Unique(pairs))
    }

    /// A count over cited cells of one house that overfills it, or removes something that matters.
    /// Without this, every almost locked set would be gone through case by case.
    fn locked_set(&self) -> Option<Inference> {
        let rules = self.position.rules();
        let as_cell = |truth| if let Truth::Cell(cell) = truth { Some(cell) } else { None };
        let cells: CellSet = self.unmet().filter_map(as_cell).collect();
        let at_stake = self.unmet().map(|truth| truth.members(rules)).collect::<CandidateSet>()
            & *self.possible();
        rules
            .houses()
            .iter()
            .flat_map(|house| (cells & rules.cells(house)).subsets())
            .filter(|set| set.len() >= 2)
            .find_map(|set| {
                let digits: DigitSet = set.iter().map(|cell| at_stake.digits_in(cell)).collect();
                if digits.len() > set.len() {
                    return None;
                }
                let mut useful = digits.len() < set.len();
                let mut links = Vec::new();
                for digit in digits {
                    let victims =
                        |house: &House| ((at_stake[digit] & rules.cells(*house)) - set).len();
                    let house =
                        rules.common_houses(at_stake[digit] & set).iter().max_by_key(victims)?;
                    useful |= victims(&house) > 0;
                    links.push(Truth::House(digit, house));
                }
                useful.then(|| Inference::Count {
                    truths: set.iter().map(Truth::Cell).collect(),
                    links,
                })
            })
    }
}
