//! The forms of a technique that have names of their own, and the titles of steps.

use kitewing_grid::{Position, Truth};

use crate::Finding;
use crate::words::capitalized;

/// Some of a technique's instances, such as the Sashimi X-Wings among the finned ones.
#[derive(Debug, PartialEq, Eq)]
pub struct Form {
    /// The name as people write it. It is accepted wherever an id is, and means just this form.
    pub name: &'static str,
    test: Test,
}

#[derive(Debug, PartialEq, Eq)]
enum Test {
    Variant(&'static str),
    Size(usize),
    Cells(usize),
    OneDigit,
}

impl Form {
    pub(crate) const fn of_variant(name: &'static str, variant: &'static str) -> Self {
        Self { name, test: Test::Variant(variant) }
    }

    pub(crate) const fn of_size(name: &'static str, size: usize) -> Self {
        Self { name, test: Test::Size(size) }
    }

    pub(crate) const fn of_cells(name: &'static str, cells: usize) -> Self {
        Self { name, test: Test::Cells(cells) }
    }

    pub(crate) const fn of_one_digit(name: &'static str) -> Self {
        Self { name, test: Test::OneDigit }
    }

    /// Whether a finding of the form's technique has this form.
    pub fn fits(&self, finding: &Finding, position: &Position) -> bool {
        match self.test {
            Test::Variant(variant) => finding.variant() == Some(variant),
            Test::Size(size) => finding.measures(position).size == size,
            Test::Cells(cells) => finding.measures(position).cells == cells,
            Test::OneDigit => {
                let truths = finding.pattern.argument(position).truths;
                let digit = |truth: &Truth| match *truth {
                    Truth::House(digit, _) => Some(digit),
                    Truth::Cell(_) => None,
                };
                truths
                    .iter()
                    .all(|truth| digit(truth).is_some_and(|it| Some(it) == digit(&truths[0])))
            }
        }
    }
}

/// The variants that go without saying.
const USUAL: [&str; 9] = [
    "plain",
    "open",
    "basic",
    "singly-linked",
    "singles",
    "two-deep",
    "guardians",
    "one-guardian",
    "two-candidate",
];

/// The variants that people put before the name.
const ADJECTIVES: [&str; 9] = [
    "grouped",
    "dual",
    "extended",
    "finned",
    "endo-finned",
    "cannibal",
    "doubly-linked",
    "triple",
    "quad",
];

/// The name of the first form that fits, or else of the technique, with what the variant adds to it.
pub(crate) fn title(finding: &Finding, position: &Position) -> String {
    let form = finding.technique.forms.iter().find(|form| form.fits(finding, position));
    let name = form.map_or(finding.technique.name, |form| form.name);
    let is_told = form.is_some_and(|form| matches!(form.test, Test::Variant(_)));
    match finding.variant().filter(|variant| !is_told && !USUAL.contains(variant)) {
        None => name.to_owned(),
        Some(variant) if ADJECTIVES.contains(&variant) => {
            format!("{} {name}", capitalized(variant))
        }
        Some(variant) => match variant.strip_prefix("type-") {
            Some(number) => format!("{name} Type {number}"),
            None => format!("{name} ({})", variant.replace('-', " ")),
        },
    }
}
