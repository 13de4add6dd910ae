//! Lessons: finds an example's step again, and judges what a learner has marked.

mod faults;
mod instance;
mod judge;

use kitewing_logic::Conclusions;
use serde::{Deserialize, Serialize};

use crate::handler::{Call, Input, Request};
use crate::{Cell, Claim, Error, Options, Position, Step, Technique};
use instance::{Instance, Search};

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

impl Request for ExampleRequest {
    type Response = Example;

    fn answer(self, call: &Call) -> Result<Example, Error> {
        let search = search(self.position, &self.technique, call)?;
        let wanted = conclusions(&self.claims);
        let variant = self.variant.as_deref();
        let findings = || {
            let findings = search.findings(wanted.decided());
            findings.filter(|finding| variant.is_none() || finding.variant() == variant)
        };
        let finding = findings().find(|it| it.conclusions == wanted).or_else(|| findings().next());
        let finding = finding.ok_or_else(|| {
            Error::invalid(format!("the position shows no {}", search.technique.name()))
        })?;
        let Instance { step, needed, .. } = Instance::new(search.position, finding);
        Ok(Example { position: step.before(), step, pattern: Cell::list(needed) })
    }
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

impl Request for JudgeRequest {
    type Response = Judgement;

    fn answer(self, call: &Call) -> Result<Judgement, Error> {
        let search = search(self.position, &self.technique, call)?;
        let cells = self.pattern.iter().map(|cell| cell.0).collect();
        let claims = conclusions(&self.claims);
        if let Some(absent) = (claims.decided() - *search.position.marks()).iter().next() {
            return Err(Error::invalid(format!(
                "{} has no candidate {}",
                absent.cell, absent.digit
            )));
        }
        Ok(judge::Attempt { search, cells, claims }.judge())
    }
}

fn search(position: Input, technique: &str, call: &Call) -> Result<Search, Error> {
    let options = call.cap(Options::new().budget(BUDGET)).inner();
    Ok(Search::new(call.read(position, None)?.inner(), technique.parse::<Technique>()?, options))
}

fn conclusions(claims: &[Claim]) -> Conclusions {
    claims.iter().fold(Conclusions::default(), |all, claim| all | Conclusions::from(claim.0))
}
