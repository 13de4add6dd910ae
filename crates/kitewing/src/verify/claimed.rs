//! Reads what a path claims, one step at a time and within limits.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use kitewing_grid::{self as grid, CandidateSet};
use kitewing_proof::{Proof, VERSION};
use serde::Deserialize;
use serde::de::{Deserializer, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::{Stop, refused, require};
use crate::wire::json_cause;
use crate::{Candidate, Claim, Error, ErrorKind, Grid, Layout, Status};

/// The largest path that [`verify`](crate::verify) reads, in bytes of JSON.
pub const MAX_PATH_BYTES: usize = 128 << 20;

const MAX_PROOF_BYTES: usize = 32 << 20;

/// Each step decides a candidate, so no sound path is longer.
const MAX_STEPS: usize = grid::Candidate::COUNT;

#[derive(Deserialize)]
pub(super) struct ClaimedPath<'a> {
    puzzle: Grid,
    values: Option<Grid>,
    start: Option<String>,
    #[serde(default)]
    pub layout: Layout,
    #[serde(borrow)]
    rules: Option<&'a RawValue>,
    pub status: Option<Status>,
    pub solution: Option<Grid>,
    /// In the output of `why`: the claim, and whether it is said to hold.
    pub claim: Option<Claim>,
    /// Null says that the claim is open, and absent says nothing.
    #[serde(default, deserialize_with = "present")]
    pub holds: Option<Option<bool>>,
    #[serde(borrow, deserialize_with = "first_steps")]
    pub steps: Vec<&'a RawValue>,
}

impl<'a> ClaimedPath<'a> {
    pub fn read(json: &'a str) -> Result<Self, Error> {
        within(json, "the path", MAX_PATH_BYTES)?;
        parse(json, "this is not a path as `solve --json` writes it")
    }

    /// Where the path starts.
    pub fn position(&self) -> Result<grid::Position, Stop> {
        let rules = match (self.layout, self.rules) {
            (Layout::Custom, Some(rules)) => kitewing_formats::read_rulebook(rules.get())?,
            (Layout::Custom, None) => {
                return Err(Error::new(
                    ErrorKind::Malformed,
                    "the layout custom needs its `rules`",
                )
                .into());
            }
            (layout, _) => layout.into(),
        };
        self.puzzle.setup(&rules, None)?;
        let setup = self.puzzle.setup(&rules, self.values);
        let mut position = setup.map_err(|_| refused("`values` lacks a given"))?.position()?;
        let Some(start) = &self.start else { return Ok(position) };
        let start = CandidateSet::from_line_of(rules.size(), start)
            .map_err(|error| Error::new(ErrorKind::Malformed, format!("start: {error}")))?;
        position.eliminate_all(&(CandidateSet::ALL - start));
        let possible = position.possible();
        match ((possible - start) | (start - possible)).iter_by_cell().next() {
            None => Ok(position),
            Some(grid::Candidate { cell, digit }) => {
                Err(refused(format!("`start` and `puzzle` disagree about {digit} in {cell}")))
            }
        }
    }
}

#[derive(Deserialize)]
pub(super) struct ClaimedStep<'a> {
    #[serde(default)]
    placements: Vec<Candidate>,
    #[serde(default)]
    eliminations: Vec<Candidate>,
    #[serde(borrow)]
    proof: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Versioned {
    version: Option<u64>,
}

#[derive(Deserialize)]
struct ClaimedProof<'a> {
    #[serde(borrow, default)]
    truths: Vec<Line<'a>>,
    #[serde(default)]
    assumes_unique: bool,
    #[serde(borrow, default)]
    derivation: Vec<Line<'a>>,
}

#[derive(Deserialize)]
struct Line<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'a> ClaimedStep<'a> {
    pub fn read(json: &'a RawValue) -> Result<Self, Error> {
        parse(json.get(), "this is not a step")
    }

    pub fn claims(&self) -> impl Iterator<Item = grid::Claim> {
        let placements = self.placements.iter().map(|placed| grid::Candidate::from(*placed).on());
        self.eliminations.iter().map(|gone| grid::Candidate::from(*gone).off()).chain(placements)
    }

    pub fn proof(&self, rules: &grid::Rules) -> Result<Proof, Stop> {
        let json = self.proof.ok_or_else(|| refused("there is no proof"))?.get();
        within(json, "the proof", MAX_PROOF_BYTES)?;
        // The version comes first, as it decides how the rest is read.
        let version = parse::<Versioned>(json, "this is not a proof")?.version;
        let version = version.ok_or_else(|| refused("the proof has no version"))?;
        if !(1..=u64::from(VERSION)).contains(&version) {
            let message =
                format!("the proof has version {version}, and only 1 to {VERSION} are known");
            return Err(Error::new(ErrorKind::Unsupported, message).into());
        }
        let claimed: ClaimedProof<'_> = parse(json, "this is not a proof")?;
        let proof =
            Proof { truths: read(&claimed.truths)?, derivation: read(&claimed.derivation)? };
        require(
            proof.assumes_unique() == claimed.assumes_unique,
            "`assumes_unique` does not match the derivation",
        )?;
        require(
            version > 1 || !(rules.is_custom() || proof.uses_clues()),
            "a proof of version 1 knows no clues",
        )?;
        Ok(proof)
    }
}

fn read<T: FromStr<Err: fmt::Display>>(lines: &[Line<'_>]) -> Result<Vec<T>, Stop> {
    lines.iter().map(|line| line.0.parse().map_err(refused)).collect()
}

fn within(json: &str, what: &str, limit: usize) -> Result<(), Error> {
    if json.len() <= limit {
        return Ok(());
    }
    Err(Error::new(ErrorKind::TooLarge, format!("{what} is over the limit of {} MiB", limit >> 20)))
}

fn parse<'a, T: Deserialize<'a>>(json: &'a str, what: &str) -> Result<T, Error> {
    serde_json::from_str(json).map_err(|error| {
        Error::new(ErrorKind::Malformed, format!("{what}: {}", json_cause(&error)))
    })
}

fn present<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Option<bool>>, D::Error> {
    Deserialize::deserialize(deserializer).map(Some)
}

/// Keeps one step more than can be sound, so that an endless list is refused and takes no memory.
fn first_steps<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<&'de RawValue>, D::Error> {
    struct Steps;

    impl<'de> Visitor<'de> for Steps {
        type Value = Vec<&'de RawValue>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a list of steps")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
            let mut steps = Vec::new();
            while let Some(step) = list.next_element()? {
                if steps.len() <= MAX_STEPS {
                    steps.push(step);
                }
            }
            Ok(steps)
        }
    }

    deserializer.deserialize_seq(Steps)
}
