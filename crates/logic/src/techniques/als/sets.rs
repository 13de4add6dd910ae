//! Naming and drawing the sets of a pattern.

use crate::index::Als;
use crate::techniques::prelude::*;
use crate::words::joined;

/// Cells of one house that a pattern treats as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Set {
    pub cells: CellSet,
    pub digits: DigitSet,
    pub house: House,
}

impl From<&Als> for Set {
    fn from(als: &Als) -> Self {
        Self { cells: als.cells, digits: als.digits, house: als.house }
    }
}

impl Set {
    pub fn node(&self, position: &Position, digit: Digit) -> Node {
        Node::new(digit, self.cells & position.places(digit))
    }

    pub fn price(&self, position: &Position) -> Price {
        Price::of_cells(position, self.cells).bundle(self.cells)
    }
}

/// The different sets of a pattern, called A, B, C and so on.
pub(super) struct Names(Vec<Set>);

impl Names {
    pub fn new(sets: impl IntoIterator<Item = Set>) -> Self {
        let mut distinct = Vec::new();
        for set in sets {
            if !distinct.contains(&set) {
                distinct.push(set);
            }
        }
        Self(distinct)
    }

    fn index(&self, set: &Set) -> usize {
        self.0.iter().position(|known| known == set).unwrap_or(0)
    }

    pub fn marking(&self, set: &Set) -> Marking {
        Marking::set((self.index(set) + 1) as u8)
    }

    pub fn of(&self, set: &Set) -> String {
        let index = self.index(set);
        let letter = char::from(b'A' + (index % 26) as u8);
        if index < 26 { letter.into() } else { format!("{letter}{}", index / 26) }
    }

    pub fn cells(&self) -> CellSet {
        self.0.iter().map(|set| set.cells).collect()
    }

    /// "A is r1c1, with 1 and 2. B is …"
    pub fn listed(&self) -> String {
        let entry = |set: &Set| {
            let house = if set.cells.len() > 1 {
                format!(" in {}", set.house.name())
            } else {
                String::new()
            };
            format!("{} is {}{house}, with {}.", self.of(set), and(set.cells), and(set.digits))
        };
        joined(self.0.iter().map(entry), " ")
    }

    /// The list, after a word on what almost locked sets are.
    pub fn introduced(&self) -> String {
        format!(
            "Each of these sets has one more digit than cells, so if it lacks one digit it holds all the others. {}",
            self.listed()
        )
    }

    pub fn look(&self) -> String {
        let houses = crate::words::houses(self.0.iter().map(|set| set.house).collect());
        format!("Look for almost locked sets in {houses}.")
    }

    /// Each set in its own role. A cell that two sets share has both names.
    pub fn view(&self, position: &Position) -> View {
        let mut view = View::default();
        for set in &self.0 {
            let candidates = CandidateSet::product(set.digits, set.cells) & *position.marks();
            view = view
                .cells(set.cells, self.marking(set))
                .candidates(candidates, self.marking(set))
                .called(self.marking(set), format_args!("set {}", self.of(set)));
        }
        self.cells().iter().fold(view, |view, cell| {
            let holders = self.0.iter().filter(|set| set.cells.contains(cell));
            view.label(
                cell,
                holders.flat_map(|set| self.of(set).chars().next()).take(2).collect::<String>(),
            )
        })
    }
}
