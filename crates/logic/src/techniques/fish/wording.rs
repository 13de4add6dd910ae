//! Fish in words and as pictures.

use super::shape::{Fish, Kind};
use crate::techniques::prelude::*;
use crate::words::{agreeing, capitalized, houses, number};

impl Pattern for Fish {
    fn variant(&self) -> Option<&'static str> {
        Some(match self.kind() {
            Kind::Basic if self.fins.is_empty() => return None,
            Kind::Basic if self.is_sashimi() => "sashimi",
            Kind::Basic => "plain",
            _ if !self.cannibals().is_empty() => "cannibal",
            _ if !self.endo_fins.is_empty() => "endo-finned",
            _ if !self.fins.is_empty() => "finned",
            _ => "plain",
        })
    }

    fn argument(&self, _: &Position) -> Argument {
        self.argue()
    }

    fn price(&self, position: &Position) -> Price {
        Price::of_truths(position, self.base.iter().map(|house| Truth::House(self.digit, house)))
    }

    fn describe(&self, _: &Position, _: &Conclusions) -> Description {
        Description {
            notation: self.notation(),
            look: self.look(),
            pattern: self.pattern(),
            reason: self.reason(),
            view: self.view(),
            ..Description::default()
        }
    }
}

impl Fish {
    /// `(5): r15 / c27 fr1c3`: the digit, the base, the cover, then fins and endo-fins.
    pub(super) fn notation(&self) -> String {
        format!("({}): {} / {}", self.digit, short(self.base), self.cover_notation())
    }

    fn cover_notation(&self) -> String {
        let fins = [(" f", self.fins - self.endo_fins), (" ef", self.endo_fins)];
        let fins = fins.iter().filter(|(_, cells)| !cells.is_empty());
        fins.fold(short(self.cover), |text, (mark, cells)| format!("{text}{mark}{cells}"))
    }

    pub(super) fn look(&self) -> String {
        let sort = match self.base.first().map(House::kind) {
            Some(kind) if self.base.is_subset(kind.houses() & HouseSet::LINES) => kind.name(),
            _ => "house",
        };
        format!("Look at where {} can go in {} {sort}s.", self.digit, number(self.base.len()))
    }

    pub(super) fn pattern(&self) -> String {
        let (digit, base, cover) = (self.digit, houses(self.base), houses(self.cover));
        let mut text = match self.kind() {
            Kind::Basic => format!("In {base}, every place for {digit} lies in {cover}"),
            _ => format!(
                "The base houses are {base}, and the cover houses are {cover}. Every place for {digit} in the base lies in the cover"
            ),
        };
        let (outer, inner) = (self.fins - self.endo_fins, self.endo_fins);
        if !outer.is_empty() {
            text += &format!(", except for {}", the_fins(outer));
        }
        if !inner.is_empty() {
            let verb = agreeing(inner.len(), "is a fin, as it lies", "are fins, as each lies");
            text += &format!(". Also, {} {verb} in two base houses", and(inner));
        }
        text + "."
    }

    /// Why the base houses use up the cover houses, as the start of a sentence.
    pub(super) fn filling(&self) -> String {
        let (digit, count) = (self.digit, number(self.base.len()));
        let (base, cover) = match self.kind() {
            Kind::Basic => (houses(self.base), houses(self.cover)),
            _ => ("the base houses".to_owned(), "the cover houses".to_owned()),
        };
        let text = format!(
            "{base} need {count} {digit}s between them, and {cover} have room for just {count}"
        );
        match self.fins.len() {
            0 => capitalized(text),
            1 => format!("If the fin is not {digit}, then {text}"),
            _ => format!("If no fin is {digit}, then {text}"),
        }
    }

    pub(super) fn a_fin(&self) -> &'static str {
        agreeing(self.fins.len(), "the fin", "a fin")
    }

    fn reason(&self) -> String {
        let digit = self.digit;
        let mut text =
            format!("{}, which leaves no {digit} for their other cells.", self.filling());
        if !self.cannibals().is_empty() {
            let cells = or(self.cannibals());
            text += &format!(" Nor can {cells} be {digit}: it would use up two of them at once.");
        }
        if !self.fins.is_empty() {
            let (fin, all) = (self.a_fin(), agreeing(self.fins.len(), "it", "every fin"));
            text += &format!(" If {fin} is {digit}, then no cell that sees {all} can be.");
        }
        text
    }

    pub(super) fn view(&self) -> View {
        let view = match self.kind() {
            Kind::Basic => lines_called(self.base, self.cover),
            _ => View::default(),
        };
        view.houses(self.cover, Role::Cover)
            .houses(self.base, Role::Base)
            .candidates(Node::new(self.digit, self.body - self.fins), Role::Base)
            .cells(self.fins, Role::Fin)
            .label(self.fins, "F")
            .candidates(Node::new(self.digit, self.fins), Role::Fin)
    }
}

/// The words for a fish of lines name them, and never say base or cover.
fn lines_called(base: HouseSet, cover: HouseSet) -> View {
    View::default().called(Role::Base, houses(base)).called(Role::Cover, houses(cover))
}

/// Columns come first, or `r15c2` would pass for two cells.
fn short(houses: HouseSet) -> String {
    format!("{}{}", houses & HouseSet::COLUMNS, houses - HouseSet::COLUMNS)
}

fn the_fins(fins: CellSet) -> String {
    format!("the {} {}", agreeing(fins.len(), "fin", "fins"), and(fins))
}

/// Two finned fish on one base, which differ in one cover line.
#[derive(Debug)]
pub(super) struct Siamese(pub [Fish; 2]);

impl Pattern for Siamese {
    fn variant(&self) -> Option<&'static str> {
        Some("siamese")
    }

    fn argument(&self, _: &Position) -> Argument {
        let [first, second] = self.0.each_ref().map(Fish::argue);
        first.and(second)
    }

    fn describe(&self, _: &Position, _: &Conclusions) -> Description {
        let [first, second] = &self.0;
        let (digit, count) = (first.digit, number(first.base.len()));
        let fins = first.fins | second.fins;
        let removal = |fish: &Fish| {
            let fins = and(fish.fins);
            format!("the cells of {} that see {fins}", houses(fish.cover))
        };
        Description {
            notation: format!("{} | {}", first.notation(), second.cover_notation()),
            look: first.look(),
            pattern: format!(
                "{} In the same way, every place lies in {}, except for {}.",
                first.pattern(),
                houses(second.cover),
                the_fins(second.fins)
            ),
            reason: format!(
                "In each of these two fish, either a fin is {digit}, or the {count} {digit}s of {} fill the crossing lines. Outside {0}, that rules out {}, and {}.",
                houses(first.base),
                removal(first),
                removal(second)
            ),
            view: lines_called(first.base, first.cover | second.cover)
                .houses(first.cover | second.cover, Role::Cover)
                .houses(first.base, Role::Base)
                .candidates(Node::new(digit, first.body - fins), Role::Base)
                .cells(fins, Role::Fin)
                .label(fins, "F")
                .candidates(Node::new(digit, fins), Role::Fin),
            ..Description::default()
        }
    }
}
