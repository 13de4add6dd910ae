//! What clues compile to, besides houses and peers.

use std::fmt;
use std::sync::Arc;

use crate::{Cell, Digit, DigitSet};

/// Which digits may stand together in two cells. Each other pair of their candidates is a *clash*.
#[derive(Clone, Copy, Debug)]
pub struct Relation {
    /// The cell whose digit is known.
    pub from: Cell,
    /// The cell that it limits.
    pub to: Cell,
    /// The index of the clue that says so.
    pub clue: usize,
    pub(super) partners: [DigitSet; 9],
}

impl Relation {
    /// The digits that `to` may hold if `from` holds one of these.
    #[inline]
    pub fn partners(&self, digits: DigitSet) -> DigitSet {
        digits.iter().map(|digit| self.partners[digit.index()]).collect()
    }
}

/// A test of the digits in some cells: one clue, or one part of it.
#[derive(Clone, Debug)]
pub struct Constraint {
    /// Its name in a proof.
    pub part: Part,
    /// The cells, each once.
    pub cells: Vec<Cell>,
    /// What their digits must meet.
    pub test: Test,
}

/// What a [`Constraint`] demands.
#[derive(Clone, Debug)]
pub enum Test {
    /// Each digit times the weight of its cell adds up to the total.
    Sum {
        /// One for each cell, and none of them zero.
        weights: Vec<i32>,
        /// What they add up to.
        total: i32,
    },
    /// The cells, which all see each other, hold one of these sets between them.
    Sets(Vec<DigitSet>),
    /// An automaton accepts the digits, read in the order of the cells.
    Fit(Automaton),
}

impl Test {
    /// Whether these digits, one for each cell, pass.
    pub fn accepts(&self, digits: &[Digit]) -> bool {
        match self {
            Self::Sum { weights, total } => {
                digits
                    .iter()
                    .zip(weights)
                    .map(|(it, weight)| i32::from(it.get()) * weight)
                    .sum::<i32>()
                    == *total
            }
            Self::Sets(sets) => sets.contains(&digits.iter().copied().collect()),
            Self::Fit(automaton) => {
                let step = |state, (index, &digit)| automaton.step(state, index, digit);
                digits.iter().enumerate().try_fold(State::default(), step).is_some()
            }
        }
    }
}

/// Reads digits one by one, from the state 0.
#[derive(Clone)]
pub struct Automaton(Arc<Transition>);

type Transition = dyn Fn(State, usize, u8) -> Option<State> + Send + Sync;

/// What an automaton remembers.
pub type State = [u8; 3];

impl Automaton {
    pub(super) fn new(
        step: impl Fn(State, usize, u8) -> Option<State> + Send + Sync + 'static,
    ) -> Self {
        Self(Arc::new(step))
    }

    /// The state after the digit of the cell with this index, unless that breaks the clue. Whatever
    /// survives the last cell is accepted.
    pub fn step(&self, state: State, index: usize, digit: Digit) -> Option<State> {
        (self.0)(state, index, digit.get())
    }
}

impl fmt::Debug for Automaton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Automaton")
    }
}

/// Names a constraint: `k3` is the first part of the third clue, and `k3.2` its second.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Part {
    /// The index of the clue, from 0.
    pub clue: usize,
    /// The index among the clue's constraints, from 0.
    pub index: usize,
}

debug_as_display!(Part);

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "k{}", self.clue + 1)?;
        if self.index > 0 { write!(f, ".{}", self.index + 1) } else { Ok(()) }
    }
}

impl std::str::FromStr for Part {
    type Err = crate::Error;

    fn from_str(text: &str) -> Result<Self, crate::Error> {
        let index = |number: &str| usize::from(number.parse::<u16>().ok()?).checked_sub(1);
        let part = text.strip_prefix('k').and_then(|numbers| {
            let (clue, part) = numbers.split_once('.').unwrap_or((numbers, "1"));
            Some(Self { clue: index(clue)?, index: index(part)? })
        });
        part.ok_or_else(|| crate::unexpected(text, "a clue such as k3 or k3.2"))
    }
}
