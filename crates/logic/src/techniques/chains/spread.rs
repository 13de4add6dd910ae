//! What one true candidate implies along alternating links, found breadth first.

use super::bits::{Id, Rows};
use super::graph::Graph;

const ON: Id = 0;
const OFF: Id = 1;

/// The nodes that are on and off so far, each with the first way that it was reached.
pub(super) struct Spread<'g> {
    graph: &'g Graph,
    reached: Rows,
    /// The nodes that are off, in the order of their depth. Those from `next` on are not followed yet.
    queue: Vec<Id>,
    next: usize,
    /// The nodes that have just come on.
    fresh: Vec<Id>,
    trail: Vec<Trail>,
    source: Id,
}

#[derive(Clone, Copy, Default)]
struct Trail {
    /// The node that is on and switched this one off.
    off_by: Id,
    /// The node that is off and switched this one on.
    on_by: Id,
    /// The number of strong links on the way to this node being off.
    depth: u16,
}

impl<'g> Spread<'g> {
    pub fn new(graph: &'g Graph) -> Self {
        let nodes = graph.nodes.len();
        Self {
            graph,
            reached: Rows::new(2, nodes),
            queue: Vec::with_capacity(nodes),
            next: 0,
            fresh: Vec::new(),
            trail: vec![Trail::default(); nodes],
            source: 0,
        }
    }

    /// Starts afresh from a true candidate, with its rivals off.
    pub fn start(&mut self, source: Id) {
        self.reached.clear();
        self.queue.clear();
        (self.next, self.source) = (0, source);
        self.reached.insert(ON, source);
        self.switch_off_rivals(source, 0);
    }

    /// Follows only one of the source's rivals. The others stay off.
    pub fn narrow_to(&mut self, rival: Id) {
        self.queue.retain(|&node| node == rival);
    }

    /// The next node that is off, nearest first, after following its strong links.
    #[inline]
    pub fn advance(&mut self) -> Option<Id> {
        let off = *self.queue.get(self.next)?;
        self.next += 1;
        self.reached.absorb(ON, self.graph.strong.row(off), |on| self.fresh.push(on));
        while let Some(on) = self.fresh.pop() {
            self.trail[usize::from(on)].on_by = off;
            self.switch_off_rivals(on, self.trail[usize::from(off)].depth + 1);
        }
        Some(off)
    }

    #[inline]
    fn switch_off_rivals(&mut self, on: Id, depth: u16) {
        self.reached.absorb(OFF, self.graph.weak.row(on), |off| {
            let trail = &mut self.trail[usize::from(off)];
            (trail.off_by, trail.depth) = (on, depth);
            self.queue.push(off);
        });
    }

    /// The nodes that are off, nearest first.
    pub fn off(&self) -> &[Id] {
        &self.queue
    }

    pub fn is_on(&self, node: Id) -> bool {
        self.reached.contains(ON, node)
    }

    /// Marks, in the first row of `nodes`, every node that is on.
    pub fn add_on_to(&self, nodes: &mut Rows) {
        nodes.absorb(0, self.reached.row(ON), |_| ());
    }

    /// Visits the nodes that are off and linked to this one in a table.
    #[inline]
    pub fn off_neighbours(&self, links: &Rows, node: Id, visit: impl FnMut(Id)) {
        self.reached.meet(OFF, links.row(node), visit);
    }

    /// The number of strong links between the source and a node that is off.
    pub fn depth(&self, off: Id) -> u32 {
        self.trail[usize::from(off)].depth.into()
    }

    /// The way back from a node that is off to the source, without either. Read in that direction,
    /// it is the chain by which that node, if true, makes the source false.
    pub fn back_from_off(&self, off: Id) -> impl Iterator<Item = Id> {
        self.back_from_on(self.trail[usize::from(off)].off_by)
    }

    /// The way back from a node that is on, with it: the chain by which that node, if false, makes
    /// the source false.
    pub fn back_from_on(&self, on: Id) -> impl Iterator<Item = Id> {
        let link = |on: Id| (on != self.source).then(|| [on, self.trail[usize::from(on)].on_by]);
        std::iter::successors(link(on), move |&[_, off]| link(self.trail[usize::from(off)].off_by))
            .flatten()
    }
}
