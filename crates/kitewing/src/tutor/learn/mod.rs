//! Lessons: finds an example's step again, and judges what a learner has marked.

mod faults;
mod instance;
mod judge;
mod spare;

use instance::{Instance, Search};
use kitewing_grid::CellSet;
use kitewing_logic::{Conclusions, Family};
use serde::{Deserialize, Serialize};

use crate::handler::{Call, Input};
use crate::{Cell, Claim, Error, Options, Position, Step, Technique, invalid};

/// The work for one search: a second or two.
const BUDGET: u64 = 40_000_000;

/// Finds the step that a position of the lessons' bank shows.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct ExampleRequest {
    position: Input,
    technique: String,
    /// Absent means any.
    variant: Option<String>,
    /// Where there are several steps, the one with these conclusions is preferred.
    claims: Vec<Claim>,
}

/// A step to learn from.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Example {
    position: Position,
    step: Step,
    /// The cells that a learner would mark.
    pattern: Vec<Cell>,
}

pub(super) fn example(request: ExampleRequest, call: &Call) -> Result<Example, Error> {
    let search = search(request.position, &request.technique, call)?;
    let wanted = conclusions(&request.claims);
    let variant = request.variant.as_deref();
    let findings = || {
        let findings = search.clone().findings(wanted.decided());
        findings.filter(|finding| variant.is_none() || finding.variant() == variant)
    };
    let finding = findings().find(|it| it.conclusions == wanted).or_else(|| findings().next());
    let finding = finding
        .ok_or_else(|| invalid(format!("the position shows no {}", search.technique.name())))?;
    let Instance { mut step, needed, .. } = Instance::new(search.position, finding);
    crate::steps::find_easier(std::slice::from_mut(&mut step), &options(call));
    Ok(Example { position: step.before(), step, pattern: kitewing_grid::public::cells(needed) })
}

/// Judges a learner's answer.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct JudgeRequest {
    position: Input,
    technique: String,
    /// The cells marked as the pattern.
    pattern: Vec<Cell>,
    /// What the pattern is said to remove or place.
    claims: Vec<Claim>,
}

/// What the engine makes of an answer.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Judgement {
    outcome: Outcome,
    /// The learner's own step, if the answer is right.
    step: Option<Step>,
    /// What is wrong with the answer, or what a right one left out.
    remarks: Vec<String>,
}

/// Whether an answer counts for the learner, against them, or not yet.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
enum Outcome {
    Right,
    /// Nothing in it is wrong, but the pattern or what follows is yet to be marked.
    Unfinished,
    Wrong,
}

pub(super) fn judge(request: JudgeRequest, call: &Call) -> Result<Judgement, Error> {
    let search = search(request.position, &request.technique, call)?;
    let mut cells: CellSet = request.pattern.iter().copied().collect();
    let claims = conclusions(&request.claims);
    if search.technique.0.family == Family::Singles {
        cells |= claims.placed.cells();
    }
    if let Some(absent) = (claims.decided() - *search.position.marks()).iter().next() {
        return Err(invalid(format!("{} has no candidate {}", absent.cell, absent.digit)));
    }
    Ok(judge::Attempt { search, cells, claims }.judge())
}

fn options(call: &Call) -> Options {
    call.cap(Options::new().budget(BUDGET))
}

fn search(position: Input, technique: &str, call: &Call) -> Result<Search, Error> {
    let options = options(call).inner();
    Ok(Search::new(call.read(position, None)?.inner(), technique.parse::<Technique>()?, options))
}

fn conclusions(claims: &[Claim]) -> Conclusions {
    claims.iter().fold(Conclusions::default(), |all, claim| all | Conclusions::from(claim.0))
}
