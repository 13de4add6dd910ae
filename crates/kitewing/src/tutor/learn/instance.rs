//! The instances of a technique in a position, each with the cells that make it.

use kitewing_grid::{CandidateSet, CellSet, Digit, Position, Puzzle};
use kitewing_logic::view::{Role, ringed};
use kitewing_logic::{Family, Finding, Options, Solver, TechniqueSet, Trait, Uniqueness};

use crate::{Step, Technique};

/// A step, with the cells that count as marking it.
pub(super) struct Instance {
    pub step: Step,
    /// The cells that must be marked.
    pub needed: CellSet,
    /// The cells that may be: all that the step's picture shows.
    pub allowed: CellSet,
}

impl Instance {
    pub fn new(position: Position, finding: Finding) -> Self {
        let step = Step::new(position, finding);
        let (view, decided) = (&step.whole().view, step.finding.conclusions.decided());
        let tinted_as = |roles: &[Role]| -> CellSet {
            view.cells
                .iter()
                .filter(|mark| roles.contains(&mark.role))
                .map(|mark| mark.cell)
                .collect()
        };
        let tinted: CellSet = view.cells.iter().map(|mark| mark.cell).collect();
        let ringed: CandidateSet = ringed(view).map(|(candidate, _)| candidate).collect();
        let ends = view.links.iter().flat_map(|link| [&link.from, &link.to]);
        let linked: CellSet = ends.flat_map(|end| end.cells.iter().copied()).collect();
        let shown = tinted | (ringed - decided).cells();
        // A single's picture also shows the digits that force it, but it is just one cell.
        if step.finding.technique.family == Family::Singles {
            let houses = view.houses.iter().flat_map(|house| house.cells.iter().copied());
            let needed = decided.cells();
            return Self { needed, allowed: needed | shown | houses.collect(), step };
        }
        let needed =
            step.finding.technique.traits.iter().fold(shown, |needed, known| match known {
                Trait::KnownBy(roles) => tinted_as(roles),
                _ => needed,
            });
        Self { needed, allowed: shown | linked, step }
    }

    pub fn is_marked_by(&self, cells: CellSet) -> bool {
        self.needed.is_subset(cells) && cells.is_subset(self.allowed)
    }
}

/// One technique in one position.
#[derive(Clone)]
pub(super) struct Search {
    pub position: Position,
    pub technique: Technique,
    options: Options,
    uniqueness: Uniqueness,
}

impl Search {
    pub fn new(position: Position, technique: Technique, options: Options) -> Self {
        Self { uniqueness: Uniqueness::of(&position), position, technique, options }
    }

    /// The simplest finding that decides one of the targets, and then, only if asked for, all.
    pub fn findings(self, targets: CandidateSet) -> impl Iterator<Item = Finding> {
        let only = TechniqueSet::from(self.technique.0);
        let simplest = self.solver().easiest_deciding(only, &targets).ok().flatten();
        let others = (!self.technique.0.has(Trait::Net)).then_some(only).into_iter();
        simplest.into_iter().chain(others.flat_map(move |only| self.all(only)))
    }

    pub fn instances(self, targets: CandidateSet) -> impl Iterator<Item = Instance> {
        self.clone()
            .findings(targets)
            .map(move |finding| Instance::new(self.position.clone(), finding))
    }

    pub fn all(&self, techniques: TechniqueSet) -> Vec<Finding> {
        self.solver().all_among(techniques).findings
    }

    /// The same search on an empty grid that keeps only what these cells say: their candidates, and
    /// the houses in which they hold all places of a digit.
    ///
    /// A finder lists only the simplest chain or set for each conclusion. Here nothing simpler is
    /// left to hide the learner's own, and a pattern that removes nothing is found as well.
    pub fn narrowed_to(&self, cells: CellSet) -> Option<Self> {
        if self.technique.0.has(Trait::Sprawling) {
            return None;
        }
        let (real, rules) = (self.position.clone(), self.position.rules());
        let mut position = Position::from(Puzzle::empty(rules));
        for cell in cells & real.open() {
            position.restrict(cell, real.candidates(cell));
        }
        for digit in Digit::all() {
            for house in rules.houses() {
                let places = real.places_in(digit, house);
                if !places.is_empty() && places.is_subset(cells) {
                    position.eliminate_from(digit, rules.cells(house) - places);
                }
            }
        }
        Some(Self { position, uniqueness: Uniqueness::Unknown, ..*self })
    }

    fn solver(&self) -> Solver {
        Solver::knowing(&self.position, &self.options, self.uniqueness)
    }
}
