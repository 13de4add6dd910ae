use std::fmt;
use std::str::FromStr;

use crate::{Candidate, Cell, CellSet, Digit, Error, Layout, Rules, unexpected};

/// Digits in some or all cells, under some rules: a puzzle's givens, or a solution.
///
/// It displays as 81 characters, with `.` for an empty cell. It may break the rules.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Puzzle {
    /// 0 for an empty cell, else the digit.
    values: [u8; 81],
    rules: &'static Rules,
}

debug_as_display!(Puzzle);

impl Puzzle {
    /// The grid with no digits.
    pub fn empty(rules: impl Into<&'static Rules>) -> Self {
        Self { values: [0; 81], rules: rules.into() }
    }

    /// The grid with these values, row by row. Anything but 1 to 9 is an empty cell.
    #[inline]
    pub fn from_values(rules: impl Into<&'static Rules>, mut values: [u8; 81]) -> Self {
        // In place, since `map` is not vectorised.
        values.iter_mut().for_each(|value| *value = if *value <= 9 { *value } else { 0 });
        Self { values, rules: rules.into() }
    }

    /// The grid with the digit that `digit` gives for each cell.
    #[inline]
    pub fn from_fn(
        rules: impl Into<&'static Rules>,
        mut digit: impl FnMut(Cell) -> Option<Digit>,
    ) -> Self {
        Self {
            values: std::array::from_fn(|index| {
                digit(Cell::from_index(index)).map_or(0, Digit::get)
            }),
            rules: rules.into(),
        }
    }

    /// The values row by row: 0 for an empty cell, else the digit.
    #[inline]
    pub const fn values(&self) -> &[u8; 81] {
        &self.values
    }

    /// The name of the houses in play.
    #[inline]
    pub const fn layout(&self) -> Layout {
        self.rules.layout()
    }

    /// The geometry.
    #[inline]
    pub const fn rules(&self) -> &'static Rules {
        self.rules
    }

    /// The same digits under other rules.
    #[must_use]
    pub fn with_rules(self, rules: impl Into<&'static Rules>) -> Self {
        Self { rules: rules.into(), ..self }
    }

    /// The digit in a cell.
    #[inline]
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.values[cell.index()])
    }

    /// Fills or empties a cell.
    #[inline]
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.values[cell.index()] = digit.map_or(0, Digit::get);
    }

    /// Whether this digit stands in this cell.
    #[inline]
    pub fn contains(&self, candidate: Candidate) -> bool {
        self.get(candidate.cell) == Some(candidate.digit)
    }

    /// The digits with their cells, row by row.
    #[inline]
    pub fn clues(&self) -> impl Iterator<Item = Candidate> + Clone {
        Cell::all().filter_map(|cell| Some(Candidate::new(cell, self.get(cell)?)))
    }

    /// The cells that hold a digit.
    #[inline]
    pub fn filled(&self) -> CellSet {
        self.clues().map(|clue| clue.cell).collect()
    }

    /// The same grid with every cell outside `cells` emptied.
    #[must_use]
    pub fn only(&self, cells: CellSet) -> Self {
        Self::from_fn(self.rules, |cell| self.get(cell).filter(|_| cells.contains(cell)))
    }

    /// The first two cells that see each other and hold the same digit.
    pub fn conflict(&self) -> Option<(Cell, Cell)> {
        let mut seen = [CellSet::EMPTY; 9];
        self.clues().find_map(|Candidate { cell, digit }| {
            seen[digit.index()].insert(cell);
            Some(((seen[digit.index()] & self.rules.peers(cell)).first()?, cell))
        })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.values.map(|value| if value == 0 { b'.' } else { b'0' + value });
        f.write_str(str::from_utf8(&line).map_err(|_| fmt::Error)?)
    }
}

/// Reads a classic puzzle from exactly 81 characters, with `.` or `0` for an empty cell.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match <[u8; 81]>::try_from(text.as_bytes()) {
            Ok(line) if line.iter().all(|byte| matches!(byte, b'.' | b'0'..=b'9')) => {
                Ok(Self::from_values(Layout::Classic, line.map(|byte| byte.saturating_sub(b'0'))))
            }
            _ => Err(unexpected(text, "a line of 81 cells")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_conflict_depends_on_the_layout() {
        let puzzle: Puzzle = format!("7{}7", "0".repeat(79)).parse().unwrap();
        assert_eq!(puzzle.to_string(), format!("7{}7", ".".repeat(79)));
        assert_eq!(puzzle.conflict(), None);
        assert_eq!(puzzle.with_rules(Layout::X).conflict(), Some((Cell::at(0, 0), Cell::at(8, 8))));
    }
}
