//! Sets of a graph's nodes, as rows of 256-bit blocks that the compiler can treat as vectors.

/// The index of a node in its graph.
pub(super) type Id = u16;

type Block = [u64; 4];
const BLOCK_BITS: usize = 256;

/// A table of sets of nodes.
#[derive(Clone, Debug)]
pub(super) struct Rows {
    blocks: Vec<Block>,
    stride: usize,
}

impl Rows {
    pub fn new(rows: usize, nodes: usize) -> Self {
        let stride = nodes.div_ceil(BLOCK_BITS);
        Self { blocks: vec![Block::default(); rows * stride], stride }
    }

    #[inline]
    pub fn row(&self, row: Id) -> &[Block] {
        &self.blocks[usize::from(row) * self.stride..][..self.stride]
    }

    #[inline]
    pub fn contains(&self, row: Id, node: Id) -> bool {
        self.row(row).as_flattened()[usize::from(node) / 64] >> (node % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, row: Id, node: Id) {
        self.blocks[usize::from(row) * self.stride..].as_flattened_mut()[usize::from(node) / 64] |=
            1 << (node % 64);
    }

    pub fn clear(&mut self) {
        self.blocks.fill(Block::default());
    }

    /// Adds `nodes` to a row, and visits those that are new to it.
    #[inline]
    pub fn absorb(&mut self, row: Id, nodes: &[Block], mut visit: impl FnMut(Id)) {
        let known = &mut self.blocks[usize::from(row) * self.stride..][..self.stride];
        for (index, (known, nodes)) in known.iter_mut().zip(nodes).enumerate() {
            let new: Block = std::array::from_fn(|word| nodes[word] & !known[word]);
            *known = std::array::from_fn(|word| nodes[word] | known[word]);
            for_each(index, new, &mut visit);
        }
    }

    /// Visits the nodes that are both in a row and in `nodes`.
    #[inline]
    pub fn meet(&self, row: Id, nodes: &[Block], mut visit: impl FnMut(Id)) {
        for (index, (own, nodes)) in self.row(row).iter().zip(nodes).enumerate() {
            for_each(index, std::array::from_fn(|word| own[word] & nodes[word]), &mut visit);
        }
    }
}

#[inline]
fn for_each(index: usize, block: Block, visit: &mut impl FnMut(Id)) {
    if block.into_iter().fold(0, |any, word| any | word) == 0 {
        return;
    }
    for half in 0..2 {
        let mut bits = u128::from(block[2 * half]) | u128::from(block[2 * half + 1]) << 64;
        while bits != 0 {
            visit((index * BLOCK_BITS + half * 128) as Id + bits.trailing_zeros() as Id);
            bits &= bits - 1;
        }
    }
}
