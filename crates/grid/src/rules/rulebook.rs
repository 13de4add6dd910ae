//! A puzzle's rules as they are stated, before anything is checked.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::compiler::Compiler;
use super::{Clue, Rule};
use crate::{Cell, CellSet, Error, ErrorKind, HouseKind, Layout, Rules, RulesRef};

/// The rules of a puzzle that is none of the four layouts.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Rules"))]
#[serde(deny_unknown_fields)]
pub struct Rulebook {
    /// The number of rows, of columns and of digits: 4 to 9.
    pub size: usize,
    /// Absent means the usual boxes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub regions: Option<Regions>,
    /// Every further rule. A proof calls the first `k1`.
    #[serde(default)]
    pub clues: Vec<Clue>,
}

/// For each cell of a grid, row by row, its region from 0, if it lies in one.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Regions(Vec<Option<usize>>);

debug_as_display!(Regions);
crate::json_as_text!(Regions, "For each cell, row by row, its region from 1, or . for none.");

impl Rulebook {
    /// The sizes that the board holds.
    pub const SIZES: std::ops::RangeInclusive<usize> = 4..=9;
    /// The most clues in one puzzle.
    pub const MOST_CLUES: usize = 500;

    /// Rows, columns and the usual boxes.
    pub const fn plain(size: usize) -> Self {
        Self { size, regions: None, clues: Vec::new() }
    }

    /// The diagonals and windows of a layout, as clues.
    pub fn of(layout: Layout) -> Self {
        let rules = Rules::of(layout);
        let in_play = |kind: HouseKind| (rules.houses() & kind.houses()).iter();
        let diagonals = in_play(HouseKind::Diagonal).zip([Rule::FALLING, Rule::RISING]);
        let windows = in_play(HouseKind::Window).take(4).map(|window| rules.cells(window));
        let clues = diagonals.map(|(_, rule)| Clue::new(rule, []));
        let clues = clues.chain(windows.map(|cells| Clue::new(Rule::EXTRA_REGION, cells)));
        Self { clues: clues.collect(), ..Self::plain(9) }
    }

    /// Refuses a grid that the board does not hold.
    pub fn check_size(size: usize) -> Result<(), Error> {
        let message = || format!("this is a {size}×{size} grid; Kitewing solves 4×4 to 9×9");
        let is_held = Self::SIZES.contains(&size);
        is_held.then_some(()).ok_or_else(|| Error::new(ErrorKind::Unsupported, message()))
    }

    /// Checks the rules and works out what follows. Those that equal a layout's become that layout.
    pub fn compile(mut self) -> Result<RulesRef, Error> {
        Self::check_size(self.size)?;
        if self.clues.len() > Self::MOST_CLUES {
            let (count, most) = (self.clues.len(), Self::MOST_CLUES);
            let message = format!("the puzzle has {count} clues, and the limit is {most}");
            return Err(Error::new(ErrorKind::TooLarge, message));
        }
        self.regions.take_if(|regions| *regions == Regions::usual(self.size));
        if self == Self::plain(9) {
            return Ok(RulesRef::CLASSIC);
        }
        let rules = Compiler::run(self)?;
        let layout = Layout::ALL.iter().find(|&&layout| rules.restates(Rules::of(layout)));
        Ok(layout.map_or_else(|| RulesRef::new(rules), |&layout| layout.into()))
    }

    /// The cells of each region, usual or not, in the order of their first cells.
    pub fn region_cells(&self) -> Vec<CellSet> {
        let Regions(numbers) = self.regions.clone().unwrap_or_else(|| Regions::usual(self.size));
        let mut regions =
            vec![CellSet::EMPTY; numbers.iter().flatten().max().map_or(0, |it| it + 1)];
        for (cell, number) in CellSet::square(self.size).iter().zip(numbers) {
            number.into_iter().for_each(|number| regions[number].insert(cell));
        }
        regions
    }
}

impl Regions {
    /// Cells with equal labels share a region.
    pub fn new<T: PartialEq>(labels: impl IntoIterator<Item = Option<T>>) -> Self {
        let mut known: Vec<T> = Vec::new();
        let mut number = |label: T| {
            known.iter().position(|it| *it == label).unwrap_or_else(|| {
                known.push(label);
                known.len() - 1
            })
        };
        // One more than any grid has is enough to refuse it.
        Self(labels.into_iter().take(82).map(|label| label.map(&mut number)).collect())
    }

    /// The usual boxes, which are whole rows if the size is a prime.
    pub fn usual(size: usize) -> Self {
        Self::new(CellSet::square(size).iter().map(|cell| Some(Self::usual_box(size, cell))))
    }

    /// The number, from 0, of the usual box that holds a cell.
    pub fn usual_box(size: usize, cell: Cell) -> usize {
        let height = (1..=size.isqrt()).rfind(|&it| size.is_multiple_of(it)).unwrap_or(1);
        cell.row_index() / height * height + cell.column_index() / (size / height)
    }

    /// The region of each cell, row by row.
    pub fn numbers(&self) -> &[Option<usize>] {
        &self.0
    }
}

impl fmt::Display for Regions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut numbers = self.0.iter();
        numbers.try_for_each(|it| match it {
            Some(number) => write!(f, "{}", number + 1),
            None => f.write_str("."),
        })
    }
}

impl std::str::FromStr for Regions {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(Self::new(text.chars().map(|label| (label != '.').then_some(label))))
    }
}
