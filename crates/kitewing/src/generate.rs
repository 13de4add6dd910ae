//! Making puzzles, and hunting them for patterns.

mod hunt;
mod recipe;
mod span;

use kitewing_generate as generate;
use serde::{Deserialize, Serialize};

pub use hunt::{Catch, Hit, Hunt, Measure, Query};
pub use recipe::{Need, Prominence, Recipe, Symmetry};

use crate::handler::{Call, Command, Input, Request};
use crate::{Error, ErrorKind, Grid, Layout, Options, Position};

/// The requests that this module adds to the JSON handler.
pub(crate) const COMMANDS: &[Command] =
    &[Command::new::<GenerateRequest>("generate"), Command::new::<HuntRequest>("hunt")];

/// Makes the numbered puzzles of a recipe and a seed. Each has exactly one solution.
///
/// A number gives the same puzzle on every machine, whichever others are made with it.
///
/// ```
/// use kitewing::{Generator, Recipe};
///
/// let recipe = Recipe::new().needs("xy-wing".parse()?).symmetry("rotate180".parse()?);
/// let puzzle = Generator::new(&recipe, 7)?.puzzle(1)?;
/// let path = kitewing::solve(&puzzle, &kitewing::Options::new());
/// assert!(path.steps().any(|step| step.technique().id() == "xy-wing"));
/// # Ok::<(), kitewing::Error>(())
/// ```
#[derive(Debug)]
pub struct Generator(generate::Generator);

impl Generator {
    /// Refuses a recipe that can be seen to be impossible without trying.
    pub fn new(recipe: &Recipe, seed: u64) -> Result<Self, Error> {
        generate::Generator::new(recipe.request()?, seed).map(Self).map_err(Error::invalid)
    }

    /// The puzzle with this number. If its budget runs out, the error says what was tried.
    pub fn puzzle(&self, number: u64) -> Result<Position, Error> {
        made(self.0.puzzle(number))
    }

    /// The puzzles with these numbers. A few hundred at once are made several times as fast.
    pub fn puzzles(&self, numbers: &[u64]) -> impl Iterator<Item = Result<Position, Error>> {
        self.0.puzzles(numbers).map(made)
    }

    /// [`puzzles`](Self::puzzles), ending early once `stop` returns true. That is how a search for
    /// a rare puzzle is cancelled.
    ///
    /// ```
    /// use kitewing::{Generator, Recipe};
    ///
    /// let generator = Generator::new(&Recipe::new().clues(17..=17), 7)?;
    /// assert_eq!(generator.puzzles_until(&[1, 2, 3], || true).count(), 0);
    /// # Ok::<(), kitewing::Error>(())
    /// ```
    pub fn puzzles_until(
        &self,
        numbers: &[u64],
        stop: impl Fn() -> bool,
    ) -> impl Iterator<Item = Result<Position, Error>> {
        self.0.puzzles_until(numbers, stop).map(made)
    }
}

fn made(puzzle: Result<kitewing_grid::Puzzle, generate::Unmet>) -> Result<Position, Error> {
    puzzle.map(Position::of_puzzle).map_err(|unmet| Error::new(ErrorKind::OutOfBudget, unmet))
}

/// Makes one puzzle.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct GenerateRequest {
    seed: u64,
    /// Which puzzle of the seed. Absent means 1.
    number: Option<std::num::NonZeroU64>,
    #[serde(default)]
    recipe: Recipe,
}

/// A puzzle that was made.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Generated {
    puzzle: Grid,
    /// Absent means classic.
    #[serde(skip_serializing_if = "Layout::is_classic")]
    layout: Layout,
    seed: u64,
    number: u64,
}

impl Request for GenerateRequest {
    type Response = Generated;

    fn answer(self, call: &Call) -> Result<Generated, Error> {
        const WORK_PER_TRY: u64 = 1000;
        let (seed, number) = (self.seed, self.number.map_or(1, u64::from));
        let recipe = self.recipe.capped(call.most_items(WORK_PER_TRY));
        let position = Generator::new(&recipe, seed)?.puzzle(number)?;
        Ok(Generated { puzzle: position.givens(), layout: position.layout(), seed, number })
    }
}

/// Searches one puzzle for a pattern.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct HuntRequest {
    position: Input,
    layout: Option<Layout>,
    /// A query, such as `aligned-pair-exclusion cells>=6`.
    find: Query,
    /// Whether to search wherever the basics stall, and not only where they first do.
    #[serde(default)]
    along_path: bool,
    #[serde(default)]
    options: Options,
}

/// The positions that show a pattern.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Hits {
    hits: Vec<Hit>,
}

impl Request for HuntRequest {
    type Response = Hits;

    fn answer(self, call: &Call) -> Result<Hits, Error> {
        // The raters count no work, so the handler's limit would not hold for them.
        if self.find.0.rates() && call.is_limited() {
            return Err(Error::invalid(
                "find: use the `rate` command to filter by se or difficulty",
            ));
        }
        let hunt = Hunt::new(self.find).along_path(self.along_path).options(call.cap(self.options));
        Ok(Hits { hits: hunt.search(&call.read(self.position, self.layout)?)?.hits })
    }
}
