//! Refuses the variants that no search could make.

use kitewing_grid::{CandidateSet, CellSet, Layout, Rulebook};
use kitewing_logic::{Family, Level, Technique, Trait};
use kitewing_search::Counter;

use super::Kind;
use crate::{Error, Request, require};

/// Enough to see that a small grid has no solution, and soon over on a large one.
const PATIENCE: u32 = 200_000;

impl Request {
    pub(crate) fn check_variant(&self) -> Result<(), Error> {
        let (size, has) = (self.size, |kind| self.kinds.contains(&kind));
        Rulebook::check_size(size)?;
        require!(
            size == 9 || matches!(self.layout, Layout::Classic | Layout::X),
            "only a 9×9 grid has windows"
        );
        require!(
            self.pattern.is_none_or(|it| it.is_subset(CellSet::square(size))),
            "the pattern has cells off a {size}×{size} grid"
        );
        require!(
            self.clues.as_ref().is_none_or(|it| !it.is_empty() && *it.start() <= size * size),
            "no puzzle has that number of clues"
        );
        if has(Kind::Killer) {
            require!(
                self.pattern.is_none() && self.clues.as_ref().is_none_or(|it| it.contains(&0)),
                "a killer has no givens"
            );
            require!(
                self.levels.as_ref().is_none_or(|it| *it.end() > Level::Easy),
                "a killer needs the combinations of its cages, so its level is medium at least; for a quick one, ask for a difficulty"
            );
        }
        let rules = self.rulebook().compile()?;
        let found = Counter::of_rules(&rules).patience(PATIENCE).count(&CandidateSet::ALL, 1);
        require!(
            found.count() > 0 || found.gave_up(),
            "no {} grid with the usual boxes can be filled",
            rules.title()
        );
        Ok(())
    }

    pub(crate) fn check_need(&self, technique: &Technique) -> Result<(), Error> {
        use Kind::{Arrow, Jigsaw, Killer, Renban, Sandwich};
        let has_any = |kinds: &[Kind]| kinds.iter().any(|it| self.kinds.contains(it));
        let can_occur = match technique.family {
            _ if technique.has(Trait::Layouts) => !self.is_variant(),
            _ if technique.has(Trait::SquareBoxes) => self.size == 9 && !has_any(&[Jigsaw]),
            Family::Uniqueness => self.kinds.iter().all(|&it| it == Jigsaw),
            Family::Sums => has_any(&[Killer, Arrow, Renban, Sandwich]),
            _ => !technique.has(Trait::OtherRules) || !self.kinds.is_empty(),
        };
        require!(can_occur, "no puzzle with these rules needs {}", technique.id);
        Ok(())
    }
}
