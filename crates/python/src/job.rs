//! What a pool can do to positions, and to the numbers of a seed.

use std::sync::Arc;
use std::time::Instant;

use kitewing::{Claim, Error, Hunt, Options, Position, RateOptions, Scale, SeScore};
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::error::{Failure, Result, from_json, invalid, parse_optional, to_json};

/// What became of one item.
#[derive(IntoPyObject)]
pub enum Outcome {
    Json(String),
    Hits(Vec<String>),
    Made(Board),
    Failed(Failure),
}

impl Outcome {
    pub fn of<T>(result: std::result::Result<T, Error>, wrap: impl FnOnce(T) -> Self) -> Self {
        result.map_or_else(|error| Self::Failed(error.into()), wrap)
    }

    fn json(value: impl Serialize) -> Self {
        Self::Json(to_json(&value))
    }
}

type Run<T> = dyn Fn(&[T]) -> Vec<Outcome> + Send + Sync;

/// Work on a group of items, with one outcome for each.
#[derive(Clone)]
pub struct Work<T> {
    pub run: Arc<Run<T>>,
    /// How many items gain from being done together.
    pub group: usize,
}

impl<T> Work<T> {
    /// The solution counter does puzzles side by side.
    fn grouped(run: impl Fn(&[T]) -> Vec<Outcome> + Send + Sync + 'static) -> Self {
        Self { run: Arc::new(run), group: 256 }
    }

    pub fn single(run: impl Fn(&T) -> Outcome + Send + Sync + 'static) -> Self {
        let each = move |items: &[T]| items.iter().map(&run).collect();
        Self { run: Arc::new(each), group: 1 }
    }
}

/// One kind of search, with its options, which come as JSON.
#[pyclass(frozen, module = "kitewing._native")]
pub struct Job(pub Work<Position>);

impl Job {
    fn search<R: Serialize>(
        options: &str,
        search: impl Fn(&Position, &Options) -> R + Send + Sync + 'static,
    ) -> Result<Self> {
        let options: Options = from_json(options)?;
        Ok(Self(Work::single(move |position| Outcome::json(search(position, &options)))))
    }
}

#[pymethods]
impl Job {
    #[staticmethod]
    fn check(limit: usize) -> Self {
        Self(Work::grouped(move |positions| {
            kitewing::check_all(positions, limit).into_iter().map(Outcome::json).collect()
        }))
    }

    #[staticmethod]
    fn solve(options: &str) -> Result<Self> {
        Self::search(options, kitewing::solve)
    }

    #[staticmethod]
    fn hint(options: &str) -> Result<Self> {
        Self::search(options, kitewing::hint)
    }

    #[staticmethod]
    fn steps(options: &str) -> Result<Self> {
        Self::search(options, kitewing::steps)
    }

    #[staticmethod]
    fn why(claim: &str, options: &str) -> Result<Self> {
        let claim: Claim = claim.parse()?;
        Self::search(options, move |position, options| kitewing::why(position, claim, options))
    }

    #[staticmethod]
    fn rate(options: &str) -> Result<Self> {
        let arguments: RateArguments = from_json(options)?;
        let (options, time_limit) = (arguments.options()?, arguments.time_limit);
        Ok(Self(Work::single(move |position| {
            let start = Instant::now();
            let is_late = || time_limit.is_some_and(|limit| start.elapsed().as_secs_f64() >= limit);
            let options = options.parallel(rayon::current_num_threads() > 1);
            let rating = kitewing::rate_until(position, &options, is_late);
            Outcome::of(rating, Outcome::json)
        })))
    }

    #[staticmethod]
    fn hunt(query: &str, along_path: bool, by: Option<&str>, options: &str) -> Result<Self> {
        let hunt = Hunt::new(query.parse()?).along_path(along_path).options(from_json(options)?);
        let hunt = parse_optional(by)?.into_iter().fold(hunt, Hunt::by);
        let hits =
            |catch: kitewing::Catch| Outcome::Hits(catch.hits().iter().map(to_json).collect());
        Ok(Self(Work::grouped(move |positions| {
            hunt.search_all(positions).into_iter().map(|catch| Outcome::of(catch, hits)).collect()
        })))
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct RateArguments {
    scale: Option<Scale>,
    min: Option<SeScore>,
    max: Option<SeScore>,
    pearl: bool,
    diamond: bool,
    path: bool,
    budget: Option<u64>,
    time_limit: Option<f64>,
}

impl RateArguments {
    fn options(&self) -> Result<RateOptions> {
        if self.time_limit.is_some_and(|seconds| seconds < 0.0) {
            return Err(invalid("time_limit is negative"));
        }
        let options = RateOptions::new().pearl(self.pearl).diamond(self.diamond).path(self.path);
        let options = self.scale.into_iter().fold(options, RateOptions::scale);
        let options = self.min.into_iter().fold(options, RateOptions::min);
        let options = self.max.into_iter().fold(options, RateOptions::max);
        options.validate()?;
        Ok(self.budget.into_iter().fold(options, RateOptions::budget))
    }
}

/// Makes the numbered puzzles of a recipe and a seed.
#[pyclass(frozen, module = "kitewing._native")]
pub struct Generator(pub Work<u64>);

#[pymethods]
impl Generator {
    #[new]
    fn new(recipe: &str, seed: u64) -> Result<Self> {
        let generator = kitewing::Generator::new(&from_json(recipe)?, seed)?;
        Ok(Self(Work::grouped(move |numbers| {
            let puzzles = generator.puzzles(numbers);
            puzzles.map(|puzzle| Outcome::of(puzzle, |made| Outcome::Made(Board(made)))).collect()
        })))
    }
}
