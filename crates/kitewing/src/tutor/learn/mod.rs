//! Lessons: finds an example's step again, and judges what a learner has marked.

mod faults;
mod instance;
mod judge;

use instance::{Instance, Search};
use kitewing_logic::Conclusions;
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
        let findings = search.findings(wanted.decided());
        findings.filter(|finding| variant.is_none() || finding.variant() == variant)
    };
    let finding = findings().find(|it| it.conclusions == wanted).or_else(|| findings().next());
    let finding = finding
        .ok_or_else(|| invalid(format!("the position shows no {}", search.technique.name())))?;
    let Instance { step, needed, .. } = Instance::new(search.position, finding);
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
    /// The learner's own step, if the answer is right.
    step: Option<Step>,
    /// What is wrong with the answer, or what a right one left out.
    remarks: Vec<String>,
}

pub(super) fn judge(request: JudgeRequest, call: &Call) -> Result<Judgement, Error> {
    let search = search(request.position, &request.technique, call)?;
    let cells = request.pattern.iter().copied().collect();
    let claims = conclusions(&request.claims);
    if let Some(absent) = (claims.decided() - *search.position.marks()).iter().next() {
        return Err(invalid(format!("{} has no candidate {}", absent.cell, absent.digit)));
    }
    Ok(judge::Attempt { search, cells, claims }.judge())
}

fn search(position: Input, technique: &str, call: &Call) -> Result<Search, Error> {
    let options = call.cap(Options::new().budget(BUDGET)).inner();
    Ok(Search::new(call.read(position, None)?.inner(), technique.parse::<Technique>()?, options))
}

fn conclusions(claims: &[Claim]) -> Conclusions {
    claims.iter().fold(Conclusions::default(), |all, claim| all | Conclusions::from(claim.0))
}
