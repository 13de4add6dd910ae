//! What to draw for a step, as plain data. Marks carry roles, never colours.

use kitewing_logic::view as logic;
use serde::Serialize;

use crate::{Candidate, Cell};

/// The marks and links that show a step. Where two marks meet, the later one wins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
}

/// The part that a house, cell or candidate plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct HouseMark {
    /// Its short name, such as `r1`, `c2` or `b3`.
    pub house: String,
    /// Its nine cells.
    pub cells: Vec<Cell>,
    /// The part that it plays.
    pub role: Role,
    /// For the role `set`, which one, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub set: Option<u8>,
}

/// A cell to tint.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Label {
    /// The cell.
    pub cell: Cell,
    /// One or two characters.
    pub text: String,
}

/// One digit in one or more cells. As a statement, it says that one of the cells holds the digit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Node {
    /// The digit.
    pub digit: u8,
    /// The cells: several for a group.
    pub cells: Vec<Cell>,
}

/// A line from one node to another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Table {
    /// The base cells, one for each column.
    pub cells: Vec<Cell>,
    /// The combinations.
    pub rows: Vec<Row>,
}

/// One combination.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Row {
    /// A digit for each base cell.
    pub digits: Vec<u8>,
    /// Why the combination is impossible, if it is.
    pub struck: Option<Strike>,
}

/// Why a combination is impossible.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Strike {
    /// The number of the set that excludes it. There is none where a digit repeats in a house.
    pub set: Option<u8>,
    /// The cause in a few words.
    pub text: String,
}

/// One move of a chain or net.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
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
    /// The links that it follows, as indexes into the view's `links`.
    pub links: Vec<usize>,
}

impl View {
    pub(crate) fn wrap(view: &logic::View) -> Self {
        let houses = view.houses.iter().map(|&(house, part)| {
            let (role, set) = role(part);
            HouseMark { house: house.to_string(), cells: Cell::list(house.cells()), role, set }
        });
        let cells = view.cells.iter().map(|&(cell, part)| {
            let (role, set) = role(part);
            CellMark { cell: Cell(cell), role, set }
        });
        let candidates = view.candidates.iter().map(|&(candidate, part)| {
            let (role, set) = role(part);
            CandidateMark { cell: Cell(candidate.cell), digit: candidate.digit.get(), role, set }
        });
        let labels =
            view.labels.iter().map(|(cell, text)| Label { cell: Cell(*cell), text: text.clone() });
        Self {
            houses: houses.collect(),
            cells: cells.collect(),
            labels: labels.collect(),
            candidates: candidates.collect(),
            links: view.links.iter().map(link).collect(),
            table: view.table.as_ref().map(table),
            walk: view.walk.iter().map(one_move).collect(),
        }
    }
}

fn role(role: logic::Role) -> (Role, Option<u8>) {
    let plain = match role {
        logic::Role::Set(number) => return (Role::Set, Some(number)),
        logic::Role::Pattern => Role::Pattern,
        logic::Role::Pivot => Role::Pivot,
        logic::Role::Pincer => Role::Pincer,
        logic::Role::Target => Role::Target,
        logic::Role::Base => Role::Base,
        logic::Role::Cover => Role::Cover,
        logic::Role::Fin => Role::Fin,
        logic::Role::Guardian => Role::Guardian,
        logic::Role::On => Role::On,
        logic::Role::Off => Role::Off,
        logic::Role::Placement => Role::Placement,
        logic::Role::Elimination => Role::Elimination,
    };
    (plain, None)
}

fn link(link: &logic::Link) -> Link {
    let node = |node: logic::Node| Node { digit: node.digit.get(), cells: Cell::list(node.cells) };
    Link { from: node(link.from), to: node(link.to), strong: link.strong }
}

fn table(table: &logic::Table) -> Table {
    let row = |row: &logic::Row| Row {
        digits: row.digits.iter().map(|digit| digit.get()).collect(),
        struck: row.struck.as_ref().map(|why| Strike { set: why.set, text: why.text.clone() }),
    };
    Table { cells: Cell::list(table.cells.clone()), rows: table.rows.iter().map(row).collect() }
}

fn one_move(made: &logic::Move) -> Move {
    Move {
        text: made.text.clone(),
        branch: made.branch,
        depth: made.depth,
        on: made.on.iter().copied().map(Candidate::wrap).collect(),
        off: made.off.iter().copied().map(Candidate::wrap).collect(),
        links: made.links.clone().collect(),
    }
}
