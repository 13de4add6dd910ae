//! What every fish has: base houses, cover houses, fins and victims.

use kitewing_proof::Inference;

use crate::techniques::prelude::*;

/// How freely a fish mixes its houses. Diagonals and windows count as boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Rows on one side, columns on the other.
    Basic,
    /// The same, with boxes on either side.
    Franken,
    /// Anything else.
    Mutant,
}

/// The two ways to take lines as base and cover.
pub(super) const ORIENTATIONS: [(HouseSet, HouseSet); 2] =
    [(HouseSet::ROWS, HouseSet::COLUMNS), (HouseSet::COLUMNS, HouseSet::ROWS)];

/// Equally many base and cover houses of one digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Fish {
    pub rules: kitewing_grid::RulesRef,
    pub digit: Digit,
    pub base: HouseSet,
    pub cover: HouseSet,
    /// The digit's places in the base houses.
    pub body: CellSet,
    /// The places that spoil the count: those in no cover house, and the endo-fins.
    pub fins: CellSet,
    /// The places in two base houses, which would serve both.
    pub endo_fins: CellSet,
    /// The places that the fish removes.
    pub victims: CellSet,
}

impl Fish {
    pub fn new(position: &Position, digit: Digit, base: HouseSet, cover: HouseSet) -> Self {
        let (rules, places) = (position.rules(), position.places(digit));
        let (body, endo_fins) = once_and_twice(rules, base, places);
        let (covered, covered_twice) = once_and_twice(rules, cover, places);
        let fins = (body - covered) | endo_fins;
        let victims = ((covered - body) | covered_twice) & rules.common_peers(fins);
        Self { rules: rules.clone(), digit, base, cover, body, fins, endo_fins, victims }
    }

    pub fn kind(&self) -> Kind {
        let is_oriented =
            |&(along, across)| !self.base.intersects(across) && !self.cover.intersects(along);
        if !ORIENTATIONS.iter().any(is_oriented) {
            Kind::Mutant
        } else if (self.base | self.cover).is_subset(HouseSet::LINES) {
            Kind::Basic
        } else {
            Kind::Franken
        }
    }

    /// The victims that are part of the fish itself: they lie in two cover houses.
    pub fn cannibals(&self) -> CellSet {
        self.victims & self.body
    }

    /// Whether some base house would be down to one place, or none, without the fins.
    pub fn is_sashimi(&self) -> bool {
        self.base.iter().any(|house| ((self.body - self.fins) & self.rules.cells(house)).len() < 2)
    }

    pub fn conclusions(&self) -> Conclusions {
        Conclusions::eliminate_digit(self.digit, self.victims)
    }

    /// The base houses must fit into these.
    pub fn count(&self, links: HouseSet) -> Inference {
        let sets = |houses: HouseSet| houses.iter().map(|house| Truth::House(self.digit, house));
        Inference::Count { truths: sets(self.base).collect(), links: sets(links).collect() }
    }

    /// One count where that is enough, and otherwise one for each victim, once it has removed the fins.
    pub fn argue(&self) -> Argument {
        if self.fins.is_empty() {
            return Argument::derived([self.count(self.cover)]);
        }
        let fin_house = (self.rules.common_houses(self.fins | self.victims) - self.cover).first();
        if let Some(house) = fin_house.filter(|_| self.endo_fins.is_empty()) {
            return Argument::derived([self.count(self.cover.with(house))]);
        }
        Argument::derived(self.victims.iter().flat_map(|cell| {
            let victim = Candidate::new(cell, self.digit);
            [Inference::Assume(victim.on()), self.count(self.cover), Inference::End]
        }))
    }
}

/// The places that lie in at least one of the houses, and those in at least two.
fn once_and_twice(rules: &Rules, houses: HouseSet, places: CellSet) -> (CellSet, CellSet) {
    houses.iter().fold((CellSet::EMPTY, CellSet::EMPTY), |(once, twice), house| {
        let inside = places & rules.cells(house);
        (once | inside, twice | (once & inside))
    })
}
