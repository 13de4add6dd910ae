//! Simple colors and multi-colors: the clusters of one digit.

use arrayvec::ArrayVec;

use super::cluster::{Cluster, house_links, seen_from};
use super::pattern::{Coloring, Rule, Scope};
use crate::techniques::prelude::*;

/// A cluster of one digit, with the places that each color sees.
struct Lookout {
    cluster: Cluster,
    cells: [CellSet; 2],
    sees: [CellSet; 2],
}

fn lookouts(cx: &Context<'_>, digit: Digit) -> impl Iterator<Item = Lookout> {
    Cluster::all(house_links(cx, digit)).map(move |cluster| {
        let cells = cluster.colors.map(|color| color[digit]);
        let sees = cells.map(|cells| seen_from(cx.rules, cells) & cx.position.places(digit));
        Lookout { cluster, cells, sees }
    })
}

fn promising_digits(cx: &Context<'_>, sink: &Sink<'_>) -> DigitSet {
    sink.changed_digits().filter(|digit| !cx.unplaceable(digit).is_empty())
}

fn report(
    cx: &Context<'_>,
    sink: &mut Sink<'_>,
    (digit, victims): (Digit, CellSet),
    cluster: impl FnOnce() -> (Cluster, Rule),
) -> Flow {
    if victims.is_empty() {
        return Continue(());
    }
    let (cluster, rule) = cluster();
    let conclusions = Conclusions::eliminate_digit(digit, victims);
    sink.report(conclusions, Coloring::new(cx, Scope::Digit(digit), cluster, rule, conclusions))
}

pub(super) fn simple_colors(cx: &Context<'_>, sink: &mut Sink<'_>) -> Flow {
    for digit in promising_digits(cx, sink) {
        for Lookout { cluster, cells, sees } in lookouts(cx, digit) {
            if let Some(color) = (0..2).find(|&color| sees[color].intersects(cells[color])) {
                report(cx, sink, (digit, cells[color]), || {
                    (cluster.led_by(color), Rule::TwiceInHouse)
                })?;
            }
            let trapped = (sees[0] & sees[1]) - cells[0] - cells[1];
            report(cx, sink, (digit, trapped), || (cluster, Rule::BothElsewhere))?;
        }
    }
    Continue(())
}

pub(super) fn multi_colors(cx: &Context<'_>, sink: &mut Sink<'_>) -> Flow {
    for digit in promising_digits(cx, sink) {
        let all: ArrayVec<Lookout, { House::COUNT }> = lookouts(cx, digit).collect();
        for (index, one) in all.iter().enumerate() {
            for other in &all[index + 1..] {
                wraps(cx, sink, digit, one, other)?;
                wraps(cx, sink, digit, other, one)?;
                traps(cx, sink, digit, one, other)?;
            }
        }
    }
    Continue(())
}

/// A color that sees both colors of another cluster is false.
fn wraps(
    cx: &Context<'_>,
    sink: &mut Sink<'_>,
    digit: Digit,
    one: &Lookout,
    other: &Lookout,
) -> Flow {
    for color in 0..2 {
        if other.cells.iter().all(|&cells| one.sees[color].intersects(cells)) {
            report(cx, sink, (digit, one.cells[color]), || {
                (one.cluster.led_by(color), Rule::SeesBothOf(Box::new(other.cluster)))
            })?;
        }
    }
    Continue(())
}

/// Where two colors touch, one of their opposites is true.
fn traps(
    cx: &Context<'_>,
    sink: &mut Sink<'_>,
    digit: Digit,
    one: &Lookout,
    other: &Lookout,
) -> Flow {
    for (a, b) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        if one.sees[a].intersects(other.cells[b]) {
            report(cx, sink, (digit, one.sees[1 - a] & other.sees[1 - b]), || {
                (one.cluster.led_by(a), Rule::Touches(Box::new(other.cluster.led_by(b))))
            })?;
        }
    }
    Continue(())
}

#[cfg(test)]
mod tests {
    use kitewing_grid::Layout;

    use super::*;
    use crate::testing::{confined, eliminations, marks, marks_in, samples, steps, wording};

    /// The cells an even and an odd number of conjugate pairs away from a cell.
    fn colors_from(position: &Position, digit: Digit, start: Cell) -> [CellSet; 2] {
        let mut colors = [CellSet::of(start), CellSet::EMPTY];
        for round in 0..40 {
            for house in position.rules().houses() {
                let places = position.places_in(digit, house);
                if places.len() == 2 && places.intersects(colors[round % 2]) {
                    colors[1 - round % 2] |= places - colors[round % 2];
                }
            }
        }
        colors
    }

    fn naive(position: &Position, multi: bool) -> CandidateSet {
        let layout = position.rules();
        let touch = |a: CellSet, b: CellSet| a.iter().any(|cell| layout.peers(cell).intersects(b));
        CandidateSet::from_fn(|digit| {
            let places = position.places(digit);
            let seeing =
                |a, b| places.filter(|cell| touch(cell.into(), a) && touch(cell.into(), b));
            let mut clusters: Vec<_> =
                places.iter().map(|cell| colors_from(position, digit, cell)).collect();
            clusters.retain(|[_, odd]| !odd.is_empty());
            let mut found = CellSet::EMPTY;
            for &[a, not_a] in &clusters {
                if !multi {
                    found |= if touch(a, a) { a } else { seeing(a, not_a) - a - not_a };
                }
                for &[b, not_b] in &clusters {
                    if multi && !(a | not_a).intersects(b) && touch(a, b) {
                        found |= seeing(not_a, not_b);
                        found |= if touch(a, not_b) { a } else { CellSet::EMPTY };
                    }
                }
            }
            found
        })
    }

    #[test]
    fn colors_match_their_definition() {
        for position in samples() {
            assert_eq!(eliminations("simple-colors", position), naive(position, false));
            assert_eq!(eliminations("multi-colors", position), naive(position, true));
        }
    }

    const PATH: [(&str, &str); 3] = [("5r1", "r1c15"), ("5c5", "r15c5"), ("5b5", "r5c5,r6c6")];

    #[test]
    fn a_trap_leaves_out_the_links_that_it_does_not_need() {
        let position = confined(confined(marks(&[]), &PATH), &[("5c6", "r69c6")]);
        let [step] = &steps("simple-colors", &position)[..] else { panic!() };
        insta::assert_snapshot!(wording(step), @r"
        A: (5)r1c1,r5c5; B: (5)r1c5,r6c6 => r6c1<>5
        Color the conjugate pairs of 5.
        Where a house has just two places for 5, give them opposite colors. Color A has r1c1 and r5c5. Color B has r1c5 and r6c6. Either every A is 5 and no B is, or the other way round. A candidate that sees both colors of its digit is false either way: r6c1 sees r1c1 (A) and r6c6 (B). So 5 goes from r6c1.
        ");
        assert_eq!(step.proof.truths.len(), 2);
    }

    #[test]
    fn a_wrap_removes_a_whole_color() {
        let links = [("5r1", "r1c15"), ("5c5", "r15c5"), ("5r5", "r5c25"), ("5c2", "r25c2")];
        let found = steps("simple-colors", &confined(marks(&[]), &links));
        insta::assert_snapshot!(wording(&found[0]), @r"
        A: (5)r1c1,r2c2,r5c5; B: (5)r1c5,r5c2 => r1c1,r2c2,r5c5<>5
        Color the conjugate pairs of 5.
        Where a house has just two places for 5, give them opposite colors. Color A has r1c1, r2c2 and r5c5. Color B has r1c5 and r5c2. Either every A is 5 and no B is, or the other way round. A would put 5 in both r1c1 and r2c2, twice in box 1, so A is false. So 5 goes from r1c1, r2c2 and r5c5.
        ");
    }

    #[test]
    fn two_links_trap_nothing() {
        assert!(steps("simple-colors", &confined(marks(&[]), &PATH[..2])).is_empty());
    }

    #[test]
    fn a_diagonal_carries_a_color() {
        let links = [("5r1", "r1c16"), ("5d1", "r1c1,r5c5"), ("5c5", "r58c5")];
        let position = confined(marks_in(Layout::X, &[]), &links);
        let on_diagonal = |truth: &Truth| truth.to_string() == "5d1";
        assert!(steps("simple-colors", &position)[0].proof.truths.iter().any(on_diagonal));
    }

    #[test]
    fn clusters_that_touch_trap_and_wrap() {
        let touching = confined(marks(&[]), &[("5r1", "r1c15"), ("5r5", "r5c16")]);
        let [trap] = &steps("multi-colors", &touching)[..] else { panic!() };
        insta::assert_snapshot!(wording(trap), @r"
        A: (5)r1c1; B: (5)r1c5; C: (5)r5c1; D: (5)r5c6 => r23c6,r46c5<>5
        Color the conjugate pairs of 5.
        Where a house has just two places for 5, give them opposite colors. That makes two clusters: A against B, and C against D. Color A has r1c1. Color B has r1c5. Color C has r5c1. Color D has r5c6. In each cluster, just one color holds 5. As r1c1 (A) sees r5c1 (C), A and C are not both true, so B or D is. A place that sees both B and D is false: r2c6, r3c6, r4c5 and r6c5 see r1c5 (B) and r5c6 (D). So 5 goes from r2c6, r3c6, r4c5 and r6c5.
        ");
        let links = [("5r1", "r1c15"), ("5r2", "r2c28"), ("5c8", "r25c8"), ("5r5", "r5c18")];
        let twice = confined(marks(&[]), &links);
        let found = steps("multi-colors", &twice);
        insta::assert_snapshot!(wording(&found[0]), @r"
        A: (5)r1c1; C: (5)r2c2,r5c8; D: (5)r2c8,r5c1 => r1c1<>5
        Color the conjugate pairs of 5.
        Where a house has just two places for 5, give them opposite colors. That makes two clusters: A against B, and C against D. Color A has r1c1. Color C has r2c2 and r5c8. Color D has r2c8 and r5c1. In each cluster, just one color holds 5. Now r1c1 (A) sees r2c2 (C) and r1c1 (A) sees r5c1 (D). Either C or D is true, so A is false. So 5 goes from r1c1.
        ");
    }
}
