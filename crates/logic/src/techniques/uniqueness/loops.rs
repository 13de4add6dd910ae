//! Unique loops: six or more cells that could swap two digits.

use super::guardians::{Forbidden, Guardians, deduce};
use crate::techniques::prelude::*;
use crate::words;

/// Cells that all have both digits, with two of them in each of their houses.
#[derive(Clone, Copy, Debug)]
struct Loop {
    cells: CellSet,
    digits: DigitSet,
}

/// A loop being filled in. It closes when each house that has one digit has the other too.
#[derive(Clone, Copy, Default)]
struct Filling {
    cells: CellSet,
    /// The houses that have the first digit, and those that have the second.
    houses: [HouseSet; 2],
    guardians: Guardians,
}

pub(super) fn loops(cx: &Context<'_>, sink: &mut Sink<'_>) -> Flow {
    let mut done = CellSet::EMPTY;
    for start in cx.bivalue() {
        let digits = cx.position.candidates(start);
        let pool = digits.iter().fold(!done, |cells, digit| cells & cx.position.places(digit));
        if pool.len() >= 6 {
            let houses = [cx.rules.houses_of(start), HouseSet::EMPTY];
            let filling = Filling { cells: start.into(), houses, ..Filling::default() };
            close(cx, sink, Loop { cells: pool, digits }, filling)?;
        }
        done.insert(start);
    }
    Continue(())
}

fn close(cx: &Context<'_>, sink: &mut Sink<'_>, pool: Loop, filling: Filling) -> Flow {
    cx.spend(1)?;
    let Some(house) = (filling.houses[0] ^ filling.houses[1]).first() else {
        let found = Loop { cells: filling.cells, ..pool };
        return if found.cells.len() >= 6 { deduce(cx, sink, &found) } else { Continue(()) };
    };
    let lacking = usize::from(filling.houses[0].contains(house));
    for cell in (pool.cells & cx.rules.cells(house)) - filling.cells {
        let houses = cx.rules.houses_of(cell);
        let guardians = filling.guardians.with(cell, pool.extras(cx.position, cell));
        if !houses.intersects(filling.houses[lacking]) && guardians.are_promising(cx) {
            let mut next = Filling { cells: filling.cells.with(cell), guardians, ..filling };
            next.houses[lacking] |= houses;
            close(cx, sink, pool, next)?;
        }
    }
    Continue(())
}

impl Forbidden for Loop {
    fn cells(&self) -> CellSet {
        self.cells
    }

    fn digits_in(&self, _: Cell) -> DigitSet {
        self.digits
    }

    fn describe(&self, position: &Position) -> Description {
        let Self { cells, digits } = *self;
        Description {
            notation: format!("UL({digits}){cells}"),
            look: format!(
                "Look for a loop of {} cells with {}.",
                words::number(cells.len()),
                and(digits)
            ),
            pattern: format!(
                "The cells {} make a loop, with two cells in each house that it enters. If it held only {}, the two digits could change places, and the puzzle would have two solutions.",
                and(cells),
                and(digits)
            ),
            view: self.view(position),
            ..Description::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use kitewing_grid::Layout;

    use super::super::tests::diagram;
    use crate::testing::wording;

    #[test]
    fn a_loop_of_six_cells() {
        let [step] = &diagram(
            "unique-loop",
            Layout::Classic,
            &[("r1c14,r2c47,r3c7", "12"), ("r3c1", "123")],
        )[..] else {
            panic!()
        };
        insta::assert_snapshot!(wording(step), @r"
        UL(12)r1c14,r2c47,r3c17: (3)r3c1 => r3c1<>12
        Look for a loop of six cells with 1 and 2.
        The cells r1c1, r1c4, r2c4, r2c7, r3c1 and r3c7 make a loop, with two cells in each house that it enters. If it held only 1 and 2, the two digits could change places, and the puzzle would have two solutions. The pattern's one other candidate, its guardian, must be true: 3 in r3c1. That leaves r3c1 no other choice. So 1 and 2 go from r3c1.
        ");
    }

    #[test]
    fn a_loop_with_one_cell_in_a_house_is_not_deadly() {
        assert!(
            diagram("unique-loop", Layout::Classic, &[("r1c14,r4c47,r7c7", "12"), ("r7c1", "123")])
                .is_empty()
        );
        assert!(
            diagram("unique-loop", Layout::Windoku, &[("r1c14,r2c47,r3c7", "12"), ("r3c1", "123")])
                .is_empty()
        );
    }
}
