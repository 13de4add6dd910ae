use std::fmt;
use std::str::FromStr;

use kitewing_rating::se;
use serde::{Deserialize, Serialize};

use crate::{Candidate, Claim, Error};

/// A number on Sudoku Explainer's scale, in whole tenths. It displays and parses as `7.1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "f64"))]
#[serde(into = "f64", try_from = "f64")]
pub struct SeScore(pub(crate) se::Score);

impl fmt::Display for SeScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.to_string())
    }
}

impl FromStr for SeScore {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.parse().map(Self)
    }
}

impl From<SeScore> for f64 {
    fn from(score: SeScore) -> Self {
        score.0.to_f64()
    }
}

impl TryFrom<f64> for SeScore {
    type Error = Error;

    fn try_from(number: f64) -> Result<Self, Error> {
        format!("{number:?}").parse()
    }
}

/// A puzzle's numbers on Sudoku Explainer's scale. It displays as `ED=7.1/1.2/1.2`, the forums'
/// form, or with `>=` if they are bounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeRating {
    rating: se::Rating,
    exact: bool,
    path: Option<Vec<SeStep>>,
}

json_as!(SeRating, RatingShape<'_>);

impl SeRating {
    pub(super) fn wrap(report: se::Report, keep_path: bool) -> Self {
        let path = keep_path.then(|| report.path.into_iter().map(SeStep).collect());
        Self { rating: report.rating, exact: report.outcome == se::Outcome::Rated, path }
    }

    /// The rating of the hardest step. It is 20.0 if no rule can finish the puzzle.
    pub fn er(&self) -> SeScore {
        SeScore(self.rating.er)
    }

    /// The rating of the hardest step up to and including the first placement.
    pub fn ep(&self) -> SeScore {
        SeScore(self.rating.ep)
    }

    /// The rating of the first step.
    pub fn ed(&self) -> SeScore {
        SeScore(self.rating.ed)
    }

    /// False if a filter or a limit ended the work, so that the numbers are lower bounds.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// The steps taken: none unless [`RateOptions::path`](crate::RateOptions::path) was set.
    pub fn path(&self) -> &[SeStep] {
        self.path.as_deref().unwrap_or_default()
    }
}

impl fmt::Display for SeRating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ED{}{}", if self.exact { "=" } else { ">=" }, self.rating)
    }
}

/// A step of Sudoku Explainer's path. It displays as `2.6 Pointing: r1c4<>3, r1c5<>3`.
///
/// It is a record of the rating, with no explanation or proof: for those, [`solve`](crate::solve).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeStep(se::Step);

json_as!(SeStep, StepShape);

impl SeStep {
    /// How hard it is.
    pub fn rating(&self) -> SeScore {
        SeScore(self.0.score)
    }

    /// Sudoku Explainer's rule, which need not be a [`Technique`](crate::Technique).
    pub fn rule(&self) -> &'static str {
        self.0.rule
    }

    /// The one placement, or else the eliminations.
    pub fn conclusions(&self) -> impl Iterator<Item = Claim> + use<> {
        self.0.claims().into_iter().map(Claim)
    }
}

impl fmt::Display for SeStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A puzzle's numbers on Sudoku Explainer's scale.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct RatingShape<'a> {
    /// Always `sudoku-explainer`.
    scale: &'static str,
    version: &'static str,
    /// The hardest step.
    er: SeScore,
    /// The hardest step up to and including the first placement.
    ep: SeScore,
    /// The first step.
    ed: SeScore,
    /// False if the numbers are lower bounds.
    exact: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<&'a [SeStep]>,
}

impl<'a> From<&'a SeRating> for RatingShape<'a> {
    fn from(rating: &'a SeRating) -> Self {
        Self {
            scale: "sudoku-explainer",
            version: se::VERSION,
            er: rating.er(),
            ep: rating.ep(),
            ed: rating.ed(),
            exact: rating.exact,
            path: rating.path.as_deref(),
        }
    }
}

/// A step of Sudoku Explainer's path.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct StepShape {
    rating: SeScore,
    rule: &'static str,
    placements: Vec<Candidate>,
    eliminations: Vec<Candidate>,
}

impl From<&SeStep> for StepShape {
    fn from(step: &SeStep) -> Self {
        let those = |placed| {
            let claims = step.conclusions().filter(|claim| claim.is_placement() == placed);
            claims.map(Claim::candidate).collect()
        };
        let (rating, rule) = (step.rating(), step.rule());
        Self { rating, rule, placements: those(true), eliminations: those(false) }
    }
}
