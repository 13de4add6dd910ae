//! Rating puzzles. `docs/rating.md` describes the two scales.

mod human;
mod options;
mod request;
mod se;

use std::fmt;

pub use human::HumanRating;
use kitewing_grid as grid;
use kitewing_rating::Stop;
use kitewing_rating::se::Outcome;
pub use options::{RateOptions, Scale};
pub(crate) use request::commands;
pub use se::{SeRating, SeScore, SeStep};
use serde::Serialize;

use crate::rules::Under;
use crate::{Defect, Error, Grid, Level, Position};

/// How hard a puzzle is. It displays as one line: the puzzle, then each scale's result.
#[derive(Clone, Debug)]
pub struct Rating {
    position: grid::Position,
    status: RateStatus,
    defect: Option<Defect>,
    se: Option<SeRating>,
    human: Option<HumanRating>,
}

json_as!(Rating, Shape<'_>);

/// How rating ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum RateStatus {
    /// Every scale asked for has its result, and the puzzle passes the filters.
    Rated,
    /// The puzzle fails a filter. Rating ended as soon as that was certain.
    Rejected,
    /// Time or budget ran out, so the last scale reached has only a lower bound.
    Unfinished,
    /// The puzzle has no solution, and so no rating.
    NoSolution,
    /// The puzzle has more than one solution, and so no rating.
    MultipleSolutions,
}

/// Rates a puzzle, a Sukaku or a game in progress.
///
/// It fails if `min` is above `max`, or if Sudoku Explainer's scale or a filter on it is asked for
/// under a layout other than classic. If no scale is named, such a puzzle gets the human scale alone.
///
/// ```
/// use kitewing::{Level, RateOptions};
///
/// let rating = kitewing::rate(&kitewing::EXAMPLE.parse()?, &RateOptions::new())?;
/// assert!(rating.se().unwrap().er() >= "4.2".parse()?);
/// assert_eq!(rating.human().unwrap().level(), Level::Hard);
/// # Ok::<(), kitewing::Error>(())
/// ```
pub fn rate(position: &Position, options: &RateOptions) -> Result<Rating, Error> {
    Rating::of(position, options, None)
}

/// [`rate`], giving up once `stop` returns true. That is how a time limit is set.
///
/// ```
/// use std::time::{Duration, Instant};
/// use kitewing::{RateOptions, RateStatus};
///
/// let deadline = Instant::now() + Duration::from_secs(3600);
/// let position = kitewing::EXAMPLE.parse()?;
/// let rating = kitewing::rate_until(&position, &RateOptions::new(), || Instant::now() > deadline)?;
/// assert_eq!(rating.status(), RateStatus::Rated);
/// # Ok::<(), kitewing::Error>(())
/// ```
pub fn rate_until(
    position: &Position,
    options: &RateOptions,
    stop: impl Fn() -> bool + Sync,
) -> Result<Rating, Error> {
    Rating::of(position, options, Some(&stop))
}

impl Rating {
    fn of(position: &Position, options: &RateOptions, stop: Option<Stop>) -> Result<Self, Error> {
        options.validate()?;
        let count = crate::check(position, 2);
        let defect = count.defect();
        let status = match defect.as_ref().map(Defect::solutions) {
            None if count.gave_up() => RateStatus::Unfinished,
            None => RateStatus::Rated,
            Some(None) => RateStatus::NoSolution,
            Some(Some(_)) => RateStatus::MultipleSolutions,
        };
        let mut rating = Self { position: position.inner(), status, defect, se: None, human: None };
        if rating.status == RateStatus::Rated && options.needs_se(position.layout()) {
            let report = kitewing_rating::se::rate(&rating.position, &options.for_se(stop))?;
            rating.status = match report.outcome {
                Outcome::Rated => RateStatus::Rated,
                Outcome::Rejected => RateStatus::Rejected,
                Outcome::Stopped => RateStatus::Unfinished,
            };
            rating.se = Some(SeRating::wrap(report, options.path));
        }
        if rating.status == RateStatus::Rated && options.scale != Some(Scale::Se) {
            let report =
                kitewing_rating::human::rate_within(&rating.position, options.budget, stop);
            if !report.complete {
                rating.status = RateStatus::Unfinished;
            }
            rating.human = Some(HumanRating(report));
        }
        Ok(rating)
    }

    /// How rating ended.
    pub fn status(&self) -> RateStatus {
        self.status
    }

    /// What is wrong, if the puzzle has no solution or many.
    pub fn defect(&self) -> Option<&Defect> {
        self.defect.as_ref()
    }

    /// The result on Sudoku Explainer's scale, if that was asked for and applies.
    pub fn se(&self) -> Option<&SeRating> {
        self.se.as_ref()
    }

    /// The result on the human scale, if that was asked for and was reached.
    pub fn human(&self) -> Option<&HumanRating> {
        self.human.as_ref()
    }

    /// The position that was rated: 81 characters, or 729 if the digits alone do not give the candidates.
    /// A variant has its code, which holds its rules too.
    pub fn puzzle_line(&self) -> String {
        let position = &self.position;
        if position.rules().is_custom() {
            kitewing_formats::variant_line(position, None)
        } else if position.has_eliminations() {
            position.to_line()
        } else {
            position.values().to_string()
        }
    }
}

impl fmt::Display for RateStatus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Rated => "rated",
            Self::Rejected => "rejected",
            Self::Unfinished => "unfinished",
            Self::NoSolution => "no-solution",
            Self::MultipleSolutions => "multiple-solutions",
        })
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.puzzle_line())?;
        self.se.iter().try_for_each(|se| write!(f, " {se}"))?;
        self.human.iter().try_for_each(|human| write!(f, " {human}"))?;
        if self.status == RateStatus::Rated { Ok(()) } else { write!(f, " {}", self.status) }
    }
}

/// How hard a puzzle is.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Shape<'a> {
    /// The givens.
    puzzle: Grid,
    /// The candidates rated, nine characters for each cell. Absent if the givens alone give them.
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<String>,
    #[serde(flatten)]
    under: Under,
    status: RateStatus,
    #[serde(skip_serializing_if = "Option::is_none")]
    defect: Option<&'a Defect>,
    se: Option<&'a SeRating>,
    /// The predicted solving time in minutes.
    difficulty: Option<f64>,
    /// The level of the hardest step.
    level: Option<Level>,
    human: Option<&'a HumanRating>,
}

impl<'a> From<&'a Rating> for Shape<'a> {
    fn from(rating: &'a Rating) -> Self {
        let (position, givens) = (&rating.position, rating.position.puzzle());
        let is_untouched = position.marks() == grid::Position::from(givens.clone()).marks();
        Self {
            puzzle: Grid::wrap(givens),
            start: (!is_untouched).then(|| position.to_line()),
            under: Under::of(position.rules()),
            status: rating.status,
            defect: rating.defect(),
            se: rating.se(),
            difficulty: rating.human().map(HumanRating::difficulty),
            level: rating.human().map(HumanRating::level),
            human: rating.human(),
        }
    }
}
