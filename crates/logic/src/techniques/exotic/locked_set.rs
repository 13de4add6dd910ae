//! Locked sets that spread over several houses: the argument of SK loops and of MSLS.

use crate::techniques::prelude::*;

/// Cells, and as many *links*: a link is a digit in a house, and can fill only one of the cells.
/// Every candidate of the cells lies in a link, so every link is used up.
#[derive(Clone, Copy, Debug)]
pub(super) struct LockedSet {
    pub rules: &'static Rules,
    pub cells: CellSet,
    /// By digit, the houses that link it.
    pub links: [HouseSet; 9],
}

impl LockedSet {
    pub fn is_locked(&self) -> bool {
        self.links.iter().map(|houses| houses.len()).sum::<usize>() == self.cells.len()
    }

    /// A linked digit goes from the rest of its house, and from a cell where it would use two links.
    pub fn victims(&self, digit: Digit) -> CellSet {
        let (mut used, mut victims) = (!self.cells, CellSet::EMPTY);
        for house in self.links[digit.index()] {
            victims |= used & self.rules.cells(house);
            used |= self.rules.cells(house);
        }
        victims
    }

    pub fn conclusions(&self) -> Conclusions {
        Conclusions::eliminate(CandidateSet::from_fn(|digit| self.victims(digit)))
    }

    pub fn digits_in(&self, house: House) -> DigitSet {
        DigitSet::ALL.filter(|digit| self.links[digit.index()].contains(house))
    }

    pub fn houses(&self) -> HouseSet {
        self.links.into_iter().collect()
    }

    pub fn argument(&self) -> Argument {
        let links_of = |digit: Digit| {
            self.links[digit.index()].iter().map(move |house| Truth::House(digit, house))
        };
        Argument::counting(self.cells.iter().map(Truth::Cell), Digit::all().flat_map(links_of))
    }

    /// "row 2 can give them 3 and 8", as a line of working.
    pub fn supply(&self, house: House) -> String {
        let (name, cells) =
            (crate::words::capitalized(house.name()), self.cells & self.rules.cells(house));
        let digits = self.digits_in(house);
        format!(
            "{name} can fill {} of {cells}, with {}.",
            crate::words::number(digits.len()),
            and(digits)
        )
    }

    pub fn reason(&self, conclusions: &Conclusions) -> String {
        let count = self.cells.len();
        let twice = if conclusions.eliminated.cells().intersects(self.cells) {
            " Nor can one cell take a digit that two of the houses count on."
        } else {
            ""
        };
        format!(
            "That takes in every candidate, and makes just {count} digits for {count} cells. All are needed, so no house can have one of its listed digits anywhere else.{twice}"
        )
    }

    /// Candidates are told apart by the kind of house that links them.
    pub fn view(&self, position: &Position) -> View {
        let view = View::default().houses(self.houses(), Role::Cover).cells(self.cells, Role::Base);
        let view = view.called(Role::Cover, "house").called(Role::Base, "cell to fill");
        self.houses().iter().fold(view, |view, house| {
            let linked = CandidateSet::product(
                self.digits_in(house),
                self.cells & position.rules().cells(house),
            );
            let set = Marking::set(house.kind() as u8 + 1);
            view.candidates(linked & *position.marks(), set)
                .called(set, format_args!("from a {}", house.kind().name()))
        })
    }
}

/// At most `limit` houses that hold all the cells, and as few as can. Of equals, `favoured` ones win.
pub(super) fn fewest_houses(
    position: &Position,
    cells: CellSet,
    limit: usize,
    favoured: HouseSet,
) -> Option<HouseSet> {
    let Some(cell) = cells.first() else { return Some(HouseSet::EMPTY) };
    let choices = position.rules().houses_of(cell);
    let (mut best, mut limit) = (None, limit);
    for house in (choices & favoured).iter().chain(choices - favoured) {
        let Some(others) = limit.checked_sub(1) else { break };
        if let Some(rest) =
            fewest_houses(position, cells - position.rules().cells(house), others, favoured)
        {
            (best, limit) = (Some(rest.with(house)), rest.len());
        }
    }
    best
}
