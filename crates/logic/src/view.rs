//! What to draw for a step. Marks carry roles, never colours.

use std::fmt;
use std::ops::Range;

use kitewing_grid::{Candidate, CandidateSet, Cell, CellSet, Digit, House, HouseSet};

/// The marks and links that show a step. Where two marks meet, the later one wins.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct View {
    /// Houses to tint.
    pub houses: Vec<(House, Role)>,
    /// Cells to tint.
    pub cells: Vec<(Cell, Role)>,
    /// Short names, of one or two characters, by which the explanation calls cells.
    pub labels: Vec<(Cell, String)>,
    /// Candidates to ring.
    pub candidates: Vec<(Candidate, Role)>,
    /// Lines between candidates.
    pub links: Vec<Link>,
    /// An exclusion's table of combinations.
    pub table: Option<Table>,
    /// A chain or net, one move at a time.
    pub walk: Vec<Move>,
}

/// The part that a house, cell or candidate plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// Part of the pattern, with no more special role.
    Pattern,
    /// The centre: a wing's pivot, a blossom's stem, where forcing chains or a net start.
    Pivot,
    /// An end of which one must be true: a wing's pincers, the ends of a kite.
    Pincer,
    /// Where an exocet's base digits must appear again.
    Target,
    /// Where a digit must be: a fish's base houses, an exclusion's or exocet's base cells.
    Base,
    /// Where a digit can be only once: a fish's cover houses, the box of a kite.
    Cover,
    /// A fish's base candidate that no cover house takes in.
    Fin,
    /// What keeps an impossible or deadly pattern from forming. At least one is true.
    Guardian,
    /// One of several sets or colors, numbered from 1.
    Set(u8),
    /// True, as a chain or net runs.
    On,
    /// False, as a chain or net runs.
    Off,
    /// Placed by the step.
    Placement,
    /// Removed by the step.
    Elimination,
}

impl Role {
    /// The name in JSON and CSS. Every set is `set`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Pattern => "pattern",
            Self::Pivot => "pivot",
            Self::Pincer => "pincer",
            Self::Target => "target",
            Self::Base => "base",
            Self::Cover => "cover",
            Self::Fin => "fin",
            Self::Guardian => "guardian",
            Self::Set(_) => "set",
            Self::On => "on",
            Self::Off => "off",
            Self::Placement => "placement",
            Self::Elimination => "elimination",
        }
    }

    /// Whether this mark gives the step's result away.
    pub const fn is_conclusion(self) -> bool {
        matches!(self, Self::Placement | Self::Elimination)
    }
}

/// One digit in one or more cells. As a statement, it says that one of the cells holds the digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Node {
    /// The digit.
    pub digit: Digit,
    /// The cells: several for a group.
    pub cells: CellSet,
}

impl Node {
    /// This digit in these cells.
    pub fn new(digit: Digit, cells: impl Into<CellSet>) -> Self {
        Self { digit, cells: cells.into() }
    }

    /// The candidates in the node.
    pub fn candidates(self) -> CandidateSet {
        CandidateSet::of_digit(self.digit, self.cells)
    }
}

impl From<Candidate> for Node {
    fn from(candidate: Candidate) -> Self {
        Self::new(candidate.digit, candidate.cell)
    }
}

impl From<Node> for CandidateSet {
    fn from(node: Node) -> Self {
        node.candidates()
    }
}

/// Displays in Eureka notation: `(5)r23c1`.
impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}){}", self.digit, self.cells)
    }
}

/// A line from one node to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    /// Where the reasoning comes from.
    pub from: Node,
    /// Where it goes.
    pub to: Node,
    /// Strong: at least one end is true. Weak: at most one is.
    pub strong: bool,
}

/// Every combination of the candidates of an exclusion's base cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// The base cells, one for each column.
    pub cells: Vec<Cell>,
    /// The combinations.
    pub rows: Vec<Row>,
}

/// One combination.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// A digit for each base cell.
    pub digits: Vec<Digit>,
    /// Why the combination is impossible, if it is.
    pub struck: Option<Strike>,
}

/// Why a combination is impossible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strike {
    /// The number of the [`Role::Set`] that excludes it. None where a digit repeats in a house.
    pub set: Option<u8>,
    /// The cause in a few words.
    pub text: String,
}

/// One move of a chain or net.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Move {
    /// The move as a sentence.
    pub text: String,
    /// Which branch it belongs to, from 0. Marks build up within a branch.
    pub branch: usize,
    /// How many inner assumptions are open. The marks of a deeper move end with its assumption.
    pub depth: usize,
    /// The candidates that it makes true; of a group, one is.
    pub on: Vec<Candidate>,
    /// The candidates that it makes false.
    pub off: Vec<Candidate>,
    /// The links that it follows, as indexes into [`View::links`].
    pub links: Range<usize>,
}

impl View {
    pub(crate) fn houses(mut self, houses: impl Into<HouseSet>, role: Role) -> Self {
        self.houses.extend(houses.into().iter().map(|house| (house, role)));
        self
    }

    pub(crate) fn cells(mut self, cells: impl Into<CellSet>, role: Role) -> Self {
        self.cells.extend(cells.into().iter().map(|cell| (cell, role)));
        self
    }

    pub(crate) fn label(mut self, cells: impl Into<CellSet>, label: impl fmt::Display) -> Self {
        self.labels.extend(cells.into().iter().map(|cell| (cell, label.to_string())));
        self
    }

    pub(crate) fn candidates(mut self, candidates: impl Into<CandidateSet>, role: Role) -> Self {
        self.candidates.extend(candidates.into().iter().map(|candidate| (candidate, role)));
        self
    }

    pub(crate) fn strong(mut self, from: impl Into<Node>, to: impl Into<Node>) -> Self {
        self.links.push(Link { from: from.into(), to: to.into(), strong: true });
        self
    }

    pub(crate) fn weak(mut self, from: impl Into<Node>, to: impl Into<Node>) -> Self {
        self.links.push(Link { from: from.into(), to: to.into(), strong: false });
        self
    }

    /// The view with nothing that gives the conclusions away, for a hint that shows only the pattern.
    #[must_use]
    pub fn pattern_only(&self) -> Self {
        let mut view = Self { table: None, walk: Vec::new(), ..self.clone() };
        view.candidates.retain(|(_, role)| !role.is_conclusion());
        view
    }
}
