use std::fmt;

/// Techniques that share an idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Family {
    /// One digit left for a cell, or one cell left for a digit.
    Singles,
    /// A digit confined to where two houses cross.
    Intersections,
    /// As many digits as cells, in one house.
    Subsets,
    /// One digit's houses, covered by as many others.
    Fish,
    /// Other patterns of one digit.
    SingleDigit,
    /// A few small cells around a pivot or a link.
    Wings,
    /// Candidates split into two sides, one true and one false.
    Coloring,
    /// Patterns that would give the puzzle a second solution.
    Uniqueness,
    /// Alternating strong and weak links.
    Chains,
    /// Combinations of a few cells, struck out one by one.
    Exclusion,
    /// Almost locked sets.
    Als,
    /// Following cases or an assumption to the end.
    Forcing,
    /// Rare, large patterns.
    Exotic,
    /// Cages, arrows and other sums, and the totals of houses.
    Sums,
    /// Dots, lines, and numbers outside the grid.
    Clues,
    /// Irregular regions, and cells that see each other outside a house.
    Regions,
}

impl Family {
    /// Every family, roughly easiest first.
    pub const ALL: [Self; 16] = [
        Self::Singles,
        Self::Intersections,
        Self::Subsets,
        Self::Fish,
        Self::SingleDigit,
        Self::Wings,
        Self::Coloring,
        Self::Uniqueness,
        Self::Chains,
        Self::Exclusion,
        Self::Als,
        Self::Forcing,
        Self::Exotic,
        Self::Sums,
        Self::Clues,
        Self::Regions,
    ];

    /// The name on the command line and in JSON.
    pub const fn id(self) -> &'static str {
        self.names().0
    }

    /// The name as a heading.
    pub const fn title(self) -> &'static str {
        self.names().1
    }

    const fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Singles => ("singles", "Singles"),
            Self::Intersections => ("intersections", "Intersections"),
            Self::Subsets => ("subsets", "Subsets"),
            Self::Fish => ("fish", "Fish"),
            Self::SingleDigit => ("single-digit", "Single-digit patterns"),
            Self::Wings => ("wings", "Wings"),
            Self::Coloring => ("coloring", "Coloring"),
            Self::Uniqueness => ("uniqueness", "Uniqueness"),
            Self::Chains => ("chains", "Chains"),
            Self::Exclusion => ("exclusion", "Aligned exclusion"),
            Self::Als => ("als", "Almost locked sets"),
            Self::Forcing => ("forcing", "Forcing chains and nets"),
            Self::Exotic => ("exotic", "Exotic patterns"),
            Self::Sums => ("sums", "Cages and sums"),
            Self::Clues => ("clues", "Dots, lines and outside clues"),
            Self::Regions => ("regions", "Jigsaws and chess moves"),
        }
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}
