//! What every candidate implies, worked out for all of them at once: one bit for each.
//!
//! This tells cheaply *whether* a candidate falls. Only then is a chain looked for.

use std::ops::{BitAnd, BitOrAssign};

use super::graph::{Graph, Id};

/// Up to 256 candidates, in a shape that the compiler treats as a vector.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(align(32))]
struct Sources([u64; 4]);

const SOURCES: usize = 256;

impl BitOrAssign for Sources {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 = std::array::from_fn(|word| self.0[word] | other.0[word]);
    }
}

impl BitAnd for Sources {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

/// By node, the candidates that switch it on and off, for one batch of candidates.
struct Batch {
    first: usize,
    on: Vec<Sources>,
    off: Vec<Sources>,
    refuted: Sources,
}

pub(super) struct Closure {
    /// How many of the graph's first strong links it follows.
    usable: usize,
    batches: Vec<Batch>,
}

impl Closure {
    /// Each candidate, with its rivals off.
    pub fn new(graph: &Graph, usable: usize) -> Self {
        let batch = |first: usize| {
            let blank = vec![Sources::default(); graph.nodes.len()];
            let mut batch =
                Batch { first, on: blank.clone(), off: blank, refuted: Sources::default() };
            for bit in 0..SOURCES.min(graph.candidates.len() - first) {
                batch.on[first + bit].0[bit / 64] = 1 << (bit % 64);
            }
            batch.follow_weak(&graph.inner_weak);
            batch.follow_weak(&graph.outer_weak);
            batch
        };
        Self { usable, batches: (0..graph.candidates.len()).step_by(SOURCES).map(batch).collect() }
    }

    /// All that each candidate implies, however far.
    pub fn complete(graph: &Graph) -> Self {
        let mut closure = Self::new(graph, usize::MAX);
        while closure.deepen(graph, |_| ()) {}
        closure.batches.iter_mut().for_each(|batch| batch.follow_weak(&graph.outer_weak));
        closure
    }

    /// Visits the candidates that have newly switched off both ends of a strong link, and then goes
    /// one strong link further. Returns whether that led anywhere new.
    pub fn deepen(&mut self, graph: &Graph, mut refuted: impl FnMut(Id)) -> bool {
        let mut grew = false;
        for batch in &mut self.batches {
            let (known, before) = (batch.refuted, batch.size());
            for &[a, b] in graph.strong.iter().take(self.usable) {
                let (a, b) = (usize::from(a), usize::from(b));
                batch.refuted |= batch.off[a] & batch.off[b];
                batch.on[a] |= batch.off[b];
                batch.on[b] |= batch.off[a];
            }
            batch.ids(batch.refuted & Sources(known.0.map(|word| !word))).for_each(&mut refuted);
            if batch.size() > before {
                batch.follow_weak(&graph.inner_weak);
                grew = true;
            }
        }
        grew
    }

    /// The candidates that switch off all of the nodes `off`, and switch on all of the nodes `on`.
    pub fn implying(
        &self,
        off: impl Iterator<Item = Id> + Clone,
        on: Option<Id>,
    ) -> impl Iterator<Item = Id> {
        self.batches.iter().flat_map(move |batch| {
            let start = on.map_or(Sources([u64::MAX; 4]), |on| batch.on[usize::from(on)]);
            batch.ids(
                off.clone().fold(start, |sources, node| sources & batch.off[usize::from(node)]),
            )
        })
    }
}

impl Batch {
    fn follow_weak(&mut self, links: &[[Id; 2]]) {
        for &[a, b] in links {
            let (a, b) = (usize::from(a), usize::from(b));
            self.off[a] |= self.on[b];
            self.off[b] |= self.on[a];
        }
    }

    /// A number that grows whenever a node comes on for one more candidate.
    fn size(&self) -> u64 {
        self.on
            .iter()
            .flat_map(|sources| sources.0)
            .map(|word| (word >> 32) + (word & 0xFFFF_FFFF))
            .sum()
    }

    fn ids(&self, sources: Sources) -> impl Iterator<Item = Id> + use<> {
        let first = self.first;
        sources.0.into_iter().enumerate().flat_map(move |(index, word)| {
            let rest = |bits: &u64| Some(bits & (bits - 1)).filter(|&bits| bits != 0);
            let bits = std::iter::successors((word != 0).then_some(word), rest);
            bits.map(move |bits| (first + 64 * index + bits.trailing_zeros() as usize) as Id)
        })
    }
}
