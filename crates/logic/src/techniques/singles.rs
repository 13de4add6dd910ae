//! A truth with one candidate left.

use kitewing_proof::Inference;

use super::prelude::*;
use crate::words::capitalized;

pub(crate) const FULL_HOUSE: Technique =
    Technique::new("full-house", "Full House", Family::Singles, Level::Easy, full_houses)
        .summary("The last empty cell of a house takes the one digit that the house lacks.")
        .aliases(&["last digit", "last free cell"])
        .traits(&[Cells(1)]);

pub(crate) const HIDDEN_SINGLE: Technique =
    Technique::new("hidden-single", "Hidden Single", Family::Singles, Level::Easy, hidden_singles)
        .summary("A digit has one place left in a house.")
        .aliases(&["cross-hatching", "pinned digit"])
        .traits(&[Cells(1), HiddenSet]);

pub(crate) const NAKED_SINGLE: Technique =
    Technique::new("naked-single", "Naked Single", Family::Singles, Level::Easy, naked_singles)
        .summary("A cell has one candidate left.")
        .aliases(&["sole candidate"])
        .traits(&[Cells(1), FromCells, NakedSet]);

fn full_houses(cx: &Context<'_>, sink: &mut Sink<'_>) -> Flow {
    for cell in cx.cells_with(1) {
        let is_last = |house: &House| cx.position.open() & cx.rules.cells(*house) == cell.into();
        if let Some(house) = cx.rules.houses_of(cell).iter().find(is_last) {
            report_cell(cx, sink, cell, Kind::FullHouse(house))?;
        }
    }
    Continue(())
}

fn naked_singles(cx: &Context<'_>, sink: &mut Sink<'_>) -> Flow {
    cx.cells_with(1).iter().try_for_each(|cell| report_cell(cx, sink, cell, Kind::Naked))
}

fn report_cell(cx: &Context<'_>, sink: &mut Sink<'_>, cell: Cell, kind: Kind) -> Flow {
    cx.position.candidates(cell).iter().map(|digit| Candidate::new(cell, digit)).try_for_each(
        |candidate| sink.report(Conclusions::place(candidate), Single { candidate, kind }),
    )
}

fn hidden_singles(cx: &Context<'_>, sink: &mut Sink<'_>) -> Flow {
    let mut reported = CandidateSet::EMPTY;
    // People scan boxes before lines.
    for houses in [HouseSet::BLOCKS, cx.rules.houses() - HouseSet::BLOCKS] {
        for digit in sink.changed_digits() {
            for house in houses {
                if let Some(cell) = cx.position.places_in(digit, house).single()
                    && !reported[digit].contains(cell)
                {
                    let candidate = Candidate::new(cell, digit);
                    reported.insert(candidate);
                    sink.report(
                        Conclusions::place(candidate),
                        Single { candidate, kind: Kind::Hidden(house) },
                    )?;
                }
            }
        }
    }
    Continue(())
}

#[derive(Debug)]
struct Single {
    candidate: Candidate,
    kind: Kind,
}

#[derive(Clone, Copy, Debug)]
enum Kind {
    FullHouse(House),
    Hidden(House),
    Naked,
}

impl Pattern for Single {
    fn argument(&self, _: &Position) -> Argument {
        Argument::derived([Inference::Force(match self.kind {
            Kind::Hidden(house) => Truth::House(self.candidate.digit, house),
            Kind::FullHouse(_) | Kind::Naked => Truth::Cell(self.candidate.cell),
        })])
    }

    fn describe(&self, position: &Position, _: &Conclusions) -> Description {
        let Candidate { cell, digit } = self.candidate;
        let view = View::default().cells(cell, Role::Pattern);
        match self.kind {
            Kind::FullHouse(house) => Description {
                notation: format!("last cell of {house}"),
                look: format!("Look at {}.", house.name()),
                pattern: format!("{cell} is the last empty cell of {}.", house.name()),
                reason: format!(
                    "The only digit that the {} lacks is {digit}.",
                    house.kind().name()
                ),
                view: view.houses(house, Role::Base),
                ..Description::default()
            },
            Kind::Hidden(house) => Description {
                notation: format!("{digit} in {house}"),
                look: format!("Look at {}.", house.name()),
                pattern: format!(
                    "{} has only one place left for {digit}.",
                    capitalized(house.name())
                ),
                reason: format!(
                    "The {} needs the digit, and every cell but {cell} is filled or cannot take it.",
                    house.kind().name()
                ),
                view: view.houses(house, Role::Base),
                ..Description::default()
            },
            Kind::Naked => Description {
                notation: format!("{cell} {{{digit}}}"),
                look: format!("Look at the cells of {}.", position.rules().block(cell).name()),
                pattern: format!("{cell} has only one candidate left."),
                reason: format!("Every digit but {digit} has been ruled out there."),
                view,
                ..Description::default()
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use kitewing_grid::Puzzle;

    use super::*;
    use crate::testing::{confined, marks, notations, steps, wording};

    #[test]
    fn a_full_house_is_also_both_other_singles() {
        let position =
            Position::from(format!("12345678{}", ".".repeat(73)).parse::<Puzzle>().unwrap());
        assert_eq!(notations("full-house", &position), ["last cell of r1 => r1c9=9"]);
        assert_eq!(notations("naked-single", &position), ["r1c9 {9} => r1c9=9"]);
        assert_eq!(notations("hidden-single", &position), ["9 in r1 => r1c9=9"]);
    }

    #[test]
    fn a_naked_single_among_empty_cells_is_neither() {
        let position = marks(&[("r5c5", "7")]);
        assert_eq!(notations("naked-single", &position), ["r5c5 {7} => r5c5=7"]);
        assert!(
            steps("full-house", &position).is_empty()
                && steps("hidden-single", &position).is_empty()
        );
    }

    #[test]
    fn a_single_hidden_in_two_houses_is_told_by_its_box() {
        let position = confined(marks(&[]), &[("4r2", "r2c5"), ("4b2", "r2c5")]);
        let [step] = &steps("hidden-single", &position)[..] else { panic!() };
        insta::assert_snapshot!(wording(step), @r"
        4 in b2 => r2c5=4
        Look at box 2.
        Box 2 has only one place left for 4. The box needs the digit, and every cell but r2c5 is filled or cannot take it. So r2c5 is 4.
        ");
    }
}
