//! Eureka notation, as forums write it: `(4)r1c4 = r1c6 - r5c6 = (4-1)r5c5 = r4c4`.

use std::fmt::Write;

use super::link::{Reason, Strong};
use crate::techniques::prelude::*;
use crate::words::joined;

/// What one pair of brackets says, and its cells.
struct Term {
    /// The link from the term before.
    link: String,
    digits: String,
    cells: CellSet,
    /// The digit that a next term may take over without saying so.
    passes_on: Option<Digit>,
}

#[derive(Default)]
struct Line(Vec<Term>);

impl Line {
    fn node(&mut self, link: &str, Node { digit, cells }: Node) {
        match self.0.last_mut() {
            // Links within a cell go inside its brackets.
            Some(last) if last.cells == cells && cells.len() == 1 => {
                let _ = write!(last.digits, "{link}{digit}");
                last.passes_on = Some(digit);
            }
            _ => self.0.push(Term {
                link: link.to_owned(),
                digits: digit.to_string(),
                cells,
                passes_on: Some(digit),
            }),
        }
    }

    fn strong(&mut self, position: &Position, Strong { from, to, reason }: Strong) {
        if let Reason::Set(cells) = reason {
            let digits = set_digits(position.candidates_in(cells), from.digit, to.digit);
            return self.0.push(Term { link: "-".to_owned(), digits, cells, passes_on: None });
        }
        self.node("-", from);
        match reason {
            Reason::Rectangle(cells, digits) => self.node(&format!("=[UR({digits}){cells}]="), to),
            _ => self.node("=", to),
        }
    }

    fn finish(self) -> String {
        let (mut text, mut known) = (String::new(), String::new());
        for Term { link, digits, cells, passes_on } in self.0 {
            if !text.is_empty() {
                let _ = write!(text, " {link} ");
            }
            if digits != known {
                let _ = write!(text, "({digits})");
            }
            let _ = write!(text, "{cells}");
            known = joined(passes_on, "");
        }
        text
    }
}

/// Strong links joined by weak ones, after a node that is weakly linked to the first, if there is one.
pub(crate) fn chain(position: &Position, cause: Option<Node>, links: &[Strong]) -> String {
    let mut line = Line::default();
    cause.into_iter().for_each(|cause| line.node("", cause));
    links.iter().for_each(|&link| line.strong(position, link));
    line.finish()
}

/// The links of one digit in houses. The digit is left for the caller to name.
pub(crate) fn of_one_digit(links: &[Strong]) -> String {
    joined(links.iter().map(|link| format!("{} = {}", link.from.cells, link.to.cells)), " - ")
}

/// `(1=23)r1c14`: without `lost`, an almost locked set holds the rest, of which `passed` comes last.
pub(crate) fn set(position: &Position, cells: CellSet, lost: Digit, passed: Digit) -> String {
    format!("({}){cells}", set_digits(position.candidates_in(cells), lost, passed))
}

fn set_digits(digits: DigitSet, lost: Digit, passed: Digit) -> String {
    format!("{lost}={}{passed}", digits.without(lost).without(passed))
}

/// Statements of which one is true. Only two of them make a strong link.
pub(crate) fn one_of(statements: impl IntoIterator<Item = String>) -> String {
    let statements: Vec<String> = statements.into_iter().collect();
    statements.join(if statements.len() == 2 { " = " } else { " || " })
}
