//! Pattern overlay: every way to complete one digit, laid over each other.

use kitewing_grid::Rules;

use crate::techniques::prelude::*;
use crate::view::Move;
use crate::words::{agreeing, joined, number};

pub(crate) const PATTERN_OVERLAY: Technique =
    Technique::new("pattern-overlay", "Pattern Overlay", Family::Exotic, Level::Master, find)
        .summary("A digit goes from the cells that no way of completing that digit uses.")
        .aliases(&["templates", "template", "POM", "pattern overlay method"])
        .traits(&[Sprawling, KnownBy(&[])]);

/// With more arrangements than this, the explanation counts them and does not list them.
const MOST_LISTED: usize = 12;

fn find(cx: &Context<'_>, sink: &mut Sink<'_>) -> Flow {
    for digit in sink.changed_digits() {
        let unused = cx.unplaceable(digit);
        // A digit that cannot be completed at all has no patterns to overlay.
        if unused != cx.position.places(digit) {
            sink.report(Conclusions::eliminate_digit(digit, unused), Overlay(digit))?;
        }
    }
    Continue(())
}

#[derive(Debug)]
struct Overlay(Digit);

impl Overlay {
    /// The houses that still need the digit.
    fn houses(&self, position: &Position) -> HouseSet {
        position.rules().houses().filter(|house| !position.places_in(self.0, house).is_empty())
    }
}

/// Every way to put one of the free places into each house.
fn arrangements(rules: &Rules, free: CellSet, houses: HouseSet) -> Vec<CellSet> {
    let Some(house) = houses.first() else { return vec![CellSet::EMPTY] };
    let with = |cell| {
        let free = free.without(cell) - rules.peers(cell);
        let rests = arrangements(rules, free, houses - rules.houses_of(cell));
        rests.into_iter().map(move |rest| rest.with(cell))
    };
    (free & rules.cells(house)).iter().flat_map(with).collect()
}

impl Pattern for Overlay {
    fn argument(&self, position: &Position) -> Argument {
        Argument::from_truths(self.houses(position).iter().map(|house| Truth::House(self.0, house)))
    }

    fn describe(&self, position: &Position, conclusions: &Conclusions) -> Description {
        let (digit, places) = (self.0, position.places(self.0));
        let all = arrangements(position.rules(), places, self.houses(position));
        let (count, unused) = (all.len(), conclusions.eliminated[digit]);
        let mut view = View::default()
            .candidates(Node::new(digit, places), Role::Pattern)
            .called(Role::Pattern, "place");
        if count <= MOST_LISTED {
            view.walk.extend(all.iter().enumerate().map(|(branch, &cells)| Move {
                text: format!("Pattern {}: {}.", branch + 1, joined(cells, ", ")),
                branch,
                on: public::candidates(Node::new(digit, cells).candidates().iter()),
                ..Move::default()
            }));
        }
        Description {
            notation: format!("({digit}): {count} {}", agreeing(count, "pattern", "patterns")),
            look: format!("Look at all the ways to place the remaining {digit}s."),
            pattern: format!(
                "The remaining {digit}s can be placed, one in each house that lacks it, in just {} {}.",
                number(count),
                agreeing(count, "way", "ways")
            ),
            details: view.walk.iter().map(|pattern| pattern.text.clone()).collect(),
            reason: format!(
                "The solution must follow such a pattern, and none uses {}: any {digit} there leaves some house with no place for its own.",
                or(unused)
            ),
            view,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{confined, eliminations, marks, samples, steps, wording};

    #[test]
    fn exactly_the_places_in_no_pattern_go() {
        for position in samples().iter().step_by(2) {
            let (rules, possible) = (position.rules(), position.possible());
            let used = CandidateSet::from_fn(|digit| {
                arrangements(rules, possible[digit], rules.houses()).into_iter().collect()
            });
            assert_eq!(eliminations("pattern-overlay", position), *position.marks() - used);
        }
    }

    #[test]
    fn an_empty_grid_has_every_pattern_and_no_step() {
        let rules = Rules::CLASSIC;
        assert_eq!(arrangements(rules, CellSet::ALL, rules.houses()).len(), 46_656);
        assert!(steps("pattern-overlay", &marks(&[])).is_empty());
    }

    #[test]
    fn a_few_patterns_are_listed() {
        let rows = [
            ("5r1", "r1c14"),
            ("5r2", "r2c247"),
            ("5r3", "r3c7"),
            ("5r4", "r4c15"),
            ("5r5", "r5c25"),
        ];
        let more = [("5r6", "r6c8"), ("5r7", "r7c36"), ("5r8", "r8c36"), ("5r9", "r9c9")];
        let position = confined(confined(marks(&[]), &rows), &more);
        let [step] = &steps("pattern-overlay", &position)[..] else { panic!() };
        insta::assert_snapshot!(wording(step), @r"
        (5): 4 patterns => r2c7<>5
        Look at all the ways to place the remaining 5s.
        The remaining 5s can be placed, one in each house that lacks it, in just four ways.
          Pattern 1: r1c1, r2c4, r3c7, r4c5, r5c2, r6c8, r7c3, r8c6, r9c9.
          Pattern 2: r1c1, r2c4, r3c7, r4c5, r5c2, r6c8, r7c6, r8c3, r9c9.
          Pattern 3: r1c4, r2c2, r3c7, r4c1, r5c5, r6c8, r7c3, r8c6, r9c9.
          Pattern 4: r1c4, r2c2, r3c7, r4c1, r5c5, r6c8, r7c6, r8c3, r9c9.
        The solution must follow such a pattern, and none uses r2c7: any 5 there leaves some house with no place for its own. So 5 goes from r2c7.
        ");
    }
}
