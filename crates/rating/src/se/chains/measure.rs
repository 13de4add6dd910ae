//! The complexity of a deduction with branches.

use super::sink::Support;
use super::trail::{Node, Trail};
use crate::se::index::TruthId;
use crate::se::marks::Marks;

/// A node of a trail, by its place, with all its ancestors.
#[derive(Clone, Copy)]
pub struct Branch<'a> {
    pub trail: &'a Trail,
    pub end: u16,
}

impl Branch<'_> {
    /// No branch has fewer nodes than this.
    #[inline]
    pub fn depth(&self) -> u32 {
        self.trail.node(self.end).depth.into()
    }
}

#[derive(Default)]
pub struct Measure {
    /// The places of the current branch's nodes, breadth first from its end.
    walked: Vec<u16>,
    /// The signatures of the inner chains counted so far.
    counted: Vec<u64>,
}

impl Measure {
    /// The sizes of the branches, plus each distinct inner chain once. Gives up above `limit`.
    pub fn complexity(&mut self, source: &Marks, branches: &[Branch], limit: u32) -> Option<u32> {
        let mut total: u32 = branches.iter().map(Branch::depth).sum();
        if total > limit {
            return None;
        }
        let Self { walked, counted } = self;
        counted.clear();
        for branch in branches {
            total -= branch.depth();
            walk(source, branch, walked, |node| {
                total += 1;
                if let Some(reason) = branch.trail.reason(node)
                    && reason.complexity > 0
                    && !counted.contains(&reason.support.signature)
                {
                    counted.push(reason.support.signature);
                    total += reason.complexity;
                }
                (total <= limit).then_some(())
            })?;
        }
        Some(total)
    }

    /// What an outer chain needs to know. `start` is the truth whose members head the branches.
    pub fn support(
        &mut self,
        source: &Marks,
        branches: &[Branch],
        start: Option<TruthId>,
    ) -> Support {
        let mut support = Support { truths: start.into_iter().collect(), signature: 0 };
        for branch in branches {
            walk(source, branch, &mut self.walked, |node| {
                if node.literal.is_on() && node.cause != Node::PLAIN {
                    support.truths.insert(TruthId(node.cause));
                }
                Some(())
            });
            support.sign(self.walked.iter().map(|&place| branch.trail.node(place).literal));
        }
        support
    }
}

/// Visits each node of a branch once, until `visit` returns nothing.
#[inline]
fn walk(
    source: &Marks,
    branch: &Branch,
    walked: &mut Vec<u16>,
    mut visit: impl FnMut(Node) -> Option<()>,
) -> Option<()> {
    let mut seen = [0u64; 16];
    let mut is_new = |place: u16| {
        let (word, bit) = (&mut seen[usize::from(place) / 64 % 16], 1 << (place % 64));
        std::mem::replace(word, *word | bit) & bit == 0
    };
    is_new(branch.end);
    walked.clear();
    walked.push(branch.end);
    let mut next = 0;
    while let Some(&place) = walked.get(next) {
        let node = branch.trail.node(place);
        visit(node)?;
        branch.trail.parents(source, node, |parent| {
            if is_new(parent) {
                walked.push(parent);
            }
        });
        next += 1;
    }
    Some(())
}
