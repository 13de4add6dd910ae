//! The one search behind every alternating chain.
//!
//! A chain removes a candidate exactly when that candidate, if true, would switch off both ends of
//! some strong link. So the search spreads from such a candidate, and joins the two ways back.

use super::chain::{Chain, Style};
use super::closure::Closure;
use super::graph::{Graph, Id};
use super::spread::Spread;
use crate::techniques::prelude::*;

/// A chain's cost counts its strong links first, and then the cells of its nodes.
const LINK_COST: u32 = 1 << 10;

pub(super) struct Search<'a> {
    pub cx: &'a Context<'a>,
    pub graph: &'a Graph,
    pub style: Style,
    /// A chain must use a strong link of at least this index.
    pub first_required: usize,
}

impl Search<'_> {
    /// Offers, for each wanted candidate, the shortest chain that removes it and repeats no node.
    pub fn run(&self, sink: &mut Sink<'_>) -> Flow {
        let graph = self.graph;
        if graph.strong.len() <= self.first_required {
            return Continue(());
        }
        let (mut closure, mut refuted) = (Closure::new(graph), Vec::new());
        // A candidate that first falls at some depth has no chain of less than twice as many links.
        for fewest_links in (0..).step_by(2) {
            if fewest_links * LINK_COST >= sink.bound() {
                break;
            }
            self.cx.spend((graph.strong.len() + graph.inner_weak.len()) as u64 / 8)?;
            let grew = closure.deepen(graph, |id| refuted.push(id));
            for id in refuted.drain(..) {
                if sink.wanted().contains(graph.candidates[usize::from(id)]) {
                    self.find_chain(sink, id)?;
                }
            }
            if !grew {
                break;
            }
        }
        Continue(())
    }

    fn find_chain(&self, sink: &mut Sink<'_>, target: Id) -> Flow {
        let start = || Spread::new(self.graph, target);
        self.join(sink, target, start(), self.first_required)?;
        // Ways back that run into each other can hide a clean chain. One end at a time brings it out.
        if self.bound(sink, target) == u32::MAX {
            self.graph
                .weak_from(target)
                .try_for_each(|rival| self.join(sink, target, start().only_from(rival), 0))?;
        }
        Continue(())
    }

    fn has_required_link(&self, path: &[Id]) -> bool {
        let is_required =
            |&[a, b]: &[Id; 2]| self.graph.link_between(a, b) >= Some(self.first_required);
        path.as_chunks().0.iter().any(is_required)
    }

    fn bound(&self, sink: &Sink<'_>, target: Id) -> u32 {
        sink.bound_for(self.graph.candidates[usize::from(target)])
    }

    /// Joins two ways back by a strong link of at least the index `first_join`.
    fn join(
        &self,
        sink: &mut Sink<'_>,
        target: Id,
        mut spread: Spread<'_>,
        first_join: usize,
    ) -> Flow {
        let (mut path, mut bound) = (Vec::new(), self.bound(sink, target));
        while let Some(near) = spread.advance() {
            // Any link will do for the join, so one in the middle does; a required one may lie at an end.
            let depth = spread.depth(near).unwrap_or(0);
            let fewest_links = if self.first_required > 0 { depth + 1 } else { 2 * depth };
            if fewest_links * LINK_COST >= bound {
                break;
            }
            for &(far, link) in self
                .graph
                .strong_from(near)
                .iter()
                .filter(|&&(_, link)| link as usize >= first_join)
            {
                let Some(links) = spread.depth(far).map(|far_depth| depth + far_depth + 1) else {
                    continue;
                };
                if links < self.style.fewest_links()
                    || links * LINK_COST >= bound
                    || self.graph.link_between(near, far) != Some(link as usize)
                {
                    continue;
                }
                path.clear();
                path.extend(spread.back_from_off(far));
                path.reverse();
                path.extend([far, near].into_iter().chain(spread.back_from_off(near)));
                let cost = links * LINK_COST
                    + path.iter().map(|&id| self.graph.node(id).cells.len() as u32).sum::<u32>();
                if cost < bound && is_clean(&path, target) && self.has_required_link(&path) {
                    let chain =
                        Chain::new(self.graph.links_along(&path), self.style, self.cx.rules);
                    sink.offer(cost, chain.conclusions(self.cx.position), || chain);
                    bound = cost;
                }
            }
        }
        self.cx.spend(spread.off().len() as u64)
    }
}

/// Whether a chain avoids its target and passes no node twice, though it may end where it began.
fn is_clean(path: &[Id], target: Id) -> bool {
    let open = if path.first() == path.last() { &path[1..] } else { path };
    open.iter().enumerate().all(|(index, &node)| node != target && !open[..index].contains(&node))
}
