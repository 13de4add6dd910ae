use kitewing_grid::{CandidateSet, Position};

use crate::budget::Budget;
use crate::context::Context;
use crate::index::OverlayCache;
use crate::sink::{Quota, Sink};
use crate::{Family, Finding, Options, OutOfBudget, TechniqueSet, Trait};

/// What is known to have exactly one solution, and so what uniqueness steps may assume.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Uniqueness {
    /// Nothing: no uniqueness step is taken.
    Unknown,
    /// The position: a deadly pattern counts if all its candidates are on the board.
    Position,
    /// The givens too: a deadly pattern counts if none of its cells is a given.
    Givens,
}

impl Uniqueness {
    /// Finds out by counting solutions.
    pub fn of(position: &Position) -> Self {
        if kitewing_search::count(position, 2).count() == 1 {
            Self::of_unique(position)
        } else {
            Self::Unknown
        }
    }

    /// The same, for a position that is known to have one solution.
    pub fn of_unique(position: &Position) -> Self {
        let puzzle = position.puzzle();
        let givens_suffice = || {
            *position == Position::from(puzzle)
                || kitewing_search::count_puzzle(&puzzle, 2).count() == 1
        };
        if position.givens_known() && givens_suffice() { Self::Givens } else { Self::Position }
    }
}

/// The steps available in one position.
#[derive(Clone, Debug)]
pub struct Findings {
    /// In catalogue order.
    pub findings: Vec<Finding>,
    /// False if the budget ran out, so that there may be more.
    pub complete: bool,
}

/// A position being solved step by step. It never knows the solution.
#[derive(Clone, Debug)]
pub struct Solver {
    position: Position,
    options: Options,
    uniqueness: Uniqueness,
    budget: Budget,
    overlays: OverlayCache,
    /// By rank, the candidates as they were when a technique last found nothing.
    barren: Vec<Option<CandidateSet>>,
}

impl Solver {
    /// What each run of a finder costs, besides what its search is charged.
    const WORK_PER_RUN: u64 = 50;

    /// Starts at a position, counting its solutions to see whether uniqueness steps hold.
    pub fn new(position: &Position, options: &Options) -> Self {
        Self::knowing(
            position,
            options,
            if options.uniqueness { Uniqueness::of(position) } else { Uniqueness::Unknown },
        )
    }

    /// Starts at a position whose solutions have been counted already.
    pub fn knowing(position: &Position, options: &Options, uniqueness: Uniqueness) -> Self {
        let uniqueness = if options.uniqueness { uniqueness } else { Uniqueness::Unknown };
        let barred = TechniqueSet::matching(|row| {
            (row.family == Family::Uniqueness && uniqueness == Uniqueness::Unknown)
                || (!position.rules().has_square_boxes() && row.has(Trait::SquareBoxes))
        });
        let options = Options { techniques: options.techniques - barred, ..*options };
        let (budget, overlays) = (Budget::new(options.budget), OverlayCache::default());
        Self { position: *position, options, uniqueness, budget, overlays, barren: Vec::new() }
    }

    /// The position reached so far.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The work done so far, in the budget's units.
    pub fn work(&self) -> u64 {
        self.budget.spent()
    }

    /// Takes a step.
    pub fn apply(&mut self, finding: &Finding) {
        finding.conclusions.apply_to(&mut self.position);
    }

    /// Goes to another position of the same puzzle, keeping the budget and what was learned.
    pub fn jump_to(&mut self, position: &Position) {
        self.position = *position;
        self.barren.clear();
    }

    /// The easiest step, or `None` if the grid is full or no technique applies.
    pub fn easiest(&mut self) -> Result<Option<Finding>, OutOfBudget> {
        self.easiest_among(TechniqueSet::ALL)
    }

    /// The easiest step of those techniques that are both in this set and in the options.
    pub fn easiest_among(
        &mut self,
        techniques: TechniqueSet,
    ) -> Result<Option<Finding>, OutOfBudget> {
        self.first(techniques, None)
    }

    /// The easiest step that places or removes one of these candidates.
    pub fn easiest_deciding(
        &mut self,
        techniques: TechniqueSet,
        targets: &CandidateSet,
    ) -> Result<Option<Finding>, OutOfBudget> {
        self.first(techniques, Some(targets))
    }

    /// Every step available, of those techniques that are both in this set and in the options.
    pub fn all_among(&mut self, techniques: TechniqueSet) -> Findings {
        let findings = self.search(techniques, Quota::All, None);
        Findings { findings, complete: !self.budget.is_exhausted() }
    }

    fn first(
        &mut self,
        techniques: TechniqueSet,
        targets: Option<&CandidateSet>,
    ) -> Result<Option<Finding>, OutOfBudget> {
        let finding = self.search(techniques, Quota::First, targets).into_iter().next();
        // A search cut short may have missed a simpler step, and a path must not depend on its budget.
        if self.budget.is_exhausted() { Err(OutOfBudget) } else { Ok(finding) }
    }

    fn search(
        &mut self,
        techniques: TechniqueSet,
        quota: Quota,
        targets: Option<&CandidateSet>,
    ) -> Vec<Finding> {
        let mut findings = Vec::new();
        if self.position.is_full() {
            return findings;
        }
        let cx = Context::new(
            &self.position,
            &self.options,
            self.uniqueness,
            &self.budget,
            &self.overlays,
        );
        let marks = self.position.marks();
        for technique in (techniques & self.options.techniques).iter() {
            if cx.spend(Self::WORK_PER_RUN).is_break() {
                break;
            }
            let (rank, found_before) = (technique.rank(), findings.len());
            let mut sink = Sink::new(technique, quota, marks, &mut findings);
            if let Some(targets) = targets {
                sink = sink.only(targets);
            }
            if let Some(Some(barren)) = self.barren.get(rank) {
                sink = sink.barren_at(barren);
            }
            technique.run(&cx, &mut sink);
            if findings.len() > found_before {
                if quota == Quota::First {
                    break;
                }
            } else if targets.is_none() {
                self.barren.resize(self.barren.len().max(rank + 1), None);
                self.barren[rank] = Some(*marks);
            }
        }
        findings
    }
}
