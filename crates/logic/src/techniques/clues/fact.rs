//! What a clue, or a sum that follows from clues, demands of some open cells.

use std::sync::{Arc, OnceLock};

use kitewing_grid::{Clue, Constraint, Part, Test};
use kitewing_proof::{Inference, Term};
use kitewing_search::{Equation, Leftover};

use crate::techniques::prelude::*;

#[derive(Debug)]
pub(crate) struct Fact {
    pub(super) origin: Origin,
    pub cells: CellSet,
    /// For a sum, its cells in reading order with their weights, of which some are positive.
    pub(super) terms: Vec<(Cell, i32)>,
    pub(super) total: i32,
    /// If its cells all see each other and just add up, or are a run: the sets that they could hold.
    pub(super) sets: Option<Vec<DigitSet>>,
    laid: OnceLock<Vec<Laid>>,
}

#[derive(Debug)]
pub(super) enum Origin {
    Clue(Part),
    /// Some houses, less some clues.
    Houses(Equation, Leftover),
    /// A cage, less a part of it that has a known sum.
    Split(Arc<Fact>, Arc<Fact>),
}

/// A combination, and the candidates that some way to lay it uses.
#[derive(Clone, Copy, Debug)]
pub(super) struct Laid {
    pub set: DigitSet,
    pub uses: CandidateSet,
}

impl Fact {
    /// `None` once all its cells are filled.
    pub(super) fn of_clue(position: &Position, constraint: &Constraint) -> Option<Self> {
        let all: CellSet = constraint.cells.iter().copied().collect();
        let (cells, origin) = (all & position.open(), Origin::Clue(constraint.part));
        let seen_by_all = (all - cells) & position.rules().common_peers(cells);
        let placed: DigitSet = seen_by_all.iter().map(|cell| position.digits(cell)).collect();
        let bare = |origin, sets| Self {
            origin,
            cells,
            terms: Vec::new(),
            total: 0,
            sets,
            laid: OnceLock::new(),
        };
        (!cells.is_empty()).then(|| match &constraint.test {
            Test::Sum { weights, total } => {
                let terms = constraint.cells.iter().copied().zip(weights.iter().copied());
                let (open, filled): (Vec<_>, Vec<_>) = terms.partition(|it| cells.contains(it.0));
                let made: i32 =
                    filled.iter().map(|&(cell, weight)| weight * position.digits(cell).sum()).sum();
                Self::of_sum(position.rules(), origin, open, total - made, placed)
            }
            Test::Sets(sets) => {
                let rests =
                    sets.iter().filter(|&&set| placed.is_subset(set)).map(|&set| set - placed);
                bare(origin, Some(rests.collect()))
            }
            Test::Fit(_) => bare(origin, None),
        })
    }

    /// `barred` are digits that its own filled cells keep from the rest.
    pub(super) fn of_sum(
        rules: &Rules,
        origin: Origin,
        mut terms: Vec<(Cell, i32)>,
        mut total: i32,
        barred: DigitSet,
    ) -> Self {
        if terms.iter().all(|it| it.1 < 0) {
            terms.iter_mut().for_each(|it| it.1 = -it.1);
            total = -total;
        }
        let cells: CellSet = terms.iter().map(|it| it.0).collect();
        let is_cage = terms
            .iter()
            .all(|&(cell, weight)| weight == 1 && cells.without(cell).is_subset(rules.peers(cell)));
        let sets =
            is_cage.then(|| (rules.digits() - barred).combinations(cells.len(), total).collect());
        Self { origin, cells, terms, total, sets, laid: OnceLock::new() }
    }

    pub(super) fn is_sum(&self) -> bool {
        !self.terms.is_empty()
    }

    /// Whether it was just the same before these cells changed. Which sums follow from the houses
    /// depends on more than their own cells.
    pub(super) fn is_unchanged(&self, rules: &Rules, changed: CellSet) -> bool {
        self.source(rules)
            .is_some_and(|(_, it)| !it.cells.iter().any(|&cell| changed.contains(cell)))
    }

    pub(super) fn leftover(&self) -> Option<Leftover> {
        if let Origin::Houses(_, leftover) = self.origin { Some(leftover) } else { None }
    }

    /// The houses that were added up for it.
    pub(super) fn houses(&self) -> HouseSet {
        match &self.origin {
            Origin::Clue(_) => HouseSet::EMPTY,
            Origin::Houses(equation, _) => equation.houses,
            Origin::Split(_, part) => part.houses(),
        }
    }

    /// The clue and the constraint that it is, unless it only follows from some.
    pub(super) fn source<'a>(&self, rules: &'a Rules) -> Option<(&'a Clue, &'a Constraint)> {
        let Origin::Clue(part) = self.origin else { return None };
        Some((&rules.clues()[part.clue], rules.constraint(part)?))
    }

    /// The combinations that can be laid into the candidates: none unless it has `sets`.
    pub(super) fn laid(&self, position: &Position) -> &[Laid] {
        self.laid.get_or_init(|| {
            let lay = |&set: &DigitSet| {
                let mut uses = CandidateSet::EMPTY;
                lay(position, self.cells, set, &mut [None; 512], &mut uses)
                    .then_some(Laid { set, uses })
            };
            self.sets.iter().flatten().filter_map(lay).collect()
        })
    }

    /// The candidates of its cells.
    pub(super) fn candidates(&self, position: &Position) -> CandidateSet {
        CandidateSet::product(DigitSet::ALL, self.cells) & *position.marks()
    }

    /// The line of a proof that applies it.
    pub fn line(&self) -> Inference {
        match self.origin {
            Origin::Clue(part) => Inference::Fit(part),
            _ => Inference::Sum(self.sources()),
        }
    }

    /// The houses and clues that add up to it, with its own signs.
    fn sources(&self) -> Vec<(i32, Term)> {
        match &self.origin {
            Origin::Clue(part) => vec![(1, Term::Clue(*part))],
            Origin::Houses(Equation { plus, houses, parts, .. }, _) => {
                let flip = if plus.is_empty() { -1 } else { 1 };
                let parts = parts.iter().map(|&(sign, part)| (flip * sign, Term::Clue(part)));
                houses.iter().map(|house| (flip, Term::House(house))).chain(parts).collect()
            }
            Origin::Split(cage, part) => {
                let taken = part.sources().into_iter().map(|(sign, term)| (-sign, term));
                cage.sources().into_iter().chain(taken).collect()
            }
        }
    }

    /// What it takes to see and to work out.
    pub fn price(&self) -> Price {
        let working = match &self.origin {
            Origin::Clue(_) => 0,
            Origin::Houses(equation, _) => {
                cost::HOUSE_TOTAL * equation.houses.len() as u32 + equation.parts.len() as u32
            }
            Origin::Split(_, part) => part.price().total(),
        };
        Price::flat(cost::TRUTH + cost::CLUE_CELL * self.cells.len() as u32 + working)
    }
}

/// Whether the cells can take these digits, one each. It notes the candidates of every way.
fn lay(
    position: &Position,
    cells: CellSet,
    digits: DigitSet,
    known: &mut [Option<bool>; 512],
    uses: &mut CandidateSet,
) -> bool {
    let Some(cell) = cells.first() else { return true };
    if let Some(fits) = known[usize::from(digits.bits())] {
        return fits;
    }
    let rest = cells.without(cell);
    let fitting = (position.candidates(cell) & digits)
        .filter(|digit| lay(position, rest, digits.without(digit), known, uses));
    *uses |= CandidateSet::product(fitting, cell.into());
    *known[usize::from(digits.bits())].insert(!fitting.is_empty())
}
