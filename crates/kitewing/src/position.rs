use std::sync::Arc;

use kitewing_grid::{self as grid, CandidateSet};
use serde::{Deserialize, Serialize};

use crate::{Candidate, Cell, Claim, Error, Grid, Layout};

/// A puzzle in progress: its givens, the digits placed since, and the candidates of the open cells.
///
/// It parses from text in any format that holds one puzzle. It may hold mistakes, and have no
/// solution or many.
///
/// ```
/// use kitewing::{Cell, Position};
///
/// let mut position: Position = format!("1234567{}", ".".repeat(74)).parse()?;
/// let corner: Cell = "r1c9".parse()?;
/// assert!(position.candidates(corner).eq([8, 9]));
/// position.apply("r1c8=8".parse()?);
/// assert!(position.candidates(corner).eq([9]));
/// # Ok::<(), kitewing::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Position {
    state: State,
    written_rules: Option<Arc<str>>,
}

#[derive(Clone, Debug)]
enum State {
    /// Working out the candidates would take as long as counting the solutions.
    Untouched(grid::Puzzle),
    InPlay(Box<grid::Position>),
}

json_as!(Position, Parts);

impl Position {
    /// The start of a puzzle: each empty cell has every digit that its peers lack.
    pub fn new(givens: Grid, layout: Layout) -> Self {
        Self::of_puzzle(givens.under(layout))
    }

    /// The houses in play.
    pub fn layout(&self) -> Layout {
        Layout::wrap(self.filled().layout())
    }

    /// The digits that stood at the start. For bare pencil marks, those are the settled cells.
    pub fn givens(&self) -> Grid {
        Grid::wrap(self.untouched().copied().unwrap_or_else(|| self.inner().puzzle()))
    }

    /// The givens and the placed digits.
    pub fn values(&self) -> Grid {
        Grid::wrap(*self.filled())
    }

    /// The candidates of a cell, in order: none if it is filled.
    pub fn candidates(&self, cell: Cell) -> impl Iterator<Item = u8> + use<> {
        self.inner().candidates(cell.0).iter().map(grid::Digit::get)
    }

    /// Whether this is a candidate of an open cell.
    pub fn has(&self, candidate: Candidate) -> bool {
        self.inner().has(candidate.inner())
    }

    /// Places a digit and removes it from its peers, or removes a candidate, rightly or wrongly.
    /// A filled cell stays as it is.
    pub fn apply(&mut self, claim: Claim) {
        let mut position = self.inner();
        position.apply(claim.0);
        self.state = State::InPlay(Box::new(position));
    }

    /// Rules that came with the puzzle in prose. Kitewing keeps them, but applies only the layout.
    /// They are no part of a position's equality.
    pub fn written_rules(&self) -> Option<&str> {
        self.written_rules.as_deref()
    }

    /// What a user should be told of the [written rules](Self::written_rules), if there are any.
    ///
    /// ```
    /// let text = format!("Rules: no knight's move\n{}", kitewing::EXAMPLE);
    /// let warning = text.parse::<kitewing::Position>()?.warning().unwrap();
    /// assert!(warning.contains("\"no knight's move\"") && warning.contains("classic"));
    /// # Ok::<(), kitewing::Error>(())
    /// ```
    pub fn warning(&self) -> Option<String> {
        const LONGEST_QUOTE: usize = 400;
        let rules = kitewing_formats::terminal_text(self.written_rules()?);
        let quote: String = rules.chars().take(LONGEST_QUOTE).collect();
        let more = if quote.len() < rules.len() { "…" } else { "" };
        let houses = match self.layout() {
            Layout::Classic => "rows, columns and boxes",
            Layout::X => "rows, columns, boxes and diagonals",
            Layout::Windoku => "rows, columns, boxes and windows",
            Layout::XWindoku => "rows, columns, boxes, diagonals and windows",
        };
        Some(format!(
            "the puzzle's rules say \"{quote}{more}\", but Kitewing does not read prose, and \
             applies only the {} rules: {houses}",
            self.layout()
        ))
    }

    pub(crate) fn with_written_rules(self, rules: Option<&str>) -> Self {
        Self { written_rules: rules.map(Arc::from), ..self }
    }

    pub(crate) fn of_puzzle(puzzle: grid::Puzzle) -> Self {
        Self { state: State::Untouched(puzzle), written_rules: None }
    }

    pub(crate) fn wrap(position: grid::Position) -> Self {
        Self { state: State::InPlay(Box::new(position)), written_rules: None }
    }

    pub(crate) fn inner(&self) -> grid::Position {
        match &self.state {
            State::Untouched(puzzle) => grid::Position::from(*puzzle),
            State::InPlay(position) => **position,
        }
    }

    /// The puzzle, where it is known at no cost that nothing has been done to it.
    pub(crate) fn untouched(&self) -> Option<&grid::Puzzle> {
        match &self.state {
            State::Untouched(puzzle) => Some(puzzle),
            State::InPlay(_) => None,
        }
    }

    fn filled(&self) -> &grid::Puzzle {
        match &self.state {
            State::Untouched(puzzle) => puzzle,
            State::InPlay(position) => position.values(),
        }
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.inner() == other.inner()
    }
}

impl Eq for Position {}

impl std::hash::Hash for Position {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.inner().hash(state);
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        GivenParts::deserialize(deserializer)?.assemble().map_err(serde::de::Error::custom)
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
    /// Absent means classic.
    #[serde(skip_serializing_if = "Layout::is_classic")]
    layout: Layout,
    /// False for bare pencil marks, where the position itself is the puzzle. Absent means true.
    #[serde(skip_serializing_if = "Option::is_none")]
    givens_known: Option<bool>,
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
            candidates: inner.possible().to_line(),
            layout: position.layout(),
            givens_known: (!inner.givens_known()).then_some(false),
            written_rules: position.written_rules().map(str::to_owned),
        }
    }
}

/// A position as a request gives it: only `givens` is needed.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PositionParts"))]
pub(crate) struct GivenParts {
    pub givens: Grid,
    /// The givens and the placed digits. Absent means the givens.
    pub values: Option<Grid>,
    /// 729 characters, nine for each cell. Absent means all that the digits allow.
    pub candidates: Option<String>,
    /// Absent means classic.
    pub layout: Option<Layout>,
    /// False for bare pencil marks, where the position itself is the puzzle. Absent means true.
    pub givens_known: Option<bool>,
    /// Rules in prose, which are kept but not applied.
    pub written_rules: Option<String>,
    /// Some may be rules.
    #[serde(flatten)]
    #[cfg_attr(feature = "schema", schemars(skip))]
    pub other_fields: serde_json::Map<String, serde_json::Value>,
}

impl GivenParts {
    /// Marks in filled cells, and marks that a placed digit rules out, are dropped.
    pub fn assemble(&self) -> Result<Position, Error> {
        let (told, houses) = kitewing_formats::rules_in(&self.other_fields.clone().into())
            .map_err(crate::formats::wrap_error)?;
        let layout = houses.map(Layout::wrap).or(self.layout).unwrap_or_default();
        let givens = self.givens.under(layout);
        let values = self.values.map_or(givens, |values| values.under(layout));
        if let Some(lost) = givens.clues().find(|&given| !values.contains(given)) {
            return Err(Error::invalid(format!("the values lack the given {}", lost.on())));
        }
        let marks = self.candidates.as_deref().map(CandidateSet::from_line);
        let marks = marks.transpose().map_err(Error::invalid)?.unwrap_or(CandidateSet::ALL);
        let mut position = grid::Position::from(givens);
        if self.givens_known == Some(false) {
            position = grid::Position::from_marks(layout.inner(), &position.possible());
        }
        values.clues().for_each(|placed| position.place(placed));
        position.eliminate_all(&(CandidateSet::ALL - marks));
        Ok(Position::wrap(position)
            .with_written_rules(self.written_rules.as_deref().or(told.as_deref())))
    }
}
