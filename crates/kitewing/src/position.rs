mod wire;

use std::sync::Arc;

use kitewing_formats::UNREAD_DRAWINGS;
use kitewing_grid as grid;

pub(crate) use self::wire::{GivenParts, Start};
use crate::{Candidate, Cell, Claim, Error, Grid, Layout, Rules};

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

impl Position {
    /// The start of a puzzle: each empty cell has every digit that its peers lack. The layout
    /// `Custom` names no rules, and gives just rows, columns and boxes.
    pub fn new(givens: Grid, layout: Layout) -> Self {
        Self::of_puzzle(givens.under(givens.rules_in(layout)))
    }

    /// The same under any rules. It fails if the grid has another size than they do.
    pub fn under(givens: Grid, rules: &Rules) -> Result<Self, Error> {
        givens.setup(&rules.0, None)?.position().map(Self::wrap)
    }

    /// Its size, regions and clues.
    pub fn rules(&self) -> Rules {
        Rules(self.filled().rules().clone())
    }

    /// The houses in play.
    pub fn layout(&self) -> Layout {
        self.filled().layout()
    }

    /// The digits that stood at the start. For bare pencil marks, those are the settled cells.
    pub fn givens(&self) -> Grid {
        Grid::wrap(self.untouched().cloned().unwrap_or_else(|| self.inner().puzzle()))
    }

    /// The givens and the placed digits.
    pub fn values(&self) -> Grid {
        Grid::wrap(self.filled().clone())
    }

    /// The candidates of a cell, in order: none if it is filled.
    pub fn candidates(&self, cell: Cell) -> impl Iterator<Item = u8> + use<> {
        self.inner().candidates(cell.into()).iter().map(grid::Digit::get)
    }

    /// Whether this is a candidate of an open cell.
    pub fn has(&self, candidate: Candidate) -> bool {
        self.inner().has(candidate.into())
    }

    /// Places a digit and removes it from its peers, or removes a candidate, rightly or wrongly.
    /// A filled cell stays as it is.
    pub fn apply(&mut self, claim: Claim) {
        let mut position = self.inner();
        position.apply(claim.0);
        self.state = State::InPlay(Box::new(position));
    }

    /// Rules that came with the puzzle in prose. Kitewing keeps them, but applies only its [`rules`](Self::rules).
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
        const DRAWINGS: &str =
            "the puzzle has drawings that were not understood, and they may stand for rules";
        let (told, has_drawings) = (
            self.written_rules()?.replace(UNREAD_DRAWINGS, ""),
            self.written_rules()?.contains(UNREAD_DRAWINGS),
        );
        let rules = kitewing_formats::terminal_text(told.trim());
        if rules.is_empty() {
            return Some(DRAWINGS.to_owned());
        }
        let quote: String = rules.chars().take(LONGEST_QUOTE).collect();
        let more = if quote.len() < rules.len() { "…" } else { "" };
        let houses = match self.layout() {
            Layout::X => "rows, columns, boxes and diagonals",
            Layout::Windoku => "rows, columns, boxes and windows",
            Layout::XWindoku => "rows, columns, boxes, diagonals and windows",
            Layout::Custom => &self.kinds_of_rule(),
            _ => "rows, columns and boxes",
        };
        let drawings = if has_drawings { format!("; {DRAWINGS}") } else { String::new() };
        Some(format!(
            "the puzzle's rules say \"{quote}{more}\", but Kitewing does not read prose, and \
             applies only the {} rules: {houses}{drawings}",
            self.layout()
        ))
    }

    #[inline]
    fn kinds_of_rule(&self) -> String {
        let mut kinds = vec!["its grid"];
        kinds.extend(self.filled().rules().clues().iter().map(|clue| clue.rule.id));
        kinds.dedup();
        kinds.join(", ")
    }

    #[inline]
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
            State::Untouched(puzzle) => grid::Position::from(puzzle.clone()),
            State::InPlay(position) => (**position).clone(),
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
