//! Reads back a step's `view`, so that it can be drawn with no search.

use kitewing_grid::{CellSet, Digit};
use kitewing_logic::view as logic;
use serde::Deserialize;

use crate::{Cell, Error, ErrorKind};

/// A step's `view`, or any part of one.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(super) struct ViewInput {
    houses: Vec<HouseInput>,
    cells: Vec<CellInput>,
    labels: Vec<LabelInput>,
    candidates: Vec<CandidateInput>,
    links: Vec<LinkInput>,
    /// If there are any moves, the links have arrows.
    walk: Vec<Undrawn>,
    #[serde(rename = "table")]
    _table: Option<Undrawn>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct HouseInput {
    house: String,
    role: String,
    set: Option<u8>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct CellInput {
    cell: Cell,
    role: String,
    set: Option<u8>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct LabelInput {
    cell: Cell,
    text: String,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct CandidateInput {
    cell: Cell,
    digit: u8,
    role: String,
    set: Option<u8>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct LinkInput {
    from: NodeInput,
    to: NodeInput,
    strong: bool,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct NodeInput {
    digit: u8,
    cells: Vec<Cell>,
}

/// A part of a view whose content is not drawn.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Undrawn {}

impl ViewInput {
    pub fn read(self) -> Result<logic::View, Error> {
        const MOST_LINKS: usize = 20_000;
        const MOST_LABELS: usize = 729;
        if self.links.len() > MOST_LINKS || self.labels.len() > MOST_LABELS {
            let message = format!("a view has at most {MOST_LINKS} links and {MOST_LABELS} labels");
            return Err(Error::new(ErrorKind::TooLarge, message));
        }
        Ok(logic::View {
            houses: each(self.houses, |it| {
                Ok((it.house.parse().map_err(Error::invalid)?, role(&it.role, it.set)?))
            })?,
            cells: each(self.cells, |it| Ok((it.cell.0, role(&it.role, it.set)?)))?,
            labels: each(self.labels, |it| Ok((it.cell.0, label(it.text)?)))?,
            candidates: each(self.candidates, |it| {
                let candidate = kitewing_grid::Candidate::new(it.cell.0, digit(it.digit)?);
                Ok((candidate, role(&it.role, it.set)?))
            })?,
            links: each(self.links, |it| {
                Ok(logic::Link { from: node(it.from)?, to: node(it.to)?, strong: it.strong })
            })?,
            walk: vec![logic::Move::default(); self.walk.len().min(1)],
            table: None,
        })
    }
}

fn each<T, U>(items: Vec<T>, read: impl Fn(T) -> Result<U, Error>) -> Result<Vec<U>, Error> {
    items.into_iter().map(read).collect()
}

fn role(id: &str, set: Option<u8>) -> Result<logic::Role, Error> {
    use logic::Role::*;
    let set = Set(set.unwrap_or(1));
    let roles = [
        Pattern,
        Pivot,
        Pincer,
        Target,
        Base,
        Cover,
        Fin,
        Guardian,
        set,
        On,
        Off,
        Placement,
        Elimination,
    ];
    let known = || roles.map(logic::Role::id).join(", ");
    let found = roles.into_iter().find(|role| role.id() == id);
    found.ok_or_else(|| Error::invalid(format!("view: a role is one of {}", known())))
}

fn digit(value: u8) -> Result<Digit, Error> {
    Digit::new(value).ok_or_else(|| Error::invalid(format!("view: a digit is 1 to 9, not {value}")))
}

fn label(text: String) -> Result<String, Error> {
    let fits = (1..=3).contains(&text.chars().count()) && !text.contains(char::is_control);
    fits.then_some(text)
        .ok_or_else(|| Error::invalid("view: a label is 1 to 3 printable characters"))
}

fn node(node: NodeInput) -> Result<logic::Node, Error> {
    const MOST_CELLS: usize = 27;
    let cells: CellSet = node.cells.iter().map(|cell| cell.0).collect();
    if !(1..=MOST_CELLS).contains(&cells.len()) {
        return Err(Error::invalid(format!("view: the end of a link has 1 to {MOST_CELLS} cells")));
    }
    Ok(logic::Node::new(digit(node.digit)?, cells))
}
