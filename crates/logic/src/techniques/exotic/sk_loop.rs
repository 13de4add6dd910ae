//! The SK loop: eight pairs of cells, around four filled cells at the corners of a rectangle.

use super::locked_set::LockedSet;
use crate::techniques::prelude::*;
use crate::words::joined;

pub(crate) const SK_LOOP: Technique =
    Technique::new("sk-loop", "SK Loop", Family::Exotic, Level::Extreme, find)
        .summary(
            "Eight pairs of cells pass digits round four boxes, and use up every digit they pass.",
        )
        .aliases(&["domino loop", "virus pattern"])
        .traits(&[Layouts, FilledCells, KnownBy(&[Role::Base, Role::Target])]);

/// The open cells beside a corner within its box: along its row, then along its column.
fn arms(position: &Position, corner: Cell) -> [CellSet; 2] {
    let rules = position.rules();
    [corner.row(), corner.column()]
        .map(|line| rules.cells(line) & rules.cells(rules.block(corner)) & position.open())
}

fn find(cx: &Context<'_>, sink: &mut Sink<'_>) -> Flow {
    let position = cx.position;
    // A link serves two pairs, so the pairs can have at most two digits for each cell in all.
    let mut excess = [0; 81];
    let corners = (!position.open()).filter(|corner| {
        let arms = arms(position, corner);
        let excess_of = |arm| position.candidates_in(arm).len() as i32 - 2 * arm.len() as i32;
        excess[corner.index()] = excess_of(arms[0]) + excess_of(arms[1]);
        !arms.contains(&CellSet::EMPTY)
    });
    for first in corners {
        let beyond = corners.after(first) - cx.rules.cells(cx.rules.block(first));
        for beside in beyond & cx.rules.cells(first.row()) {
            for below in beyond & cx.rules.cells(first.column()) {
                let opposite = Cell::at(below.row_index(), beside.column_index());
                let four = [first, beside, opposite, below];
                if corners.contains(opposite)
                    && four.iter().map(|corner| excess[corner.index()]).sum::<i32>() <= 0
                    && let Some(found) = SkLoop::around(position, four)
                {
                    sink.report(found.set.conclusions(), found)?;
                }
            }
        }
    }
    Continue(())
}

#[derive(Debug)]
struct SkLoop {
    corners: [Cell; 4],
    /// In order round the loop. House `n` holds pair `n` and the next.
    pairs: [CellSet; 8],
    houses: [House; 8],
    set: LockedSet,
}

impl SkLoop {
    /// The loop round these corners, given clockwise from the top left, if its links are few enough.
    fn around(position: &Position, corners: [Cell; 4]) -> Option<Self> {
        let (rules, [a, b, c, d]) = (position.rules(), corners);
        let houses = [
            a.row(),
            rules.block(b),
            b.column(),
            rules.block(c),
            c.row(),
            rules.block(d),
            d.column(),
            rules.block(a),
        ];
        let pairs: [CellSet; 8] = std::array::from_fn(|index| {
            rules.cells(houses[index]) & rules.cells(houses[(index + 7) % 8]) & position.open()
        });
        let mut set = LockedSet {
            rules: Rules::of(rules.layout()),
            cells: pairs.into_iter().collect(),
            links: [HouseSet::EMPTY; 9],
        };
        for digit in Digit::all() {
            let places = position.places(digit);
            let holds = pairs.map(|pair| pair.intersects(places));
            // Going round, link each pair that lacks a link to the next. Some start needs fewest;
            // where either way round would do, the boxes serve.
            let links_from = |start: usize| {
                (start..start + 8).fold(HouseSet::EMPTY, |links, index| {
                    let is_bare = holds[index % 8] && !links.contains(houses[(index + 7) % 8]);
                    if is_bare { links.with(houses[index % 8]) } else { links }
                })
            };
            let merit = |links: &HouseSet| {
                (links.len(), !(places - set.cells).intersects(position.rules().cells_in(*links)))
            };
            set.links[digit.index()] = (1..=8).map(links_from).min_by_key(merit)?;
        }
        let is_closed = houses.iter().all(|&house| set.houses().contains(house));
        (set.is_locked() && is_closed).then_some(Self { corners, pairs, houses, set })
    }
}

impl Pattern for SkLoop {
    fn argument(&self, _: &Position) -> Argument {
        self.set.argument()
    }

    fn describe(&self, position: &Position, conclusions: &Conclusions) -> Description {
        let linked = |index: usize| self.set.digits_in(self.houses[index % 8]);
        let pair =
            |index| format!("({}={}){}", linked(index + 7), linked(index), self.pairs[index]);
        let corners: CellSet = self.corners.into_iter().collect();
        let boxes = crate::words::houses(position.rules().blocks(corners));
        Description {
            notation: joined((0..8).map(pair), " - ") + " - loop",
            look: format!("Look at the rows and columns that cross in {boxes}."),
            pattern: format!(
                "Take the open cells beside {}, in the same box and the same row or column. These {} cells form a loop through eight houses, and a house can give them each digit only once.",
                and(corners),
                self.set.cells.len()
            ),
            details: self.houses.map(|house| self.set.supply(house)).into(),
            reason: self.set.reason(conclusions),
            view: self
                .set
                .view(position)
                .cells(corners, Role::Pattern)
                .called(Role::Pattern, "corner"),
        }
    }
}

#[cfg(test)]
mod tests {
    use kitewing_grid::Layout;

    use super::*;
    use crate::testing::{marks_in, steps, wording};

    fn diagram(layout: Layout, last_pair: &str) -> Position {
        let mut position = marks_in(
            layout,
            &[
                ("r2c13,r2c79,r8c13,r8c79", "1234"),
                ("r13c2,r13c8,r79c2", "1256"),
                ("r79c8", last_pair),
            ],
        );
        for (cell, digit) in [("r2c2", "7"), ("r2c8", "8"), ("r8c8", "9"), ("r8c2", "8")] {
            position.place(Candidate::new(cell.parse().unwrap(), digit.parse().unwrap()));
        }
        position
    }

    #[test]
    fn a_loop_clears_all_eight_houses() {
        let [step] = &steps("sk-loop", &diagram(Layout::Classic, "1256"))[..] else { panic!() };
        insta::assert_snapshot!(wording(step), @r"
        (12=34)r2c13 - (34=12)r2c79 - (12=56)r13c8 - (56=12)r79c8 - (12=34)r8c79 - (34=12)r8c13 - (12=56)r79c2 - (56=12)r13c2 - loop => r1379c1379<>12, r28c456<>34, r456c28<>56
        Look at the rows and columns that cross in boxes 1, 3, 7 and 9.
        Take the open cells beside r2c2, r2c8, r8c2 and r8c8, in the same box and the same row or column. These 16 cells form a loop through eight houses, and a house can give them each digit only once.
          Row 2 can fill two of r2c1379, with 3 and 4.
          Box 3 can fill two of r13c8,r2c79, with 1 and 2.
          Column 8 can fill two of r1379c8, with 5 and 6.
          Box 9 can fill two of r79c8,r8c79, with 1 and 2.
          Row 8 can fill two of r8c1379, with 3 and 4.
          Box 7 can fill two of r79c2,r8c13, with 1 and 2.
          Column 2 can fill two of r1379c2, with 5 and 6.
          Box 1 can fill two of r13c2,r2c13, with 1 and 2.
        That takes in every candidate, and makes just 16 digits for 16 cells. All are needed, so no house can have one of its listed digits anywhere else. So 1 and 2 go from r1c1, r1c3, r1c7, r1c9, r3c1, r3c3, r3c7, r3c9, r7c1, r7c3, r7c7, r7c9, r9c1, r9c3, r9c7 and r9c9; 3 and 4 go from r2c4, r2c5, r2c6, r8c4, r8c5 and r8c6; 5 and 6 go from r4c2, r4c8, r5c2, r5c8, r6c2 and r6c8.
        ");
        assert_eq!(steps("sk-loop", &diagram(Layout::Windoku, "1256")).len(), 1);
    }

    #[test]
    fn one_more_candidate_opens_the_loop() {
        assert!(steps("sk-loop", &diagram(Layout::Classic, "12567")).is_empty());
    }
}
