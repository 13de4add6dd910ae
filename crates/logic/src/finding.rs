use std::fmt::Debug;
use std::sync::Arc;

use kitewing_grid::{CandidateSet, Position, Truth};

use crate::argument::Argument;
use crate::cost::Price;
use crate::view::View;
use crate::{Conclusions, Step, Technique};

/// What a finder saw: a few cells, digits and houses. Each family has its own type.
///
/// The methods run only for a finding that is chosen, in the position where it was found.
pub(crate) trait Pattern: Debug + Send + Sync + 'static {
    /// One of the variants that the technique's row lists.
    fn variant(&self) -> Option<&'static str> {
        None
    }

    /// What the proof rests on.
    fn argument(&self, position: &Position) -> Argument;

    /// What the pattern takes to see and to follow. One with groups or sets adds them.
    fn price(&self, position: &Position) -> Price {
        Price::of_truths(position, self.argument(position).truths)
    }

    /// The pattern in words and as a picture.
    fn describe(&self, position: &Position, conclusions: &Conclusions) -> Description;

    /// The description's notation. The commonest patterns give it without the cost of the rest.
    fn notation(&self, position: &Position, conclusions: &Conclusions) -> String {
        self.describe(position, conclusions).notation
    }

    /// How big the pattern is.
    fn measures(&self, position: &Position) -> Measures {
        Measures::of_truths(&self.argument(position).truths, position)
    }
}

/// A pattern as it is shown. The conclusions are added to it by [`Step`], and no text here but
/// `reason` and `details` gives them away.
#[derive(Debug, Default)]
pub(crate) struct Description {
    /// The short form, up to but without `=> conclusions`.
    pub notation: String,
    /// Where to look, short of the pattern itself.
    pub look: String,
    /// What to see.
    pub pattern: String,
    /// The rows of a table or the moves of a net.
    pub details: Vec<String>,
    /// Why the conclusions follow.
    pub reason: String,
    pub view: View,
}

/// The sizes that a hunt can ask for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Measures {
    /// The number of parts: a subset's digits, a fish's base houses, a chain's strong links, an
    /// exclusion's sets.
    pub size: usize,
    /// The cells that the step needs. For an exclusion, those beside the base cells.
    pub cells: usize,
    /// The links of a chain or the moves of a net; otherwise 0.
    pub length: usize,
}

impl Measures {
    pub(crate) fn of_truths(truths: &[Truth], position: &Position) -> Self {
        let members: CandidateSet =
            truths.iter().map(|truth| truth.members(position.rules())).collect();
        Self { size: truths.len(), cells: (members & *position.marks()).cells().len(), length: 0 }
    }
}

/// A step that has been found, but not yet proved, worded or drawn.
#[derive(Clone, Debug)]
pub struct Finding {
    /// The technique that found it.
    pub technique: &'static Technique,
    /// What it places and removes.
    pub conclusions: Conclusions,
    pub(crate) pattern: Arc<dyn Pattern>,
}

impl Finding {
    /// The form that the pattern takes, where the technique has several.
    pub fn variant(&self) -> Option<&'static str> {
        self.pattern.variant()
    }

    /// The position that the step leaves.
    pub fn after(&self, position: &Position) -> Position {
        let mut after = position.clone();
        self.conclusions.apply_to(&mut after);
        after
    }

    /// What the step takes to see and to follow, in the position where it was found.
    pub fn cost(&self, position: &Position) -> u32 {
        self.technique.base_cost + self.pattern.price(position).total()
    }

    /// The step's name as people say it, such as `Sashimi X-Wing`.
    pub fn title(&self, position: &Position) -> String {
        crate::catalogue::title(self, position)
    }

    /// How big the pattern is, in the position where it was found.
    pub fn measures(&self, position: &Position) -> Measures {
        self.pattern.measures(position)
    }

    /// The short form alone, which is much cheaper than a whole [`Step`], as it needs no proof.
    pub fn notation(&self, position: &Position) -> String {
        crate::step::notation(self.pattern.notation(position, &self.conclusions), &self.conclusions)
    }

    /// The whole step, in the position where it was found.
    pub fn step(&self, position: &Position) -> Step {
        Step::new(self, position)
    }
}
