//! Follows assumptions, remembers why each candidate went, and cuts a contradiction down to its causes.

use std::sync::Arc;

use super::board::{Board, Observer};
use super::net::{Deduction, Event, Move, Net};
use crate::techniques::prelude::*;

pub(super) struct Trail<'a> {
    pub cx: &'a Context<'a>,
    events: Vec<Event>,
    watch: Watch,
}

struct Watch {
    /// The event now in progress.
    event: u16,
    /// By candidate, the event that removed it. Stale for a candidate that is on the board.
    removed_by: [u16; Candidate::COUNT],
    /// Truths with one member left, oldest first, so that nets stay shallow.
    singles: Vec<Truth>,
    broken: Option<Truth>,
    /// For a Nishio, the one digit that is followed.
    only: Option<Digit>,
}

impl Observer for Watch {
    #[inline]
    fn removed(&mut self, candidate: Candidate) {
        self.removed_by[candidate.index()] = self.event;
    }

    #[inline]
    fn runs_low(&mut self, truth: Truth, left: u8) {
        if self.only.is_some_and(|only| !matches!(truth, Truth::House(digit, _) if digit == only)) {
            return;
        }
        if left == 0 {
            self.broken.get_or_insert(truth);
        } else {
            self.singles.push(truth);
        }
    }
}

/// A truth with no member left: the contradiction that ends a net.
pub(super) struct Broken(pub Truth);

impl<'a> Trail<'a> {
    pub fn new(cx: &'a Context<'a>) -> Self {
        let watch = Watch {
            event: 0,
            removed_by: [0; Candidate::COUNT],
            singles: Vec::with_capacity(128),
            broken: None,
            only: None,
        };
        Self { cx, events: Vec::with_capacity(128), watch }
    }

    /// A trail that follows only where one digit must go.
    pub fn of_one_digit(cx: &'a Context<'a>, digit: Digit) -> Self {
        let mut trail = Self::new(cx);
        trail.watch.only = Some(digit);
        trail
    }

    /// Supposes a candidate true on a copy of the board, follows the singles, and lets `go_on` try
    /// further if they stall. A contradiction gives a net; otherwise `survived` sees the board.
    pub fn suppose(
        &mut self,
        board: &Board,
        candidate: Candidate,
        go_on: impl FnOnce(&mut Self, &mut Board) -> Flow<Option<Broken>>,
        survived: impl FnOnce(&Board, &[Event]),
    ) -> Flow<Option<Net>> {
        let (mut board, start) = (*board, self.events.len());
        self.begin(Event::Assume(candidate));
        board.place(candidate, &mut self.watch);
        let broken = match self.follow_singles(&mut board) {
            None => go_on(self, &mut board)?,
            broken => broken,
        };
        self.cx.spend(2 * (self.events.len() - start) as u64)?;
        let net = broken.map(|Broken(truth)| self.cut(start, candidate, truth));
        if net.is_none() {
            survived(&board, &self.events[start..]);
        }
        self.events.truncate(start);
        Continue(net)
    }

    /// Removes the candidate that an inner net refutes, and follows the singles.
    pub fn refuted(&mut self, board: &mut Board, net: Net) -> Option<Broken> {
        let candidate = net.assumption;
        self.begin(Event::Refute(Arc::new(net)));
        board.eliminate(candidate, &mut self.watch);
        self.follow_singles(board)
    }

    /// Removes what patterns remove, and follows the singles.
    pub fn deduced(&mut self, board: &mut Board, deductions: Vec<Deduction>) -> Option<Broken> {
        for deduction in deductions {
            let removed = deduction.finding.conclusions.eliminated & *board.marks();
            self.begin(Event::Deduce(Arc::new(deduction)));
            removed.iter().for_each(|candidate| board.eliminate(candidate, &mut self.watch));
        }
        self.follow_singles(board)
    }

    /// The position that the assumptions have led to.
    pub fn position(&self, board: &Board) -> Position {
        let mut position = *self.cx.position;
        self.events
            .iter()
            .filter_map(Event::placed)
            .for_each(|candidate| position.place(candidate));
        position.eliminate_all(&(*position.marks() - *board.marks()));
        position
    }

    #[inline]
    fn begin(&mut self, event: Event) {
        self.watch.event = self.events.len() as u16;
        self.events.push(event);
    }

    fn follow_singles(&mut self, board: &mut Board) -> Option<Broken> {
        let mut next = 0;
        while let (None, Some(&truth)) = (self.watch.broken, self.watch.singles.get(next)) {
            next += 1;
            if board.count(truth) == 1
                && let Some(candidate) = board.member(truth)
            {
                self.begin(Event::Force(candidate, truth));
                board.place(candidate, &mut self.watch);
            }
        }
        self.watch.singles.clear();
        self.watch.broken.take().map(Broken)
    }

    /// Walks back from a contradiction, keeping the events that removed something it depends on.
    fn cut(&self, start: usize, assumption: Candidate, broken: Truth) -> Net {
        let position = self.cx.position;
        let mut needed = broken.members(position.rules()) & *position.marks();
        let mut moves = Vec::new();
        for (index, event) in self.events.iter().enumerate().skip(start).rev() {
            let removes = event.removes(position.rules()) & needed;
            if index == start
                || removes
                    .iter()
                    .any(|candidate| usize::from(self.watch.removed_by[candidate.index()]) == index)
            {
                let needs = event.needs(position);
                needed = (needed - removes) | needs;
                moves.push(Move { event: event.clone(), needs, removes });
            }
        }
        moves.reverse();
        Net::new(assumption, moves, broken, needed)
    }
}
