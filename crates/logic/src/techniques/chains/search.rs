//! The one search behind every alternating chain.
//!
//! A chain removes a candidate exactly when that candidate, if true, would switch off both ends of
//! some strong link. So the search spreads from each candidate, and joins the two ways back.

use super::bits::{Id, Rows};
use super::chain::{Chain, Style};
use super::graph::Graph;
use super::spread::Spread;
use crate::techniques::prelude::*;

/// A chain's cost counts its strong links first, and then the cells of its nodes.
const LINK_COST: u32 = 1 << 10;

/// Offers, for each wanted candidate, the shortest chain that removes it and repeats no node.
pub(super) fn find(cx: &Context<'_>, sink: &mut Sink<'_>, graph: &Graph, style: Style) -> Flow {
    let mut search = Search {
        cx,
        graph,
        style,
        spread: Spread::new(graph),
        partners: Vec::new(),
        path: Vec::new(),
    };
    let mut safe = Rows::new(1, graph.nodes.len());
    for (&target, id) in graph.candidates.iter().zip(0..) {
        if safe.contains(0, id) || !sink.wanted().contains(target) {
            continue;
        }
        search.spread.start(id);
        match search.run(sink, target)? {
            // Whatever a safe candidate implies is safe too, or its chain would lead back.
            Verdict::Safe => search.spread.add_on_to(&mut safe),
            Verdict::Tangled => search.run_from_each_rival(sink, target)?,
            Verdict::Settled => {}
        }
    }
    Continue(())
}

enum Verdict {
    /// No chain removes the candidate.
    Safe,
    /// The ways back all ran into each other, or were too short.
    Tangled,
    /// A chain was offered, or none can be short enough.
    Settled,
}

struct Search<'a> {
    cx: &'a Context<'a>,
    graph: &'a Graph,
    style: Style,
    spread: Spread<'a>,
    partners: Vec<Id>,
    path: Vec<Id>,
}

impl Search<'_> {
    fn run(&mut self, sink: &mut Sink<'_>, target: Candidate) -> Flow<Verdict> {
        let links = self.graph.special.as_ref().unwrap_or(&self.graph.strong);
        let mut verdict = Verdict::Safe;
        while let Some(near) = self.spread.advance() {
            // Any link will do for the join, so one in the middle does; a special one may lie at an end.
            let depth = self.spread.depth(near);
            let fewest_links = if self.graph.special.is_some() { depth + 1 } else { 2 * depth };
            if fewest_links * LINK_COST >= sink.bound_for(target) {
                verdict = Verdict::Settled;
                break;
            }
            self.spread.off_neighbours(links, near, |far| self.partners.push(far));
            while let Some(far) = self.partners.pop() {
                verdict = Verdict::Tangled;
                self.offer(sink, target, near, far);
            }
        }
        self.cx.spend(self.spread.off().len() as u64)?;
        Continue(if sink.bound_for(target) < u32::MAX && matches!(verdict, Verdict::Tangled) {
            Verdict::Settled
        } else {
            verdict
        })
    }

    /// A tangle can hide a clean chain. Spreading from one end at a time brings it out.
    fn run_from_each_rival(&mut self, sink: &mut Sink<'_>, target: Candidate) -> Flow {
        let id = self.graph.id(target);
        self.spread.start(id);
        for rival in self.spread.off().to_vec() {
            self.spread.start(id);
            self.spread.narrow_to(rival);
            self.run(sink, target)?;
        }
        Continue(())
    }

    fn offer(&mut self, sink: &mut Sink<'_>, target: Candidate, near: Id, far: Id) {
        let links = self.spread.depth(near) + self.spread.depth(far) + 1;
        if links < self.style.fewest_links() || links * LINK_COST >= sink.bound_for(target) {
            return;
        }
        self.path.clear();
        self.path.extend(self.spread.back_from_off(far));
        self.path.reverse();
        self.path.extend([far, near]);
        self.path.extend(self.spread.back_from_off(near));
        let cells: usize = self.path.iter().map(|&id| self.graph.node(id).cells.len()).sum();
        let cost = links * LINK_COST + cells as u32;
        if cost < sink.bound_for(target) && is_clean(&self.path, self.graph.id(target)) {
            let chain = Chain::new(self.graph.links_along(&self.path), self.style, self.cx.layout);
            sink.offer(cost, chain.conclusions(self.cx.position), || chain);
        }
    }
}

/// Whether a chain avoids its target and passes no node twice, though it may end where it began.
fn is_clean(path: &[Id], target: Id) -> bool {
    let open = if path.first() == path.last() { &path[1..] } else { path };
    open.iter().enumerate().all(|(index, &node)| node != target && !open[..index].contains(&node))
}
