use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;

use kitewing_grid::{Candidate, CandidateSet, DigitSet};

use crate::finding::Pattern;
use crate::{Conclusions, Finding, Technique};

/// `Break` ends a search, because the sink has enough or the budget is spent. Pass it on with `?`.
pub(crate) type Flow<T = ()> = ControlFlow<(), T>;

/// How many findings are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quota {
    First,
    All,
}

/// Where one run of one finder reports to.
///
/// A finder of a few instances calls [`report`](Self::report) for each. One of countless instances
/// calls [`offer`](Self::offer), and only the simplest for each conclusion is kept.
pub(crate) struct Sink<'a> {
    technique: &'static Technique,
    quota: Quota,
    marks: &'a CandidateSet,
    changed: CandidateSet,
    /// The candidates that a finding must decide one of, to count.
    wanted: CandidateSet,
    offers: Vec<(u32, Finding)>,
    /// By candidate, the cost of the cheapest offer. Filled only when all findings are wanted.
    costs: Vec<u32>,
    findings: &'a mut Vec<Finding>,
}

impl<'a> Sink<'a> {
    pub fn new(
        technique: &'static Technique,
        quota: Quota,
        marks: &'a CandidateSet,
        findings: &'a mut Vec<Finding>,
    ) -> Self {
        let (offers, costs) = (Vec::new(), Vec::new());
        Self {
            technique,
            quota,
            marks,
            changed: CandidateSet::ALL,
            wanted: *marks,
            offers,
            costs,
            findings,
        }
    }

    /// Ignores findings that decide none of these candidates.
    pub fn only(mut self, targets: &CandidateSet) -> Self {
        self.wanted &= *targets;
        self
    }

    /// Notes that the technique found nothing when the candidates were these.
    pub fn barren_at(mut self, marks: &CandidateSet) -> Self {
        self.changed = (*marks - *self.marks) | (*self.marks - *marks);
        self
    }

    /// The candidates that have gone since this technique last found nothing; at first, all.
    /// A pattern that touches none of their truths was there before, and was fruitless.
    pub fn changed(&self) -> &CandidateSet {
        &self.changed
    }

    /// The digits that a single-digit technique needs to look at.
    pub fn changed_digits(&self) -> DigitSet {
        self.changed.digits() & self.wanted.digits()
    }

    /// The candidates still worth deciding. It shrinks as offers are settled.
    pub fn wanted(&self) -> &CandidateSet {
        &self.wanted
    }

    /// Whether the search ends at its first finding.
    pub fn wants_one(&self) -> bool {
        self.quota == Quota::First
    }

    /// Takes a pattern, unless it changes nothing. Conclusions about candidates that are not on the
    /// board are dropped.
    #[inline]
    pub fn report(&mut self, conclusions: Conclusions, pattern: impl Pattern) -> Flow {
        if !conclusions.decided().intersects(&self.wanted) {
            return Continue(());
        }
        let finding = self.finding(&conclusions, pattern);
        self.keep(finding)
    }

    /// The cost that an offer must stay under to be of any use.
    pub fn bound(&self) -> u32 {
        self.offers.last().filter(|_| self.wants_one()).map_or(u32::MAX, |&(cost, _)| cost)
    }

    /// The cost that an offer must stay under to be of use for this candidate.
    pub fn bound_for(&self, candidate: Candidate) -> u32 {
        self.costs.get(candidate.index()).copied().unwrap_or_else(|| self.bound())
    }

    /// Holds a pattern until [`settle`](Self::settle), if it is the cheapest yet for one of its
    /// conclusions. Only then is `pattern` called.
    #[inline]
    pub fn offer<P: Pattern>(
        &mut self,
        cost: u32,
        conclusions: Conclusions,
        pattern: impl FnOnce() -> P,
    ) {
        let decided = conclusions.decided() & self.wanted;
        if !decided.is_empty() && self.improves(cost, &decided) {
            let finding = self.finding(&conclusions, pattern());
            self.offers.push((cost, finding));
        }
    }

    /// Turns the cheapest offers into findings. It runs when the finder ends. A finder that searches
    /// in rounds of rising cost calls it after each, and is then spared the later rounds.
    pub fn settle(&mut self) -> Flow {
        let mut offers = std::mem::take(&mut self.offers);
        offers.sort_by_key(|&(cost, _)| cost);
        for (_, finding) in offers {
            let decided = finding.conclusions.decided();
            if decided.intersects(&self.wanted) {
                self.wanted -= decided;
                self.keep(finding)?;
            }
        }
        Continue(())
    }

    fn improves(&mut self, cost: u32, decided: &CandidateSet) -> bool {
        if self.wants_one() {
            return cost < self.bound();
        }
        self.costs.resize(Candidate::COUNT, u32::MAX);
        decided.iter().fold(false, |improves, candidate| {
            let best = &mut self.costs[candidate.index()];
            improves | (cost < std::mem::replace(best, cost.min(*best)))
        })
    }

    fn finding(&self, conclusions: &Conclusions, pattern: impl Pattern) -> Finding {
        Finding {
            technique: self.technique,
            conclusions: conclusions.among(self.marks),
            pattern: Arc::new(pattern),
        }
    }

    fn keep(&mut self, finding: Finding) -> Flow {
        self.findings.push(finding);
        if self.wants_one() { Break(()) } else { Continue(()) }
    }
}
