use serde::Serialize;

use crate::position::Start;
use crate::{Claim, Defect, Error, Options, Path, Position, Status, Step};

/// Whether a claim holds, and why.
#[derive(Clone, Debug)]
pub struct Answer {
    claim: Claim,
    holds: Option<bool>,
    path: Path,
}

json_as!(Answer, Shape<'_>);

/// Finds the cheapest argument for a claim, or against it if it is wrong. Its last step concludes
/// what was asked about.
///
/// ```
/// use kitewing::{Claim, Options};
///
/// let (position, options) = (kitewing::EXAMPLE.parse()?, Options::new());
/// let hint = kitewing::hint(&position, &options);
/// let truth = hint.step().unwrap().conclusions().next().unwrap();
/// let answer = kitewing::why(&position, !truth, &options);
/// assert_eq!(answer.holds(), Some(false));
/// assert_eq!(answer.steps().len(), 1);
/// # Ok::<(), kitewing::Error>(())
/// ```
pub fn why(position: &Position, claim: Claim, options: &Options) -> Answer {
    let answer = kitewing_logic::why(&position.inner(), claim.0, &options.inner());
    Answer { claim, holds: answer.holds, path: Path(answer.path, options.cell_names) }
}

/// Refuses a claim about a cell or a digit that a small grid lacks.
pub fn check_claim(position: &Position, claim: Claim) -> Result<(), Error> {
    let (rules, candidate) = (position.rules().0, claim.0.candidate);
    let message = || {
        format!("a {0}×{0} grid has no {1} in {2}", rules.size(), candidate.digit, candidate.cell)
    };
    let exists = rules.grid().contains(candidate.cell) && rules.digits().contains(candidate.digit);
    exists.then_some(()).ok_or_else(|| crate::invalid(message()))
}

impl Answer {
    /// Whether the claim is right. `None` if the position has no solution, or its solutions differ
    /// on the claim.
    pub fn holds(&self) -> Option<bool> {
        self.holds
    }

    /// [`Status::Solved`] if the steps settle the claim, or else why they do not.
    pub fn status(&self) -> Status {
        self.path.status()
    }

    /// The steps that show the claim, or its opposite if it is wrong. There are none if the board
    /// shows it already.
    pub fn steps(&self) -> impl ExactSizeIterator<Item = Step> {
        self.path.steps()
    }

    /// What is wrong, if having no solution or many leaves the claim open.
    pub fn defect(&self) -> Option<Defect> {
        self.path.defect()
    }
}

/// Whether a claim holds, and why.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Shape<'a> {
    #[serde(flatten)]
    start: Start,
    claim: Claim,
    /// Null if the position has no solution, or its solutions differ on the claim.
    holds: Option<bool>,
    /// `solved` if the steps settle the claim.
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    defect: Option<Defect>,
    /// The argument for the claim, or for its opposite if it is wrong.
    #[serde(serialize_with = "Path::serialize_steps")]
    #[cfg_attr(feature = "schema", schemars(with = "Vec<Step>"))]
    steps: &'a Path,
}

impl<'a> From<&'a Answer> for Shape<'a> {
    fn from(answer: &'a Answer) -> Self {
        Self {
            start: Start::of(&answer.path.0.start),
            claim: answer.claim,
            holds: answer.holds,
            status: answer.status(),
            defect: answer.defect(),
            steps: &answer.path,
        }
    }
}
