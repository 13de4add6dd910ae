//! Nodes with their strong and weak links, as tables of bits.

use kitewing_grid::Layout;

use super::bits::{Id, Rows};
use super::link::Strong;
use crate::techniques::prelude::*;

/// Which weak links a graph has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Weak {
    /// Those within a digit, to nodes that have a strong link to go on by.
    InHouses,
    /// Those within a digit or a cell, to such nodes.
    InHousesAndCells,
    /// All, also to the candidates where a chain must stop.
    All,
}

/// The candidates come first among the nodes, then the groups.
pub(super) struct Graph {
    pub nodes: Vec<Node>,
    pub candidates: Vec<Candidate>,
    ids: [Id; Candidate::COUNT],
    links: Vec<([Id; 2], Strong)>,
    pub strong: Rows,
    /// The strong links of the kind that the search is about, if it is about one.
    pub special: Option<Rows>,
    pub weak: Rows,
}

impl Graph {
    /// A graph over the candidates of some digits. Where two links join the same nodes, the earlier counts.
    pub fn new(
        position: &Position,
        digits: DigitSet,
        weak: Weak,
        ordinary: impl Iterator<Item = Strong>,
        special: Option<Vec<Strong>>,
    ) -> Self {
        let marks = *position.marks() & CandidateSet::product(digits, CellSet::ALL);
        let candidates: Vec<Candidate> = marks.iter().collect();
        let mut ids = [0; Candidate::COUNT];
        candidates.iter().zip(0..).for_each(|(candidate, id)| ids[candidate.index()] = id);
        let mut numbering = Numbering {
            nodes: candidates.iter().map(|&candidate| candidate.into()).collect(),
            ids: &ids,
            groups: Default::default(),
        };

        let mut number = |link: Strong| ([numbering.id(link.from), numbering.id(link.to)], link);
        let mut links: Vec<_> = ordinary.map(&mut number).collect();
        let ordinary_count = links.len();
        links.extend(special.iter().flatten().copied().map(number));

        let Numbering { nodes, groups, .. } = numbering;
        let table = || Rows::new(nodes.len(), nodes.len());
        let mut graph = Self {
            strong: table(),
            special: special.map(|_| table()),
            weak: table(),
            nodes,
            candidates,
            ids,
            links,
        };
        let linked = graph.add_strong_links(ordinary_count);
        graph.add_weak_links(
            position.layout(),
            &marks,
            if weak == Weak::All { &marks } else { &linked },
            weak != Weak::InHouses,
        );
        graph.add_group_links(position, &groups);
        graph
    }

    pub fn id(&self, candidate: Candidate) -> Id {
        self.ids[candidate.index()]
    }

    pub fn node(&self, id: Id) -> Node {
        self.nodes[usize::from(id)]
    }

    /// The candidate that a node is, unless it is a group.
    pub fn candidate(&self, id: Id) -> Option<Candidate> {
        self.candidates.get(usize::from(id)).copied()
    }

    /// The strong links that join the first and second of these nodes, the third and fourth, and so on.
    pub fn links_along(&self, path: &[Id]) -> Vec<Strong> {
        let link = |&[from, to]: &[Id; 2]| {
            let &(ends, link) =
                self.links.iter().find(|(ends, _)| *ends == [from, to] || *ends == [to, from])?;
            Some(if ends[0] == from { link } else { link.reversed() })
        };
        path.as_chunks().0.iter().filter_map(link).collect()
    }

    /// Returns the candidates that have a strong link.
    fn add_strong_links(&mut self, ordinary_count: usize) -> CandidateSet {
        let mut linked = CandidateSet::EMPTY;
        for (index, &([a, b], _)) in self.links.iter().enumerate() {
            if self.strong.contains(a, b) {
                continue;
            }
            for (from, to) in [(a, b), (b, a)] {
                self.strong.insert(from, to);
                if let Some(special) = self.special.as_mut().filter(|_| index >= ordinary_count) {
                    special.insert(from, to);
                }
                self.candidate(from).into_iter().for_each(|candidate| linked.insert(candidate));
            }
        }
        linked
    }

    fn add_weak_links(
        &mut self,
        layout: Layout,
        marks: &CandidateSet,
        ends: &CandidateSet,
        in_cells: bool,
    ) {
        let mut digits_in = [DigitSet::EMPTY; 81];
        if in_cells {
            marks
                .iter()
                .for_each(|candidate| digits_in[candidate.cell.index()].insert(candidate.digit));
        }
        for end @ Candidate { cell, digit } in ends.iter() {
            let in_houses =
                (marks[digit] & layout.peers(cell)).iter().map(|peer| Candidate::new(peer, digit));
            let in_cell = digits_in[cell.index()]
                .without(digit)
                .iter()
                .map(|other| Candidate::new(cell, other));
            in_houses
                .chain(in_cell)
                .for_each(|rival| self.weak.insert(self.id(rival), self.id(end)));
        }
    }

    fn add_group_links(&mut self, position: &Position, groups: &[Vec<(CellSet, Id)>; 9]) {
        for (digit, groups) in Digit::all().zip(groups) {
            for &(cells, id) in groups {
                let seen = position.layout().common_peers(cells) & position.places(digit);
                for cell in seen {
                    let rival = self.id(Candidate::new(cell, digit));
                    self.weak.insert(id, rival);
                    self.weak.insert(rival, id);
                }
                if seen.len() > 1 {
                    groups
                        .iter()
                        .filter(|(other, _)| other.is_subset(seen))
                        .for_each(|&(_, other)| self.weak.insert(id, other));
                }
            }
        }
    }
}

/// Gives each group one id, however many links it ends.
struct Numbering<'a> {
    nodes: Vec<Node>,
    ids: &'a [Id; Candidate::COUNT],
    groups: [Vec<(CellSet, Id)>; 9],
}

impl Numbering<'_> {
    fn id(&mut self, node: Node) -> Id {
        if let Some(cell) = node.cells.single() {
            return self.ids[Candidate::new(cell, node.digit).index()];
        }
        let groups = &mut self.groups[node.digit.index()];
        let place =
            groups.binary_search_by_key(&node.cells, |&(cells, _)| cells).unwrap_or_else(|place| {
                groups.insert(place, (node.cells, self.nodes.len() as Id));
                self.nodes.push(node);
                place
            });
        groups[place].1
    }
}
