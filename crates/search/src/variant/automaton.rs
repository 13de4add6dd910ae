//! An automaton, unrolled over its cells.

use std::collections::BTreeMap;

use kitewing_grid::{Automaton, Cell, Digit, DigitSet, Position, State};

use super::Digits;

/// Longer lines have too many states if each remembers the digits of its run.
const MOST_REMEMBERED: usize = 9;

#[derive(Clone, Debug)]
pub(super) struct Layers {
    /// Each cell, with the moves that read it.
    layers: Vec<(Cell, Vec<Move>)>,
    states: usize,
}

/// The first state is 0, and every move of the last layer ends in the last state.
#[derive(Clone, Copy, Debug)]
struct Move {
    from: u16,
    to: u16,
    digit: Digit,
}

impl Layers {
    pub fn new(position: &Position, cells: &[Cell], automaton: &Automaton) -> Self {
        let (mut layers, mut run_start, mut states) = (Vec::new(), 0, 1);
        let mut numbers = BTreeMap::from([((State::default(), DigitSet::EMPTY), 0)]);
        for (index, &cell) in cells.iter().enumerate() {
            let next = cells.get(index + 1);
            let joins = |&next: &Cell| {
                cells[run_start..=index].iter().all(|&it| position.rules().sees(it, next))
            };
            let goes_on = cells.len() <= MOST_REMEMBERED && next.is_some_and(joins);
            let mut moves = Vec::new();
            for ((state, used), from) in std::mem::take(&mut numbers) {
                for digit in position.digits(cell) - used {
                    let Some(state) = automaton.step(state, index, digit) else { continue };
                    let used = if goes_on { used.with(digit) } else { DigitSet::EMPTY };
                    let fresh = states + numbers.len() as u16;
                    let to = *numbers
                        .entry((next.map_or_else(State::default, |_| state), used))
                        .or_insert(fresh);
                    moves.push(Move { from, to, digit });
                }
            }
            (states, run_start) =
                (states + numbers.len() as u16, if goes_on { run_start } else { index + 1 });
            layers.push((cell, moves));
        }
        let mut leads_on = vec![false; states.into()];
        numbers.values().for_each(|&end| leads_on[usize::from(end)] = true);
        for (_, moves) in layers.iter_mut().rev() {
            moves.retain(|it| leads_on[usize::from(it.to)]);
            moves.iter().for_each(|it| leads_on[usize::from(it.from)] = true);
        }
        Self { layers, states: states.into() }
    }

    pub fn sift(&self, digits: &mut impl Digits) -> Option<()> {
        const REACHED: u8 = 1;
        const LEADS_ON: u8 = 2;
        let mut states = vec![0; self.states];
        states[0] = REACHED;
        for (cell, moves) in &self.layers {
            let possible = digits.get(*cell);
            for it in moves {
                states[usize::from(it.to)] |=
                    states[usize::from(it.from)] & u8::from(possible.contains(it.digit));
            }
        }
        states[self.states - 1] *= REACHED | LEADS_ON;
        for (cell, moves) in self.layers.iter().rev() {
            let (possible, mut kept) = (digits.get(*cell), 0);
            for it in moves {
                let is_on_the_way = states[usize::from(it.to)] >> 1
                    & states[usize::from(it.from)]
                    & u8::from(possible.contains(it.digit));
                states[usize::from(it.from)] |= is_on_the_way * LEADS_ON;
                kept |= u16::from(is_on_the_way) << it.digit.index();
            }
            digits.keep(*cell, Some(DigitSet::from_bits(kept)).filter(|it| !it.is_empty())?);
        }
        Some(())
    }
}
