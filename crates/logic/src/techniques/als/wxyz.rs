//! WXYZ-Wing: a pivot and three cells that it sees, with four digits of which only one can repeat.

use crate::techniques::prelude::*;
use crate::words::joined;

pub(super) fn wxyz_wings(cx: &Context<'_>, sink: &mut Sink<'_>) -> Flow {
    let small = cx.bivalue() | cx.cells_with(3) | cx.cells_with(4);
    let add = |digits: DigitSet, cell| {
        Some(digits | cx.position.candidates(cell)).filter(|all| all.len() <= 4)
    };
    for pivot in small {
        let own = cx.position.candidates(pivot);
        let near = (cx.layout.peers(pivot) & small).filter(|cell| add(own, cell).is_some());
        for (a, b) in near.pairs() {
            let Some(digits) = add(own | cx.position.candidates(a), b) else { continue };
            for c in near.after(b) {
                if let Some(digits) = add(digits, c).filter(|all| all.len() == 4) {
                    try_wing(cx, sink, pivot, CellSet::of(a).with(b).with(c), digits)?;
                }
            }
        }
    }
    Continue(())
}

fn try_wing(
    cx: &Context<'_>,
    sink: &mut Sink<'_>,
    pivot: Cell,
    pincers: CellSet,
    digits: DigitSet,
) -> Flow {
    let shared = |(a, b)| cx.position.candidates(a) & cx.position.candidates(b);
    let apart = pincers.pairs().filter(|&(a, b)| !cx.layout.sees(a, b));
    let Some(z) = apart.map(shared).collect::<DigitSet>().single() else { return Continue(()) };
    let cells = pincers.with(pivot);
    let victims = cx.layout.common_peers(cells & cx.position.places(z)) & cx.position.places(z);
    let sees_the_rest = |cell| cells.without(cell).is_subset(cx.layout.peers(cell));
    if victims.is_empty() || cells.filter(sees_the_rest).first() != Some(pivot) {
        return Continue(());
    }
    sink.report(Conclusions::eliminate_digit(z, victims), Wing { pivot, pincers, digits, z })
}

#[derive(Debug)]
struct Wing {
    pivot: Cell,
    pincers: CellSet,
    digits: DigitSet,
    z: Digit,
}

impl Pattern for Wing {
    fn argument(&self, _: &Position) -> Argument {
        Argument::from_cells(self.pincers.with(self.pivot))
    }

    fn describe(&self, position: &Position, _: &Conclusions) -> Description {
        let Self { pivot, pincers, digits, z } = *self;
        let cells = pincers.with(pivot);
        let named = || pincers.iter().zip('A'..);
        let listed = named().map(|(cell, name)| {
            format!("{name}, {cell}, which is {}", or(position.candidates(cell)))
        });
        let short = |cell| format!("({}){cell}", position.candidates(cell));
        let holders = cells & position.places(z);
        let view = View::default()
            .cells(pincers, Role::Pincer)
            .cells(pivot, Role::Pivot)
            .label(pivot, 'P')
            .candidates(CandidateSet::product(digits, cells) & *position.marks(), Role::Pattern)
            .candidates(Node::new(z, holders), Role::Pincer);
        Description {
            notation: joined(std::iter::once(pivot).chain(pincers).map(short), ", "),
            look: format!(
                "Look for four cells with {} around a pivot in {}.",
                and(digits),
                pivot.block().name()
            ),
            pattern: format!(
                "The pivot P, {pivot}, is {}. It sees three pincers: {}.",
                or(position.candidates(pivot)),
                joined(listed, "; ")
            ),
            reason: format!(
                "Each of {} can fill only one of the four cells, since its places among them see each other. That leaves a cell for {z}: {} is {z}, and a cell that sees {} cannot be.",
                and(digits.without(z)),
                or(holders),
                if holders.len() == 2 { "both" } else { "them all" }
            ),
            view: named().fold(view, |view, (cell, name)| view.label(cell, name)),
            ..Description::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{eliminations, marks, samples, steps, wording};

    fn naive(position: &Position) -> CandidateSet {
        let layout = position.layout();
        let mut found = CandidateSet::EMPTY;
        for pivot in position.open() {
            let near = layout.peers(pivot) & position.open();
            let triples =
                near.pairs().flat_map(|(a, b)| near.after(b).iter().map(move |c| [pivot, a, b, c]));
            for cells in triples.map(CellSet::from_iter) {
                let digits = position.candidates_in(cells);
                let holders = |digit| cells & position.places(digit);
                let repeats = |digit| holders(digit).pairs().any(|(a, b)| !layout.sees(a, b));
                if digits.len() == 4
                    && let Some(z) = digits.filter(repeats).single()
                {
                    found[z] |= layout.common_peers(holders(z)) & position.places(z);
                }
            }
        }
        found
    }

    #[test]
    fn wings_match_their_definition() {
        for position in samples().iter().step_by(2) {
            assert_eq!(eliminations("wxyz-wing", position), naive(position));
        }
    }

    #[test]
    fn only_one_digit_may_repeat() {
        let with =
            |digits| marks(&[("r1c1", "123"), ("r1c5", "14"), ("r1c7", "24"), ("r2c2", digits)]);
        let [step] = &steps("wxyz-wing", &with("34"))[..] else { panic!() };
        insta::assert_snapshot!(wording(step), @r"
        (123)r1c1, (14)r1c5, (24)r1c7, (34)r2c2 => r1c23<>4
        Look for four cells with 1, 2, 3 and 4 around a pivot in box 1.
        The pivot P, r1c1, is 1, 2 or 3. It sees three pincers: A, r1c5, which is 1 or 4; B, r1c7, which is 2 or 4; C, r2c2, which is 3 or 4. Each of 1, 2 and 3 can fill only one of the four cells, since its places among them see each other. That leaves a cell for 4: r1c5, r1c7 or r2c2 is 4, and a cell that sees them all cannot be. So 4 goes from r1c2 and r1c3.
        ");
        assert!(steps("wxyz-wing", &with("134")).is_empty());
    }
}
