use kitewing_grid::Candidate;

use super::Literal;
use super::sink::Support;
use crate::se::index::{Mark, TruthId};
use crate::se::marks::Marks;

/// A consequence of an assumption, with the derivation by which it was first reached.
#[derive(Clone, Copy, Default)]
pub struct Node {
    pub literal: Literal,
    /// The place of the node that set this one off.
    pub trigger: u16,
    /// For an on node, the truth in which it was left alone. For an off node, the place of its
    /// [`Reason`], or [`Node::PLAIN`] if a weak link gave it.
    pub cause: u16,
    /// A lower bound on the size of its branch.
    pub depth: u16,
}

impl Node {
    pub const PLAIN: u16 = u16::MAX;
}

/// An instance of an inner rule. Its premises are what had been erased from its truths.
#[derive(Clone, Copy)]
pub struct Reason {
    pub support: Support,
    /// Seats whose loss is no premise: an intersection does not care what is left of its segment.
    pub spared: u16,
    /// How many nodes there were when it was found.
    pub known: u16,
    /// That of an inner chain. A pattern has none.
    pub complexity: u32,
}

/// Everything that follows from one assumption, up to the first conflict.
pub struct Trail {
    /// In the order derived. The assumption is first, and a conflicting node last.
    pub nodes: Vec<Node>,
    pub reasons: Vec<Reason>,
    /// The places of the on and the off node of the candidate that ended up both.
    pub conflict: Option<[u16; 2]>,
    /// For each candidate: 0 if it has no node, else twice its place, plus 2 if off or 3 if on.
    slots: [u16; Candidate::COUNT],
}

impl Default for Trail {
    fn default() -> Self {
        let (nodes, reasons) = (Vec::new(), Vec::new());
        Self { nodes, reasons, conflict: None, slots: [0; Candidate::COUNT] }
    }
}

impl Trail {
    pub fn clear(&mut self) {
        self.nodes.drain(..).for_each(|node| self.slots[node.literal.mark().index()] = 0);
        self.reasons.clear();
        self.conflict = None;
    }

    #[inline]
    pub fn slot(&mut self, mark: Mark) -> &mut u16 {
        &mut self.slots[mark.index()]
    }

    /// The place of a literal's node. A conflicting node is not a result, and has none.
    #[inline]
    pub fn place_of(&self, literal: Literal) -> Option<u16> {
        let slot = self.slots[literal.mark().index()];
        ((slot != 0) & (slot & 1 == literal.0 & 1)).then(|| slot / 2 - 1)
    }

    /// The nodes that deductions may use.
    #[inline]
    pub fn results(&self) -> &[Node] {
        &self.nodes[..self.nodes.len() - usize::from(self.conflict.is_some())]
    }

    #[inline]
    pub fn node(&self, place: u16) -> Node {
        self.nodes[usize::from(place)]
    }

    /// The inner rule that gave an off node.
    #[inline]
    pub fn reason(&self, node: Node) -> Option<&Reason> {
        if node.literal.is_on() { None } else { self.reasons.get(usize::from(node.cause)) }
    }

    /// Visits the places of a node's parents, maybe more than once. `source` is the grid in which
    /// the assumption was made.
    #[inline]
    pub fn parents(&self, source: &Marks, node: Node, mut visit: impl FnMut(u16)) {
        let erased = |truth: TruthId, spared: u16| {
            let members = truth.members(source[truth] & !spared);
            members.filter_map(|mark| self.place_of(Literal::new(mark, false)))
        };
        if let Some(reason) = self.reason(node) {
            for truth in reason.support.truths.iter() {
                erased(truth, reason.spared).filter(|&at| at < reason.known).for_each(&mut visit);
            }
        } else {
            visit(node.trigger);
            if node.literal.is_on() && node.cause != Node::PLAIN {
                let truth = TruthId(node.cause);
                let others = source.members(truth).filter(|&mark| mark != node.literal.mark());
                others.filter_map(|mark| self.place_of(Literal::new(mark, false))).for_each(visit);
            }
        }
    }
}
