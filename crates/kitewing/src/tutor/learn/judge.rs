//! Decides whether an answer is an instance of its technique.

use kitewing_grid::{CandidateSet, CellSet, Claim};
use kitewing_logic::view::{Role, ringed};
use kitewing_logic::words::{and, or};
use kitewing_logic::{Conclusions, TechniqueSet, Trait};

use super::instance::{Instance, Search};
use super::{Judgement, Outcome};
use crate::{Level, Step, Technique};

/// What a learner has marked.
pub(super) struct Attempt {
    pub search: Search,
    pub cells: CellSet,
    pub claims: Conclusions,
}

impl Attempt {
    pub fn judge(&self) -> Judgement {
        let targets = self.claims.decided();
        let narrowed = self.search.narrowed_to(self.cells).into_iter();
        let (mut matches, mut within, mut misses) = (Vec::new(), Vec::new(), Vec::new());
        let own = narrowed.flat_map(|search| search.instances(targets));
        for instance in self.search.clone().instances(targets).chain(own) {
            if instance.is_marked_by(self.cells) {
                if let Some(judgement) = self.accept(&[&instance]) {
                    return judgement;
                }
                matches.push(instance);
            } else if self.is(Trait::Stretches)
                && instance.needed.is_subset(self.cells)
                && self.carries_on(instance.needed)
            {
                within.push(instance);
            } else {
                misses.push(instance);
            }
        }
        // The same cells can make several steps, and a long chain holds shorter ones.
        let held: Vec<&Instance> = matches.iter().chain(&within).collect();
        let alone = held.iter().find_map(|instance| self.accept(&[instance]));
        if let Some(judgement) = alone.or_else(|| self.accept(&held)) {
            return judgement;
        }
        let steps = held.iter().map(|instance| &instance.step);
        let best =
            steps.min_by_key(|step| (self.strays(step).len(), self.on_the_board(step).is_none()));
        let is_unfinished = match best {
            Some(step) => targets.is_empty() && self.on_the_board(step).is_some(),
            None => self.cells.is_empty(),
        };
        let mut remarks = match best {
            Some(step) => self.wrong_conclusions(step, &held),
            None => self.wrong_pattern(&misses),
        };
        remarks.extend(self.falsehood());
        let outcome = if is_unfinished { Outcome::Unfinished } else { Outcome::Wrong };
        Judgement { outcome, step: None, remarks }
    }

    /// The answer is right if every claim follows from one of these.
    fn accept(&self, instances: &[&Instance]) -> Option<Judgement> {
        let source = |claim| instances.iter().find(|it| self.follows(claim, &it.step));
        let used: Vec<_> = self.claims.claims().map(source).collect::<Option<_>>()?;
        let steps = used.iter().map(|it| self.on_the_board(&it.step));
        let step = steps.collect::<Option<Vec<_>>>()?.into_iter().next()?;
        let missed = step.finding.conclusions.eliminated - self.gone_after(&self.claims);
        let spare = self.cells - used.iter().map(|it| it.allowed).collect();
        let mut remarks = Vec::new();
        if !spare.is_empty() {
            remarks.push(format!("Fewer cells do it too: it works without {}.", and(spare)));
        }
        if !missed.is_empty() {
            remarks.push(format!("The same pattern also removes {}.", removals(&missed)));
        }
        Some(Judgement { outcome: Outcome::Right, step: Some(step), remarks })
    }

    /// A step of the real or the narrowed position, if it changes the real one and is proved there.
    fn on_the_board(&self, step: &Step) -> Option<Step> {
        let position = self.search.position.clone();
        if step.position == position {
            return Some(step.clone());
        }
        let mut finding = step.finding.clone();
        let conclusions = self.real(&finding.conclusions);
        finding.conclusions = conclusions;
        let step =
            (!conclusions.decided().is_empty()).then(|| Step::new(position.clone(), finding))?;
        let is_proved = step.whole().proof.check(&position, conclusions.claims()).is_ok();
        is_proved.then_some(step)
    }

    fn real(&self, conclusions: &Conclusions) -> Conclusions {
        let marks = *self.search.position.marks();
        Conclusions {
            placed: conclusions.placed & marks,
            eliminated: conclusions.eliminated & marks,
        }
    }

    fn gone_after(&self, conclusions: &Conclusions) -> CandidateSet {
        let mut after = self.search.position.clone();
        conclusions.apply_to(&mut after);
        self.search.position.possible() - after.possible()
    }

    /// To place a digit and to remove the rest of its cell are the same answer.
    fn follows(&self, Claim { candidate, holds }: Claim, step: &Step) -> bool {
        let gone = self.gone_after(&self.real(&step.finding.conclusions));
        let lost = gone.digits_in(candidate.cell);
        let left = self.search.position.candidates(candidate.cell) - lost;
        if holds {
            step.finding.conclusions.placed.contains(candidate)
                || (!lost.is_empty() && left.single() == Some(candidate.digit))
        } else {
            gone.contains(candidate)
        }
    }

    fn strays(&self, step: &Step) -> Vec<Claim> {
        self.claims.claims().filter(|&claim| !self.follows(claim, step)).collect()
    }

    fn wrong_conclusions(&self, step: &Step, held: &[&Instance]) -> Vec<String> {
        let opening = if self.on_the_board(step).is_none() {
            "The pattern is sound, but it changes nothing here. Look for another."
        } else if self.claims.decided().is_empty() {
            "The pattern is right. Now mark what follows from it."
        } else {
            "The pattern is right, but not all that you drew from it."
        };
        let is_stray = |&claim: &Claim| !held.iter().any(|it| self.follows(claim, &it.step));
        let reasons = self.claims.claims().filter(is_stray).take(3).map(|it| self.stray(it, step));
        std::iter::once(opening.to_owned()).chain(reasons).collect()
    }

    fn stray(&self, claim: Claim, step: &Step) -> String {
        let (cell, digit) = (claim.candidate.cell, claim.candidate.digit);
        if claim.holds {
            return format!("It does not show that {cell} is {digit}.");
        }
        let marks = || ringed(&step.whole().view).filter(|(_, role)| *role != Role::Elimination);
        let ends: CandidateSet =
            marks().filter(|(_, role)| *role == Role::Pincer).map(|(end, _)| end).collect();
        let unseen = ends[digit] - self.search.position.rules().peers(cell);
        let digits = marks().map(|(mark, _)| mark).collect::<CandidateSet>().digits();
        let is_outside = !self.cells.contains(cell);
        if is_outside && !digits.is_empty() && !digits.contains(digit) {
            format!(
                "The pattern is made of {}, and says nothing about {digit} in {cell}.",
                and(digits)
            )
        } else if is_outside && !unseen.is_empty() {
            format!("{cell} keeps its {digit}: it does not see {}.", or(unseen))
        } else {
            let plain = || format!("It does not remove {digit} from {cell}.");
            self.counterexample(claim).unwrap_or_else(plain)
        }
    }

    fn wrong_pattern(&self, misses: &[Instance]) -> Vec<String> {
        if self.cells.is_empty() {
            return vec!["Mark the cells of the pattern first.".to_owned()];
        }
        let mut remarks: Vec<_> = self.fault().into_iter().chain(self.other_technique()).collect();
        if remarks.is_empty() {
            remarks.push("These cells do not form the pattern.".to_owned());
        }
        remarks.extend(self.near_miss(misses));
        remarks
    }

    /// The cells may be a pattern of another name.
    fn other_technique(&self) -> Option<String> {
        let quick = TechniqueSet::matching(|row| Technique(row).level() <= Level::Hard);
        let findings = self.search.all(quick).into_iter();
        let mut instances =
            findings.map(|finding| Instance::new(self.search.position.clone(), finding));
        let other = instances.find(|it| it.is_marked_by(self.cells))?.step.technique();
        let name = self.search.technique.name();
        Some(format!("These cells do make a step, but it is called {}, not {name}.", other.name()))
    }

    /// Says how far the answer is from a real instance, without giving the missing cells away.
    fn near_miss(&self, misses: &[Instance]) -> Option<String> {
        let differences = |it: &Instance| (it.needed - self.cells, self.cells - it.allowed);
        let (missing, extra) = misses
            .iter()
            .filter(|it| it.step.position == self.search.position)
            .map(differences)
            .min_by_key(|(missing, extra)| missing.len() + extra.len())?;
        if missing.len().max(extra.len()) > (self.cells - extra).len() {
            return None;
        }
        let add = format!("add {} more", missing.len());
        Some(match (extra.is_empty(), missing.is_empty()) {
            (true, _) => format!("You are close: keep these cells, and {add}."),
            (_, true) => format!("You are close: leave out {}.", and(extra)),
            _ => format!("You are close: leave out {}, and {add}.", and(extra)),
        })
    }
}

fn removals(candidates: &CandidateSet) -> String {
    let of = |digit| format!("{digit} from {}", and(candidates[digit]));
    kitewing_logic::words::joined(candidates.digits().iter().map(of), "; ")
}
