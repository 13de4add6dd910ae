//! The ways to meet a fact, one by one.

use std::collections::BTreeMap;

use kitewing_grid::{State, Test};

use super::fact::Fact;
use crate::techniques::prelude::*;
use crate::words::joined;

/// A person can go through the ways of so many cells, if their candidates allow no more choices.
const FEW_CELLS: usize = 5;
const FEW_CHOICES: usize = 3000;
/// The most to try for the sake of a list, and the most that is listed.
const MOST_TRIES: usize = 100_000;
const MOST_LISTED: usize = 16;

/// Goes through the fillings of a fact's cells.
struct Walk<'a, F> {
    position: &'a Position,
    fact: &'a Fact,
    /// For a clue that is no sum, also its filled cells.
    cells: Vec<Cell>,
    test: Option<&'a Test>,
    /// Whether clashes count, as they do where the ways are few.
    is_exact: bool,
    digits: Vec<Digit>,
    tries: usize,
    visit: F,
}

impl Fact {
    pub(super) fn has_few_ways(&self, position: &Position) -> bool {
        let choices = self.cells.iter().map(|cell| position.candidates(cell).len());
        self.cells.len() <= FEW_CELLS && choices.product::<usize>() <= FEW_CHOICES
    }

    /// Visits each filling, and gives the number of tries unless it gave up.
    pub(super) fn each_way(
        &self,
        position: &Position,
        visit: impl FnMut(&[Cell], &[Digit]),
    ) -> Option<usize> {
        let constraint = self.source(position.rules()).map(|it| it.1).filter(|_| !self.is_sum());
        let mut walk = Walk {
            position,
            fact: self,
            cells: constraint.map_or_else(|| self.cells.iter().collect(), |it| it.cells.clone()),
            test: constraint.map(|it| &it.test),
            is_exact: self.has_few_ways(position),
            digits: Vec::new(),
            tries: 0,
            visit,
        };
        walk.extend(State::default(), 0)?;
        Some(walk.tries)
    }

    /// A sentence that counts the ways, and lines that list them as far as that helps.
    pub(super) fn ways_in_words(&self, position: &Position) -> (String, Vec<String>) {
        let gist = self.source(position.rules()).and_then(|(clue, _)| clue.rule.gist);
        let (mut whole, mut count) = (Vec::new(), 0);
        let mut gists: BTreeMap<u16, Vec<CellSet>> = BTreeMap::new();
        let tries = self.each_way(position, |cells, digits| {
            count += 1;
            let placed =
                || cells.iter().zip(digits).map(|(&cell, &digit)| Candidate::new(cell, digit));
            if count <= MOST_LISTED {
                whole.push(joined(
                    placed().filter(|it| self.cells.contains(it.cell)).map(Candidate::on),
                    ", ",
                ));
            }
            let chosen = gist.map_or(u128::MAX, |gist| (gist.cells)(digits));
            let chosen =
                placed().enumerate().filter(|(index, _)| chosen >> index & 1 == 1).map(|it| it.1);
            let (set, place) = chosen.fold((DigitSet::EMPTY, CellSet::EMPTY), |all, it| {
                (all.0.with(it.digit), all.1.with(it.cell))
            });
            let places = gists.entry(!set.bits().reverse_bits()).or_default();
            places.extend((!places.contains(&place)).then_some(place));
        });
        let sets = || {
            gists.iter().map(|(key, places)| (DigitSet::from_bits((!key).reverse_bits()), places))
        };
        let named =
            |set: DigitSet| if set.is_empty() { "nothing".to_owned() } else { set.braced() };
        match gist {
            _ if tries.is_none() => ("Many ways are left to meet it.".to_owned(), Vec::new()),
            _ if count == 1 => ("One way is left to meet it:".to_owned(), whole),
            _ if count <= if gist.is_some() { 4 } else { MOST_LISTED } => {
                (format!("These {count} ways are left to meet it:"), whole)
            }
            Some(gist) if gists.values().map(Vec::len).sum::<usize>() <= MOST_LISTED => {
                let line = |(set, places): (DigitSet, &Vec<CellSet>)| match set.is_empty() {
                    true => named(set),
                    false => format!("{} in {}", named(set), or(places)),
                };
                (format!("The digits {} can only be:", gist.phrase), sets().map(line).collect())
            }
            // Sets would hide which side of a sum a digit is on, and that it may repeat.
            _ if gists.len() <= MOST_LISTED && (!self.is_sum() || self.sets.is_some()) => {
                let (which, sets) = (
                    gist.map_or("of these cells", |it| it.phrase),
                    or(sets().map(|it| named(it.0))),
                );
                (
                    format!("In the {count} ways to meet it, the digits {which} are {sets}."),
                    Vec::new(),
                )
            }
            _ => (format!("{count} ways are left to meet it."), Vec::new()),
        }
    }
}

impl<F: FnMut(&[Cell], &[Digit])> Walk<'_, F> {
    fn extend(&mut self, state: State, sum: i32) -> Option<()> {
        let (index, rules) = (self.digits.len(), self.position.rules());
        let Some(&cell) = self.cells.get(index) else {
            let is_met = match self.test {
                Some(test @ Test::Sets(_)) => test.accepts(&self.digits),
                _ => sum == self.fact.total,
            };
            if is_met {
                (self.visit)(&self.cells, &self.digits);
            }
            return Some(());
        };
        self.tries = Some(self.tries + 1).filter(|&it| it < MOST_TRIES)?;
        let mut choices = self.position.digits(cell);
        for (&other, &digit) in self.cells.iter().zip(&self.digits) {
            choices -= if rules.sees(other, cell) { digit.into() } else { DigitSet::EMPTY };
            let relations = if self.is_exact { rules.relations_from(other) } else { &[] };
            relations
                .iter()
                .filter(|it| it.to == cell)
                .for_each(|it| choices &= it.partners(digit.into()));
        }
        for digit in choices {
            let next = match self.test {
                Some(Test::Fit(automaton)) => automaton.step(state, index, digit),
                _ => Some(state),
            };
            let Some(next) = next else { continue };
            let weight = self.fact.terms.get(index).map_or(0, |it| it.1);
            self.digits.push(digit);
            self.extend(next, sum + weight * i32::from(digit.get()))?;
            self.digits.pop();
        }
        Some(())
    }
}
