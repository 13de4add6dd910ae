//! The rules that come with a puzzle. None is passed over: each becomes a layout or a refusal, or,
//! if it is told in prose, stays with the puzzle.

use kitewing_grid::{self as grid, Cell, CellSet, House, HouseKind, Layout};
use serde_json::Value;

use crate::draft::Draft;
use crate::error::{Result, quoted};
use crate::json::{is_unset, items};
use crate::{Error, ErrorKind, Format};

fn cells_of(house: House) -> CellSet {
    grid::Rules::of(Layout::XWindoku).cells(house)
}

/// The four shaded windows of Windoku.
pub(crate) fn windows() -> [CellSet; 4] {
    let mut windows = HouseKind::Window.houses().iter().map(cells_of);
    std::array::from_fn(|_| windows.next().unwrap_or_default())
}

pub(crate) fn has(layout: Layout, kind: HouseKind) -> bool {
    grid::Rules::of(layout).houses().intersects(kind.houses())
}

pub(crate) fn other_rules(names: &str) -> Error {
    Error::new(
        ErrorKind::Unsupported,
        format!(
            "this puzzle has rules that Kitewing lacks: {names}; it solves classic, X and Windoku grids"
        ),
    )
}

#[derive(Default)]
pub(crate) struct Rules {
    /// Whether the falling and the rising diagonal are houses.
    pub diagonals: [bool; 2],
    /// Further sets of cells in which no digit repeats.
    pub regions: Vec<CellSet>,
    foreign: Vec<String>,
    written: Vec<String>,
}

/// What a field of JSON, or a table's column, says about the rules.
#[derive(Clone, Copy)]
pub(crate) enum Topic {
    /// Clues or a rule of another game.
    Foreign,
    /// The boxes.
    Regions,
    /// The rules, usually in prose.
    Prose,
    /// Perhaps the name of the game.
    Game,
    /// Houses that a layout has.
    Houses,
    /// More fields.
    Details,
}

/// The names of the fields, without a final `s`.
const TOPICS: [(Topic, &str); 6] = [
    (
        Topic::Foreign,
        "cage killercage killer cagesum thermo thermometer arrow kropki kropkidot xv sandwich \
         sandwiche sandwichsum littlekiller littlekillersum renban whisper palindrome betweenline \
         quadruple inequalitie dot evencell oddcell antiknight antiking nonconsecutive disjointgroup jigsaw extraregion",
    ),
    (Topic::Regions, "region regionmap boxmap"),
    (Topic::Prose, "rule ruleset instruction writtenrule rulestext extrarule constraint"),
    (Topic::Game, "variant type gametype puzzletype kind mode"),
    (Topic::Houses, "diagonal windoku hyper"),
    (Topic::Details, "meta metadata option setting config extra info"),
];

impl Topic {
    pub fn of(name: &str) -> Option<Self> {
        let letters = name.chars().filter(char::is_ascii_alphanumeric);
        let name = letters.collect::<String>().to_ascii_lowercase();
        let name = name.strip_prefix("is").or(name.strip_prefix("has")).unwrap_or(&name);
        let name = name.strip_suffix('s').unwrap_or(name);
        TOPICS.iter().find(|(_, names)| names.split(' ').any(|it| it == name)).map(|it| it.0)
    }
}

impl Rules {
    /// What the fields of an object say.
    pub fn among(object: &Value) -> Self {
        let mut rules = Self::default();
        rules.note_all(object);
        rules
    }

    fn note_all(&mut self, object: &Value) {
        object.as_object().into_iter().flatten().for_each(|(name, value)| self.note(name, value));
    }

    /// Notes a field that is JSON, or else plain text.
    pub fn note_text(&mut self, name: &str, text: &str) {
        const NOTHING: [&str; 7] = ["none", "no", "false", "nan", "na", "n/a", "-"];
        if Topic::of(name).is_some() && !NOTHING.contains(&&*text.trim().to_ascii_lowercase()) {
            // A map of the regions is too long for a number.
            let value = serde_json::from_str(text).ok().filter(|it: &Value| !it.is_f64());
            self.note(name, &value.unwrap_or_else(|| text.trim().into()));
        }
    }

    /// Notes a field, if it bears on the rules.
    pub fn note(&mut self, name: &str, value: &Value) {
        let text = value.as_str().unwrap_or("");
        let as_it_is =
            || format!("{name}: {}", value.as_str().map_or(value.to_string(), Into::into));
        match Topic::of(name) {
            // It may mean no boxes, or no others.
            Some(Topic::Regions) if value.as_array().is_some_and(Vec::is_empty) => {
                self.written.push(as_it_is());
            }
            _ if is_unset(value) || ["[]", "{}"].contains(&text) => {}
            Some(Topic::Foreign) => self.refuse(name),
            Some(Topic::Regions) if value.is_array() || text.len() == 81 => {
                self.check_boxes(&region_numbers(value));
            }
            Some(Topic::Prose) => self.note_prose(name, value),
            Some(Topic::Game) if names_other_game(text) => self.refuse(text),
            Some(Topic::Game) => self.add_houses(text),
            Some(Topic::Houses) if *value == true || *value == 1 || text == "True" => {
                self.add_houses(name);
            }
            Some(Topic::Houses) => self.written.push(as_it_is()),
            Some(Topic::Details) => self.note_all(value),
            Some(Topic::Regions) | None => {}
        }
    }

    fn note_prose(&mut self, name: &str, value: &Value) {
        const ORDINARY: [&str; 6] = ["classic", "standard", "normal", "rows", "columns", "boxes"];
        match value {
            Value::String(text) => self.written.push(text.clone()),
            Value::Array(parts) => parts.iter().for_each(|part| self.note_prose(name, part)),
            Value::Object(_) if value["type"].is_string() => {
                self.refuse(value["type"].as_str().unwrap_or(name));
            }
            Value::Object(parts) => {
                let is_extra = |(key, part): &(&String, &Value)| {
                    !is_unset(part) && !ORDINARY.contains(&key.as_str())
                };
                for (key, part) in parts.iter().filter(is_extra) {
                    match Topic::of(key) {
                        Some(_) => self.note(key, part),
                        None if part.is_array() || part.is_object() => self.refuse(key),
                        None => self.written.push(format!("{key}: {part}")),
                    }
                }
            }
            _ => {}
        }
    }

    /// Notes the houses of a game with this name, if it is a layout's.
    fn add_houses(&mut self, game: &str) {
        let game = game.to_ascii_lowercase().replace("sudoku", "");
        let is_x = ["x", "x-windoku"].contains(&game.trim_matches(['-', '_', ' ']));
        if is_x || game.contains("diagonal") {
            self.diagonals = [true; 2];
        }
        if game.contains("windoku") || game.contains("hyper") {
            self.regions.extend(windows());
        }
    }

    /// Notes a rule that Kitewing lacks, by the site's name for it.
    pub fn refuse(&mut self, key: &str) {
        let name = match key.to_ascii_lowercase().trim_end_matches('s') {
            "cage" => "killer cages".to_owned(),
            key if key.starts_with("killer") => "killer cages".to_owned(),
            "thermometer" | "thermo" => "thermometers".to_owned(),
            "region" => "irregular regions".to_owned(),
            "no box" => "cells that are in no box".to_owned(),
            _ => quoted(key),
        };
        if self.foreign.len() < 8 && !self.foreign.contains(&name) {
            self.foreign.push(name);
        }
    }

    /// Checks that the region numbers of the cells, row by row, draw the ordinary boxes.
    pub fn check_boxes(&mut self, numbers: &[u64]) {
        let block = |cell| grid::Rules::CLASSIC.block(cell);
        let agree =
            |a: Cell, b: Cell| (numbers[a.index()] == numbers[b.index()]) == (block(a) == block(b));
        if numbers.len() != 81 || !Cell::all().all(|a| Cell::all().all(|b| agree(a, b))) {
            self.refuse("regions");
        }
    }

    /// Gives a draft these rules, or refuses it.
    pub fn apply(&self, draft: Draft) -> Result<Draft> {
        let layout = Some(self.layout()?).filter(|&layout| layout != Layout::Classic);
        let draft = draft.under(layout);
        Ok(self.written.iter().map(Some).fold(draft, Draft::with_written_rules))
    }

    /// The layout whose houses are exactly those that the rules call for.
    fn layout(&self) -> Result<Layout> {
        let (mut regions, mut foreign) = (self.regions.clone(), self.foreign.clone());
        if regions.is_empty() && foreign.is_empty() && self.diagonals == [false; 2] {
            return Ok(Layout::Classic);
        }
        let diagonals: Vec<CellSet> = HouseKind::Diagonal.houses().iter().map(cells_of).collect();
        let listed = diagonals.iter().zip(self.diagonals).filter(|(_, on)| *on);
        regions.extend(listed.map(|(cells, _)| cells));
        let is_listed = |cells: &CellSet| regions.contains(cells);
        let layout = match (diagonals.iter().all(is_listed), windows().iter().all(is_listed)) {
            (false, false) => Layout::Classic,
            (true, false) => Layout::X,
            (false, true) => Layout::Windoku,
            (true, true) => Layout::XWindoku,
        };
        let is_house = |cells: &&CellSet| {
            grid::Rules::of(layout).houses().iter().any(|house| cells_of(house) == **cells)
        };
        if let Some(stray) = regions.iter().find(|cells| !is_house(cells)) {
            let name =
                if diagonals.contains(stray) { "one diagonal alone" } else { "extra regions" };
            foreign.push(name.to_owned());
        }
        if foreign.is_empty() { Ok(layout) } else { Err(other_rules(&foreign.join(", "))) }
    }
}

/// The region of each cell, from a map or from the lists of each region's cells.
fn region_numbers(regions: &Value) -> Vec<u64> {
    let numbers: Vec<u64> = match regions {
        Value::String(map) => map.bytes().map(u64::from).collect(),
        Value::Array(parts) => parts.iter().flat_map(region_numbers).collect(),
        number => number.as_u64().into_iter().collect(),
    };
    let region_of = |cell| Some(numbers.iter().position(|&listed| listed == cell)? as u64 / 9);
    let listed = (0..81).map(region_of).collect::<Option<_>>();
    listed.filter(|_| items(regions).len() == 9).unwrap_or(numbers)
}

fn names_other_game(game: &str) -> bool {
    other_game(game).is_some()
        || game.eq_ignore_ascii_case("irregular")
        || matches!(Topic::of(game), Some(Topic::Foreign))
}

/// The game with other rules that a name or a web address speaks of.
pub(crate) fn other_game(address: &str) -> Option<&'static str> {
    let games = ["killer", "jigsaw", "kenken", "kendoku", "colour", "str8ts", "thermo", "samurai"];
    games.into_iter().find(|game| address.to_ascii_lowercase().contains(game))
}

/// Gives the words, if any, in which the fields of an object tell rules, and the layout that they
/// call for. It refuses rules that Kitewing lacks.
pub fn rules_in(object: &Value) -> Result<(Option<String>, Option<Layout>)> {
    let draft = Rules::among(object).apply(Draft::empty(Format::Json))?;
    Ok((draft.written_rules, draft.setup.layout))
}
