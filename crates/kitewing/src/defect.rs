use std::fmt;

use kitewing_grid::{self as grid, CandidateSet, Puzzle, Truth};
use kitewing_logic::{Outcome, words};
use serde::Serialize;

use crate::{Cell, Error, ErrorKind, Grid, Layout};

/// Why a puzzle does not have exactly one solution. It displays as a message for the user.
///
/// ```
/// let position = format!("5...5{}", ".".repeat(76)).parse()?;
/// let defect = kitewing::check(&position, 2).defect().unwrap();
/// assert_eq!(defect.to_string(), "no solution: r1c1 and r1c5 both hold 5");
/// # Ok::<(), kitewing::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Defect {
    message: String,
    /// The cells that repeat a digit or have none left, or all those where the two solutions differ.
    cells: Vec<Cell>,
    /// Two solutions, if there are many.
    solutions: Option<[Grid; 2]>,
    /// A layout under which this classic puzzle has exactly one solution.
    suggested_layout: Option<Layout>,
}

impl Defect {
    /// The cells that repeat a digit or have none left, or all those where two solutions differ.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Two solutions, if there are many. Otherwise there are none.
    pub fn solutions(&self) -> Option<[Grid; 2]> {
        self.solutions
    }

    /// A layout under which this classic puzzle has exactly one solution.
    pub fn suggested_layout(&self) -> Option<Layout> {
        self.suggested_layout
    }

    /// What an outcome says is wrong with the position, if anything.
    pub(crate) fn of_outcome(position: &grid::Position, outcome: &Outcome) -> Option<Self> {
        match outcome {
            Outcome::NoSolution => Some(Self::no_solution(position)),
            Outcome::MultipleSolutions(two) => Some(Self::many_solutions(position, two)),
            Outcome::Solved | Outcome::Stuck | Outcome::OutOfBudget => None,
        }
    }

    pub(crate) fn no_solution(position: &grid::Position) -> Self {
        let (message, cells) = match plain_contradiction(position) {
            Some((cause, cells)) => {
                (format!("no solution: {cause}"), kitewing_grid::public::cells(cells))
            }
            None => ("no solution, though no digit repeats".to_owned(), Vec::new()),
        };
        Self { message, cells, solutions: None, suggested_layout: None }
    }

    pub(crate) fn many_solutions(position: &grid::Position, [one, other]: &[Puzzle; 2]) -> Self {
        const CELLS_SHOWN: usize = 4;
        let differences: Vec<_> =
            one.clues().zip(other.clues()).filter(|(one, other)| one != other).collect();
        let shown = &differences[..differences.len().min(CELLS_SHOWN)];
        let mut message = format!(
            "more than one solution: two differ in {} cells; one has {}, the other {}",
            differences.len(),
            words::joined(shown.iter().map(|(one, _)| one.on()), " "),
            words::joined(shown.iter().map(|(_, other)| other.on()), " "),
        );
        let suggested_layout = layout_with_one_solution(position);
        message.extend(suggested_layout.map(advice));
        Self {
            message,
            cells: kitewing_grid::public::cells(differences.iter().map(|(one, _)| one.cell)),
            solutions: Some([Grid::wrap(one.clone()), Grid::wrap(other.clone())]),
            suggested_layout,
        }
    }
}

/// A contradiction that a person can see at once, and its cells.
fn plain_contradiction(position: &grid::Position) -> Option<(String, Vec<grid::Cell>)> {
    if let Some((first, second)) = position.values().conflict() {
        let digit = position.value(first)?;
        return Some((format!("{first} and {second} both hold {digit}"), vec![first, second]));
    }
    if let Some((clue, cells)) = position.values().broken_clues().next() {
        let digits = position.values().only(cells);
        let cause = format!(
            "{} does not allow {}",
            clue.name(),
            words::and(digits.clues().map(grid::Candidate::on))
        );
        return Some((cause, cells.iter().collect()));
    }
    let possible = position.possible();
    if let Some(cell) = (position.rules().grid() - possible.cells()).first() {
        return Some((format!("no digit fits {cell}"), vec![cell]));
    }
    let unmet = Truth::all(position.rules())
        .find(|truth| !truth.members(position.rules()).intersects(&possible))?;
    let cells = unmet.members(position.rules()).cells() & position.open();
    Some((format!("there is no place for {}", words::truth(unmet)), cells.iter().collect()))
}

/// What follows the words "more than one solution".
pub(crate) fn advice(layout: grid::Layout) -> String {
    format!("; under the layout {layout} it has exactly one")
}

pub(crate) fn layout_with_one_solution(position: &grid::Position) -> Option<grid::Layout> {
    if position.layout() != grid::Layout::Classic {
        return None;
    }
    let has_one = |&layout: &grid::Layout| {
        let values = position.values().with_rules(layout);
        values.conflict().is_none() && {
            let mut other = grid::Position::from(values);
            other.eliminate_all(&(CandidateSet::ALL - *position.marks()));
            kitewing_search::count(&other, 2).count() == 1
        }
    };
    grid::Layout::ALL.iter().copied().skip(1).find(has_one)
}

impl fmt::Display for Defect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl From<Defect> for Error {
    fn from(defect: Defect) -> Self {
        match defect.solutions {
            Some(_) => Self::new(ErrorKind::MultipleSolutions, defect),
            None => Self::new(ErrorKind::NoSolution, defect),
        }
    }
}
