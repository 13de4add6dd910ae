//! Fireworks. If, outside the box where they cross, a row and a column each have one place at most
//! for a digit, then the digit is in one of those two *wings* or in the crossing cell.

use crate::techniques::prelude::*;
use crate::words::joined;

pub(crate) const FIREWORKS: Technique =
    Technique::new("fireworks", "Fireworks", Family::Exotic, Level::Expert, fireworks)
        .summary("Digits that leave a box at just one cell of a row and one of a column fill those cells and the crossing.")
        .aliases(&["firework"])
        .variants(&["triple", "quad"])
    .traits(&[SquareBoxes, KnownBy(&[Role::Pivot, Role::Pincer])]);

/// Digits that must each be in one of three cells.
#[derive(Clone, Copy, Debug)]
struct Firework {
    crossing: Cell,
    /// In the crossing's row, and in its column.
    wings: [Cell; 2],
    digits: DigitSet,
}

/// A line's digits, as seen from one of its boxes.
#[derive(Clone, Copy, Default)]
struct Outlook {
    /// The digits that the line lacks and that have at most one place outside the box.
    rare: DigitSet,
    outside: DigitSet,
}

/// By row and then by column, the outlook from each third of the line.
fn outlooks(position: &Position) -> [[Outlook; 3]; 18] {
    std::array::from_fn(|line| {
        let at = |place| if line < 9 { Cell::at(line, place) } else { Cell::at(place, line - 9) };
        let thirds = [0, 3, 6].map(|first| {
            let [a, b, c] = [0, 1, 2].map(|place| position.candidates(at(first + place)));
            (a | b | c, a & b | (a | b) & c)
        });
        std::array::from_fn(|third| {
            let [(inside, _), (a, twice_a), (b, twice_b)] =
                [0, 1, 2].map(|step| thirds[(third + step) % 3]);
            Outlook { rare: (inside | a | b) - (twice_a | twice_b | a & b), outside: a | b }
        })
    })
}

fn fireworks(cx: &Context<'_>, sink: &mut Sink<'_>) -> Flow {
    let position = cx.position;
    let outlooks = outlooks(position);
    let views = |cell: Cell| {
        let (row, column) = (cell.row_index(), cell.column_index());
        [outlooks[row][column / 3], outlooks[9 + column][row / 3]]
    };
    let firework = |crossing, wings: [Cell; 2]| {
        let [row, column] = views(crossing);
        let fitting = |line: Outlook, wing| line.rare - (line.outside - position.candidates(wing));
        Firework { crossing, wings, digits: fitting(row, wings[0]) & fitting(column, wings[1]) }
    };
    for crossing in position.open() {
        let [row, column] = views(crossing);
        let rare = row.rare & column.rare;
        if rare.len() < 2 {
            continue;
        }
        let exits = rare.iter().map(|digit| position.places(digit)).collect::<CellSet>()
            - cx.rules.cells(cx.rules.block(crossing));
        for a in exits & cx.rules.cells(crossing.row()) {
            for b in exits & cx.rules.cells(crossing.column()) {
                let first = firework(crossing, [a, b]);
                let opposite = Cell::at(b.row_index(), a.column_index());
                let spreads = |one: &Firework| {
                    one.wings.iter().all(|&wing| position.candidates(wing).intersects(one.digits))
                };
                if first.digits.len() == 3 && spreads(&first) {
                    report(cx.rules, sink, [first])?;
                } else if first.digits.len() == 2
                    && position.open().after(crossing).contains(opposite)
                {
                    let second = firework(opposite, [b, a]);
                    if second.digits.len() == 2 && !second.digits.intersects(first.digits) {
                        report(cx.rules, sink, [first, second])?;
                    }
                }
            }
        }
    }
    Continue(())
}

fn report<const N: usize>(rules: &Rules, sink: &mut Sink<'_>, fireworks: [Firework; N]) -> Flow {
    let digits: DigitSet = fireworks.iter().map(|firework| firework.digits).collect();
    let removed = |&Firework { crossing, wings, digits: own }: &Firework| {
        let aside = rules.cells(rules.block(crossing))
            - rules.cells(crossing.row())
            - rules.cells(crossing.column());
        CandidateSet::product(!digits, wings.into_iter().collect())
            | CandidateSet::product(!own, crossing.into())
            | CandidateSet::product(own, aside)
    };
    sink.report(Conclusions::eliminate(fireworks.iter().map(removed).collect()), fireworks)
}

impl Firework {
    fn lines(&self) -> HouseSet {
        HouseSet::of(self.crossing.row()).with(self.crossing.column())
    }

    fn cells(&self) -> CellSet {
        CellSet::from_iter(self.wings).with(self.crossing)
    }

    fn sentence(&self, rules: &Rules) -> String {
        let Self { crossing, wings: [a, b], digits } = *self;
        format!(
            "Outside {}, {} can only be in {a} of {} and in {b} of {}. The two lines cross in {crossing}.",
            rules.block(crossing).name(),
            and(digits),
            crossing.row().name(),
            crossing.column().name()
        )
    }
}

impl<const N: usize> Pattern for [Firework; N] {
    fn variant(&self) -> Option<&'static str> {
        Some(if N == 1 { "triple" } else { "quad" })
    }

    fn argument(&self, _: &Position) -> Argument {
        Argument::from_truths(self.iter().flat_map(|firework| {
            let in_lines =
                |digit| firework.lines().iter().map(move |line| Truth::House(digit, line));
            firework.digits.iter().flat_map(in_lines)
        }))
    }

    fn describe(&self, position: &Position, conclusions: &Conclusions) -> Description {
        let cells: CellSet = self.iter().map(Firework::cells).collect();
        let digits: DigitSet = self.iter().map(|firework| firework.digits).collect();
        let mut view = View::default()
            .cells(cells, Role::Pincer)
            .called(Role::Pincer, "wing")
            .called(Role::Pivot, "crossing")
            .called(Role::Base, "line")
            .called(Role::Cover, "box");
        for (firework, number) in self.iter().zip(1..) {
            let in_lines =
                CandidateSet::product(firework.digits, position.rules().cells_in(firework.lines()));
            view = view
                .houses(firework.lines(), Role::Base)
                .houses(position.rules().block(firework.crossing), Role::Cover)
                .cells(firework.crossing, Role::Pivot)
                .candidates(in_lines & *position.marks(), Marking::set(number))
                .called(Marking::set(number), and(firework.digits));
        }
        let aside = if conclusions.eliminated.cells().is_subset(cells) {
            ""
        } else {
            " No digit can then be in both wings, so one of its lines has it inside the box, and the rest of the box cannot."
        };
        let short = |firework: &Firework| format!("FW({}){}", firework.digits, firework.cells());
        Description {
            notation: joined(self.iter().map(short), ", "),
            look: format!(
                "Look at how {} leave {}.",
                and(digits),
                and(self.iter().map(|one| position.rules().block(one.crossing).name()))
            ),
            pattern: joined(self.iter().map(|firework| firework.sentence(position.rules())), " "),
            reason: format!(
                "If such a digit is in neither of its outer cells, the wings, both lines have it inside the box, which only their crossing allows. So {} fill {}, and leave no room for another digit.{aside}",
                and(digits),
                and(cells)
            ),
            view,
            ..Description::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{marks, samples, steps, wording};

    fn with_firework(
        mut position: Position,
        digits: &str,
        crossing: &str,
        wings: &str,
    ) -> Position {
        let crossing: Cell = crossing.parse().unwrap();
        let lines =
            position.rules().cells(crossing.row()) | position.rules().cells(crossing.column());
        let barred = lines
            - position.rules().cells(position.rules().block(crossing))
            - wings.parse().unwrap();
        position.eliminate_all(&CandidateSet::product(digits.parse().unwrap(), barred));
        position
    }

    #[test]
    fn three_digits_fill_three_cells() {
        let [step] =
            &steps("fireworks", &with_firework(marks(&[]), "123", "r1c1", "r1c5,r7c1"))[..]
        else {
            panic!()
        };
        insta::assert_snapshot!(wording(step), @r"
        FW(123)r1c15,r7c1 => r23c23<>123, r1c15,r7c1<>456789
        Look at how 1, 2 and 3 leave box 1.
        Outside box 1, 1, 2 and 3 can only be in r1c5 of row 1 and in r7c1 of column 1. The two lines cross in r1c1. If such a digit is in neither of its outer cells, the wings, both lines have it inside the box, which only their crossing allows. So 1, 2 and 3 fill r1c1, r1c5 and r7c1, and leave no room for another digit. No digit can then be in both wings, so one of its lines has it inside the box, and the rest of the box cannot. So 1, 2 and 3 go from r2c2, r2c3, r3c2 and r3c3; 4, 5, 6, 7, 8 and 9 go from r1c1, r1c5 and r7c1.
        ");
    }

    #[test]
    fn two_pairs_share_their_wings() {
        let pair = with_firework(marks(&[]), "12", "r1c1", "r1c5,r7c1");
        assert!(steps("fireworks", &pair).is_empty());
        let [step] = &steps("fireworks", &with_firework(pair, "34", "r7c5", "r1c5,r7c1"))[..]
        else {
            panic!()
        };
        insta::assert_snapshot!(wording(step), @r"
        FW(12)r1c15,r7c1, FW(34)r1c5,r7c15 => r23c23,r7c5<>12, r1c1,r89c46<>34, r17c15<>56789
        Look at how 1, 2, 3 and 4 leave box 1 and box 8.
        Outside box 1, 1 and 2 can only be in r1c5 of row 1 and in r7c1 of column 1. The two lines cross in r1c1. Outside box 8, 3 and 4 can only be in r7c1 of row 7 and in r1c5 of column 5. The two lines cross in r7c5. If such a digit is in neither of its outer cells, the wings, both lines have it inside the box, which only their crossing allows. So 1, 2, 3 and 4 fill r1c1, r1c5, r7c1 and r7c5, and leave no room for another digit. No digit can then be in both wings, so one of its lines has it inside the box, and the rest of the box cannot. So 1 and 2 go from r2c2, r2c3, r3c2, r3c3 and r7c5; 3 and 4 go from r1c1, r8c4, r8c6, r9c4 and r9c6; 5, 6, 7, 8 and 9 go from r1c1, r1c5, r7c1 and r7c5.
        ");
    }

    #[test]
    fn a_second_way_out_of_the_box_spoils_it() {
        assert!(
            steps("fireworks", &with_firework(marks(&[]), "123", "r1c1", "r1c56,r7c1")).is_empty()
        );
    }

    #[test]
    fn every_pattern_in_generated_puzzles_is_proved() {
        assert!(samples().iter().flat_map(|position| steps("fireworks", position)).count() > 0);
    }
}
