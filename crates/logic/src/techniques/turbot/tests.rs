use crate::techniques::prelude::*;
use crate::testing::{confined, eliminations, marks, notations, samples, steps, wording};

fn fives(houses: &[(&str, &str)]) -> Position {
    confined(marks(&[]), houses)
}

/// Straight from the definition of a kite and its extensions, cell by cell.
fn naive_kites(position: &Position) -> CandidateSet {
    let layout = position.rules();
    let mut found = CandidateSet::EMPTY;
    for (digit, crossing) in
        Digit::all().flat_map(|digit| Cell::all().map(move |cell| (digit, cell)))
    {
        let places = position.places(digit);
        let outer_end = |line: House| {
            let (inside, outside): (Vec<Cell>, Vec<Cell>) =
                (places & position.rules().cells(line)).iter().partition(|cell| {
                    position.rules().block(*cell) == position.rules().block(crossing)
                });
            (!inside.is_empty() && outside.len() == 1).then(|| outside[0])
        };
        let (false, Some(a), Some(b)) =
            (places.contains(crossing), outer_end(crossing.row()), outer_end(crossing.column()))
        else {
            continue;
        };
        let mut either = vec![(a, b)];
        for (e, f) in layout
            .houses()
            .iter()
            .filter_map(|house| (places & position.rules().cells(house)).pair())
            .flat_map(|(e, f)| [(e, f), (f, e)])
        {
            either.extend(
                [(a, b), (b, a)]
                    .into_iter()
                    .filter(|&(end, _)| layout.sees(e, end))
                    .map(|(_, other)| (other, f)),
            );
        }
        found[digit] |= places.filter(|cell| {
            either.iter().any(|&(a, b)| layout.sees(cell, a) && layout.sees(cell, b))
        });
    }
    found
}

#[test]
fn kites_match_their_definition() {
    for position in samples() {
        assert_eq!(eliminations("two-string-kite", position), naive_kites(position));
    }
}

#[test]
fn skyscrapers_and_plain_kites_are_turbot_fishes() {
    for position in samples() {
        let kites = steps("two-string-kite", position)
            .into_iter()
            .filter(|step| step.variant == Some("plain"));
        let named = eliminations("skyscraper", position)
            | kites.map(|step| step.conclusions.eliminated).collect();
        assert!(named.is_subset(&eliminations("turbot-fish", position)));
    }
}

#[test]
fn a_plain_kite() {
    let [step] = &steps("two-string-kite", &fives(&[("5c1", "r37c1"), ("5r1", "r1c37")]))[..]
    else {
        panic!()
    };
    assert_eq!(step.variant, Some("plain"));
    insta::assert_snapshot!(wording(step), @r"
    (5): r7c1 = r3c1 - r1c3 = r1c7 => r7c7<>5
    Look at the 5s in row 1 and column 1.
    Column 1 has 5 only in r3c1 and r7c1, and row 1 has 5 only in r1c3 and r1c7. These two strings are tied together in box 1, at r1c3 and r3c1. Their outer ends are A, r7c1, and B, r1c7. Box 1 holds only one 5, so it can serve column 1 or row 1, but not both. The other has its 5 at its outer end. Either A or B is 5, and a cell that sees both cannot be. So 5 goes from r7c7.
    ");
}

#[test]
fn a_grouped_kite() {
    let [step] = &steps("two-string-kite", &fives(&[("5c1", "r237c1"), ("5r1", "r1c237")]))[..]
    else {
        panic!()
    };
    assert_eq!(
        (step.variant, &*step.notation),
        (Some("grouped"), "(5): r7c1 = r23c1 - r1c23 = r1c7 => r7c7<>5")
    );
}

#[test]
fn a_dual_kite_is_one_step() {
    let position = fives(&[("5c1", "r37c1"), ("5r1", "r1c37"), ("5r3", "r3c15"), ("5c3", "r15c3")]);
    let found: Vec<_> = steps("two-string-kite", &position)
        .into_iter()
        .filter(|step| step.variant != Some("extended"))
        .collect();
    let [step] = &found[..] else { panic!() };
    assert_eq!(step.variant, Some("dual"));
    insta::assert_snapshot!(wording(step), @r"
    (5): r5c3 = r1c3 - r3c1 = r3c5; r7c1 = r3c1 - r1c3 = r1c7 => r5c5,r7c7<>5
    Look at the 5s in row 3 and column 3.
    Column 3 has 5 only in r1c3 and r5c3, and row 3 has 5 only in r3c1 and r3c5. These two strings are tied together in box 1, at r1c3 and r3c1. Their outer ends are A, r5c3, and B, r3c5. It works the other way round too: column 1 has 5 only in r3c1 and r7c1, and row 1 has 5 only in r1c3 and r1c7. Box 1 holds only one 5, so it can serve column 3 or row 3, but not both. The other has its 5 at its outer end. Either A or B is 5, and a cell that sees both cannot be. In the same way, 5 is in r7c1 or in r1c7, and not in a cell that sees both. So 5 goes from r5c5 and r7c7.
    ");
}

#[test]
fn an_extended_kite_follows_the_plain_one() {
    let found =
        steps("two-string-kite", &fives(&[("5c1", "r37c1"), ("5r1", "r1c37"), ("5r5", "r5c57")]));
    assert_eq!(
        found.iter().map(|step| step.variant.unwrap()).collect::<Vec<_>>(),
        ["plain", "extended"]
    );
    insta::assert_snapshot!(wording(&found[1]), @r"
    (5): r7c1 = r3c1 - r1c3 = r1c7 - r5c7 = r5c5 => r7c57<>5
    Look at the 5s in row 1 and column 1.
    Column 1 has 5 only in r3c1 and r7c1, and row 1 has 5 only in r1c3 and r1c7. These two strings are tied together in box 1, at r1c3 and r3c1. Their outer ends are A, r7c1, and B, r1c7. A further pair extends it: row 5 has 5 only in E, r5c7, which sees B, and F, r5c5. Box 1 holds only one 5, so it can serve column 1 or row 1, but not both. The other has its 5 at its outer end. Either A or B is 5, and a cell that sees both cannot be. If B is 5, E is not, and F is. So A or F is 5 as well, and a cell that sees those two cannot be. So 5 goes from r7c5 and r7c7.
    ");
}

#[test]
fn the_two_look_alikes_are_no_kites() {
    let string_inside_the_box = fives(&[("5c1", "r23c1"), ("5r1", "r1c37")]);
    let strings_share_their_crossing = fives(&[("5c1", "r17c1"), ("5r1", "r1c17")]);
    assert!(steps("two-string-kite", &string_inside_the_box).is_empty());
    assert!(steps("two-string-kite", &strings_share_their_crossing).is_empty());
}

#[test]
fn a_skyscraper_is_not_an_x_wing() {
    let [step] = &steps("skyscraper", &fives(&[("5c1", "r19c1"), ("5c5", "r29c5")]))[..] else {
        panic!()
    };
    insta::assert_snapshot!(wording(step), @r"
    (5): r1c1 = r9c1 - r9c5 = r2c5 => r1c46,r2c23<>5
    Look at the 5s in columns 1 and 5.
    Column 1 has 5 only in r1c1 and r9c1, and column 5 has 5 only in r2c5 and r9c5. The two towers stand on row 9, at r9c1 and r9c5. Their tops are A, r1c1, and B, r2c5. Row 9 holds only one 5, so it can serve column 1 or column 5, but not both. The other has its 5 at its outer end. Either A or B is 5, and a cell that sees both cannot be. So 5 goes from r1c4, r1c6, r2c2 and r2c3.
    ");
    assert!(steps("skyscraper", &fives(&[("5c1", "r19c1"), ("5c5", "r19c5")])).is_empty());
}

#[test]
fn an_empty_rectangle_turns_the_corner() {
    let [step] =
        &steps("empty-rectangle", &fives(&[("5b1", "r1c123,r23c1"), ("5c7", "r15c7")]))[..]
    else {
        panic!()
    };
    insta::assert_snapshot!(wording(step), @r"
    (5): r23c1 = r1c123 - r1c7 = r5c7 => r5c1<>5
    Look at the 5s in column 7 and box 1.
    In box 1, 5 is either on row 1 or in A, r2c1 or r3c1. Column 7 has 5 only in r1c7, which is on row 1 too, and in B, r5c7. Row 1 holds only one 5, so it can serve box 1 or column 7, but not both. The other has its 5 at its outer end. Either A or B is 5, and a cell that sees both cannot be. So 5 goes from r5c1.
    ");
    assert!(
        steps("empty-rectangle", &fives(&[("5b1", "r1c123,r2c12"), ("5c7", "r15c7")])).is_empty()
    );
}

#[test]
fn a_dual_empty_rectangle_removes_both_near_ends() {
    let position = fives(&[("5b1", "r1c23,r23c1"), ("5c7", "r15c7"), ("5r5", "r5c17")]);
    assert!(notations("empty-rectangle", &position)[0].ends_with("=> r1c7,r5c1<>5"));
}
