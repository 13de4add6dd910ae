//! A view with its overlaps settled, as every kind of picture needs it.

use std::collections::BTreeMap;

use kitewing_grid::{Candidate, CandidateSet, Cell, CellSet, Digit, HouseSet};
use kitewing_logic::view::{Link, Role, View};

use crate::palette::{self, Tone};

/// What is marked, and as what.
#[derive(Debug, Default)]
pub(crate) struct Marks {
    pub houses: Vec<(Role, HouseSet)>,
    /// A cell has one role, except that it keeps every set that it belongs to.
    pub cells: Vec<(Role, CellSet)>,
    pub labels: BTreeMap<Cell, Vec<String>>,
    candidates: BTreeMap<(Cell, Digit), Role>,
    pub links: Vec<Link>,
    /// Whether the links are followed in one direction.
    pub directed: bool,
}

impl Marks {
    pub fn of(view: Option<&View>) -> Self {
        let mut marks = Self::default();
        let Some(view) = view else { return marks };
        for &(house, role) in &view.houses {
            marks.houses.iter_mut().for_each(|(_, houses)| houses.remove(house));
            entry(&mut marks.houses, role).insert(house);
        }
        for &(cell, role) in &view.cells {
            let displaced =
                marks.cells.iter_mut().filter(|(old, _)| !is_set(*old) || !is_set(role));
            displaced.for_each(|(_, cells)| cells.remove(cell));
            entry(&mut marks.cells, role).insert(cell);
        }
        marks.houses.retain(|(_, houses)| !houses.is_empty());
        marks.cells.retain(|(_, cells)| !cells.is_empty());
        for (cell, label) in &view.labels {
            // A cell of the sets B and C may be labelled BC.
            let sets = marks.roles_of_cell(*cell).filter(|&role| is_set(role)).count();
            let names = match label.len() == sets && label.bytes().all(|it| it.is_ascii_uppercase())
            {
                true => label.chars().map(String::from).collect(),
                false => vec![label.clone()],
            };
            let labels = marks.labels.entry(*cell).or_default();
            for name in names {
                if !labels.contains(&name) {
                    labels.push(name);
                }
            }
        }
        marks.label_sets();
        // The end of a link is part of the pattern, whether or not the view says so.
        let ends = view.links.iter().flat_map(|link| [link.from, link.to]);
        let ends = ends.flat_map(|node| node.candidates().iter()).map(|end| (end, Role::Pattern));
        let all = ends.chain(view.candidates.iter().copied());
        marks.candidates = all.map(|(at, role)| ((at.cell, at.digit), role)).collect();
        marks.houses.sort_by_key(|&(role, _)| rank(role));
        marks.cells.sort_by_key(|&(role, _)| rank(role));
        marks.links.clone_from(&view.links);
        marks.directed = !view.walk.is_empty();
        marks
    }

    /// Gives each set that has no name its number, so that colour is not all that tells sets apart.
    fn label_sets(&mut self) {
        for (role, cells) in self.cells.clone() {
            if let (Role::Set(number), None) = (role, self.name_of(cells)) {
                for cell in cells {
                    self.labels.entry(cell).or_default().push(set_label(number));
                }
            }
        }
    }

    /// The marked candidates, in reading order.
    pub fn candidates(&self) -> impl Iterator<Item = (Candidate, Role)> {
        self.candidates.iter().map(|(&(cell, digit), &role)| (Candidate::new(cell, digit), role))
    }

    pub fn with_role(&self, role: Role) -> CandidateSet {
        self.candidates().filter(|(_, its)| *its == role).map(|(candidate, _)| candidate).collect()
    }

    pub fn role_of(&self, candidate: Candidate) -> Option<Role> {
        self.candidates.get(&(candidate.cell, candidate.digit)).copied()
    }

    /// The roles that candidates have, each once, the conclusions last.
    pub fn candidate_roles(&self) -> Vec<Role> {
        let mut roles: Vec<Role> = self.candidates.values().copied().collect();
        roles.sort_by_key(|&role| rank(role));
        roles.dedup();
        roles
    }

    pub fn roles_of_cell(&self, cell: Cell) -> impl Iterator<Item = Role> {
        self.cells.iter().filter(move |(_, cells)| cells.contains(cell)).map(|(role, _)| *role)
    }

    /// The label that just these cells have, if there is one.
    fn name_of(&self, cells: CellSet) -> Option<&str> {
        let labels = self.labels.get(&cells.first()?)?;
        labels.iter().map(String::as_str).find(|label| self.labelled(label) == cells)
    }

    /// The labels that a legend gives for these cells: their name, or else all that they carry.
    pub fn labels_in(&self, cells: CellSet) -> Vec<&str> {
        let all = cells.iter().filter_map(|cell| self.labels.get(&cell)).flatten();
        let mut labels: Vec<&str> = match self.name_of(cells) {
            Some(name) => vec![name],
            None => all.map(String::as_str).collect(),
        };
        labels.sort_unstable();
        labels.dedup();
        labels
    }

    pub fn labelled(&self, label: &str) -> CellSet {
        let holders = self.labels.iter().filter(|(_, labels)| labels.iter().any(|it| it == label));
        holders.map(|(cell, _)| *cell).collect()
    }

    /// The digit that the step is about, if there is only one.
    pub fn only_digit(&self) -> Option<Digit> {
        let mut digits = self.candidates.keys().map(|(_, digit)| *digit);
        digits.next().filter(|&first| digits.all(|digit| digit == first))
    }

    /// Base cells are grey. Base houses are not, as they would pass for windows.
    pub fn base_tone(&self) -> Tone {
        let has_cells = self.cells.iter().any(|(role, _)| *role == Role::Base);
        if has_cells { Tone::of(Role::Base) } else { palette::BLUE }
    }

    pub fn is_empty(&self) -> bool {
        self.houses.is_empty() && self.cells.is_empty() && self.candidates.is_empty()
    }
}

fn entry<T: Default>(groups: &mut Vec<(Role, T)>, role: Role) -> &mut T {
    let index = groups.iter().position(|(known, _)| *known == role).unwrap_or_else(|| {
        groups.push((role, T::default()));
        groups.len() - 1
    });
    &mut groups[index].1
}

pub(crate) fn set_label(number: u8) -> String {
    format!("S{number}")
}

pub(crate) fn is_set(role: Role) -> bool {
    matches!(role, Role::Set(_))
}

/// The order of a legend.
pub(crate) fn rank(role: Role) -> (u8, u8) {
    match role {
        Role::Pivot => (0, 0),
        Role::Pincer => (1, 0),
        Role::Base => (2, 0),
        Role::Target => (2, 1),
        Role::Cover => (3, 0),
        Role::Pattern => (4, 0),
        Role::Set(number) => (5, number),
        Role::Fin => (6, 0),
        Role::Guardian => (6, 1),
        Role::On => (7, 0),
        Role::Off => (8, 0),
        Role::Placement => (9, 0),
        Role::Elimination => (10, 0),
    }
}

/// What a legend calls a role.
pub(crate) fn meaning(role: Role) -> String {
    match role {
        Role::Set(number) => format!("set {number}"),
        Role::On => "true".to_owned(),
        Role::Off => "false".to_owned(),
        Role::Placement => "placed".to_owned(),
        Role::Elimination => "removed".to_owned(),
        _ => role.id().to_owned(),
    }
}
