//! All that some rules demand, in the forms that a [sweep](super::sweep) checks.

use std::collections::BTreeSet;

use arrayvec::ArrayVec;
use kitewing_grid::{Cell, CellSet, Constraint, Digit, DigitSet, Position, Rules, Test};

use super::automaton::Layers;
use super::sum::Run;
use super::{Equation, areas};

/// The most cells of an innie or outie that is worth watching.
const MOST_LEFT_OVER: usize = 7;

pub(super) type Cells = ArrayVec<Cell, 9>;

/// Cells that all differ, and hold one of a few sets between them: a house, a cage or a run.
pub(super) struct Group {
    pub cells: Cells,
    pub sets: Vec<DigitSet>,
    pub overlaps: Vec<Overlap>,
}

/// A house that shares several cells with a group.
pub(super) struct Overlap {
    /// The group's cells outside the house.
    pub own: Cells,
    /// The house's cells outside the group.
    pub others: Cells,
}

/// What one cell's digit allows in some others.
pub(super) struct Link {
    pub from: Cell,
    pub partners: [DigitSet; 9],
    pub to: Vec<Cell>,
}

/// Digits, which may repeat, times their weights.
pub(super) struct Sum {
    pub terms: Vec<(Cell, i16)>,
    pub total: i16,
    /// The same cells, if some see each other.
    pub runs: Vec<Run>,
}

#[derive(Default)]
pub(super) struct Network {
    pub houses: Vec<Group>,
    pub cages: Vec<Group>,
    pub links: Vec<Link>,
    pub sums: Vec<Sum>,
    pub automata: Vec<Layers>,
}

impl Network {
    /// The houses and the clues, for a position and all that follow from it.
    pub fn new(position: &Position) -> Self {
        let rules = position.rules();
        let house = |house| Group::new(rules.cells(house), vec![rules.digits()]);
        let mut network =
            Self { houses: rules.houses().iter().map(house).collect(), ..Self::default() };
        for Constraint { cells, test, .. } in rules.constraints() {
            match test {
                Test::Sum { weights, total } => {
                    let terms: Vec<_> =
                        cells.iter().copied().zip(weights.iter().copied()).collect();
                    network.add_sum(rules, &terms, *total);
                }
                Test::Sets(sets) => {
                    network.cages.push(Group::new(cells.iter().copied().collect(), sets.clone()));
                }
                Test::Fit(automaton) => {
                    network.automata.push(Layers::new(position, cells, automaton));
                }
            }
        }
        network.add_links(rules);
        network
    }

    /// The same, with what follows where they overlap, and with the innies and outies.
    pub fn thorough(position: &Position) -> Self {
        let mut network = Self::new(position);
        network
            .houses
            .iter_mut()
            .chain(&mut network.cages)
            .for_each(|it| it.find_overlaps(position.rules()));
        let own = network.sums.len();
        network.add_leftovers(position);
        // On these, runs take more time than they save.
        network.sums[own..].iter_mut().for_each(|it| it.runs.clear());
        network
    }

    /// The cells of each house, cage and sum, in the order of a sweep.
    pub fn areas(&self) -> impl Iterator<Item = CellSet> {
        let groups = self.houses.iter().chain(&self.cages);
        groups
            .map(|group| group.cells.iter().copied().collect())
            .chain(self.sums.iter().map(|sum| sum.terms.iter().map(|it| it.0).collect()))
    }

    pub fn add_sum(&mut self, rules: &Rules, terms: &[(Cell, i32)], total: i32) {
        match combinations(rules, terms, total) {
            Some(sets) => self.cages.push(Group::new(terms.iter().map(|it| it.0).collect(), sets)),
            None => {
                let runs = Some(Run::all(rules, terms))
                    .filter(|it| it.len() < terms.len())
                    .unwrap_or_default();
                let terms = terms.iter().map(|&(cell, weight)| (cell, weight as i16)).collect();
                // No clue has cells enough to make even this much.
                self.sums.push(Sum { terms, total: total.clamp(-10_000, 10_000) as i16, runs });
            }
        }
    }

    /// The relations, and the peers that share no group.
    fn add_links(&mut self, rules: &Rules) {
        let mut grouped = [CellSet::EMPTY; 81];
        for group in self.houses.iter().chain(&self.cages) {
            let cells: CellSet = group.cells.iter().copied().collect();
            cells.iter().for_each(|cell| grouped[cell.index()] |= cells);
        }
        let others = std::array::from_fn(|index| rules.digits().without(Digit::from_index(index)));
        for from in rules.grid() {
            let mut links: Vec<Link> = Vec::new();
            let relations = rules.relations_from(from).iter();
            let related: CellSet = relations.clone().map(|it| it.to).collect();
            let relations = relations.map(|it| {
                (it.to, std::array::from_fn(|index| it.partners(Digit::from_index(index).into())))
            });
            let peers = rules.peers(from) - grouped[from.index()] - related;
            for (to, partners) in relations.chain(peers.iter().map(|to| (to, others))) {
                match links.iter_mut().find(|link| link.partners == partners) {
                    Some(link) => link.to.push(to),
                    None => links.push(Link { from, partners, to: vec![to] }),
                }
            }
            self.links.append(&mut links);
        }
    }

    /// The innies and outies that are few enough to be worth watching.
    fn add_leftovers(&mut self, position: &Position) {
        let (rules, clues) = (position.rules(), Equation::of_clues(position));
        let mut known: BTreeSet<CellSet> = clues.iter().map(Equation::cells).collect();
        for houses in if clues.is_empty() { Vec::new() } else { areas(rules) } {
            for (_, rest) in Equation::of_houses(position, houses).leftovers(&clues) {
                if rest.cells().len() <= MOST_LEFT_OVER && known.insert(rest.cells()) {
                    self.add_sum(rules, &rest.terms(), rest.total);
                }
            }
        }
    }
}

impl Group {
    fn new(cells: CellSet, sets: Vec<DigitSet>) -> Self {
        Self { cells: cells.iter().collect(), sets, overlaps: Vec::new() }
    }

    fn find_overlaps(&mut self, rules: &Rules) {
        let cells: CellSet = self.cells.iter().copied().collect();
        let houses = rules.shared_houses(cells).iter().map(|house| rules.cells(house));
        let overlap = |house: CellSet| Overlap {
            own: (cells - house).iter().collect(),
            others: (house - cells).iter().collect(),
        };
        self.overlaps = houses.filter(|&house| house != cells).map(overlap).collect();
    }
}

/// The sets of digits that make a sum, if its cells have one weight and all see each other.
pub(super) fn combinations(
    rules: &Rules,
    terms: &[(Cell, i32)],
    total: i32,
) -> Option<Vec<DigitSet>> {
    let (cells, weight): (CellSet, _) = (terms.iter().map(|it| it.0).collect(), terms.first()?.1);
    let belongs = |&(cell, own): &(Cell, i32)| {
        own == weight && cells.without(cell).is_subset(rules.peers(cell))
    };
    let sets = || {
        rules
            .digits()
            .combinations(terms.len(), total / weight)
            .filter(|_| total % weight == 0)
            .collect()
    };
    (terms.len() <= rules.size() && terms.iter().all(belongs)).then(sets)
}
