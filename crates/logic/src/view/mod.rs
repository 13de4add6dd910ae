//! What to draw for a step, as plain data. Marks carry roles, never colors.

mod marking;

use kitewing_grid::public::{Candidate, Cell};
pub use marking::{Marking, look_only, of_mistakes, pattern_only, ringed};
use serde::{Deserialize, Serialize};

use crate::CellNames;

/// The marks and links that show a step. Where two marks meet, the later one wins, but a cell
/// keeps its sets.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct View {
    /// Houses to tint.
    pub houses: Vec<HouseMark>,
    /// Cells to tint.
    pub cells: Vec<CellMark>,
    /// Short names by which the explanation calls cells.
    pub labels: Vec<Label>,
    /// Candidates to ring. The step's conclusions come last.
    pub candidates: Vec<CandidateMark>,
    /// Lines between candidates.
    pub links: Vec<Link>,
    /// An exclusion's table of combinations.
    pub table: Option<Table>,
    /// A chain or net, one move at a time.
    pub walk: Vec<Move>,
    /// Lines from a placed digit to the cells where it keeps that digit out.
    pub blocks: Vec<Link>,
    /// The explanation's own words for some roles.
    pub legend: Vec<Key>,
    /// What to tint for a hint that says only where to look.
    pub look: Look,
    /// Whether the step needs no pencil marks, and is best drawn without them.
    pub bare: bool,
    /// How the words name the cells, and so how to label the rows and columns.
    pub cell_names: CellNames,
}

/// What a legend calls one role.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Key {
    /// The role.
    pub role: Role,
    /// For the role `set`, which one, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub set: Option<u8>,
    /// A word or two, such as `stem` or `color A`.
    pub text: String,
}

/// The houses and cells that a step's advice on where to look names.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Look {
    /// Houses to tint.
    pub houses: Vec<HouseMark>,
    /// Cells to tint.
    pub cells: Vec<CellMark>,
}

/// The part that a house, cell or candidate plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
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
    /// One of several sets or colors. The mark's `set` says which.
    Set,
    /// True, as a chain or net runs.
    On,
    /// False, as a chain or net runs.
    Off,
    /// Placed by the step.
    Placement,
    /// Removed by the step.
    Elimination,
}

/// A house to tint.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct HouseMark {
    /// Its short name, such as `r1`, `c2` or `b3`.
    pub house: String,
    /// Its nine cells.
    #[serde(default)]
    pub cells: Vec<Cell>,
    /// The part that it plays.
    pub role: Role,
    /// For the role `set`, which one, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub set: Option<u8>,
}

/// A cell to tint.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct CellMark {
    /// The cell.
    pub cell: Cell,
    /// The part that it plays.
    pub role: Role,
    /// For the role `set`, which one, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub set: Option<u8>,
}

/// A candidate to ring.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct CandidateMark {
    /// The cell.
    pub cell: Cell,
    /// The digit.
    pub digit: u8,
    /// The part that it plays.
    pub role: Role,
    /// For the role `set`, which one, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub set: Option<u8>,
}

/// A cell's name in the explanation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Label {
    /// The cell.
    pub cell: Cell,
    /// One or two characters.
    pub text: String,
}

/// One digit in one or more cells. As a statement, it says that one of the cells holds the digit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Node {
    /// The digit.
    pub digit: u8,
    /// The cells: several for a group.
    pub cells: Vec<Cell>,
}

/// A line from one node to another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Link {
    /// Where the reasoning comes from.
    pub from: Node,
    /// Where it goes.
    pub to: Node,
    /// Strong: at least one end is true. Weak: at most one is.
    pub strong: bool,
}

/// Every combination of the candidates of an exclusion's base cells.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Table {
    /// The base cells, one for each column.
    pub cells: Vec<Cell>,
    /// The combinations.
    pub rows: Vec<Row>,
}

/// One combination.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Row {
    /// A digit for each base cell.
    pub digits: Vec<u8>,
    /// Why the combination is impossible, if it is.
    pub struck: Option<Strike>,
    /// Whether it holds a candidate that the step removes. The explanation gives only these rows.
    #[serde(default)]
    pub decisive: bool,
}

/// Why a combination is impossible.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Strike {
    /// The number of the set that excludes it. There is none where a digit repeats in a house.
    pub set: Option<u8>,
    /// The cause in a few words.
    pub text: String,
}

/// One move of a chain or net.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Move {
    /// The move as a sentence.
    pub text: String,
    /// Which branch it belongs to, from 0. Marks build up within a branch. A net has just one.
    pub branch: usize,
    /// How many inner assumptions are open. The marks of a deeper move end with its assumption.
    pub depth: usize,
    /// The candidates that it makes true; of a group, one is.
    pub on: Vec<Candidate>,
    /// The candidates that it makes false.
    pub off: Vec<Candidate>,
    /// The links that it follows, as indexes into the view's `links`.
    pub links: Vec<usize>,
}
