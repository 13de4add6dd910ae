//! Says why some cells are not the pattern that they were taken for.

use kitewing_grid::{Candidate, Cell, CellSet, Claim, Digit, House, HouseSet, Position};
use kitewing_logic::Trait::{self, *};
use kitewing_logic::words::{agreeing, and, joined, number};

use super::judge::Attempt;

/// Beyond this, a filling of the cells is slow to find and too long to read.
const MOST_CELLS_TO_FILL: usize = 10;

impl Attempt {
    /// A rule that the marked cells break, or else a way to fill them against a claim.
    pub fn fault(&self) -> Option<String> {
        self.broken_rule()
            .or_else(|| self.claims.claims().find_map(|claim| self.counterexample(claim)))
    }

    /// The first rule of the technique that the marked cells break.
    pub fn broken_rule(&self) -> Option<String> {
        self.filled_cell()
            .or_else(|| self.cell_count())
            .or_else(|| self.bivalue())
            .or_else(|| self.subset())
            .or_else(|| self.wing())
            .or_else(|| self.single_digit())
            .or_else(|| self.rectangle())
            .or_else(|| self.strong_links())
    }

    /// For a pattern that argues from its cells alone, a way to fill them against the claim.
    pub fn counterexample(&self, claim: Claim) -> Option<String> {
        let Candidate { cell, digit } = claim.candidate;
        let others = (self.cells & self.position().open()).without(cell);
        if !self.is(FromCells) || claim.holds || !(1..=MOST_CELLS_TO_FILL).contains(&others.len()) {
            return None;
        }
        let mut position = self.position().clone();
        position.place(claim.candidate);
        let filled = fill(position, others)?;
        let values = others.iter().filter_map(|it| Some(format!("{it}={}", filled.value(it)?)));
        Some(format!(
            "These cells cannot rule out {digit} in {cell}. With it, they can still be filled: {}.",
            joined(values, ", ")
        ))
    }

    fn filled_cell(&self) -> Option<String> {
        let cell = (self.cells - self.position().open()).first()?;
        (!self.is(FilledCells)).then(|| format!("{cell} is filled already. Mark only open cells."))
    }

    fn cell_count(&self) -> Option<String> {
        let mut traits = self.search.technique.0.traits.iter();
        let count =
            traits.find_map(|it| if let Cells(count) = *it { Some(count) } else { None })?;
        let (cells, marked) = (agreeing(count, "cell", "cells"), self.cells.len());
        (marked != count).then(|| {
            format!(
                "This pattern has {} {cells}, and you marked {}.",
                number(count),
                number(marked)
            )
        })
    }

    fn bivalue(&self) -> Option<String> {
        let cell = self.cells.iter().find(|&it| self.position().candidates(it).len() != 2)?;
        self.is(Bivalue).then(|| {
            let digits = and(self.position().candidates(cell));
            format!("Each cell needs exactly two candidates, but {cell} has {digits}.")
        })
    }

    fn subset(&self) -> Option<String> {
        if !self.is(NakedSet) && !self.is(HiddenSet) {
            return None;
        }
        let (position, size) = (self.position(), self.cells.len());
        let houses = position.rules().common_houses(self.cells);
        let digits = position.candidates_in(self.cells);
        let confined =
            |house| digits.filter(|it| position.places_in(it, house).is_subset(self.cells));
        let Some(most_confined) = houses.iter().map(|house| confined(house).len()).max() else {
            return Some("The cells must all lie in one row, column or box.".to_owned());
        };
        if self.is(NakedSet) {
            (digits.len() > size).then(|| {
                format!("There are too many candidates in {}: {}.", and(self.cells), and(digits))
            })
        } else {
            (most_confined < size).then(|| {
                let cells = and(self.cells);
                format!("In no house are enough digits confined to {cells}: it takes {size}.")
            })
        }
    }

    fn wing(&self) -> Option<String> {
        if !self.is(Wing) {
            return None;
        }
        let (position, rules) = (self.position(), self.position().rules());
        let digits = position.candidates_in(self.cells);
        let is_pivot = |cell| self.cells.without(cell).is_subset(rules.peers(cell));
        let twins =
            self.cells.pairs().find(|&(a, b)| position.candidates(a) == position.candidates(b));
        if digits.len() != 3 {
            Some(format!("A wing has just three digits, but these cells have {}.", and(digits)))
        } else if !self.cells.iter().any(is_pivot) {
            Some("None of these cells sees both others, so there is no pivot.".to_owned())
        } else {
            twins.map(|(a, b)| {
                format!("{a} and {b} have the same candidates. In a wing, all differ.")
            })
        }
    }

    fn single_digit(&self) -> Option<String> {
        if !self.is(OneDigit) {
            return None;
        }
        let position = self.position();
        let holders = |digit| position.places(digit) & self.cells;
        let digit = self.claims.decided().digits().first();
        let digit = digit.or_else(|| Digit::all().max_by_key(|&it| holders(it).len()))?;
        if let Some(cell) = (self.cells - holders(digit)).first() {
            return Some(format!("The whole pattern is on one digit, but {cell} has no {digit}."));
        }
        let closed = position.rules().houses().filter(|house| {
            let places = position.places_in(digit, house);
            !places.is_empty() && places.is_subset(self.cells)
        });
        let Some(loose) = (self.cells - position.rules().cells_in(closed)).first() else {
            return self.false_kite(digit, closed);
        };
        let leak = |house: House| {
            format!(
                "{} also has it in {}",
                house.name(),
                and(position.places_in(digit, house) - self.cells)
            )
        };
        Some(format!(
            "{loose} needs a house where your cells are the only places for {digit}, but {}.",
            joined([loose.row(), loose.column(), position.rules().block(loose)].map(leak), "; ")
        ))
    }

    /// What spoils a row and a column whose places are all marked.
    fn false_kite(&self, digit: Digit, closed: HouseSet) -> Option<String> {
        if !self.is(Kite) {
            return None;
        }
        let (rows, columns) = (closed & HouseSet::ROWS, closed & HouseSet::COLUMNS);
        let (Some(row), Some(column)) = (rows.first(), columns.first()) else {
            return Some("A kite needs one string in a row, and one in a column.".to_owned());
        };
        let rules = self.position().rules();
        let crossing = (rules.cells(row) & rules.cells(column)).first()?;
        let outside = |line| {
            (self.position().places_in(digit, line) - rules.cells(rules.block(crossing))).len()
        };
        let name = rules.block(crossing).name();
        if self.position().places(digit).contains(crossing) {
            return Some(format!(
                "The strings share {crossing}. A {digit} there would serve both, so nothing follows."
            ));
        }
        let line = [row, column].into_iter().find(|&line| outside(line) != 1)?;
        Some(format!(
            "The strings cross in {name}. Each needs exactly one {digit} outside it, but {} has {}.",
            line.name(),
            outside(line)
        ))
    }

    fn rectangle(&self) -> Option<String> {
        if !self.is(Rectangle) {
            return None;
        }
        let spread =
            |house: fn(Cell) -> House| self.cells.iter().map(house).collect::<HouseSet>().len();
        if let Some(given) = (self.cells & self.position().givens()).first() {
            Some(format!("{given} is a given, so its digit cannot change places."))
        } else if self.cells.len() > 4 {
            None
        } else if (self.cells.len(), spread(Cell::row), spread(Cell::column)) != (4, 2, 2) {
            Some("The four corners must lie in two rows and two columns.".to_owned())
        } else {
            (self.position().rules().blocks(self.cells).len() != 2)
                .then(|| "The corners must lie in just two boxes.".to_owned())
        }
    }

    fn strong_links(&self) -> Option<String> {
        let loose = self.cells.iter().find(|&cell| !self.is_on_a_link(cell))?;
        self.is(StronglyLinked).then(|| {
            format!(
                "{loose} is on no strong link: it has more than two candidates, and each has \
                 further places in its houses that you did not mark."
            )
        })
    }

    /// A claim may be false, and not merely unproved.
    pub fn falsehood(&self) -> Option<String> {
        let solution =
            crate::check(&crate::Position::wrap(self.position().clone()), 2).solution()?;
        let is_true = |it: Candidate| solution.digits()[it.cell.index()] == it.digit.get();
        let claim = self.claims.claims().find(|claim| is_true(claim.candidate) != claim.holds)?;
        let (Candidate { cell, digit }, verb) =
            (claim.candidate, if claim.holds { "is not" } else { "is" });
        Some(format!("No technique could show that: in the solution, {cell} {verb} {digit}."))
    }

    fn position(&self) -> &Position {
        &self.search.position
    }

    pub fn is(&self, wanted: Trait) -> bool {
        self.search.technique.0.has(wanted)
    }
}

/// Gives each of the cells one of its candidates, with no digit twice in a house.
fn fill(position: Position, cells: CellSet) -> Option<Position> {
    let Some(cell) = cells.iter().min_by_key(|&cell| position.candidates(cell).len()) else {
        return Some(position);
    };
    position.candidates(cell).iter().find_map(|digit| {
        let mut next = position.clone();
        next.place(Candidate::new(cell, digit));
        fill(next, cells.without(cell))
    })
}
