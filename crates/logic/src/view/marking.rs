//! How a view is built and read. The type is public API, so it has no public methods.

use std::fmt;

use kitewing_grid::{Candidate, CandidateSet, CellSet, HouseSet, Rules, public};

use super::{CandidateMark, CellMark, HouseMark, Key, Label, Link, Look, Role, View};
use crate::{Mistake, MistakeKind, Node};

/// A role, with the number that tells one set from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Marking {
    /// The part that is played.
    pub role: Role,
    /// Which set, from 1. Other roles have none.
    pub set: Option<u8>,
}

impl Marking {
    /// One of several sets or colors, numbered from 1.
    pub const fn set(number: u8) -> Self {
        Self { role: Role::Set, set: Some(number) }
    }

    /// That of a mark. A set with no number is the first.
    pub fn of(role: Role, set: Option<u8>) -> Self {
        Self { role, set: (role == Role::Set).then(|| set.unwrap_or(1)) }
    }

    /// The number of its set, from 0.
    pub fn index(self) -> usize {
        self.set.map_or(0, |number| number.saturating_sub(1).into())
    }

    /// Whether such a mark gives the step's result away.
    pub const fn is_conclusion(self) -> bool {
        matches!(self.role, Role::Placement | Role::Elimination)
    }

    /// The role's name in JSON and CSS.
    pub fn id(self) -> String {
        format!("{:?}", self.role).to_lowercase()
    }
}

impl From<Role> for Marking {
    fn from(role: Role) -> Self {
        Self::of(role, None)
    }
}

impl PartialEq<Role> for Marking {
    fn eq(&self, role: &Role) -> bool {
        self.role == *role
    }
}

impl View {
    pub(crate) fn houses(
        mut self,
        houses: impl Into<HouseSet>,
        marking: impl Into<Marking>,
    ) -> Self {
        let Marking { role, set } = marking.into();
        let names = houses.into().iter().map(|house| house.to_string());
        self.houses.extend(names.map(|house| HouseMark { house, cells: Vec::new(), role, set }));
        self
    }

    pub(crate) fn cells(mut self, cells: impl Into<CellSet>, marking: impl Into<Marking>) -> Self {
        let Marking { role, set } = marking.into();
        self.cells.extend(cells.into().iter().map(|cell| CellMark {
            cell: cell.into(),
            role,
            set,
        }));
        self
    }

    pub(crate) fn label(mut self, cells: impl Into<CellSet>, label: impl fmt::Display) -> Self {
        let cells = cells.into().iter().map(public::Cell::from);
        self.labels.extend(cells.map(|cell| Label { cell, text: label.to_string() }));
        self
    }

    pub(crate) fn candidates(
        mut self,
        candidates: impl Into<CandidateSet>,
        marking: impl Into<Marking>,
    ) -> Self {
        let Marking { role, set } = marking.into();
        let marks = candidates.into().iter().map(|it| (it.cell.into(), it.digit.get()));
        self.candidates.extend(marks.map(|(cell, digit)| CandidateMark { cell, digit, role, set }));
        self
    }

    pub(crate) fn link(mut self, from: impl Into<Node>, to: impl Into<Node>, strong: bool) -> Self {
        self.links.push(Link { from: from.into().into(), to: to.into().into(), strong });
        self
    }

    pub(crate) fn strong(self, from: impl Into<Node>, to: impl Into<Node>) -> Self {
        self.link(from, to, true)
    }

    pub(crate) fn weak(self, from: impl Into<Node>, to: impl Into<Node>) -> Self {
        self.link(from, to, false)
    }

    pub(crate) fn block(mut self, placed: Candidate, cells: CellSet) -> Self {
        let (from, to) = (Node::from(placed).into(), Node::new(placed.digit, cells).into());
        self.blocks.push(Link { from, to, strong: false });
        self
    }

    /// Gives a role the word that the explanation uses for it.
    pub(crate) fn called(mut self, marking: impl Into<Marking>, text: impl fmt::Display) -> Self {
        let Marking { role, set } = marking.into();
        self.legend.push(Key { role, set, text: text.to_string() });
        self
    }

    /// Adds what finders only name: the cells of the tinted houses, and where a sentence says to look.
    pub(crate) fn locate(mut self, rules: &Rules, look: &str) -> Self {
        let (houses, cells) = crate::naming::mentioned(look, rules);
        let Self { houses, cells, .. } =
            Self::default().houses(houses, Role::Base).cells(cells, Role::Pattern);
        self.look = Look { houses, cells };
        for mark in self.houses.iter_mut().chain(&mut self.look.houses) {
            mark.cells =
                public::cells(mark.house.parse().into_iter().flat_map(|it| rules.cells(it)));
        }
        self
    }
}

/// A view of just where to look.
pub fn look_only(view: View) -> View {
    let View { look: Look { houses, cells }, bare, cell_names, .. } = view;
    let tints = View { houses, cells, bare, cell_names, ..View::default() };
    tints.called(Role::Base, "look here").called(Role::Pattern, "look here")
}

/// A view with nothing that gives the conclusions away, for a hint that shows only the pattern.
pub fn pattern_only(mut view: View) -> View {
    view.candidates.retain(|mark| !Marking::from(mark.role).is_conclusion());
    View { table: None, walk: Vec::new(), ..view }
}

/// A view of a player's mistakes, or else just of their cells.
pub fn of_mistakes(mistakes: &[Mistake], cells_only: bool) -> View {
    mistakes.iter().fold(View::default(), |view, mistake| {
        let candidate = Candidate::from(mistake.candidate);
        match mistake.kind {
            _ if cells_only => view.cells(candidate.cell, Role::Pattern),
            MistakeKind::WrongDigit => view.candidates(candidate, Role::Elimination),
            MistakeKind::MissingCandidate => view.candidates(candidate, Role::On),
        }
    })
}

/// The candidates that a view rings.
pub fn ringed(view: &View) -> impl Iterator<Item = (Candidate, Marking)> {
    view.candidates.iter().filter_map(|mark| {
        let candidate = public::Candidate::new(mark.cell, mark.digit)?;
        Some((candidate.into(), Marking::of(mark.role, mark.set)))
    })
}
