//! What an exocet removes, and the proof of it. Both go through the ways to fill base and targets,
//! so the many named rules (mirror cells, cover houses, known base digits) need no code of their own.

use kitewing_proof::Inference;

use super::Exocet;
use crate::prover::prove;
use crate::techniques::prelude::*;

/// Why a base digit cannot be in a target that lists it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Obstacle {
    /// The target's mirror cells lack it.
    Mirror,
    /// The other two cross-lines could not both have it outside the band.
    CrossLines,
}

/// One way to fill the base and the targets.
#[derive(Clone, Copy, Debug)]
pub(super) struct Case {
    in_base: [Digit; 2],
    pub in_targets: [Digit; 2],
}

impl Exocet {
    fn base_fillings(&self, position: &Position) -> impl Iterator<Item = [Digit; 2]> + use<> {
        let [first, second] = self.base.map(|cell| position.candidates(cell));
        first.iter().flat_map(move |a| second.without(a).iter().map(move |b| [a, b]))
    }

    /// The ways to carry a filling of the base over to the targets, as far as their candidates go.
    fn cases_of(
        &self,
        position: &Position,
        [a, b]: [Digit; 2],
    ) -> impl Iterator<Item = Case> + use<> {
        let [first, second] = self.targets.map(|cell| position.candidates(cell));
        let fits = move |&[x, y]: &[Digit; 2]| first.contains(x) && second.contains(y);
        [[a, b], [b, a]]
            .into_iter()
            .filter(fits)
            .map(move |in_targets| Case { in_base: [a, b], in_targets })
    }

    /// The cases that meet no obstacle.
    pub(super) fn open_cases(&self, position: &Position) -> impl Iterator<Item = Case> {
        let cases =
            self.base_fillings(position).flat_map(|filling| self.cases_of(position, filling));
        cases.filter(|case| self.blocked_target(position, case).is_none())
    }

    fn blocked_target(&self, position: &Position, case: &Case) -> Option<usize> {
        (0..2).find(|&target| self.obstacle(position, target, case.in_targets[target]).is_some())
    }

    pub(super) fn obstacle(
        &self,
        position: &Position,
        target: usize,
        digit: Digit,
    ) -> Option<Obstacle> {
        let places = position.possible()[digit];
        if !places.intersects(self.mirror(target)) {
            return Some(Obstacle::Mirror);
        }
        let mut pairs = self.outer_pairs(target, places);
        pairs.next().is_none().then_some(Obstacle::CrossLines)
    }

    /// The cross-lines that must have a target's digit outside the band.
    pub(super) fn other_lines(&self, target: usize) -> [House; 2] {
        [self.cross_lines[1 - target], self.cross_lines[2]]
    }

    /// The ways for them to have it.
    fn outer_pairs(
        &self,
        target: usize,
        places: CellSet,
    ) -> impl Iterator<Item = (Cell, Cell)> + use<> {
        let rules = self.rules;
        let [first, second] =
            self.other_lines(target).map(|line| (places & rules.cells(line)) - self.band);
        first.iter().flat_map(move |a| (second - rules.peers(a)).iter().map(move |b| (a, b)))
    }

    /// The position without the candidates that clash with a case.
    fn supposing(&self, position: &Position, case: &Case) -> Position {
        let cells = self.base.into_iter().chain(self.targets);
        let mut position = position.clone();
        for (cell, digit) in cells.zip(case.in_base.into_iter().chain(case.in_targets)) {
            position.eliminate_all(&position.rules().rivals(Candidate::new(cell, digit)));
        }
        position
    }

    /// Visits what else a case removes, each time with the truths that show it.
    fn consequences(
        &self,
        supposed: &Position,
        case: &Case,
        mut visit: impl FnMut(&[Truth], CandidateSet),
    ) {
        let (rules, possible) = (supposed.rules(), supposed.possible());
        for (target, digit) in case.in_targets.into_iter().enumerate() {
            let pairs = self.outer_pairs(target, possible[digit]);
            let seen =
                pairs.fold(CellSet::ALL, |seen, (a, b)| seen & (rules.peers(a) | rules.peers(b)));
            let lines = self.other_lines(target).map(|line| Truth::House(digit, line));
            visit(&lines, CandidateSet::of_digit(digit, seen));

            let mirror = self.mirror(target);
            let in_mirror = Truth::House(digit, rules.block(self.targets[1 - target]));
            let clashes = (possible[digit] & mirror)
                .iter()
                .map(|cell| rules.rivals(Candidate::new(cell, digit)));
            visit(&[in_mirror], clashes.fold(CandidateSet::ALL, |all, rivals| all & rivals));

            for (lodger, house) in self.lodgers(supposed, target) {
                let rest = CandidateSet::product(!DigitSet::of(digit).with(lodger), mirror);
                visit(&[in_mirror, Truth::House(lodger, house)], rest);
            }
        }
    }

    /// The other digits that a house has only in a target's mirror cells, which they fill up.
    pub(super) fn lodgers(
        &self,
        position: &Position,
        target: usize,
    ) -> impl Iterator<Item = (Digit, House)> {
        let mirror = self.mirror(target);
        let strangers = position.candidates_in(mirror) - self.digits;
        position.rules().common_houses(mirror).iter().filter_map(move |house| {
            Some((
                (strangers - position.candidates_in(position.rules().cells(house) - mirror))
                    .first()?,
                house,
            ))
        })
    }

    /// The candidates that every open case removes. With no such case the position has no solution,
    /// and the exocet says no more than any other would.
    pub(super) fn victims(&self, position: &Position) -> CandidateSet {
        let removed_by = |case| {
            let supposed = self.supposing(position, &case);
            let mut removed = *position.marks() - *supposed.marks();
            self.consequences(&supposed, &case, |_, more| removed |= more);
            removed
        };
        let shared = self.open_cases(position).map(removed_by).reduce(|a, b| a & b);
        shared.unwrap_or_else(|| self.strangers()) & *position.marks()
    }

    /// Splits over the base cells. For each filling, one count confines the targets to its digits.
    pub(super) fn derivation(&self, position: &Position) -> Vec<Inference> {
        let victims = self.victims(position);
        let [first, second] = self.base;
        let mut lines = vec![Inference::Split(Truth::Cell(first))];
        for a in position.candidates(first) {
            lines.extend([
                Inference::Case(Candidate::new(first, a)),
                Inference::Split(Truth::Cell(second)),
            ]);
            for b in position.candidates(second).without(a) {
                lines.extend([
                    Inference::Case(Candidate::new(second, b)),
                    self.count(&[a, b], &self.targets),
                ]);
                if self.is_extended {
                    lines.extend(self.split_targets(position, [a, b], &victims));
                }
            }
            lines.push(Inference::End);
        }
        lines.push(Inference::End);
        lines
    }

    /// The cross-lines' need of these base digits must fit into their covers and these targets.
    fn count(&self, digits: &[Digit], targets: &[Cell]) -> Inference {
        let (mut truths, mut links) = (Vec::new(), Vec::new());
        for &digit in digits {
            truths.extend(self.cross_lines.map(|line| Truth::House(digit, line)));
            links.extend(self.covers[digit.index()].iter().map(|house| Truth::House(digit, house)));
        }
        links.extend(targets.iter().copied().map(Truth::Cell));
        Inference::Count { truths, links }
    }

    fn split_targets(
        &self,
        position: &Position,
        [a, b]: [Digit; 2],
        victims: &CandidateSet,
    ) -> Vec<Inference> {
        let [first, second] = self.targets;
        let mut lines = vec![Inference::Split(Truth::Cell(first))];
        for in_targets @ [x, y] in [[a, b], [b, a]] {
            if position.candidates(first).contains(x) {
                lines.extend([
                    Inference::Case(Candidate::new(first, x)),
                    self.count(&[y], &[second]),
                    Inference::Force(Truth::Cell(second)),
                ]);
                if position.candidates(second).contains(y) {
                    lines.extend(self.finish_case(
                        position,
                        &Case { in_base: [a, b], in_targets },
                        victims,
                    ));
                }
            }
        }
        lines.push(Inference::End);
        lines
    }

    /// Removes the victims in an open case, and reaches a contradiction in any other.
    fn finish_case(
        &self,
        position: &Position,
        case: &Case,
        victims: &CandidateSet,
    ) -> Vec<Inference> {
        let supposed = self.supposing(position, case);
        let removing = |truths: &[Truth], candidates| {
            let argument = Argument::from_truths(truths.iter().copied());
            prove(&supposed, argument, &Conclusions::eliminate(candidates)).derivation
        };
        if let Some(target) = self.blocked_target(position, case) {
            let digit = case.in_targets[target];
            let [one, other] = self.other_lines(target);
            let truths = [one, other, position.rules().block(self.targets[1 - target])]
                .map(|house| Truth::House(digit, house));
            return removing(&truths, Candidate::new(self.targets[target], digit).into());
        }
        let (mut lines, mut left) = (Vec::new(), *victims & *supposed.marks());
        self.consequences(&supposed, case, |truths, removed| {
            if removed.intersects(&left) {
                lines.extend(removing(truths, removed & left));
                left -= removed;
            }
        });
        lines
    }
}
