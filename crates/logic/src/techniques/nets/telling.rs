//! A net in words, branch by branch: one branch for each member of the truth that it empties.

use std::mem::take;

use super::net::{Event, Move, Net};
use crate::techniques::prelude::*;
use crate::view;
use crate::words::{capitalized, joined};

pub(super) fn describe(net: &Net, position: &Position) -> Description {
    let Candidate { cell, digit } = net.assumption;
    let mut teller =
        Teller { position, view: View::default(), removers: vec![None; Candidate::COUNT] };
    teller.tell(net, None, 0);
    let broken = net.broken.members(position.rules()) & *position.marks();
    let mut view = teller.view.cells(cell, Role::Pivot);
    view = match net.broken {
        Truth::Cell(cell) => view.cells(cell, Role::Base),
        Truth::House(_, house) => view.houses(house, Role::Base),
    };
    let nesting = if net.depth() > 1 { ", with further assumptions inside it" } else { "" };
    Description {
        notation: notation(position.rules(), net),
        look: format!("Follow what would happen if {cell} were {digit}."),
        pattern: format!(
            "A net starts from the {digit} in {cell}{nesting}, and ends at {}.",
            crate::words::truth(net.broken)
        ),
        details: view.walk.iter().map(|step| "  ".repeat(step.depth) + &step.text).collect(),
        reason: format!("That is impossible, so {cell} cannot be {digit}."),
        view: view.candidates(broken, Role::Off),
    }
}

fn notation(rules: &Rules, net: &Net) -> String {
    let told = in_branches(rules, net).into_iter().map(|(_, step)| match &step.event {
        Event::Assume(candidate) | Event::Force(candidate, _) => candidate.on().to_string(),
        Event::Deduce(deduction) => {
            format!("{} ({})", Conclusions::eliminate(step.removes), deduction.finding.technique.id)
        }
        Event::Refute(inner) => format!("[{}] {}", notation(rules, inner), inner.assumption.off()),
    });
    format!("{} -> {} empty", joined(told, " -> "), net.broken)
}

/// The moves, each with its branch, in an order that finishes one branch before it starts the next.
fn in_branches<'a>(rules: &Rules, net: &'a Net) -> Vec<(usize, &'a Move)> {
    let mut branches = vec![usize::MAX; net.moves.len()];
    let emptied: CandidateSet =
        net.moves.iter().map(|step| step.removes & net.broken.members(rules)).collect();
    for (branch, member) in emptied.iter_by_cell().enumerate() {
        let mut needed = CandidateSet::from(member);
        for (step, slot) in
            net.moves.iter().zip(&mut branches).rev().filter(|(step, _)| !step.removes.is_empty())
        {
            if step.removes.intersects(&needed) {
                needed |= step.needs;
                *slot = branch.min(*slot);
            }
        }
    }
    branches[0] = 0;
    let mut ordered: Vec<_> = branches.into_iter().zip(&net.moves).collect();
    ordered.sort_by_cached_key(|&(branch, _)| branch);
    ordered
}

struct Teller<'a> {
    position: &'a Position,
    view: View,
    /// By candidate, the true candidate that removed it, if one did.
    removers: Vec<Option<Candidate>>,
}

impl Teller<'_> {
    /// An inner net stays in the branch of the move that it serves.
    fn tell(&mut self, net: &Net, outer_branch: Option<usize>, depth: usize) {
        let mut branch = 0;
        for (own_branch, step) in in_branches(self.position.rules(), net) {
            branch = outer_branch.unwrap_or(own_branch);
            let text = match &step.event {
                Event::Assume(Candidate { cell, digit }) => format!("Suppose {cell} is {digit}."),
                Event::Force(Candidate { cell, digit }, Truth::Cell(_)) => {
                    format!("Then {cell} has only {digit} left.")
                }
                Event::Force(Candidate { cell, digit }, Truth::House(_, house)) => {
                    format!("Then {} has only {cell} left for {digit}.", house.name())
                }
                Event::Deduce(deduction) => {
                    let pattern = deduction
                        .finding
                        .pattern
                        .describe(&deduction.position, &deduction.finding.conclusions);
                    let removal = Conclusions::eliminate(step.removes);
                    format!(
                        "A pattern appears, {}. {} That gives {removal}.",
                        deduction.finding.technique.name, pattern.pattern
                    )
                }
                Event::Refute(inner) => {
                    self.tell(inner, Some(branch), depth + 1);
                    format!("So {} is not {} here.", inner.assumption.cell, inner.assumption.digit)
                }
            };
            let closes = step.removes & net.broken.members(self.position.rules());
            let closing = closes
                .iter_by_cell()
                .map(|Candidate { cell, digit }| format!("{digit} from {cell}"));
            let text = if closes.is_empty() {
                text
            } else {
                format!("{text} This takes {}.", and(closing))
            };
            self.record(step, view::Move { text, branch, depth, ..view::Move::default() });
        }
        let text = match net.broken {
            Truth::Cell(cell) => format!("Now {cell} has no candidate left."),
            Truth::House(digit, house) => {
                format!("{} now has no place for {digit}.", capitalized(house.name()))
            }
        };
        let members = net.broken.members(self.position.rules()) & *self.position.marks();
        let links = if depth == 0 { self.link(&members, None) } else { Vec::new() };
        self.view.walk.push(view::Move {
            text,
            branch,
            depth,
            off: public::candidates(members.iter()),
            links,
            ..view::Move::default()
        });
    }

    /// Inner nets are walked but not drawn: together they would cover the board.
    fn record(&mut self, step: &Move, mut told: view::Move) {
        let placed = step.event.placed();
        (told.on, told.off) = (public::candidates(placed), public::candidates(step.removes.iter()));
        if told.depth == 0 {
            told.links =
                self.link(&step.needs, placed.filter(|_| matches!(step.event, Event::Force(..))));
            step.removes.iter().for_each(|removed| self.removers[removed.index()] = placed);
            self.view = take(&mut self.view)
                .candidates(step.removes, Role::Off)
                .candidates(CandidateSet::from_iter(placed), Role::On);
        }
        self.view.walk.push(told);
    }

    /// Draws how these candidates went, and how that forces another.
    fn link(&mut self, gone: &CandidateSet, forced: Option<Candidate>) -> Vec<usize> {
        let first = self.view.links.len();
        for candidate in gone.iter() {
            let weak = self.removers[candidate.index()].map(|remover| (remover, candidate, false));
            let links = weak.into_iter().chain(forced.map(|forced| (candidate, forced, true)));
            for (from, to, strong) in links {
                self.view = take(&mut self.view).link(from, to, strong);
            }
        }
        (first..self.view.links.len()).collect()
    }
}
