//! The SK loop: eight pairs of cells, around four filled cells at the corners of a rectangle.

use super::locked_set::LockedSet;
use crate::techniques::prelude::*;
use crate::words::joined;

pub(crate) const SK_LOOP: Technique =
    Technique::new("sk-loop", "SK Loop", Family::Exotic, Level::Extreme, find)
        .summary("Eight pairs of cells pass digits round four boxes, and use up every digit they pass.")
        .aliases(&["domino loop", "virus pattern"]);

/// The open cells beside a corner within its box: along its row, then along its column.
fn arms(position: &Position, corner: Cell) -> [CellSet; 2] {
    [corner.row(), corner.column()].map(|line| line.cells() & corner.block().cells() & position.open())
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
        let beyond = corners.after(first) - first.block().cells();
        for beside in beyond & first.row().cells() {
            for below in beyond & first.column().cells() {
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
        let [a, b, c, d] = corners;
        let houses =
            [a.row(), b.block(), b.column(), c.block(), c.row(), d.block(), d.column(), a.block()];
        let pairs: [CellSet; 8] = std::array::from_fn(|index| {
            houses[index].cells() & houses[(index + 7) % 8].cells() & position.open()
        });
        let mut set = LockedSet { cells: pairs.into_iter().collect(), links: [HouseSet::EMPTY; 9] };
        for digit in Digit::all() {
            let places = position.places(digit);
            let holds = pairs.map(|pair| pair.intersects(places));
            // Going round, link each pair that lacks a link to the next. Some start needs fewest.
            let links_from = |start: usize| {
                (start..start + 8).fold(HouseSet::EMPTY, |links, index| {
                    let is_bare = holds[index % 8] && !links.contains(houses[(index + 7) % 8]);
                    if is_bare { links.with(houses[index % 8]) } else { links }
                })
            };
            let merit = |links: &HouseSet| (links.len(), !(places - set.cells).intersects(links.cells()));
            set.links[digit.index()] = (0..8).map(links_from).min_by_key(merit)?;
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
        let pair = |index| format!("({}={}){}", linked(index + 7), linked(index), self.pairs[index]);
        let corners: CellSet = self.corners.into_iter().collect();
        let boxes = crate::words::houses(corners.iter().map(Cell::block).collect());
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
            view: self.set.view(position).cells(corners, Role::Pivot),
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
            &[("r2c13,r2c79,r8c13,r8c79", "1234"), ("r13c2,r13c8,r79c2", "1256"), ("r79c8", last_pair)],
        );
        for (cell, digit) in [("r2c2", "7"), ("r2c8", "8"), ("r8c8", "9"), ("r8c2", "8")] {
            position.place(Candidate::new(cell.parse().unwrap(), digit.parse().unwrap()));
        }
        position
    }

    #[test]
    fn a_loop_clears_all_eight_houses() {
        let [step] = &steps("sk-loop", &diagram(Layout::Classic, "1256"))[..] else { panic!() };
        insta::assert_snapshot!(wording(step), @"");
        assert_eq!(steps("sk-loop", &diagram(Layout::Windoku, "1256")).len(), 1);
    }

    #[test]
    fn one_more_candidate_opens_the_loop() {
        assert!(steps("sk-loop", &diagram(Layout::Classic, "12567")).is_empty());
    }
}
