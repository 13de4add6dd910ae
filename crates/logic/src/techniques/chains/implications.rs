//! One-way chains, for techniques that go through cases: "if this is true, that is false".

use std::cell::OnceCell;

use kitewing_grid::Claim;

use super::closure::Closure;
use super::eureka;
use super::graph::{Graph, Id, Weak};
use super::link::{self, Strong, is_false, is_true};
use super::spread::Spread;
use crate::techniques::prelude::*;
use crate::view::Move;
use crate::words::joined;

/// Which candidates switch which others off, along chains of plain and grouped links.
///
/// Every candidate that it is asked about must be on the board.
pub(crate) struct Implications {
    graph: Graph,
    closure: Closure,
    switched_off: Vec<OnceCell<CandidateSet>>,
}

impl Implications {
    pub fn new(cx: &Context<'_>) -> Self {
        let graph = cx.links().strong_part().completed(cx.position, Weak::All);
        Self {
            switched_off: vec![OnceCell::new(); graph.candidates.len()],
            closure: Closure::complete(&graph),
            graph,
        }
    }

    /// The candidates that are false if this one is true. The relation is symmetric: they are also
    /// the candidates that switch this one off.
    pub fn switched_off_by(&self, candidate: Candidate) -> &CandidateSet {
        self.switched_off[usize::from(self.graph.id(candidate))]
            .get_or_init(|| self.switched_off_by_each([candidate].into_iter()).collect())
    }

    /// The candidates that are false whichever of these is true.
    pub fn switched_off_by_each(
        &self,
        cases: impl Iterator<Item = Candidate> + Clone,
    ) -> impl Iterator<Item = Candidate> {
        self.candidates(self.closure.implying(cases.map(|case| self.graph.id(case)), None))
    }

    /// The other candidates that are false whether this one is true or false.
    pub fn switched_off_either_way(&self, candidate: Candidate) -> impl Iterator<Item = Candidate> {
        let id = self.graph.id(candidate);
        self.candidates(
            self.closure.implying([id].into_iter(), Some(id)).filter(move |&other| other != id),
        )
    }

    /// The cheapest chains that switch off one target, as far as they add less than `room` to a price.
    pub fn against(&self, target: Candidate, room: u32) -> Against<'_> {
        let mut spread = Spread::new(&self.graph, usize::MAX, self.graph.id(target));
        while spread.advance(room).is_some() {}
        Against { implications: self, target, spread }
    }

    fn candidates(&self, ids: impl Iterator<Item = Id>) -> impl Iterator<Item = Candidate> {
        ids.map(|id| self.graph.candidates[usize::from(id)])
    }
}

/// All the cheapest chains that end by switching one target off.
pub(crate) struct Against<'a> {
    implications: &'a Implications,
    target: Candidate,
    spread: Spread<'a>,
}

impl Against<'_> {
    pub fn target(&self) -> Candidate {
        self.target
    }

    /// What the chain from a case that switches the target off adds to a price, at the least.
    pub fn share(&self, case: Claim) -> u32 {
        let id = self.implications.graph.id(case.candidate);
        if case.holds { self.spread.off_price(id) } else { self.spread.on_price(id) }
    }

    /// The chain from a case that switches the target off.
    pub fn branch(&self, case: Claim) -> Branch {
        let id = self.implications.graph.id(case.candidate);
        let path: Vec<Id> = if case.holds {
            self.spread.back_from_off(id).collect()
        } else {
            self.spread.back_from_on(id).collect()
        };
        Branch { case, links: self.implications.graph.links_along(&path) }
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

    /// The nodes of the links, in order.
    pub fn nodes(&self) -> impl Iterator<Item = Node> {
        self.links.iter().flat_map(|link| [link.from, link.to])
    }

    /// The candidates that the last node removes.
    pub fn victims(&self, position: &Position) -> CandidateSet {
        link::rivals(self.last(), position.rules()) & *position.marks()
    }

    /// The truths of the links.
    pub fn argument(&self) -> Argument {
        link::argument(&self.links)
    }

    pub fn price(&self, position: &Position) -> Price {
        link::price(&self.links, position)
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
    pub fn notation(&self, position: &Position) -> String {
        eureka::chain(position, self.case.holds.then_some(self.case.candidate.into()), &self.links)
    }

    /// Draws each branch, and tells it in one paragraph.
    pub fn draw_all(
        branches: &[Self],
        mut view: View,
        position: &Position,
        victims: &CandidateSet,
    ) -> (View, Vec<String>) {
        for (index, branch) in branches.iter().enumerate() {
            view = branch.draw(view, position, index, victims);
        }
        let told = |index| {
            joined(view.walk.iter().filter(|step| step.branch == index).map(|step| &step.text), " ")
        };
        let paragraphs = (0..branches.len()).map(told).collect();
        (view, paragraphs)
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
                on: public::candidates(on),
                links: Vec::new(),
                ..Move::default()
            });
        }
        view = link::draw(view, position, branch, self.case.holds.then_some(case), &self.links);
        let first_line = view.links.len();
        view = victims.iter().fold(view, |view, victim| view.weak(self.last(), victim));
        let mut causes =
            victims.iter().map(|it| link::by_clue(position.rules(), self.last(), it.into()));
        let cause = causes.find(|it| !it.is_empty()).unwrap_or_default();
        let text = format!(
            "Then{cause} {}.",
            and(victims.iter_by_cell().map(|victim| is_false(victim.into())))
        );
        view.walk.push(Move {
            text,
            branch,
            off: public::candidates(victims.iter()),
            links: (first_line..view.links.len()).collect(),
            ..Move::default()
        });
        view
    }
}
