//! One-way chains, for techniques that go through cases: "if this is true, that is false".

use std::cell::OnceCell;

use kitewing_grid::Claim;

use super::bits::{Id, Rows};
use super::graph::{Graph, Weak};
use super::link::{self, Strong, is_false, is_true};
use super::sources;
use super::spread::Spread;
use crate::techniques::prelude::*;
use crate::view::Move;

/// Which candidates switch which others off, along chains of plain and grouped links.
pub(crate) struct Implications {
    graph: Graph,
    switched_off: Vec<OnceCell<CandidateSet>>,
}

impl Implications {
    pub fn new(cx: &Context<'_>) -> Self {
        let graph = Graph::new(
            cx.position,
            DigitSet::ALL,
            Weak::All,
            sources::plain(cx).chain(sources::grouped(cx)),
            None,
        );
        Self { switched_off: vec![OnceCell::new(); graph.candidates.len()], graph }
    }

    /// The candidates that are false if this one, which must be on the board, is true. The relation
    /// is symmetric: they are also the candidates that switch this one off.
    pub fn switched_off_by(&self, candidate: Candidate) -> &CandidateSet {
        self.switched_off[usize::from(self.graph.id(candidate))]
            .get_or_init(|| self.against(candidate).switched_off())
    }

    /// The shortest chains that switch off one target, which must be on the board.
    pub fn against(&self, target: Candidate) -> Against<'_> {
        let mut against = Against { graph: &self.graph, spread: Spread::new(&self.graph), target };
        against.aim_at(target);
        against
    }

    /// Visits targets in turn. `visit` says whether the target has proved safe, and then so has
    /// every candidate that it implies, as such a candidate switches off no more than it does.
    pub fn for_each_target(
        &self,
        cx: &Context<'_>,
        targets: &CandidateSet,
        mut visit: impl FnMut(&Against<'_>) -> bool,
    ) -> Flow {
        let Some(first) = targets.iter().next() else { return Continue(()) };
        let (mut against, mut safe) = (self.against(first), Rows::new(1, self.graph.nodes.len()));
        for target in targets.iter() {
            if !safe.contains(0, self.graph.id(target)) {
                against.aim_at(target);
                cx.spend(against.spread.off().len() as u64)?;
                if visit(&against) {
                    against.spread.add_on_to(&mut safe);
                }
            }
        }
        Continue(())
    }
}

/// All the shortest chains that end by switching one target off.
pub(crate) struct Against<'a> {
    graph: &'a Graph,
    spread: Spread<'a>,
    target: Candidate,
}

impl Against<'_> {
    fn aim_at(&mut self, target: Candidate) {
        self.target = target;
        self.spread.start(self.graph.id(target));
        while self.spread.advance().is_some() {}
    }

    pub fn target(&self) -> Candidate {
        self.target
    }

    /// The candidates that, if true, switch the target off.
    pub fn switched_off(&self) -> CandidateSet {
        self.spread.off().iter().filter_map(|&id| self.graph.candidate(id)).collect()
    }

    /// Whether a candidate, if false, switches the target off.
    pub fn is_needed(&self, candidate: Candidate) -> bool {
        candidate != self.target && self.spread.is_on(self.graph.id(candidate))
    }

    /// The number of strong links in the chain from a case that switches the target off.
    pub fn length(&self, case: Claim) -> u32 {
        let id = self.graph.id(case.candidate);
        if case.holds {
            self.spread.depth(id)
        } else {
            self.spread.back_from_on(id).count() as u32 / 2
        }
    }

    /// The chain from a case that switches the target off.
    pub fn branch(&self, case: Claim) -> Branch {
        let id = self.graph.id(case.candidate);
        let path: Vec<Id> = if case.holds {
            self.spread.back_from_off(id).collect()
        } else {
            self.spread.back_from_on(id).collect()
        };
        Branch { case, links: self.graph.links_along(&path) }
    }
}

/// A case, and the chain by which it makes one last node true.
#[derive(Clone, Debug)]
pub(crate) struct Branch {
    pub case: Claim,
    /// None if the case is itself the last node.
    pub links: Vec<Strong>,
}

impl Branch {
    fn last(&self) -> Node {
        self.links.last().map_or(self.case.candidate.into(), |link| link.to)
    }

    /// The candidates that the last node removes.
    pub fn victims(&self, position: &Position) -> CandidateSet {
        link::rivals(self.last(), position.layout()) & *position.marks()
    }

    /// The truths of the links.
    pub fn argument(&self) -> Argument {
        link::argument(&self.links)
    }

    /// The cells of the case and the links.
    pub fn cells(&self) -> CellSet {
        self.links
            .iter()
            .map(|link| link.cells())
            .collect::<CellSet>()
            .with(self.case.candidate.cell)
    }

    /// Eureka notation, from the case to the last node.
    pub fn notation(&self) -> String {
        let case = Node::from(self.case.candidate);
        match (self.case.holds, self.links.is_empty()) {
            (true, true) => case.to_string(),
            (true, false) => format!("{case} - {}", link::eureka(&self.links)),
            (false, _) => link::eureka(&self.links),
        }
    }

    /// Adds the branch to a view and its walk, up to the removal of `victims`.
    pub fn draw(
        &self,
        mut view: View,
        position: &Position,
        branch: usize,
        victims: &CandidateSet,
    ) -> View {
        let case = Node::from(self.case.candidate);
        if self.case.holds {
            let (text, on) = (format!("Suppose {}.", is_true(case)), vec![self.case.candidate]);
            view.walk.push(Move {
                text,
                branch,
                on,
                links: view.links.len()..view.links.len(),
                ..Move::default()
            });
        }
        view = link::draw(view, position, branch, self.case.holds.then_some(case), &self.links);
        let first_line = view.links.len();
        view = victims.iter().fold(view, |view, victim| view.weak(self.last(), victim));
        let text =
            format!("Then {}.", and(victims.iter_by_cell().map(|victim| is_false(victim.into()))));
        view.walk.push(Move {
            text,
            branch,
            off: victims.iter().collect(),
            links: first_line..view.links.len(),
            ..Move::default()
        });
        view
    }
}
