//! A fact needs one of a few candidates, so what each of those rules out is false.

use std::sync::Arc;

use super::telling::{by_clues, losses};
use super::{Fact, Sifting, Watched};
use crate::finding::Measures;
use crate::techniques::chains::Branch;
use crate::techniques::prelude::*;
use crate::words::joined;

/// A person follows no more chains than this from one clue.
const MOST_CHAINS: usize = 6;

/// Each candidate rules the victim out at once.
pub(super) fn pointing(cx: &Context<'_>, sink: &mut Sink<'_>) -> Flow {
    let (position, changed) = (cx.position, sink.changed_cells());
    for watched in cx.facts().watched(cx) {
        let fact = &watched.fact;
        if fact.is_unchanged(cx.rules, changed) || fact.price().total() >= sink.bound() {
            continue;
        }
        let (own, mut tried) = (fact.candidates(position), Vec::new());
        let near: CandidateSet = own.iter().map(|it| cx.rules.conflicts(it)).collect();
        for victim in ((near & *sink.wanted()) - own).iter() {
            let gone = cx.rules.conflicts(victim) & own;
            if gone.cells().len() < 2 || tried.contains(&gone) {
                continue;
            }
            tried.push(gone);
            if let Some(cases) = needed(cx, watched, &gone)? {
                let branches =
                    cases.iter_by_cell().map(|it| Branch { case: it.on(), links: Vec::new() });
                Forcing { fact: fact.clone(), branches: branches.collect() }.offer(position, sink);
            }
        }
    }
    Continue(())
}

/// Each candidate rules it out by a chain.
pub(super) fn chains(cx: &Context<'_>, sink: &mut Sink<'_>) -> Flow {
    let (position, facts) = (cx.position, cx.facts().watched(cx));
    for victim in if facts.is_empty() { CandidateSet::EMPTY } else { *sink.wanted() }.iter() {
        let gone = *cx.implications().switched_off_by(victim) - victim.into();
        let (cells, mut against) = (gone.cells(), None);
        for watched in facts.iter().filter(|it| (it.fact.cells & cells).len() > 1) {
            let room = sink.bound_for(victim).saturating_sub(watched.fact.price().total());
            let cases = if room > cost::TRUTH { needed(cx, watched, &gone)? } else { None };
            let Some(cases) = cases.filter(|it| it.len() <= MOST_CHAINS) else { continue };
            let against = against
                .get_or_insert_with(|| cx.implications().against(victim, sink.bound_for(victim)));
            if cases.iter().map(|it| against.share(it.on())).fold(0, u32::saturating_add) < room {
                let branches = cases.iter_by_cell().map(|it| against.branch(it.on())).collect();
                Forcing { fact: watched.fact.clone(), branches }.offer(position, sink);
            }
        }
    }
    Continue(())
}

/// A few of these candidates that a fact cannot do without, though they leave each cell a digit.
fn needed(cx: &Context<'_>, watched: &Watched, gone: &CandidateSet) -> Flow<Option<CandidateSet>> {
    let mut left = [DigitSet::EMPTY; 81];
    for cell in watched.fact.cells {
        left[cell.index()] = cx.position.candidates(cell) - gone.digits_in(cell);
        if left[cell.index()].is_empty() {
            return Continue(None);
        }
    }
    cx.spend(watched.sieve.work())?;
    let digits = |cell: Cell| {
        if watched.fact.cells.contains(cell) {
            left[cell.index()]
        } else {
            cx.position.digits(cell)
        }
    };
    let failure = Sifting::of(watched, cx.position, digits).filter(|it| it.removes.is_none());
    Continue(
        failure.map(|it| it.needs(cx.position, &CandidateSet::EMPTY)).filter(|it| !it.is_empty()),
    )
}

#[derive(Debug)]
struct Forcing {
    fact: Arc<Fact>,
    branches: Vec<Branch>,
}

impl Forcing {
    fn offer(self, position: &Position, sink: &mut Sink<'_>) {
        let victims =
            self.branches.iter().fold(CandidateSet::ALL, |all, it| all & it.victims(position));
        let victims = victims - self.cases();
        sink.offer(self.price(position).total(), Conclusions::eliminate(victims), || self);
    }

    fn cases(&self) -> CandidateSet {
        self.branches.iter().map(|branch| branch.case.candidate).collect()
    }
}

impl Pattern for Forcing {
    fn argument(&self, _: &Position) -> Argument {
        self.branches
            .iter()
            .map(Branch::argument)
            .fold(Argument::default().using(self.fact.line()), Argument::and)
    }

    fn price(&self, position: &Position) -> Price {
        let cases =
            Price::flat(cost::BUNDLE + cost::FURTHER_CANDIDATE * self.branches.len() as u32);
        self.fact.price() + cases + self.branches.iter().map(|it| it.price(position)).sum()
    }

    fn describe(&self, position: &Position, conclusions: &Conclusions) -> Description {
        let (told, cases) = (self.fact.told(position), self.cases());
        let (mut details, mut view) =
            (told.details, self.fact.draw(View::default(), position, Role::Pattern.into()));
        let is_of_digits = cases
            == self.fact.candidates(position) & CandidateSet::product(cases.digits(), CellSet::ALL);
        let laid = self.fact.laid(position);
        if is_of_digits && !laid.is_empty() {
            details.push(format!(
                "{} can only hold {}.",
                and(self.fact.cells),
                or(laid.iter().map(|it| it.set.braced()))
            ));
        } else if !self.fact.is_sum() || self.fact.has_few_ways(position) {
            let (lead, ways) = self.fact.ways_in_words(position);
            details.extend([lead].into_iter().chain(ways));
        }
        details
            .push(format!("Every way to meet it has {}.", losses(&cases).replace(", nor", ", or")));
        let mut notation = format!(
            "{} needs {}",
            told.notation,
            joined(cases.iter_by_cell().map(Candidate::on), "|")
        );
        let mut reason = format!(
            "Each of those rules out {}.",
            losses(&conclusions.eliminated).replace(", nor", ", and").replace(" or ", " and ")
        );
        if self.branches.iter().any(|branch| !branch.links.is_empty()) {
            let chains;
            (view, chains) =
                Branch::draw_all(&self.branches, view, position, &conclusions.eliminated);
            details.extend(chains);
            notation = format!(
                "{}: {}",
                told.notation,
                joined(self.branches.iter().map(|it| it.notation(position)), " || ")
            );
            reason = "One of these cases must hold, and they all end the same way.".to_owned();
        } else {
            let causes = |case: Candidate| {
                by_clues(position.rules(), case, &conclusions.eliminated)
                    .into_iter()
                    .map(move |it| format!("Suppose {} is {}.{it}", case.cell, case.digit))
            };
            details.extend(cases.iter_by_cell().flat_map(causes));
        }
        let view = view.candidates(cases, Role::Pivot).called(Role::Pivot, "needed");
        Description { notation, look: told.look, pattern: told.pattern, details, reason, view }
    }

    fn measures(&self, _: &Position) -> Measures {
        let cells = self.branches.iter().map(Branch::cells).collect::<CellSet>() | self.fact.cells;
        let length = self.branches.iter().map(|it| 2 * it.links.len() + 1).sum();
        Measures { size: self.branches.len(), cells: cells.len(), length }
    }
}
