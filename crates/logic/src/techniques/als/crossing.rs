//! Almost Locked Candidates: some digits fill all but one of their cells on each side of a crossing.
//!
//! One house has n digits in just n − 1 cells outside the crossing, so one of them is in the crossing.
//! The other has n − 1 cells with only those digits, so no more than one is.

use crate::index::cell_sets;
use crate::techniques::prelude::*;
use crate::words::{agreeing, capitalized, number};

pub(super) fn find(cx: &Context<'_>, sink: &mut Sink<'_>) -> Flow {
    let (position, rules) = (cx.position, cx.rules);
    let mut found = Vec::new();
    let most_cells = if sink.has_room_for(5) { 2 } else { 1 };
    cell_sets(position, most_cells, 1..=1, |locked, digits, _| {
        let places: CellSet = digits.iter().map(|digit| position.places(digit)).collect();
        for locked_in in rules.common_houses(locked) {
            let beside = (places & rules.cells(locked_in)) - locked;
            for hidden_in in rules.shared_houses(beside).without(locked_in) {
                let (inside, other) = (places & rules.cells(hidden_in), rules.cells(locked_in));
                let hidden = inside - other;
                if hidden.len() == locked.len()
                    && !inside.intersects(locked)
                    && digits.iter().all(|digit| inside.intersects(position.places(digit)))
                {
                    found.push(Crossing { digits, locked, locked_in, hidden, hidden_in });
                }
            }
        }
    });
    cx.spend(200)?;
    found.into_iter().try_for_each(|crossing| sink.report(crossing.conclusions(rules), crossing))
}

#[derive(Clone, Copy, Debug)]
struct Crossing {
    digits: DigitSet,
    /// Cells with only these digits, and their house.
    locked: CellSet,
    locked_in: House,
    /// The digits' only places in the other house, outside the crossing.
    hidden: CellSet,
    hidden_in: House,
}

impl Crossing {
    fn conclusions(&self, rules: &Rules) -> Conclusions {
        let rest = rules.cells(self.locked_in) - rules.cells(self.hidden_in) - self.locked;
        Conclusions::eliminate_digits(self.digits, rest)
            | Conclusions::eliminate_digits(!self.digits, self.hidden)
    }
}

impl Pattern for Crossing {
    fn variant(&self) -> Option<&'static str> {
        Some(if self.digits.len() == 2 { "pair" } else { "triple" })
    }

    fn argument(&self, _: &Position) -> Argument {
        let with = |cells: CellSet, house| {
            let digits = self.digits.iter().map(move |digit| Truth::House(digit, house));
            cells.iter().map(Truth::Cell).chain(digits)
        };
        Argument::counting(with(self.locked, self.hidden_in), with(self.hidden, self.locked_in))
    }

    fn describe(&self, position: &Position, _: &Conclusions) -> Description {
        let Self { digits, locked, locked_in, hidden, hidden_in } = *self;
        let rules = position.rules();
        let marks = |cells| CandidateSet::product(digits, cells) & *position.marks();
        let crossing = marks(rules.cells(locked_in) & rules.cells(hidden_in)).cells();
        let (first, second, count) = (locked_in.name(), hidden_in.name(), number(locked.len()));
        let parts = [
            (locked, 'A', "only these digits"),
            (hidden, 'B', "their other place"),
            (crossing, 'C', "crossing"),
        ];
        let view = parts.into_iter().zip(1..).fold(
            View::default()
                .houses(locked_in, Role::Cover)
                .called(Role::Cover, first)
                .houses(hidden_in, Role::Base)
                .called(Role::Base, second),
            |view, ((cells, name, words), set)| {
                let set = Marking::set(set);
                view.cells(cells, set)
                    .candidates(marks(cells), set)
                    .label(cells, name)
                    .called(set, words)
            },
        );
        Description {
            notation: format!(
                "({digits}){locked} in {locked_in}, ({digits}){hidden} in {hidden_in}"
            ),
            look: format!("Look where {first} crosses {second}."),
            pattern: format!(
                "In {first}, A, {}, {} only {}. In {second}, those digits can be only in B, {}, or in C, {}, where the two houses cross.",
                and(locked),
                agreeing(locked.len(), "has", "have"),
                and(digits),
                and(hidden),
                and(crossing),
            ),
            reason: format!(
                "{} needs {} digits, and B has room for just {count}, so C holds at least one. A holds {count} as well, so C holds exactly one. Then A and C use them up in {first}, and B must hold the {}.",
                capitalized(second),
                agreeing(locked.len(), "both", "all three"),
                agreeing(hidden.len(), "other", "others"),
            ),
            view,
            ..Description::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{confined, marks, steps, wording};

    #[test]
    fn a_pair_clears_the_line_and_the_hidden_cell() {
        let with = |places| confined(marks(&[("r1c7", "12")]), &[("1b1", places), ("2b1", places)]);
        let [step] = &steps("almost-locked-candidates", &with("r1c12,r3c3"))[..] else { panic!() };
        insta::assert_snapshot!(wording(step), @r"
        (12)r1c7 in r1, (12)r3c3 in b1 => r1c45689<>12, r3c3<>3456789
        Look where row 1 crosses box 1.
        In row 1, A, r1c7, has only 1 and 2. In box 1, those digits can be only in B, r3c3, or in C, r1c1 and r1c2, where the two houses cross. Box 1 needs both digits, and B has room for just one, so C holds at least one. A holds one as well, so C holds exactly one. Then A and C use them up in row 1, and B must hold the other. So 1 and 2 go from r1c4, r1c5, r1c6, r1c8 and r1c9; 3, 4, 5, 6, 7, 8 and 9 go from r3c3.
        ");
        assert!(steps("almost-locked-candidates", &with("r1c12,r3c23")).is_empty());
    }
}
