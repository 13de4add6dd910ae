//! A position in JSON. Its released field names differ between a position and the start of a path.

use kitewing_grid::{self as grid, CandidateSet};
use serde::{Deserialize, Serialize};

use crate::rules::Under;
use crate::{Error, Grid, Layout, Position};

json_as!(Position, Parts);

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Game {
    #[serde(flatten)]
    under: Under,
    /// False for bare pencil marks, where the position itself is the puzzle. Absent means true.
    #[serde(skip_serializing_if = "Option::is_none")]
    givens_known: Option<bool>,
}

impl Game {
    fn of(position: &grid::Position) -> Self {
        Self {
            under: Under::of(position.rules()),
            givens_known: (!position.givens_known()).then_some(false),
        }
    }
}

/// Where a path starts: all that `verify` needs to rebuild the position.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Start {
    /// The givens.
    puzzle: Grid,
    /// The givens and the digits that were placed already. Absent if there are only givens.
    #[serde(skip_serializing_if = "Option::is_none")]
    values: Option<Grid>,
    /// The candidates before the first step: 729 characters, nine for each cell.
    start: String,
    #[serde(flatten)]
    game: Game,
}

impl Start {
    pub fn of(position: &grid::Position) -> Self {
        let (puzzle, values) =
            (Grid::wrap(position.puzzle()), Grid::wrap(position.values().clone()));
        Self {
            puzzle,
            values: (values != puzzle).then_some(values),
            start: position.to_line(),
            game: Game::of(position),
        }
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        GivenParts::deserialize(deserializer)?.assemble(None).map_err(serde::de::Error::custom)
    }
}

/// A puzzle in progress.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Parts {
    givens: Grid,
    /// The givens and the placed digits.
    values: Grid,
    /// 729 characters, nine for each cell. A filled cell lists just its digit.
    candidates: String,
    #[serde(flatten)]
    game: Game,
    /// Rules that came with the puzzle in prose, and are not applied.
    #[serde(skip_serializing_if = "Option::is_none")]
    written_rules: Option<String>,
}

impl From<&Position> for Parts {
    fn from(position: &Position) -> Self {
        let inner = position.inner();
        Self {
            givens: position.givens(),
            values: position.values(),
            candidates: inner.to_line(),
            game: Game::of(&inner),
            written_rules: position.written_rules().map(str::to_owned),
        }
    }
}

/// A position as a request gives it: only `givens` is needed.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PositionParts"))]
pub(crate) struct GivenParts {
    givens: Grid,
    /// The givens and the placed digits. Absent means the givens.
    values: Option<Grid>,
    /// 729 characters, nine for each cell. Absent means all that the digits allow.
    candidates: Option<String>,
    /// Absent means classic.
    layout: Option<Layout>,
    /// The rules of the layout `custom`.
    #[cfg_attr(feature = "schema", schemars(with = "Option<crate::Rules>"))]
    rules: Option<serde_json::Value>,
    /// False for bare pencil marks, where the position itself is the puzzle. Absent means true.
    givens_known: Option<bool>,
    /// Rules in prose, which are kept but not applied.
    written_rules: Option<String>,
    /// Some may be rules.
    #[serde(flatten)]
    #[cfg_attr(feature = "schema", schemars(skip))]
    other_fields: serde_json::Map<String, serde_json::Value>,
}

impl GivenParts {
    /// The position, under the layout that was asked for if one was.
    pub fn assemble(mut self, asked: Option<Layout>) -> Result<Position, Error> {
        let is_own = |rules: &mut serde_json::Value| {
            self.layout == Some(Layout::Custom) || rules["size"].is_u64()
        };
        let own = self
            .rules
            .take_if(is_own)
            .map(|it| kitewing_formats::read_rulebook(&it.to_string()))
            .transpose()?;
        if own.is_none() && self.layout == Some(Layout::Custom) {
            return Err(crate::invalid("the layout custom needs its `rules`"));
        }
        self.other_fields.extend(self.rules.map(|prose| ("rules".to_owned(), prose)));
        let (told, named) = kitewing_formats::rules_in(&self.other_fields.into())?;
        let rules =
            own.or(named).unwrap_or_else(|| self.givens.rules_in(self.layout.unwrap_or_default()));
        let mut setup = grid::Setup {
            candidates: self
                .candidates
                .as_deref()
                .map(|line| CandidateSet::from_line_of(rules.size(), line))
                .transpose()?,
            givens_known: self.givens_known.unwrap_or(true),
            ..self.givens.setup(&rules, self.values)?
        };
        setup.settle(asked)?;
        let written_rules = self.written_rules.or(told);
        Ok(Position::wrap(setup.position()?).with_written_rules(written_rules.as_deref()))
    }
}
