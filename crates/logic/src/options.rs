use crate::TechniqueSet;

/// What a search may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// The techniques to try.
    pub techniques: TechniqueSet,
    /// Whether steps may rely on the puzzle having one solution.
    pub uniqueness: bool,
    /// The most work to do. A unit is one node of a search, some tens of nanoseconds.
    pub budget: Option<u64>,
    /// The most cells in one excluding set of an aligned exclusion.
    pub exclusion_set_size: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            techniques: TechniqueSet::ALL,
            uniqueness: true,
            budget: None,
            exclusion_set_size: 3,
        }
    }
}
