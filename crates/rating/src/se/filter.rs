use std::ops::RangeInclusive;

use super::Score;

/// Which puzzles are wanted. The default takes all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// The lowest ER.
    pub min: Option<Score>,
    /// The highest ER.
    pub max: Option<Score>,
    /// Only pearls: no step is harder than those up to the first placement, so ER = EP.
    pub pearl: bool,
    /// Only diamonds: no step is harder than the first, so ER = EP = ED.
    pub diamond: bool,
}

impl Filter {
    /// The values of ER that pass, given ED and EP as far as they are settled.
    pub(super) fn range(&self, ed: Option<Score>, ep: Option<Score>) -> RangeInclusive<Score> {
        let caps = [self.max, ed.filter(|_| self.diamond), ep.filter(|_| self.pearl)];
        self.min.unwrap_or_default()..=caps.into_iter().flatten().fold(Score::UNSOLVED, Score::min)
    }
}
