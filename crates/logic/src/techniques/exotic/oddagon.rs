//! Oddagons: a loop with an odd number of cells cannot alternate, so one of its guardians is true.

use arrayvec::ArrayVec;

use crate::techniques::chains::eureka;
use crate::techniques::prelude::*;
use crate::techniques::uniqueness::guardians::{Deduction, Forbidden, Guardians, deduce};
use crate::words::{self, joined};

pub(crate) const ODDAGON: Technique =
    Technique::new("oddagon", "Oddagon", Family::Exotic, Level::Master, oddagons)
        .summary(
            "A loop with an odd number of cells cannot alternate, so one of its guardians is true.",
        )
        .aliases(&["guardians"])
        .forms(&[
            Form::of_variant("Broken Wing", "broken-wing"),
            Form::of_variant("Bivalue Oddagon", "bivalue"),
        ])
        .variants(&["broken-wing", "bivalue"]);

fn oddagons(cx: &Context<'_>, sink: &mut Sink<'_>) -> Flow {
    for digit in sink.changed_digits() {
        for victim in cx.unplaceable(digit) & sink.wanted()[digit] {
            cx.spend(House::COUNT as u64)?;
            if let Some(wing) = BrokenWing::against(cx.position, Candidate::new(victim, digit)) {
                let guardians = wing.guardians(cx.position);
                let conclusions =
                    Conclusions::eliminate_digit(digit, cx.rules.common_peers(guardians));
                if !guardians.is_empty() {
                    sink.offer(cost::least(wing.sides.len()), conclusions, || wing);
                }
            }
        }
    }
    bivalue_oddagons(cx, sink)
}

/// A side of a loop: from a cell, along a house, to the cell of the next side.
type Side = (Cell, House);

/// An odd loop of one digit that would be all conjugate pairs, but for its guardians.
#[derive(Debug)]
struct BrokenWing {
    digit: Digit,
    sides: ArrayVec<Side, { House::COUNT }>,
}

impl BrokenWing {
    /// The shortest loop whose guardians all see the victim.
    fn against(position: &Position, Candidate { cell: victim, digit }: Candidate) -> Option<Self> {
        let rules = position.rules();
        let left = position.places(digit).without(victim) - rules.peers(victim);
        let mut partners = [CellSet::EMPTY; 81];
        let mut houses = HouseSet::EMPTY;
        for house in rules.houses() {
            if let Some((a, b)) = (left & rules.cells(house)).pair() {
                partners[a.index()].insert(b);
                partners[b.index()].insert(a);
                houses.insert(house);
            }
        }
        let cells =
            left.iter().filter_map(|start| odd_loop(&partners, start)).min_by_key(ArrayVec::len)?;
        let side = |(index, &cell): (usize, &Cell)| {
            let ends = CellSet::of(cell).with(cells[(index + 1) % cells.len()]);
            let options = (rules.common_houses(ends) & houses).iter();
            Some((cell, options.min_by_key(|&house| position.places_in(digit, house).len())?))
        };
        Some(Self { digit, sides: cells.iter().enumerate().map(side).collect::<Option<_>>()? })
    }

    fn cells(&self) -> CellSet {
        self.sides.iter().map(|&(cell, _)| cell).collect()
    }

    fn houses(&self) -> HouseSet {
        self.sides.iter().map(|&(_, house)| house).collect()
    }

    fn guardians(&self, position: &Position) -> CellSet {
        (position.places(self.digit) & position.rules().cells_in(self.houses())) - self.cells()
    }
}

/// The shortest closed walk of odd length from a cell. The shortest from any cell is a plain loop.
fn odd_loop(partners: &[CellSet; 81], start: Cell) -> Option<ArrayVec<Cell, 81>> {
    let beyond =
        |cells: CellSet| cells.iter().map(|cell| partners[cell.index()]).collect::<CellSet>();
    let mut rings: ArrayVec<CellSet, { House::COUNT }> = ArrayVec::new();
    let (mut ring, mut seen) = (CellSet::of(start), CellSet::of(start));
    while !beyond(ring).intersects(ring) {
        rings.try_push(Some(ring).filter(|ring| !ring.is_empty())?).ok()?;
        ring = beyond(ring) - seen;
        seen |= ring;
    }
    let a = (beyond(ring) & ring).first()?;
    let b = (partners[a.index()] & ring).first()?;
    let way_back = |from: Cell| {
        let mut inner = rings.iter().skip(1).rev();
        std::iter::successors(Some(from), move |cell| {
            (partners[cell.index()] & *inner.next()?).first()
        })
    };
    let mut cells: ArrayVec<Cell, 81> = way_back(a).chain([start]).collect();
    cells.reverse();
    cells.extend(way_back(b));
    Some(cells)
}

/// Each cell of a loop with the next.
fn round(cells: impl Iterator<Item = Cell> + Clone) -> impl Iterator<Item = (Cell, Cell)> {
    cells.clone().zip(cells.cycle().skip(1))
}

impl Pattern for BrokenWing {
    fn variant(&self) -> Option<&'static str> {
        Some("broken-wing")
    }

    fn argument(&self, _: &Position) -> Argument {
        Argument::from_truths(self.houses().iter().map(|house| Truth::House(self.digit, house)))
    }

    fn describe(&self, position: &Position, _: &Conclusions) -> Description {
        let (digit, guardians) = (self.digit, self.guardians(position));
        let cells = || self.sides.iter().map(|&(cell, _)| cell);
        let node = |cell| Node::new(digit, cell);
        let view = View::default()
            .cells(self.cells(), Role::Pattern)
            .candidates(Node::new(digit, self.cells()), Role::Pattern)
            .cells(guardians, Role::Guardian)
            .label(guardians, 'G')
            .called(Role::Pattern, "loop")
            .candidates(Node::new(digit, guardians), Role::Guardian);
        Description {
            notation: format!(
                "oddagon({digit}){}: {}",
                joined(cells(), ","),
                eureka::one_of(guardians.iter().map(|cell| node(cell).to_string()))
            ),
            look: format!(
                "Look for a loop of {} cells with {digit}.",
                words::number(self.sides.len())
            ),
            pattern: format!(
                "A loop of {digit} runs through {}, along {}. The only other places for {digit} in those houses are its guardians (G): {}.",
                and(cells()),
                and(self.sides.iter().map(|(_, house)| house.name())),
                and(guardians)
            ),
            reason: format!(
                "Without a guardian, every second cell of the loop would be {digit}, which cannot work out with {} cells. A guardian is {digit}, and a cell that sees every guardian cannot be.",
                words::number(self.sides.len())
            ),
            view: round(cells()).fold(view, |view, (a, b)| view.weak(node(a), node(b))),
            ..Description::default()
        }
    }
}

/// An odd loop of five or more cells with the same two digits, in which only neighbours see each
/// other. One cell at least has no guardian.
#[derive(Clone, Debug)]
struct BivalueOddagon {
    path: ArrayVec<Cell, { House::COUNT }>,
    digits: DigitSet,
}

fn bivalue_oddagons(cx: &Context<'_>, sink: &mut Sink<'_>) -> Flow {
    let mut done = CellSet::EMPTY;
    for start in cx.bivalue() {
        let digits = cx.position.candidates(start);
        let holders =
            digits.iter().fold(CellSet::ALL, |cells, digit| cells & cx.position.places(digit));
        // Three such cells in a house are a contradiction already, and would make loops countless.
        let is_crowded = |house: House| (cx.rules.cells(house) & holders & cx.bivalue()).len() > 2;
        done.insert(start);
        if (holders - done).len() >= 4 && !cx.rules.houses().iter().any(is_crowded) {
            let mut oddagon = BivalueOddagon { path: ArrayVec::from_iter([start]), digits };
            oddagon.extend(cx, sink, holders - done, Guardians::default())?;
        }
    }
    Continue(())
}

impl BivalueOddagon {
    fn extend(
        &mut self,
        cx: &Context<'_>,
        sink: &mut Sink<'_>,
        pool: CellSet,
        guardians: Guardians,
    ) -> Flow {
        cx.spend(1)?;
        let length = self.path.len();
        let (first, last) = (self.path[0], self.path[length - 1]);
        if length > 2 && cx.rules.sees(first, last) {
            // Each loop is reached in both directions, and taken in one.
            let counts = length >= 5 && length % 2 == 1 && self.path[1] < last;
            return if counts { deduce(cx, sink, self) } else { Continue(()) };
        }
        let rest = if length == 1 { pool } else { pool - cx.rules.peers(last) };
        for cell in pool & cx.rules.peers(last) {
            let guardians = guardians.with(cell, self.extras(cx.position, cell));
            if guardians.are_promising(cx) && self.path.try_push(cell).is_ok() {
                self.extend(cx, sink, rest.without(cell), guardians)?;
                self.path.pop();
            }
        }
        Continue(())
    }
}

impl Forbidden for BivalueOddagon {
    fn cells(&self) -> CellSet {
        self.path.iter().copied().collect()
    }

    fn digits_in(&self, _: Cell) -> DigitSet {
        self.digits
    }

    fn argument(&self, _: &Position) -> Argument {
        Argument::from_cells(self.cells())
    }

    fn variant(&self, _: Deduction) -> &'static str {
        "bivalue"
    }

    fn describe(&self, position: &Position) -> Description {
        let (digits, length) = (self.digits, words::number(self.path.len()));
        let sides = round(self.path.iter().copied()).zip(digits.iter().cycle());
        Description {
            notation: format!("oddagon({digits}){}", joined(&self.path, ",")),
            look: format!("Look for a loop of {length} cells with {}.", and(digits)),
            pattern: format!(
                "The cells {} make a loop in which each sees the next. If it held only {}, the two would have to take turns, which cannot work out with {length} cells.",
                and(&self.path),
                and(digits)
            ),
            view: sides.fold(self.view(position), |view, ((a, b), digit)| {
                view.weak(Node::new(digit, a), Node::new(digit, b))
            }),
            ..Description::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use crate::testing::{confined, marks, samples, steps, wording};

    #[test]
    fn a_broken_wing_with_two_guardians() {
        let houses = [
            ("5r1", "r1c158"),
            ("5c5", "r15c5"),
            ("5r5", "r5c258"),
            ("5c2", "r25c2"),
            ("5b1", "r1c1,r2c2"),
        ];
        let found = steps("oddagon", &confined(marks(&[]), &houses));
        let step = found.iter().find(|step| step.notation.ends_with("c8<>5"));
        insta::assert_snapshot!(wording(step.unwrap()), @r"
        oddagon(5)r1c1,r2c2,r5c2,r5c5,r1c5: (5)r1c8 = (5)r5c8 => r2346789c8<>5
        Look for a loop of five cells with 5.
        A loop of 5 runs through r1c1, r2c2, r5c2, r5c5 and r1c5, along box 1, column 2, row 5, column 5 and row 1. The only other places for 5 in those houses are its guardians (G): r1c8 and r5c8. Without a guardian, every second cell of the loop would be 5, which cannot work out with five cells. A guardian is 5, and a cell that sees every guardian cannot be. So 5 goes from r2c8, r3c8, r4c8, r6c8, r7c8, r8c8 and r9c8.
        ");
    }

    #[test]
    fn a_bivalue_loop_must_be_odd() {
        let [step] = &steps("oddagon", &marks(&[("r1c1,r2c2,r5c2", "12"), ("r15c5", "123")]))[..]
        else {
            panic!()
        };
        insta::assert_snapshot!(wording(step), @r"
        oddagon(12)r1c1,r1c5,r5c5,r5c2,r2c2: (3)r1c5 = (3)r5c5 => r2346789c5<>3
        Look for a loop of five cells with 1 and 2.
        The cells r1c1, r1c5, r5c5, r5c2 and r2c2 make a loop in which each sees the next. If it held only 1 and 2, the two would have to take turns, which cannot work out with five cells. One of the pattern's other candidates, its guardians, must be true: 3 in r1c5, or 3 in r5c5. A cell that sees both cannot be 3. So 3 goes from r2c5, r3c5, r4c5, r6c5, r7c5, r8c5 and r9c5.
        ");
        assert!(steps("oddagon", &marks(&[("r15c1", "12"), ("r15c5", "123")])).is_empty());
    }

    #[test]
    fn both_kinds_are_proved_in_generated_puzzles() {
        let found = samples().iter().flat_map(|position| steps("oddagon", position));
        let variants: BTreeSet<_> = found.filter_map(|step| step.variant).collect();
        assert_eq!(variants, ["bivalue", "broken-wing"].into());
    }
}
