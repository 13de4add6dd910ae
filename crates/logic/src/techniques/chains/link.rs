//! Strong links, and the words for a run of them.

use kitewing_grid::Rules;

use crate::argument::Deadly;
use crate::techniques::prelude::*;
use crate::view::Move;

/// Two nodes of which at least one is true. A chain reads it as "if not `from`, then `to`".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Strong {
    pub from: Node,
    pub to: Node,
    pub reason: Reason,
}

/// Why a link is strong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// The ends are the two candidates of a cell.
    Cell,
    /// The ends are all the places of a digit in this house.
    House(House),
    /// The ends are two digits of this almost locked set.
    Set(CellSet),
    /// The ends are all that saves these cells from a deadly pattern of these digits.
    Rectangle(CellSet, DigitSet),
}

impl Strong {
    /// The places of a digit in a house, in two parts.
    pub fn in_house(
        digit: Digit,
        house: House,
        from: impl Into<CellSet>,
        to: impl Into<CellSet>,
    ) -> Self {
        Self {
            from: Node::new(digit, from),
            to: Node::new(digit, to),
            reason: Reason::House(house),
        }
    }

    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }

    /// The cells that the link rests on.
    pub fn cells(self) -> CellSet {
        match self.reason {
            Reason::Cell | Reason::House(_) => self.from.cells | self.to.cells,
            Reason::Set(cells) | Reason::Rectangle(cells, _) => cells,
        }
    }

    pub fn argument(self) -> Argument {
        match self.reason {
            Reason::Cell | Reason::Set(_) => Argument::from_cells(self.cells()),
            Reason::House(house) => Argument::from_truths([Truth::House(self.from.digit, house)]),
            Reason::Rectangle(cells, digits) => Argument::from_cells(cells)
                .avoiding(Deadly::Pairs(cells.iter().map(|cell| (cell, digits)).collect())),
        }
    }

    pub fn price(self, position: &Position) -> Price {
        match self.reason {
            Reason::House(house) => {
                let price = Price::of_truths(position, [Truth::House(self.from.digit, house)]);
                price.bundle(self.from.cells).bundle(self.to.cells)
            }
            _ => Price::of_cells(position, self.cells()).bundle(self.cells()),
        }
    }

    /// What it adds to a price, as far as that can be told without the position.
    pub fn least_share(self) -> u32 {
        let bundles =
            |ends: &[CellSet]| ends.iter().fold(Price::default(), |sum, &it| sum.bundle(it));
        match self.reason {
            Reason::Cell => cost::TRUTH,
            Reason::House(_) => {
                let further = cost::FURTHER_CANDIDATE * (self.cells().len() as u32 - 2);
                cost::TRUTH + further + bundles(&[self.from.cells, self.to.cells]).share()
            }
            _ => cost::TRUTH * self.cells().len() as u32 + cost::BUNDLE,
        }
    }

    /// What follows once `from` is false.
    fn consequence(self, position: &Position) -> String {
        let Node { digit, cells } = self.to;
        match self.reason {
            Reason::Cell => format!("it is {digit}"),
            Reason::House(house) => format!("the {digit} of {} is in {}", house.name(), or(cells)),
            Reason::Set(set) => {
                let left = position.candidates_in(set).without(self.from.digit);
                format!("{} must hold all of {}, and {}", and(set), and(left), is_true(self.to))
            }
            Reason::Rectangle(corners, digits) => {
                format!(
                    "{}, as otherwise {} could swap their {}",
                    is_true(self.to),
                    and(corners),
                    and(digits)
                )
            }
        }
    }
}

/// "r1c1 is 5", or for a group "5 is in r1c1 or r1c2".
pub(crate) fn is_true(Node { digit, cells }: Node) -> String {
    cells
        .single()
        .map_or_else(|| format!("{digit} is in {}", or(cells)), |cell| format!("{cell} is {digit}"))
}

/// "r1c1 is not 5", or for a group "5 is not in r1c1 or r1c2".
pub(crate) fn is_false(Node { digit, cells }: Node) -> String {
    cells.single().map_or_else(
        || format!("{digit} is not in {}", or(cells)),
        |cell| format!("{cell} is not {digit}"),
    )
}

/// The candidates that are false if a node is true.
pub(crate) fn rivals(node: Node, rules: &Rules) -> CandidateSet {
    match node.cells.single() {
        Some(cell) => rules.conflicts(Candidate::new(cell, node.digit)),
        None => CandidateSet::of_digit(node.digit, rules.common_peers(node.cells)),
    }
}

/// ", by the white dot between r1c1 and r1c2," if a clue is why one node rules out another.
pub(crate) fn by_clue(rules: &Rules, on: Node, off: Node) -> String {
    let pairs =
        on.candidates().iter().flat_map(|on| off.candidates().iter().map(move |off| (on, off)));
    let clue = pairs.take_while(|_| rules.is_custom()).find_map(|(on, off)| rules.cause(on, off));
    clue.map_or(String::new(), |clue| format!(", by {},", clue.name()))
}

pub(crate) fn price(links: &[Strong], position: &Position) -> Price {
    links.iter().map(|link| link.price(position)).sum()
}

pub(crate) fn argument(links: &[Strong]) -> Argument {
    links.iter().map(|link| link.argument()).fold(Argument::default(), Argument::and)
}

/// Adds links to a view and its walk. The first follows from `cause`, or is supposed if there is none.
pub(crate) fn draw(
    mut view: View,
    position: &Position,
    branch: usize,
    mut cause: Option<Node>,
    links: &[Strong],
) -> View {
    for link in links {
        let first_line = view.links.len();
        let (lead, bridge) = if cause.is_some() { ("Then", ", so") } else { ("Suppose", ". Then") };
        let lead = format!(
            "{lead}{}",
            cause.map_or(String::new(), |it| by_clue(position.rules(), it, link.from))
        );
        if let Some(cause) = cause.replace(link.to) {
            view = view.weak(cause, link.from);
        }
        if let Reason::Set(cells) | Reason::Rectangle(cells, _) = link.reason {
            let number = view.cells.iter().filter_map(|mark| mark.set).max().unwrap_or(0) + 1;
            view = view.cells(cells, Marking::set(number));
            if matches!(link.reason, Reason::Rectangle(..)) {
                view = view.called(Marking::set(number), "rectangle");
            }
        }
        view = view
            .strong(link.from, link.to)
            .candidates(link.from, Role::Off)
            .candidates(link.to, Role::On);
        view.walk.push(Move {
            text: format!("{lead} {}{bridge} {}.", is_false(link.from), link.consequence(position)),
            branch,
            depth: 0,
            on: public::candidates(link.to.candidates().iter()),
            off: public::candidates(link.from.candidates().iter()),
            links: (first_line..view.links.len()).collect(),
        });
    }
    view
}
