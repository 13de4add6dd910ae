//! Kraken fish: finned fish of rows and columns whose fins reach the victim by chains.

use super::Tentacles;
use super::lines::Crossings;
use super::shape::Fish;
use crate::techniques::chains::Against;
use crate::techniques::prelude::*;
use crate::words::agreeing;

/// As for a finned fish, but the victim takes away every place that a chain leads to.
pub(super) fn find(cx: &Context<'_>, sink: &mut Sink<'_>) -> Flow {
    let tables: [Crossings; 9] = std::array::from_fn(|index| Crossings::new(cx.position.places(Digit::from_index(index))));
    let base_lines = tables.map(|table| table.lines_with(2, 9));
    cx.implications().for_each_target(cx, &{ *sink.wanted() }, |against| {
        let (target, off, mut is_safe) = (against.target(), against.switched_off(), true);
        for digit in DigitSet::ALL.filter(|digit| off[digit].len() > 1) {
            let mut lines = base_lines[digit.index()];
            if digit == target.digit {
                lines = lines.without(target.cell.row()).without(target.cell.column());
            }
            let left = tables[digit.index()].without(off[digit]);
            is_safe &= !lines.intersects(left.lines_with(0, 0));
            for size in 2..=4 {
                let _ = left.confined(lines, (size, size - 1), &mut |base, cover| {
                    is_safe = false;
                    offer(cx.position, sink, against, Fish::new(cx.position, digit, base, cover));
                    Continue(())
                });
            }
        }
        is_safe
    })
}

/// Adds the last cover line to a fish: the target's own if it can be, or else the one with most places.
fn offer(position: &Position, sink: &mut Sink<'_>, against: &Against<'_>, short: Fish) {
    let (target, Fish { digit, base, cover, fins: loose, .. }) = (against.target(), short);
    let across = if base.is_subset(HouseSet::ROWS) { HouseSet::COLUMNS } else { HouseSet::ROWS };
    let holds_target = |line: House| digit == target.digit && line.cells().contains(target.cell);
    let lines = across.filter(|line| loose.intersects(line.cells()));
    let best = lines.iter().max_by_key(|&line| (holds_target(line), (loose & line.cells()).len()));
    let Some(line) = best else { return };
    let fish = Fish::new(position, digit, base, cover.with(line));
    let probed = (!holds_target(line)).then_some(line);
    let starts = CandidateSet::of_digit(digit, if probed.is_some() { loose } else { fish.fins });
    let length = Tentacles::cost(against, &starts);
    let (cost, has_chain) = (length + base.len() as u32, length as usize > starts.len());
    if has_chain && !fish.fins.is_empty() && cost < sink.bound_for(target) {
        let tentacles = Tentacles::new(against, &starts);
        let mut victims = tentacles.victims(position);
        if probed.is_none() {
            victims &= CandidateSet::of_digit(digit, fish.cover.cells() - fish.body);
        }
        sink.offer(cost, Conclusions::eliminate(victims), || Kraken { fish, probed, tentacles });
    }
}

#[derive(Debug)]
struct Kraken {
    fish: Fish,
    /// In type 2, the cover line whose places start chains too.
    probed: Option<House>,
    tentacles: Tentacles,
}

impl Pattern for Kraken {
    fn variant(&self) -> Option<&'static str> {
        Some(if self.probed.is_some() { "type-2" } else { "type-1" })
    }

    fn argument(&self, _: &Position) -> Argument {
        let Fish { digit, base, .. } = self.fish;
        self.tentacles.argument().and_truths(base.iter().map(|line| Truth::House(digit, line)))
    }

    fn describe(&self, position: &Position, conclusions: &Conclusions) -> Description {
        let (fish, digit) = (&self.fish, self.fish.digit);
        let (view, details) = self.tentacles.draw(fish.view(), position, &conclusions.eliminated);
        let fin = agreeing(fish.fins.len(), "the fin", "each fin");
        let (starts, outcome) = match self.probed {
            Some(line) => {
                let places = fish.body & line.cells();
                (
                    format!("{fin}, and from {} in {}", and(places), line.name()),
                    format!("{} has its {digit} in {}. One of the chains must start, and they all end the same way", line.name(), or(places)),
                )
            }
            None => (
                fin.to_owned(),
                format!("none is left for {}. If {} is {digit}, its chain does the same", or(conclusions.eliminated[digit]), fish.a_fin()),
            ),
        };
        Description {
            notation: format!("{}: {}", fish.notation(), self.tentacles.notation()),
            look: fish.look(),
            pattern: format!("{} A chain leads on from {starts}.", fish.pattern()),
            details,
            reason: format!("{}, so {outcome}.", fish.filling()),
            view,
        }
    }
}
