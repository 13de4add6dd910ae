//! The rules that a site's puzzle lists, as a layout or as a refusal.

use kitewing_grid::{Cell, CellSet, HouseKind, Layout};

use crate::error::{Result, quoted};
use crate::{ErrorCode, ReadError};

/// The four shaded windows of Windoku.
pub(super) fn windows() -> [CellSet; 4] {
    [(1, 1), (1, 5), (5, 1), (5, 5)]
        .map(|(top, left)| (0..9).map(|step| Cell::at(top + step / 3, left + step % 3)).collect())
}

pub(super) fn has(layout: Layout, kind: HouseKind) -> bool {
    layout.houses().intersects(kind.houses())
}

pub(crate) fn other_rules(names: &str) -> ReadError {
    ErrorCode::Unsupported.error(format!(
        "this puzzle has rules that Kitewing lacks: {names}; it solves classic, X and Windoku grids"
    ))
}

#[derive(Default)]
pub(super) struct Rules {
    /// Whether the falling and the rising diagonal are houses.
    pub diagonals: [bool; 2],
    /// Further sets of cells in which no digit repeats.
    pub regions: Vec<CellSet>,
    foreign: Vec<String>,
}

impl Rules {
    /// Notes a rule that Kitewing lacks, by the site's name for it.
    pub fn refuse(&mut self, key: &str) {
        let name = match key {
            "killercage" | "cage" => "killer cages".to_owned(),
            "thermometer" => "thermometers".to_owned(),
            "regions" => "irregular regions".to_owned(),
            _ => quoted(key),
        };
        if self.foreign.len() < 8 && !self.foreign.contains(&name) {
            self.foreign.push(name);
        }
    }

    /// Checks that the region numbers of the cells, row by row, draw the ordinary boxes.
    pub fn check_boxes(&mut self, numbers: &[u64]) {
        let agree = |a: Cell, b: Cell| {
            (numbers[a.index()] == numbers[b.index()]) == (a.block() == b.block())
        };
        if numbers.len() != 81 || !Cell::all().all(|a| Cell::all().all(|b| agree(a, b))) {
            self.refuse("regions");
        }
    }

    /// The layout whose houses are exactly those that the rules call for.
    pub fn layout(mut self) -> Result<Layout> {
        let diagonals: Vec<CellSet> =
            HouseKind::Diagonal.houses().iter().map(|house| house.cells()).collect();
        let listed = diagonals.iter().zip(self.diagonals).filter(|(_, on)| *on);
        self.regions.extend(listed.map(|(cells, _)| cells));
        let is_listed = |cells: &CellSet| self.regions.contains(cells);
        let layout = match (diagonals.iter().all(is_listed), windows().iter().all(is_listed)) {
            (false, false) => Layout::Classic,
            (true, false) => Layout::X,
            (false, true) => Layout::Windoku,
            (true, true) => Layout::XWindoku,
        };
        let is_house =
            |cells: &&CellSet| layout.houses().iter().any(|house| house.cells() == **cells);
        if let Some(stray) = self.regions.iter().find(|cells| !is_house(cells)) {
            let name =
                if diagonals.contains(stray) { "one diagonal alone" } else { "extra regions" };
            self.foreign.push(name.to_owned());
        }
        if self.foreign.is_empty() {
            Ok(layout)
        } else {
            Err(other_rules(&self.foreign.join(", ")))
        }
    }
}

/// The game with other rules that a web address names.
pub(super) fn other_game(address: &str) -> Option<&'static str> {
    let games = ["killer", "jigsaw", "kenken", "kendoku", "colour", "str8ts", "thermo", "samurai"];
    games.into_iter().find(|game| address.to_ascii_lowercase().contains(game))
}
