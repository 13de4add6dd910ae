//! Sets joined by digits that two neighbours cannot both hold, in words and as a picture.

use super::sets::{Names, Set};
use crate::Measures;
use crate::techniques::chains::eureka;
use crate::techniques::prelude::*;
use crate::view::Move;
use crate::words::joined;

/// One of the two end sets holds each digit that the step removes.
#[derive(Debug)]
pub(super) struct Chain {
    pub sets: Vec<Set>,
    /// Between each two sets, their restricted common digit.
    pub links: Vec<Digit>,
    pub variant: Option<&'static str>,
}

impl Chain {
    /// Each set with the digit that it loses and the digit that it passes on.
    fn moves(&self, z: Digit) -> impl Iterator<Item = (Set, Digit, Digit)> {
        let link = move |index: usize| self.links.get(index).copied().unwrap_or(z);
        self.sets.iter().enumerate().map(move |(i, &set)| (set, link(i.wrapping_sub(1)), link(i)))
    }
}

impl Pattern for Chain {
    fn variant(&self) -> Option<&'static str> {
        self.variant
    }

    fn argument(&self, _: &Position) -> Argument {
        Argument::from_cells(self.sets.iter().flat_map(|set| set.cells))
    }

    fn price(&self, position: &Position) -> Price {
        self.sets.iter().map(|set| set.price(position)).sum()
    }

    fn measures(&self, _: &Position) -> Measures {
        let cells = Names::new(self.sets.iter().copied()).cells().len();
        Measures { size: self.sets.len(), cells, length: 2 * self.sets.len() - 1 }
    }

    fn describe(&self, position: &Position, conclusions: &Conclusions) -> Description {
        let names = Names::new(self.sets.iter().copied());
        let removed = conclusions.eliminated.digits();
        let (Some(z), [first, .., last]) = (removed.first(), &self.sets[..]) else {
            return Description::default();
        };
        let mut view = names.view(position);
        let mut from: Option<Node> = None;
        for (set, lost, passed) in self.moves(z) {
            let (off, on) = (set.node(position, lost), set.node(position, passed));
            let (name, first_link) = (names.of(&set), view.links.len());
            let cause = if from.is_some() {
                format!("So {name} lacks {lost}, and")
            } else {
                format!("If {name} lacks {lost}, it")
            };
            view = from.into_iter().fold(view, |view, from| view.weak(from, off)).strong(off, on);
            view.walk.push(Move {
                text: format!("{cause} holds {passed} in {}.", or(on.cells)),
                on: public::candidates(on.candidates().iter()),
                off: public::candidates(off.candidates().iter()),
                links: (first_link..view.links.len()).collect(),
                ..Move::default()
            });
            from = Some(on);
        }
        let ends = CandidateSet::product(removed, first.cells | last.cells) & *position.marks();
        let links = self.sets.windows(2).zip(&self.links).map(|(pair, digit)| {
            format!(
                "every {digit} of {} sees every {digit} of {}",
                names.of(&pair[0]),
                names.of(&pair[1])
            )
        });
        let (first, last, others) = (names.of(first), names.of(last), removed.without(z));
        let likewise = if others.is_empty() {
            String::new()
        } else {
            format!(" The same goes for {}.", and(others))
        };
        Description {
            notation: joined(
                self.moves(z)
                    .map(|(set, lost, passed)| eureka::set(position, set.cells, lost, passed)),
                " - ",
            ),
            look: names.look(),
            pattern: format!("{} {}.", names.introduced(), crate::words::capitalized(and(links))),
            details: view.walk.iter().map(|step| step.text.clone()).collect(),
            reason: format!(
                "Either {first} or {last} holds {z}, and a cell that sees all their places for it cannot.{likewise}"
            ),
            view: view.candidates(ends, Role::Pincer).called(Role::Pincer, "one is true"),
        }
    }
}

/// Two sets with two restricted common digits: each holds one of them, and all its other digits.
#[derive(Debug)]
pub(super) struct DoubleLink {
    pub sets: [Set; 2],
    pub links: [Digit; 2],
}

impl Pattern for DoubleLink {
    fn variant(&self) -> Option<&'static str> {
        Some("doubly-linked")
    }

    fn argument(&self, _: &Position) -> Argument {
        Argument::from_cells(self.sets.iter().flat_map(|set| set.cells))
    }

    fn price(&self, position: &Position) -> Price {
        self.sets.iter().map(|set| set.price(position)).sum()
    }

    fn measures(&self, _: &Position) -> Measures {
        Measures { size: 2, cells: Names::new(self.sets).cells().len(), length: 4 }
    }

    fn describe(&self, position: &Position, _: &Conclusions) -> Description {
        let Self { sets: [a, b], links: [x, y] } = *self;
        let names = Names::new(self.sets);
        let link = |view: View, digit| view.weak(a.node(position, digit), b.node(position, digit));
        let rest = self.sets.map(|set| (names.of(&set), set.digits.without(x).without(y)));
        let kept = rest.iter().filter(|(_, digits)| !digits.is_empty());
        let kept = kept.map(|(name, digits)| format!(" {name} must also hold {}.", and(*digits)));
        Description {
            notation: format!(
                "{} - {} - loop",
                eureka::set(position, a.cells, x, y),
                eureka::set(position, b.cells, y, x)
            ),
            look: names.look(),
            pattern: format!(
                "{} Every {x} of A sees every {x} of B, and every {y} of A sees every {y} of B.",
                names.introduced()
            ),
            reason: format!(
                "Neither set can lack both {x} and {y}, so one holds {x} and the other {y}.{} A cell that sees all the places left to one of these digits cannot hold it.",
                joined(kept, "")
            ),
            view: self.links.into_iter().fold(names.view(position), link),
            ..Description::default()
        }
    }
}
