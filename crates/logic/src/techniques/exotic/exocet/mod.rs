//! The junior exocet: the two digits of a pair of base cells must turn up in two target cells.
//!
//! Three *cross-lines* run out of the base's band: one through each target, and one through the cell
//! beside the base. Outside the band, two houses hold all their places for a base digit. So a digit
//! that is true in the base is needed once more within the band, where only the targets can take it.

mod cases;
#[cfg(test)]
mod tests;
mod wording;

use super::locked_set::fewest_houses;
use crate::techniques::prelude::*;

pub(crate) const EXOCET: Technique =
    Technique::new("exocet", "Exocet", Family::Exotic, Level::Extreme, find)
        .summary("Two base cells with up to four digits between them must repeat their digits in two target cells.")
        .aliases(&["junior exocet", "JExocet"])
        .variants(&["plain", "extended"])
    .traits(&[Layouts, Sprawling, KnownBy(&[Role::Base, Role::Target])]);

#[derive(Clone, Copy, Debug)]
struct Exocet {
    rules: &'static Rules,
    base: [Cell; 2],
    digits: DigitSet,
    targets: [Cell; 2],
    /// Through the first target, through the second, and beside the base.
    cross_lines: [House; 3],
    /// The line of the base cells.
    line: House,
    /// The three boxes along that line.
    band: CellSet,
    /// By base digit, the houses that hold its places in the cross-lines outside the band.
    covers: [HouseSet; 9],
    /// Whether it removes more than the strangers in its targets.
    is_extended: bool,
}

/// The line through a cell, in one direction.
type LineOf = fn(Cell) -> House;

fn find(cx: &Context<'_>, sink: &mut Sink<'_>) -> Flow {
    let (position, possible) = (cx.position, cx.position.possible());
    let directions: [(LineOf, LineOf); 2] = [(Cell::row, Cell::column), (Cell::column, Cell::row)];
    for (along, across) in directions {
        for beside in Cell::all() {
            let line = along(beside);
            let cells =
                (cx.rules.cells(line) & cx.rules.cells(cx.rules.block(beside))).without(beside);
            let Some((a, b)) = (cells & position.open()).pair() else { continue };
            let digits = position.candidates(a) | position.candidates(b);
            if !(2..=4).contains(&digits.len()) {
                continue;
            }
            let band = cx.rules.cells_in(cx.rules.blocks(cx.rules.cells(line)));
            // A target's companion, the other cell of its cross-line that the base does not see, must
            // be free of base digits.
            let holders = (digits.iter().map(|digit| possible[digit]).collect::<CellSet>() & band)
                - cx.rules.cells(line)
                - cx.rules.cells(cx.rules.block(beside));
            let targets = (holders & position.open())
                .filter(|cell| (holders & cx.rules.cells(across(cell))).len() == 1);
            for (first, second) in
                targets.pairs().filter(|(a, b)| cx.rules.block(*a) != cx.rules.block(*b))
            {
                cx.spend(1)?;
                let (base, targets) = ([a, b], [first, second]);
                let cross_lines = [first, second, beside].map(across);
                let covers = [HouseSet::EMPTY; 9];
                let sketch = Exocet {
                    rules: Rules::of(cx.rules.layout()),
                    base,
                    digits,
                    targets,
                    cross_lines,
                    line,
                    band,
                    covers,
                    is_extended: false,
                };
                if let Some(exocet) = sketch.covered(position, &possible) {
                    cx.spend(200)?;
                    let victims = exocet.victims(position);
                    let is_extended = !victims.is_subset(&exocet.strangers());
                    sink.report(Conclusions::eliminate(victims), Exocet { is_extended, ..exocet })?;
                }
            }
        }
    }
    Continue(())
}

impl Exocet {
    /// The cells of the cross-lines outside the band.
    fn outer_cells(&self) -> CellSet {
        self.rules.cells_in(HouseSet::from_iter(self.cross_lines)) - self.band
    }

    /// The pattern with its covers, if two houses are enough for every base digit. A digit that is
    /// already placed counts as a place.
    fn covered(mut self, position: &Position, possible: &CandidateSet) -> Option<Self> {
        let (outer, parallel) = (self.outer_cells(), self.line.kind().houses());
        for digit in self.digits {
            self.covers[digit.index()] =
                fewest_houses(position, possible[digit] & outer, 2, parallel)?;
        }
        Some(self)
    }

    /// The other digits in the targets, which every exocet removes.
    fn strangers(&self) -> CandidateSet {
        CandidateSet::product(!self.digits, self.targets.into_iter().collect())
    }

    /// The two cells of the other target's box where a target's digit must recur.
    fn mirror(&self, target: usize) -> CellSet {
        let (cell, other) = (self.targets[target], 1 - target);
        let barred =
            HouseSet::from_iter([cell.row(), cell.column(), self.line, self.cross_lines[other]]);
        self.rules.cells(self.rules.block(self.targets[other])) - self.rules.cells_in(barred)
    }
}
