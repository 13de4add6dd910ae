use std::fmt;

use kitewing_logic as logic;
use serde::Serialize;

use crate::{Cell, CellNames, Level};

/// What a step achieves: how far singles, intersections and subsets go after it. It displays as a
/// sentence.
///
/// ```
/// use kitewing::Options;
///
/// let path = kitewing::solve(&kitewing::EXAMPLE.parse()?, &Options::new());
/// let wing = path.steps().find(|step| step.technique().id() == "xy-wing").unwrap();
/// assert!(wing.opens().to_string().starts_with("This leaves a single in"));
/// # Ok::<(), kitewing::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening(pub(crate) logic::Opening, pub(crate) CellNames);

json_as!(Opening, Shape);

impl Opening {
    /// Whether singles alone finish the puzzle.
    pub fn singles_finish(&self) -> bool {
        self.0.finish == Some(Level::Easy)
    }

    /// Whether the basics finish it.
    pub fn basics_finish(&self) -> bool {
        self.0.finish.is_some()
    }

    /// The first cell that the basics fill.
    pub fn single(&self) -> Option<Cell> {
        self.0.single.map(Cell::from)
    }

    /// How many cells the step and the basics fill.
    pub fn placed(&self) -> usize {
        self.0.placed
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&logic::renamed(self.0.to_string(), self.1))
    }
}

/// What a step achieves: how far singles, intersections and subsets go after it.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Shape {
    /// The same as a sentence.
    text: String,
    singles_finish: bool,
    basics_finish: bool,
    /// The first cell that the basics fill.
    single: Option<Cell>,
    /// How many cells the step and the basics fill.
    placed: usize,
}

impl From<&Opening> for Shape {
    fn from(opening: &Opening) -> Self {
        Self {
            text: opening.to_string(),
            singles_finish: opening.singles_finish(),
            basics_finish: opening.basics_finish(),
            single: opening.single(),
            placed: opening.placed(),
        }
    }
}
