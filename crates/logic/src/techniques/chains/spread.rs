//! The shortest ways from one true candidate along alternating links, found breadth first.

use super::graph::{Graph, Id};

/// The nodes that are on and off so far, each with the first way that it was reached.
pub(super) struct Spread<'g> {
    graph: &'g Graph,
    /// How many of the graph's first strong links it follows.
    usable: usize,
    source: Id,
    trail: Vec<Trail>,
    /// The nodes that are off, nearest first. Those from `next` on are not followed yet.
    queue: Vec<Id>,
    next: usize,
}

#[derive(Clone, Copy, Default)]
struct Trail {
    /// The node that is on and switched this one off.
    off_by: Option<Id>,
    /// The node that is off and switched this one on.
    on_by: Option<Id>,
    /// The number of strong links on the way to this node being off.
    depth: u16,
}

impl<'g> Spread<'g> {
    /// A true candidate, with its rivals off.
    pub fn new(graph: &'g Graph, usable: usize, source: Id) -> Self {
        let nodes = graph.nodes.len();
        let mut spread = Self {
            graph,
            usable,
            source,
            trail: vec![Trail::default(); nodes],
            queue: Vec::with_capacity(nodes),
            next: 0,
        };
        spread.switch_off_rivals(source, 0);
        spread
    }

    /// Follows only one of the source's rivals. The others stay off.
    pub fn only_from(mut self, rival: Id) -> Self {
        self.queue.retain(|&node| node == rival);
        self
    }

    /// The next node that is off, nearest first, after following its strong links.
    pub fn advance(&mut self) -> Option<Id> {
        let off = *self.queue.get(self.next)?;
        self.next += 1;
        for &(on, link) in self.graph.strong_from(off) {
            if (link as usize) < self.usable
                && on != self.source
                && self.trail[usize::from(on)].on_by.is_none()
            {
                self.trail[usize::from(on)].on_by = Some(off);
                self.switch_off_rivals(on, self.trail[usize::from(off)].depth + 1);
            }
        }
        Some(off)
    }

    fn switch_off_rivals(&mut self, on: Id, depth: u16) {
        for off in self.graph.weak_from(on) {
            let trail = &mut self.trail[usize::from(off)];
            if trail.off_by.is_none() {
                (trail.off_by, trail.depth) = (Some(on), depth);
                self.queue.push(off);
            }
        }
    }

    /// The nodes that are off, nearest first.
    pub fn off(&self) -> &[Id] {
        &self.queue
    }

    /// The number of strong links between the source and a node, if that node is off.
    pub fn depth(&self, node: Id) -> Option<u32> {
        let trail = self.trail[usize::from(node)];
        trail.off_by.map(|_| trail.depth.into())
    }

    /// The way back from a node that is off to the source, without either. Read in that direction,
    /// it is the chain by which that node, if true, makes the source false.
    pub fn back_from_off(&self, off: Id) -> impl Iterator<Item = Id> {
        self.back_from_on(self.trail[usize::from(off)].off_by.unwrap_or(self.source))
    }

    /// The way back from a node that is on, with it: the chain by which that node, if false, makes
    /// the source false.
    pub fn back_from_on(&self, on: Id) -> impl Iterator<Item = Id> {
        let link = |on: Id| Some([on, self.trail[usize::from(on)].on_by?]);
        std::iter::successors(link(on), move |&[_, off]| link(self.trail[usize::from(off)].off_by?))
            .flatten()
    }
}
