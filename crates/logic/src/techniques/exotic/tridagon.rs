//! The tridagon: twelve cells, three in each of four boxes, that three digits cannot fill.

use crate::prover::prove;
use crate::techniques::fish::Tentacles;
use crate::techniques::prelude::*;
use crate::words::{agreeing, houses};

pub(crate) const TRIDAGON: Technique =
    Technique::new("tridagon", "Tridagon", Family::Exotic, Level::Extreme, find)
        .summary("Three digits cannot fill twelve slanting cells of four boxes, so another candidate, in one of up to five of the cells, is true.")
        .aliases(&["Thor's Hammer", "trivalue oddagon", "chromatic pattern"])
        .variants(&["one-guardian", "guardians", "forcing-chain"])
    .traits(&[SquareBoxes]);

const MOST_GUARDED_CELLS: usize = 5;

/// The six ways to take a cell from each row and each column of a box, as the column of each row.
/// The first three fall to the right and the others rise.
const SLANTS: [[usize; 3]; 6] = [[0, 1, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0], [1, 0, 2], [0, 2, 1]];

/// By box, the cells of each slant.
static SLANT_CELLS: [[CellSet; 6]; 9] = {
    let mut table = [[CellSet::EMPTY; 6]; 9];
    let mut index = 0;
    while index < 9 * 6 * 3 {
        let (block, slant, row) = (index / 18, index / 3 % 6, index % 3);
        table[block][slant]
            .insert(Cell::at(block / 3 * 3 + row, block % 3 * 3 + SLANTS[slant][row]));
        index += 1;
    }
    table
};

/// The boxes at the corners of a rectangle.
const RECTANGLES: [[usize; 4]; 9] = [
    [0, 1, 3, 4],
    [0, 2, 3, 5],
    [1, 2, 4, 5],
    [0, 1, 6, 7],
    [0, 2, 6, 8],
    [1, 2, 7, 8],
    [3, 4, 6, 7],
    [3, 5, 6, 8],
    [4, 5, 7, 8],
];

fn find(cx: &Context<'_>, sink: &mut Sink<'_>) -> Flow {
    let (position, mut any) = (cx.position, false);
    each_shape(cx, &mut |shape| {
        any = true;
        let guardians = shape.guardians(position);
        let clashing = guardians
            .iter()
            .fold(CandidateSet::ALL, |all, guardian| all & cx.rules.rivals(guardian));
        let conclusions = match guardians.len() {
            1 => Conclusions { placed: guardians, ..Conclusions::default() },
            _ => Conclusions::eliminate(clashing),
        };
        sink.offer(0, conclusions, || Tridagon { shape, guardians, chains: None });
        Continue(())
    })?;
    sink.settle()?;
    if any { each_shape(cx, &mut |shape| follow_guardians(cx, sink, shape)) } else { Continue(()) }
}

fn follow_guardians(cx: &Context<'_>, sink: &mut Sink<'_>, shape: Shape) -> Flow {
    let guardians = shape.guardians(cx.position);
    if guardians.len() == 1 {
        return Continue(());
    }
    let frame = Price::of_cells(cx.position, shape.cells).total();
    for victim in cx.implications().switched_off_by_each(guardians.iter()) {
        if !sink.wanted().contains(victim) || frame >= sink.bound_for(victim) {
            continue;
        }
        cx.spend(100)?;
        let against = cx.implications().against(victim, u32::MAX);
        let least = frame + Tentacles::share(&against, &guardians);
        if least < sink.bound_for(victim) {
            let chains = Tentacles::new(&against, &guardians);
            let conclusions = Conclusions::eliminate(chains.victims(cx.position));
            sink.offer(least, conclusions, || Tridagon { shape, guardians, chains: Some(chains) });
        }
    }
    Continue(())
}

/// Twelve open cells, each with at least one of three digits.
#[derive(Clone, Copy, Debug)]
struct Shape {
    digits: DigitSet,
    cells: CellSet,
    /// The boxes whose cells rise to the right. One or three do.
    rising: HouseSet,
}

impl Shape {
    fn guardians(&self, position: &Position) -> CandidateSet {
        CandidateSet::product(!self.digits, self.cells) & *position.marks()
    }
}

fn each_shape(cx: &Context<'_>, visit: &mut dyn FnMut(Shape) -> Flow) -> Flow {
    let places = |digits: DigitSet| {
        digits.iter().map(|digit| cx.position.places(digit)).collect::<CellSet>()
    };
    for (low, middle) in DigitSet::ALL.pairs() {
        for high in DigitSet::ALL.after(middle) {
            let digits = DigitSet::from_iter([low, middle, high]);
            let (usable, guarded) = (places(digits), places(!digits));
            if (usable - guarded).len() + MOST_GUARDED_CELLS < 12 {
                continue;
            }
            let least = SLANT_CELLS.map(|slants| {
                let fitting = slants.into_iter().filter(|slant| slant.is_subset(usable));
                fitting.map(|slant| (slant & guarded).len()).min().unwrap_or(12)
            });
            let search = Search { cx, usable, guarded, least };
            let start = Shape { digits, cells: CellSet::EMPTY, rising: HouseSet::EMPTY };
            RECTANGLES.iter().try_for_each(|boxes| search.extend(start, boxes, visit))?;
        }
    }
    Continue(())
}

struct Search<'a> {
    cx: &'a Context<'a>,
    /// The cells with one of the three digits, and those with another.
    usable: CellSet,
    guarded: CellSet,
    /// By box, the fewest guarded cells in a slant.
    least: [usize; 9],
}

impl Search<'_> {
    fn extend(&self, shape: Shape, boxes: &[usize], visit: &mut dyn FnMut(Shape) -> Flow) -> Flow {
        let guarded = (shape.cells & self.guarded).len();
        if guarded + boxes.iter().map(|&block| self.least[block]).sum::<usize>()
            > MOST_GUARDED_CELLS
        {
            return Continue(());
        }
        self.cx.spend(1)?;
        let Some((&block, rest)) = boxes.split_first() else {
            return if shape.rising.len() % 2 == 1 && guarded > 0 {
                visit(shape)
            } else {
                Continue(())
            };
        };
        for (index, &slant) in SLANT_CELLS[block].iter().enumerate() {
            if slant.is_subset(self.usable) {
                let rising =
                    if index < 3 { shape.rising } else { shape.rising.with(House::block(block)) };
                self.extend(Shape { cells: shape.cells | slant, rising, ..shape }, rest, visit)?;
            }
        }
        Continue(())
    }
}

#[derive(Debug)]
struct Tridagon {
    shape: Shape,
    /// The other candidates of the twelve cells.
    guardians: CandidateSet,
    chains: Option<Tentacles>,
}

impl Pattern for Tridagon {
    fn variant(&self) -> Option<&'static str> {
        Some(match self.chains {
            Some(_) => "forcing-chain",
            None if self.guardians.len() == 1 => "one-guardian",
            None => "guardians",
        })
    }

    fn argument(&self, position: &Position) -> Argument {
        let cells = Argument::from_cells(self.shape.cells);
        let Some(chains) = &self.chains else { return cells };
        let mut argument = cells.and(chains.argument());
        // One trip through the pattern's cases then serves for all the victims.
        if let Some(end) = chains.meeting_point() {
            argument.opening =
                prove(position, argument.clone(), &Conclusions::place(end)).derivation;
        }
        argument
    }

    fn price(&self, position: &Position) -> Price {
        let chains = self.chains.iter().map(|chains| chains.price(position));
        Price::of_cells(position, self.shape.cells) + chains.sum()
    }

    fn describe(&self, position: &Position, conclusions: &Conclusions) -> Description {
        let Self { shape: Shape { digits, cells, rising }, guardians, .. } = *self;
        let boxes: HouseSet = position.rules().blocks(cells);
        let named = and(guardians
            .iter_by_cell()
            .map(|guardian| format!("{} in {}", guardian.digit, guardian.cell)));
        let nodes = crate::words::joined(guardians.iter_by_cell().map(Node::from), " || ");
        let view = View::default()
            .cells(cells, Role::Pattern)
            .candidates(CandidateSet::product(digits, cells) & *position.marks(), Role::Pattern)
            .cells(guardians.cells(), Role::Guardian)
            .label(guardians.cells(), "G");
        let (view, details, cases, outcome) = match &self.chains {
            Some(chains) => {
                let (view, details) = chains.draw(view, position, &conclusions.eliminated);
                (
                    view,
                    details,
                    chains.notation(position),
                    "One of the guardians is true, and their chains all end the same way.",
                )
            }
            None if guardians.len() == 1 => (view, Vec::new(), nodes, "The guardian must be true."),
            None => (
                view,
                Vec::new(),
                nodes,
                "One of the guardians is true, and a candidate that clashes with them all cannot be.",
            ),
        };
        Description {
            notation: format!("({digits}){cells}: {cases}"),
            look: format!("Look at the cells that are {} in {}.", or(digits), houses(boxes)),
            pattern: format!(
                "Each of {} has three marked cells, in different rows and columns: {}. They can only be {}, except for the {} {named}.",
                houses(boxes),
                crate::words::joined(
                    boxes.iter().map(|block| crate::words::joined(
                        cells & position.rules().cells(block),
                        " "
                    )),
                    "; "
                ),
                or(digits),
                agreeing(guardians.len(), "guardian", "guardians")
            ),
            details,
            reason: format!("{} {outcome}", impossibility(digits, boxes, rising)),
            view: view.candidates(guardians, Role::Guardian),
        }
    }
}

fn impossibility(digits: DigitSet, boxes: HouseSet, rising: HouseSet) -> String {
    format!(
        "With no guardian, each box would hold {} in one of their two circular orders. Boxes side by side need the same order read downward, or a row would repeat a digit; boxes one above the other need the same order read across. The two readings agree in {} and are opposite in {}, so a trip round the four boxes would reverse the order, which is impossible.",
        and(digits),
        houses(boxes - rising),
        houses(rising)
    )
}

#[cfg(test)]
mod tests {
    use kitewing_grid::Layout;

    use super::*;
    use crate::testing::{marks_in, notations, steps, wording};

    /// Three boxes that fall, less r1c1 and r2c2.
    const FALLING: &str = "r3c3,r1c4,r2c5,r3c6,r4c1,r5c2,r6c3";
    const RISING: &str = "r4c6,r5c5,r6c4";

    fn diagram(layout: Layout, cells: &[(&str, &str)]) -> Position {
        marks_in(layout, &[&[(FALLING, "123"), (RISING, "123")], cells].concat())
    }

    #[test]
    fn a_lone_guardian_is_placed() {
        let position = diagram(Layout::Classic, &[("r1c1", "1239"), ("r2c2", "123")]);
        insta::assert_snapshot!(wording(&steps("tridagon", &position)[0]), @r"
        (123)r1c14,r25c25,r3c36,r4c16,r6c34: (9)r1c1 => r1c1=9
        Look at the cells that are 1, 2 or 3 in boxes 1, 2, 4 and 5.
        Each of boxes 1, 2, 4 and 5 has three marked cells, in different rows and columns: r1c1 r2c2 r3c3; r1c4 r2c5 r3c6; r4c1 r5c2 r6c3; r4c6 r5c5 r6c4. They can only be 1, 2 or 3, except for the guardian 9 in r1c1. With no guardian, each box would hold 1, 2 and 3 in one of their two circular orders. Boxes side by side need the same order read downward, or a row would repeat a digit; boxes one above the other need the same order read across. The two readings agree in boxes 1, 2 and 4 and are opposite in box 5, so a trip round the four boxes would reverse the order, which is impossible. The guardian must be true. So r1c1 is 9.
        ");
    }

    #[test]
    fn candidates_may_be_missing_and_houses_added() {
        let position = diagram(Layout::Windoku, &[("r1c1", "189"), ("r2c2,r4c6", "23")]);
        assert!(notations("tridagon", &position)[0].ends_with("(8)r1c1 || (9)r1c1 => r1c1<>1"));
    }

    #[test]
    fn guardians_clear_the_cells_that_see_them_all() {
        let position = diagram(Layout::Classic, &[("r1c1,r2c2", "1239")]);
        assert!(notations("tridagon", &position)[0].ends_with("=> r1c23,r2c13,r3c12<>9"));
    }

    #[test]
    fn guardians_start_chains() {
        let position =
            diagram(Layout::Classic, &[("r1c1", "1239"), ("r2c2", "1238"), ("r2c9", "89")]);
        let step = steps("tridagon", &position)
            .into_iter()
            .find(|step| step.variant == Some("forcing-chain"))
            .unwrap();
        insta::assert_snapshot!(step.notation, @r"
        (123)r1c14,r25c25,r3c36,r4c16,r6c34: (9)r1c1 || (8)r2c2 - (8=9)r2c9 => r1c789,r2c13<>9
        ");
        assert_eq!(step.explanation.details.len(), 2);
    }

    #[test]
    fn an_even_number_of_rising_boxes_can_be_filled() {
        let cells = [(FALLING, "123"), ("r2c2,r4c4,r5c5,r6c6", "123"), ("r1c1", "1239")];
        assert!(steps("tridagon", &marks_in(Layout::Classic, &cells)).is_empty());
    }
}
