//! Replays a path from its JSON, trusting nothing in it.

mod claimed;

use std::fmt;

pub use claimed::MAX_PATH_BYTES;
use claimed::{ClaimedPath, ClaimedStep};
use kitewing_grid as grid;
use kitewing_proof::Assumption;
use serde::Serialize;
use serde_json::value::RawValue;

use crate::{Error, Layout, Status};

/// Whether a path was accepted. It displays as a phrase.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Verdict {
    valid: bool,
    /// Absent means classic.
    #[serde(skip_serializing_if = "crate::wire::is_classic")]
    layout: Layout,
    /// The number of steps that were accepted.
    steps: usize,
    /// Whether they fill the grid.
    solved: bool,
    /// Whether the path starts with digits placed or candidates gone, which no step of it proves.
    beyond_givens: bool,
    /// Whether a step relied on there being one solution, which was then confirmed by counting.
    assumes_unique: bool,
    /// Why the path was refused.
    refusal: Option<String>,
}

/// Checks a path in the JSON that [`Path`](crate::Path) serializes to, whole or partial.
///
/// Each step's derivation is replayed by a checker that knows no technique and does not search.
/// Solutions are counted only to confirm what the path assumes or claims about their number.
///
/// # Errors
///
/// If the text is not a path, is over a limit, or has proofs of an unknown version. A path that is
/// well formed but wrong is no error: the verdict says so.
///
/// ```
/// let path = kitewing::solve(&kitewing::EXAMPLE.parse()?, &kitewing::Options::new());
/// let json = serde_json::to_string(&path)?;
/// assert!(kitewing::verify(&json)?.is_valid());
/// assert!(!kitewing::verify(&json.replacen("force ", "split ", 1))?.is_valid());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn verify(json: &str) -> Result<Verdict, Error> {
    let path = ClaimedPath::read(json)?;
    let mut replay = Replay::default();
    let refusal = match replay.run(&path) {
        Ok(()) => None,
        Err(Stop::Refused(reason)) => Some(reason),
        Err(Stop::Unreadable(error)) => return Err(error),
    };
    Ok(Verdict {
        valid: refusal.is_none(),
        layout: path.layout,
        steps: replay.accepted,
        solved: replay.solved,
        beyond_givens: replay.beyond_givens,
        assumes_unique: replay.confirmed > Assumption::Nothing,
        refusal,
    })
}

impl Verdict {
    /// Whether every step, and all that the path claims, holds.
    pub fn is_valid(&self) -> bool {
        self.valid
    }

    /// The layout under which the path was judged.
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// The number of steps that were accepted.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// Whether they fill the grid.
    pub fn is_solved(&self) -> bool {
        self.solved
    }

    /// Whether the path starts with digits placed or candidates gone, which no step of it proves.
    pub fn starts_beyond_givens(&self) -> bool {
        self.beyond_givens
    }

    /// Whether a step relied on there being one solution, which was then confirmed by counting.
    pub fn assumes_unique(&self) -> bool {
        self.assumes_unique
    }

    /// Why the path was refused.
    pub fn refusal(&self) -> Option<&str> {
        self.refusal.as_deref()
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(refusal) = &self.refusal {
            return write!(f, "refused: {refusal}");
        }
        let plural = if self.steps == 1 { "" } else { "s" };
        let reach = if self.solved { "to the solution" } else { "short of a solution" };
        let (start, origin) = match self.beyond_givens {
            true => ("the path starts beyond the givens; ", " from there"),
            false => ("", ""),
        };
        write!(f, "valid: {start}{} step{plural}{origin}, {reach}", self.steps)?;
        if self.assumes_unique {
            f.write_str(", assuming a unique solution (confirmed by counting)")?;
        }
        Ok(())
    }
}

enum Stop {
    Refused(String),
    Unreadable(Error),
}

impl Stop {
    fn at_step(self, number: usize) -> Self {
        match self {
            Self::Refused(reason) => refused(format!("step {number}: {reason}")),
            Self::Unreadable(error) => {
                Error::new(error.kind(), format!("step {number}: {}", error.message())).into()
            }
        }
    }
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Unreadable(error)
    }
}

fn refused(reason: impl fmt::Display) -> Stop {
    Stop::Refused(reason.to_string())
}

fn require(holds: bool, otherwise: &str) -> Result<(), Stop> {
    if holds { Ok(()) } else { Err(refused(otherwise)) }
}

#[derive(Default)]
struct Replay {
    accepted: usize,
    solved: bool,
    beyond_givens: bool,
    confirmed: Assumption,
}

impl Replay {
    fn run(&mut self, path: &ClaimedPath<'_>) -> Result<(), Stop> {
        let start = path.position()?;
        self.beyond_givens = start != start.puzzle().into();
        let mut position = start.clone();
        for step in &path.steps {
            self.take(step, &start, &mut position)
                .map_err(|stop| stop.at_step(self.accepted + 1))?;
            self.accepted += 1;
        }
        self.solved = position.values().is_solution();
        judge_solution(path, &position)?;
        self.judge_status(path, &start, &position)?;
        judge_claim(path, &start)
    }

    fn take(
        &mut self,
        json: &RawValue,
        start: &grid::Position,
        position: &mut grid::Position,
    ) -> Result<(), Stop> {
        let step = ClaimedStep::read(json)?;
        self.confirm(
            step.proof(position.rules())?.check(position, step.claims()).map_err(refused)?,
            start,
        )?;
        step.claims().for_each(|claim| position.apply(claim));
        Ok(())
    }

    /// Sound steps keep every solution, so counting at the start settles it for the whole path.
    fn confirm(&mut self, assumption: Assumption, start: &grid::Position) -> Result<(), Stop> {
        if assumption > self.confirmed {
            require(count(start)? == 1, "it assumes a unique solution, which the position lacks")?;
            require(
                assumption < Assumption::UniqueGivens || count(&start.puzzle().into())? == 1,
                "it assumes that the givens alone have a unique solution, which they lack",
            )?;
            self.confirmed = assumption;
        }
        Ok(())
    }

    fn judge_status(
        &self,
        path: &ClaimedPath<'_>,
        start: &grid::Position,
        end: &grid::Position,
    ) -> Result<(), Stop> {
        match (path.status, path.claim.zip(path.holds.flatten())) {
            (Some(Status::Solved), Some((claim, holds))) => {
                let shown = if holds { claim.0 } else { !claim.0 };
                let is_settled = match shown.holds {
                    true => end.values().contains(shown.candidate),
                    false => !end.possible().contains(shown.candidate),
                };
                require(is_settled, &format!("the steps do not reach {shown}"))
            }
            (Some(Status::Solved), None) => {
                require(self.solved, "the status is solved, but the steps do not solve the puzzle")
            }
            (Some(Status::NoSolution), _) => {
                require(count(start)? == 0, "the status is no-solution, but there is a solution")
            }
            (Some(Status::MultipleSolutions), _) => require(
                count(start)? > 1,
                "the status is multiple-solutions, but there are not two",
            ),
            (Some(Status::Stuck | Status::OutOfBudget) | None, _) => Ok(()),
        }
    }
}

/// The steps may stop short of a claim, so what is said of it is confirmed by counting.
fn judge_claim(path: &ClaimedPath<'_>, start: &grid::Position) -> Result<(), Stop> {
    let Some(said) = path.holds else { return Ok(()) };
    let claim = path.claim.ok_or_else(|| refused("`holds` is given, but no claim"))?.0;
    let truth = kitewing_logic::holds(start, claim);
    let verdict = |holds| match holds {
        Some(true) => "holds",
        Some(false) => "is wrong",
        None => "is open",
    };
    require(
        said == truth,
        &format!("it says that {claim} {}, but it {}", verdict(said), verdict(truth)),
    )
}

fn judge_solution(path: &ClaimedPath<'_>, end: &grid::Position) -> Result<(), Stop> {
    let Some(solution) = path.solution.map(|solution| solution.under(end.rules())) else {
        return Ok(());
    };
    require(solution.is_solution(), "the solution given is not a full grid that keeps the rules")?;
    let possible = end.possible();
    let fits = solution.clues().all(|digit| possible.contains(digit));
    require(fits, "the solution given does not fit the position that the steps reach")
}

fn count(position: &grid::Position) -> Result<usize, Stop> {
    let solutions = kitewing_search::count(position, 2);
    require(
        !solutions.gave_up(),
        "the count of its solutions gave up, so what it says of them is not confirmed",
    )?;
    Ok(solutions.count())
}
