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

    pub fn moves(&self) -> usize {
        self.layers.iter().map(|layer| layer.1.len()).sum()
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.layers.iter().map(|layer| layer.0)
    }

    /// For each of its cells and each digit, one bit of `lanes` says whether a board has that
    /// candidate. The bits of those that are in no filling are cleared.
    pub fn sift_lanes(&self, lanes: &mut [[u32; 9]], scratch: &mut Vec<u32>) {
        scratch.clear();
        scratch.resize(2 * self.states, 0);
        let (reached, leads_on) = scratch.split_at_mut(self.states);
        (reached[0], leads_on[self.states - 1]) = (u32::MAX, u32::MAX);
        for ((_, moves), possible) in self.layers.iter().zip(&*lanes) {
            for it in moves {
                reached[usize::from(it.to)] |=
                    reached[usize::from(it.from)] & possible[it.digit.index()];
            }
        }
        for ((_, moves), kept) in self.layers.iter().zip(lanes).rev() {
            let possible = std::mem::take(kept);
            for it in moves {
                let (from, digit) = (usize::from(it.from), it.digit.index());
                let on_the_way = reached[from] & possible[digit] & leads_on[usize::from(it.to)];
                leads_on[from] |= on_the_way;
                kept[digit] |= on_the_way;
            }
        }
    }

    pub fn sift(&self, digits: &mut impl Digits) -> Option<()> {
        let bits =
            |cell| std::array::from_fn(|index| u32::from(digits.get(cell).bits() >> index & 1));
        let mut lanes: Vec<[u32; 9]> = self.cells().map(bits).collect();
        self.sift_lanes(&mut lanes, &mut Vec::new());
        for (cell, lanes) in self.cells().zip(lanes) {
            let kept = DigitSet::ALL.filter(|digit| lanes[digit.index()] != 0);
            digits.keep(cell, Some(kept).filter(|it| !it.is_empty())?);
        }
        Some(())
    }
}
