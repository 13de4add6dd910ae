use std::ops::RangeInclusive;

use kitewing_grid::{CellSet, Layout};
use kitewing_logic::Level;

use crate::{Invalid, Symmetry, Wanted, require};

/// What a generated puzzle must be like, besides having one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    /// The houses in play.
    pub layout: Layout,
    /// How the clues are arranged.
    pub symmetry: Symmetry,
    /// How many clues there are. Without this or a pattern, every clue that can go does, as far as
    /// the symmetry allows.
    pub clues: Option<RangeInclusive<usize>>,
    /// Exactly which cells are clues.
    pub pattern: Option<CellSet>,
    /// Whether each single clue must be needed, whatever the symmetry, count or pattern.
    pub minimal: bool,
    /// The level of the hardest step of the default path.
    pub levels: Option<RangeInclusive<Level>>,
    /// The Sudoku Explainer rating, in tenths.
    pub se: Option<RangeInclusive<u8>>,
    /// A step that the default path must take.
    pub needs: Option<Wanted>,
    /// How that step must stand out from the others.
    pub prominence: Prominence,
    /// The most work to spend on one puzzle. A unit is about the work of making a plain one.
    pub budget: u64,
}

/// How a needed step stands out on its path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Prominence {
    /// It need not.
    #[default]
    Used,
    /// No step is harder.
    Hardest,
    /// Every other step is basic; or is a single, if the needed step is basic itself.
    Only,
}

impl Default for Request {
    fn default() -> Self {
        Self {
            layout: Layout::Classic,
            symmetry: Symmetry::None,
            clues: None,
            pattern: None,
            minimal: false,
            levels: None,
            se: None,
            needs: None,
            prominence: Prominence::Used,
            budget: Self::DEFAULT_BUDGET,
        }
    }
}

impl Request {
    /// Enough for the rarest techniques up to the expert level.
    pub const DEFAULT_BUDGET: u64 = 3_000_000;

    /// Refuses what can be seen to be impossible without trying.
    pub(crate) fn check(&self) -> Result<(), Invalid> {
        require!(self.budget > 0, "a budget of 0 allows no try");
        self.check_clues()?;
        self.check_difficulty()
    }

    fn check_clues(&self) -> Result<(), Invalid> {
        let Self { symmetry, layout, .. } = *self;
        let clues = self.clues.clone().unwrap_or(0..=81);
        let orbits = symmetry.orbits();
        require!(!clues.is_empty() && *clues.start() <= 81, "no puzzle has that number of clues");
        if let Some(pattern) = self.pattern {
            let whole = |orbit: &CellSet| orbit.is_subset(pattern) || !orbit.intersects(pattern);
            require!(orbits.iter().all(whole), "the pattern lacks the symmetry {symmetry}");
            let count = pattern.len();
            require!(clues.contains(&count), "the pattern's {count} clues are outside the range");
        }
        // With fewer than eight, two digits are missing and can be swapped.
        let fewest = if layout == Layout::Classic { 17 } else { 8 };
        let most = self.pattern.map_or(*clues.end(), CellSet::len);
        require!(
            most >= fewest,
            "no {layout} puzzle with one solution has fewer than {fewest} clues"
        );
        let sums = orbits.iter().fold(1_u128, |sums, orbit| sums | sums << orbit.len());
        let reachable = (fewest..=81).any(|count| clues.contains(&count) && sums >> count & 1 != 0);
        require!(reachable, "the symmetry {symmetry} cannot have that number of clues");
        Ok(())
    }

    fn check_difficulty(&self) -> Result<(), Invalid> {
        let levels = self.levels.clone().unwrap_or(Level::Easy..=Level::Extreme);
        require!(!levels.is_empty(), "the range of levels is empty; put the easier one first");
        if let Some(se) = &self.se {
            require!(!se.is_empty(), "the range of ratings is empty; put the lower one first");
            require!(self.layout == Layout::Classic, "the SE scale is for the classic layout only");
        }
        let Some(needs) = self.needs else {
            require!(
                self.prominence == Prominence::Used,
                "no technique is named to be the hardest"
            );
            return Ok(());
        };
        if let Some(earlier) = needs.covered_by(self.layout) {
            return Err(Invalid(format!(
                "no puzzle needs {needs}: {earlier} always comes first. \
                 To see it anyway: kitewing hunt --find {needs} --generate 100"
            )));
        }
        let level = needs.technique.level;
        let fits = match self.prominence {
            Prominence::Used => level <= *levels.end(),
            Prominence::Hardest | Prominence::Only => levels.contains(&level),
        };
        require!(fits, "the level of {needs} is {level}, which is not the level asked for");
        Ok(())
    }
}
