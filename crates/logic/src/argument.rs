use kitewing_grid::{Cell, DigitSet, Truth};
use kitewing_proof::Inference;

/// What a pattern hands to the prover. Most need only name their truths.
#[derive(Clone, Debug, Default)]
pub(crate) struct Argument {
    /// The truths that the step cites.
    pub truths: Vec<Truth>,
    /// Lines to start the derivation with. The prover derives whatever they leave open.
    pub opening: Vec<Inference>,
    /// Arrangements that count as contradictions, as the puzzle has one solution.
    pub deadly: Vec<Deadly>,
    /// The `fit` and `sum` lines that the prover may write wherever they show something.
    pub clues: Vec<Inference>,
}

/// An arrangement that would give a solution a twin.
#[derive(Clone, Debug)]
pub(crate) enum Deadly {
    /// Each cell confined to its two digits.
    Pairs(Vec<(Cell, DigitSet)>),
    /// Each two cells exchanging whatever digits they hold. The cells must be among the truths.
    Swap(Vec<(Cell, Cell)>),
}

impl Argument {
    /// An argument from truths alone: the prover finds the derivation.
    pub fn from_truths(truths: impl IntoIterator<Item = Truth>) -> Self {
        Self::default().and_truths(truths)
    }

    /// An argument from cells alone.
    pub fn from_cells(cells: impl IntoIterator<Item = Cell>) -> Self {
        Self::from_truths(cells.into_iter().map(Truth::Cell))
    }

    /// Truths that must fit into links. A net can use any pattern whose argument is just this.
    pub fn counting(
        truths: impl IntoIterator<Item = Truth>,
        links: impl IntoIterator<Item = Truth>,
    ) -> Self {
        Self::derived([Inference::Count {
            truths: truths.into_iter().collect(),
            links: links.into_iter().collect(),
        }])
    }

    /// An argument that brings its own derivation, or the start of one.
    pub fn derived(opening: impl IntoIterator<Item = Inference>) -> Self {
        let opening: Vec<Inference> = opening.into_iter().collect();
        let cited = Self::from_truths(opening.iter().flat_map(Inference::truths).copied());
        Self { opening, ..cited }
    }

    pub fn and_truths(mut self, truths: impl IntoIterator<Item = Truth>) -> Self {
        for truth in truths {
            if !self.truths.contains(&truth) {
                self.truths.push(truth);
            }
        }
        self
    }

    pub fn avoiding(mut self, deadly: Deadly) -> Self {
        self.deadly.push(deadly);
        self
    }

    pub fn using(mut self, clue: Inference) -> Self {
        self.clues.push(clue);
        self
    }

    /// Both arguments together.
    pub fn and(mut self, other: Self) -> Self {
        self.opening.extend(other.opening);
        self.deadly.extend(other.deadly);
        self.clues.extend(other.clues);
        self.and_truths(other.truths)
    }
}
