//! What a step achieves: how far the basics go after it.

use std::fmt;

use kitewing_grid::{Cell, Position};

use crate::{Finding, Level, Options, Solver, TechniqueSet, Uniqueness};

/// A longer way to a single would sound short if it were named by its last step.
const MOST_NAMED_BY_THE_LAST: usize = 3;

/// How far the basics go after a step. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    /// The level of the hardest step that it then takes to finish, if the basics do.
    pub finish: Option<Level>,
    /// The first cell that they fill.
    pub single: Option<Cell>,
    /// The steps that come before that single, if any must: the last one's title, or how many.
    by_way_of: Option<String>,
    /// The cells that the step and the basics fill.
    pub placed: usize,
    /// The candidates that the step and the basics take off the board.
    pub removed: usize,
}

impl Opening {
    /// Takes the step, and then the basics.
    pub fn of(position: &Position, finding: &Finding) -> Self {
        let options = Options { techniques: TechniqueSet::basics(), ..Options::default() };
        let path =
            Solver::knowing(&finding.after(position), &options, Uniqueness::Unknown).finish();
        let (end, steps) = (path.end(), || path.findings.iter());
        let level = steps().map(|step| step.technique.level).max().unwrap_or(Level::Easy);
        let first_single = steps().position(|step| step.technique.level == Level::Easy);
        let placed = |index: usize| path.findings[index].conclusions.placed.cells().first();
        let way = |steps: usize| match steps {
            0 => None,
            1..=MOST_NAMED_BY_THE_LAST => {
                path.positions().nth(steps - 1).map(|(position, step)| step.title(&position))
            }
            _ => Some(format!("{steps} basic steps")),
        };
        Self {
            finish: end.is_full().then_some(level),
            single: first_single.and_then(placed),
            by_way_of: first_single.and_then(way),
            placed: position.open().len() - end.open().len(),
            removed: position.marks().len() - end.marks().len(),
        }
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(cell) = self.single else {
            return f.write_str(match self.finish {
                Some(_) => "That completes the puzzle.",
                None => "No single follows yet: that takes a further step.",
            });
        };
        match &self.by_way_of {
            None => write!(f, "This leaves a single in {cell}")?,
            Some(title) => write!(f, "This leads, by way of {title}, to a single in {cell}")?,
        }
        f.write_str(match self.finish {
            Some(Level::Easy) => ", and it is singles from here to the end.",
            Some(_) => ", and it is basic steps from here to the end.",
            None => ".",
        })
    }
}
