//! The requests about solving.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Call, Command, Input, Request};
use crate::{
    Answer, Candidate, Claim, Count, Error, Hint, Layout, Options, Path, Position, Steps,
    Technique, TechniqueSet, Verdict,
};

pub(super) const COMMANDS: &[Command] = &[
    Command::new::<CheckRequest>("check"),
    Command::new::<SolveRequest>("solve"),
    Command::new::<HintRequest>("hint"),
    Command::new::<StepsRequest>("steps"),
    Command::new::<WhyRequest>("why"),
    Command::new::<ApplyRequest>("apply"),
    Command::new::<VerifyRequest>("verify"),
    Command::new::<TechniquesRequest>("techniques"),
];

/// Counts solutions.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct CheckRequest {
    position: Input,
    layout: Option<Layout>,
    /// Where to stop counting. Absent means 2.
    limit: Option<std::num::NonZeroU32>,
}

impl Request for CheckRequest {
    type Response = Count;

    fn answer(self, call: &Call) -> Result<Count, Error> {
        const WORK_PER_SOLUTION: u64 = 100;
        let most = call.most_items(WORK_PER_SOLUTION).max(2);
        let limit = self.limit.map_or(2, |limit| u64::from(limit.get())).min(most);
        Ok(crate::check(&call.read(self.position, self.layout)?, limit as usize))
    }
}

/// Finds the whole path, easiest step first.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct SolveRequest {
    position: Input,
    layout: Option<Layout>,
    #[serde(default)]
    options: Options,
}

impl Request for SolveRequest {
    type Response = Path;

    fn answer(self, call: &Call) -> Result<Path, Error> {
        Ok(crate::solve(&call.read(self.position, self.layout)?, &call.cap(self.options)))
    }
}

/// Names the player's mistakes if there are any, and otherwise the next step.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct HintRequest {
    position: Input,
    layout: Option<Layout>,
    #[serde(default)]
    options: Options,
}

impl Request for HintRequest {
    type Response = Hint;

    fn answer(self, call: &Call) -> Result<Hint, Error> {
        Ok(crate::hint(&call.read(self.position, self.layout)?, &call.cap(self.options)))
    }
}

/// Lists every step available now.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct StepsRequest {
    position: Input,
    layout: Option<Layout>,
    #[serde(default)]
    options: Options,
}

impl Request for StepsRequest {
    type Response = Steps;

    fn answer(self, call: &Call) -> Result<Steps, Error> {
        let budget = self.options.budget.unwrap_or(crate::steps::DEFAULT_BUDGET);
        let options = call.cap(self.options.budget(budget));
        Ok(crate::steps(&call.read(self.position, self.layout)?, &options))
    }
}

/// Finds the simplest argument for a claim, or against it.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct WhyRequest {
    position: Input,
    layout: Option<Layout>,
    claim: Claim,
    #[serde(default)]
    options: Options,
}

impl Request for WhyRequest {
    type Response = Answer;

    fn answer(self, call: &Call) -> Result<Answer, Error> {
        Ok(crate::why(&call.read(self.position, self.layout)?, self.claim, &call.cap(self.options)))
    }
}

/// Places digits and removes candidates, rightly or wrongly, and gives the position that is left.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct ApplyRequest {
    position: Input,
    layout: Option<Layout>,
    #[serde(default)]
    placements: Vec<Candidate>,
    #[serde(default)]
    eliminations: Vec<Candidate>,
}

impl Request for ApplyRequest {
    type Response = Position;

    fn answer(self, call: &Call) -> Result<Position, Error> {
        let mut position = call.read(self.position, self.layout)?;
        self.eliminations.iter().for_each(|&gone| position.apply(Claim::new(gone, false)));
        self.placements.iter().for_each(|&placed| position.apply(Claim::new(placed, true)));
        Ok(position)
    }
}

/// Replays a path's proofs.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct VerifyRequest {
    /// The response to `solve` or `why`, whole or with only its first steps.
    #[cfg_attr(feature = "schema", schemars(with = "serde_json::Map<String, serde_json::Value>"))]
    path: Box<RawValue>,
}

impl Request for VerifyRequest {
    type Response = Verdict;

    fn answer(self, _: &Call) -> Result<Verdict, Error> {
        crate::verify(self.path.get())
    }
}

/// Lists the catalogue.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct TechniquesRequest {
    /// The techniques to list. Absent means all.
    techniques: Option<TechniqueSet>,
}

impl Request for TechniquesRequest {
    type Response = Catalogue;

    fn answer(self, _: &Call) -> Result<Catalogue, Error> {
        Ok(Catalogue { techniques: self.techniques.unwrap_or(TechniqueSet::ALL).iter().collect() })
    }
}

/// Techniques, in the order that the solver tries them.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Catalogue {
    techniques: Vec<Technique>,
}
