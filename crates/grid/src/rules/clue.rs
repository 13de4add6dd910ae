//! One use of a rule, and its name in a sentence.

use serde::{Deserialize, Serialize};

use super::{Rule, Shape};
use crate::{Cell, CellSet, Digit, House};

/// One use of a rule.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Clue {
    /// Which rule.
    pub rule: Rule,
    /// Its cells. Those of a line are in order, and those of an outside clue start beside it.
    #[serde(default, skip_serializing_if = "Vec::is_empty", with = "cells")]
    #[cfg_attr(feature = "schema", schemars(with = "Vec<crate::public::Cell>"))]
    pub cells: Vec<Cell>,
    /// An arrow's circle or pill, or a clone's twin.
    #[serde(default, skip_serializing_if = "Vec::is_empty", with = "cells")]
    #[cfg_attr(feature = "schema", schemars(with = "Vec<crate::public::Cell>"))]
    pub others: Vec<Cell>,
    /// Its number, such as a cage's sum.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub value: Option<u16>,
    /// The digits of a quadruple, or those that a cell may hold.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub digits: Vec<u8>,
}

mod cells {
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::{Cell, public};

    pub fn serialize<S: Serializer>(cells: &[Cell], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(cells.iter().map(|&cell| public::Cell::from(cell)))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Cell>, D::Error> {
        Ok(Vec::<public::Cell>::deserialize(deserializer)?.into_iter().map(Cell::from).collect())
    }
}

impl Clue {
    /// The most cells in one clue.
    pub const MOST_CELLS: usize = 82;

    /// A clue with no number.
    pub fn new(rule: Rule, cells: impl IntoIterator<Item = Cell>) -> Self {
        let cells = cells.into_iter().collect();
        Self { rule, cells, others: Vec::new(), value: None, digits: Vec::new() }
    }

    /// A killer's cage.
    pub fn cage(cells: CellSet, sum: Option<u16>) -> Self {
        Self { value: sum.filter(|&sum| sum > 0), ..Self::new(Rule::CAGE, cells) }
    }

    /// All the cells that it names.
    pub fn area(&self) -> CellSet {
        self.cells.iter().chain(&self.others).copied().collect()
    }

    /// Its own number, or else its rule's usual one in a grid of this size.
    pub fn amount(&self, size: usize) -> Option<u16> {
        self.value.or_else(|| self.rule.usual_value.map(|usual| usual(size as u16)))
    }

    /// What it demands, for a player.
    pub fn sentence(&self, size: usize) -> String {
        let amount = self.amount(size).unwrap_or(0).to_string();
        self.rule
            .sentence
            .replace("{value}", &amount)
            .replace("{size}", &size.to_string())
            .replace(" 2 times", " twice")
    }

    /// Its number as the letter of an XV.
    pub fn numeral(&self) -> &'static str {
        if self.value == Some(5) { "V" } else { "X" }
    }

    /// Such as "the 15 cage at r1c1".
    pub fn name(&self) -> String {
        let (name, number) = (self.rule.name, self.value.map(|it| format!("{it} ")));
        let number = number.unwrap_or_default();
        match (self.rule.shape, &self.cells[..]) {
            (Shape::Pair, [a, b]) if self.rule == Rule::XV => {
                format!("the {} between {a} and {b}", self.numeral())
            }
            (Shape::Pair, [a, b]) => format!("the {name} between {a} and {b}"),
            (Shape::Line | Shape::Arrow, [first, .., last]) => {
                format!("the {name} from {first} to {last}")
            }
            (Shape::Corner, [_, ..]) => format!("the {name} at {}", self.area()),
            (Shape::Diagonal, [first, ..]) => format!("the {number}{name} from {first}"),
            (Shape::Outside, [first, second, ..]) => {
                let side = match (first.row() == second.row(), first < second) {
                    (true, true) => "left of",
                    (true, false) => "right of",
                    (false, true) => "above",
                    (false, false) => "below",
                };
                format!("the {number}{name} {side} {}", line_through(*first, *second).name())
            }
            (_, [first, ..]) => format!("the {number}{name} at {first}"),
            (_, []) => format!("the {name}"),
        }
    }

    /// Why it cannot be a clue of its rule in a grid of this size, if it cannot.
    pub(super) fn fault(&self, size: usize) -> Option<String> {
        let count = self.cells.len();
        let is_digit = |&value: &u8| Digit::new(value).is_some_and(|it| it.index() < size);
        if let Some(cell) = (self.area() - CellSet::square(size)).first() {
            return Some(format!("has {cell}, which is off the grid"));
        } else if let Some(value) = self.digits.iter().find(|it| !is_digit(it)) {
            return Some(format!("has {value}, which is no digit of this grid"));
        } else if count.max(self.others.len()).max(self.digits.len()) > Self::MOST_CELLS {
            return Some(format!("is over the limit of {} cells", Self::MOST_CELLS));
        } else if self.rule.needs_value && self.value.is_none() {
            return Some("has no number".to_owned());
        }
        let is_plain = self.cells.iter().copied().collect::<CellSet>().len() == count;
        let (fits, wanted) = match self.rule.shape {
            Shape::Grid => (count == 0, "no cells"),
            Shape::Cell => (count == 1, "one cell"),
            Shape::Pair => (count == 2 && is_plain, "two cells"),
            Shape::Corner => (count == 4 && is_plain, "four cells"),
            Shape::Area => (count > 0 && is_plain, "cells, each named once"),
            Shape::Line => (count > 0, "cells"),
            Shape::Arrow => {
                let has_circle = (1..=3).contains(&self.others.len());
                (count > 1 && has_circle, "a shaft, and a circle of one to three cells")
            }
            Shape::Twins => (count > 0 && count == self.others.len(), "two parts of one size"),
            Shape::Outside => (self.is_ray(size, false), "a whole row or column"),
            Shape::Diagonal => (self.is_ray(size, true), "a whole diagonal"),
        };
        (!fits).then(|| format!("must have {wanted}"))
    }

    fn is_ray(&self, size: usize, is_slanted: bool) -> bool {
        self.origin(size).is_some_and(|(_, [down, across])| (down * across != 0) == is_slanted)
    }

    /// The place outside the grid from which its cells run straight through, and the step to each next.
    /// Rows and columns count from 0.
    pub fn origin(&self, size: usize) -> Option<([isize; 2], [isize; 2])> {
        let first = *self.cells.first()?;
        let (row, column) = (first.row_index() as isize, first.column_index() as isize);
        let steps = [[1, 1], [1, -1], [-1, 1], [-1, -1], [0, 1], [0, -1], [1, 0], [-1, 0]];
        let mut starts = steps.into_iter().map(|step| ([row - step[0], column - step[1]], step));
        starts.find(|&(from, step)| {
            Cell::within(size, from).is_none() && Self::ray(size, from, step) == self.cells
        })
    }

    /// The cells that are met from a place outside the grid, step by step.
    pub fn ray(size: usize, from: [isize; 2], step: [isize; 2]) -> Vec<Cell> {
        let place = |steps: isize| [from[0] + steps * step[0], from[1] + steps * step[1]];
        (1..=size as isize).map_while(|steps| Cell::within(size, place(steps))).collect()
    }
}

fn line_through(a: Cell, b: Cell) -> House {
    if a.row() == b.row() { a.row() } else { a.column() }
}
