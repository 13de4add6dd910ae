use kitewing_grid::Layout;

use super::*;
use crate::testing::{confined, eliminations, marks, marks_in, notations, samples, steps, wording};

fn choices(houses: HouseSet, size: usize) -> Vec<HouseSet> {
    if size == 0 {
        return vec![HouseSet::EMPTY];
    }
    let starting_at = |first| {
        choices(houses.after(first), size - 1).into_iter().map(move |rest| rest.with(first))
    };
    houses.iter().flat_map(starting_at).collect()
}

/// Straight from the definition: every base against every cover, with fins or without. In a `proper`
/// fish, every base house has two places and every cover house has one of them.
fn naive(
    position: &Position,
    size: usize,
    (bases, covers): (HouseSet, HouseSet),
    finned: bool,
    proper: bool,
) -> CandidateSet {
    CandidateSet::from_fn(|digit| {
        let (layout, places) = (position.rules(), position.places(digit));
        let with = |least: usize, cells: CellSet, houses: HouseSet| {
            choices(
                houses.filter(|house| (cells & position.rules().cells(house)).len() >= least),
                size,
            )
        };
        let mut found = CellSet::EMPTY;
        for base in with(1 + usize::from(proper), places, bases) {
            let body = places & position.rules().cells_in(base);
            for cover in with(1, if proper { body } else { places }, covers - base) {
                let count = |houses: HouseSet, cell| (houses & layout.houses_of(cell)).len();
                let fins = body.filter(|cell| count(cover, cell) == 0 || count(base, cell) > 1);
                if fins.is_empty() != finned {
                    let seeing = places & layout.common_peers(fins);
                    found |= seeing.filter(|cell| count(cover, cell) > count(base, cell));
                }
            }
        }
        found
    })
}

fn only_step(id: &str, houses: &[(&str, &str)]) -> crate::Step {
    let mut found = steps(id, &confined(marks(&[]), houses));
    assert_eq!(found.len(), 1, "{:?}", found.iter().map(|step| &step.notation).collect::<Vec<_>>());
    found.remove(0)
}

#[test]
fn fish_of_lines_match_their_definition() {
    let mut seen = [0; 3];
    for position in samples().iter().step_by(4) {
        let of_lines = |size, finned, proper| -> CandidateSet {
            let sides = shape::ORIENTATIONS.into_iter();
            sides.map(|sides| naive(position, size, sides, finned, proper)).collect()
        };
        // A finned fish is left out where part of its base would do.
        let mut smaller = CandidateSet::EMPTY;
        for (size, id) in [(2, "x-wing"), (3, "swordfish"), (4, "jellyfish")] {
            smaller |= of_lines(size - 1, true, false) | of_lines(size - 1, false, false);
            assert_eq!(eliminations(id, position), of_lines(size, false, true));
            let found = eliminations(&format!("finned-{id}"), position);
            let expected = of_lines(size, true, true);
            assert!(found.is_subset(&expected) && expected.is_subset(&(found | smaller)), "{id}");
            seen[size - 2] += found.len();
        }
    }
    assert!(!seen.contains(&0));
}

#[test]
fn complex_fish_miss_nothing_that_three_houses_show() {
    for position in samples().iter().step_by(36) {
        let houses = position.rules().houses();
        let simpler = ["x-wing", "finned-x-wing", "swordfish", "finned-swordfish"];
        let ids = simpler.into_iter().chain(["franken-fish", "mutant-fish"]);
        let found: CandidateSet = ids.map(|id| eliminations(id, position)).collect();
        let of = |size, finned| naive(position, size, (houses, houses), finned, size > 1);
        let expected = of(2, false) | of(2, true) | of(3, true);
        assert_eq!(expected - of(1, false) - of(1, true) - found, CandidateSet::EMPTY);
    }
}

#[test]
fn an_x_wing_is_one_count() {
    let step = only_step("x-wing", &[("5r2", "r2c37"), ("5r6", "r6c37")]);
    insta::assert_snapshot!(wording(&step), @r"
    (5): r26 / c37 => r1345789c37<>5
    Look at where 5 can go in two rows.
    In rows 2 and 6, every place for 5 lies in columns 3 and 7. Rows 2 and 6 need two 5s between them, and columns 3 and 7 have room for just two, which leaves no 5 for their other cells. So 5 goes from r1c3, r1c7, r3c3, r3c7, r4c3, r4c7, r5c3, r5c7, r7c3, r7c7, r8c3, r8c7, r9c3 and r9c7.
    ");
    assert_eq!(step.proof.derivation.len(), 1);
}

#[test]
fn a_finned_x_wing_clears_only_the_box_of_its_fins() {
    let step = only_step("finned-x-wing", &[("5r2", "r2c37"), ("5r6", "r6c378")]);
    insta::assert_snapshot!(wording(&step), @r"
    (5): r26 / c37 fr6c8 => r45c7<>5
    Look at where 5 can go in two rows.
    In rows 2 and 6, every place for 5 lies in columns 3 and 7, except for the fin r6c8. If the fin is not 5, then rows 2 and 6 need two 5s between them, and columns 3 and 7 have room for just two, which leaves no 5 for their other cells. If the fin is 5, then no cell that sees it can be. So 5 goes from r4c7 and r5c7.
    ");
    assert_eq!((step.variant, step.proof.derivation.len()), (Some("plain"), 1));
}

#[test]
fn a_sashimi_fish_lacks_the_corner_by_its_fins() {
    let step = only_step("finned-x-wing", &[("5r2", "r2c37"), ("5r6", "r6c389")]);
    assert_eq!(step.notation, "(5): r26 / c37 fr6c89 => r45c7<>5");
    assert_eq!(step.variant, Some("sashimi"));
}

#[test]
fn siamese_fish_make_one_step() {
    let step = only_step("finned-x-wing", &[("5r2", "r2c37"), ("5r6", "r6c38")]);
    insta::assert_snapshot!(wording(&step), @r"
    (5): r26 / c38 fr2c7 | c37 fr6c8 => r13c8,r45c7<>5
    Look at where 5 can go in two rows.
    In rows 2 and 6, every place for 5 lies in columns 3 and 8, except for the fin r2c7. In the same way, every place lies in columns 3 and 7, except for the fin r6c8. In each of these two fish, either a fin is 5, or the two 5s of rows 2 and 6 fill the crossing lines. Outside rows 2 and 6, that rules out the cells of columns 3 and 8 that see r2c7, and the cells of columns 3 and 7 that see r6c8. So 5 goes from r1c8, r3c8, r4c7 and r5c7.
    ");
}

#[test]
fn fins_in_two_boxes_spoil_a_fish() {
    let position = confined(marks(&[]), &[("5r2", "r2c357"), ("5r6", "r6c378")]);
    assert!(steps("x-wing", &position).is_empty() && steps("finned-x-wing", &position).is_empty());
}

#[test]
fn a_victim_can_see_a_fin_along_a_diagonal() {
    let rows = [("5r2", "r2c17"), ("5r5", "r5c157")];
    assert!(steps("finned-x-wing", &confined(marks(&[]), &rows)).is_empty());
    assert_eq!(
        notations("finned-x-wing", &confined(marks_in(Layout::X, &[]), &rows)),
        ["(5): r25 / c17 fr5c5 => r19c1,r37c7<>5"]
    );
}

#[test]
fn a_franken_fish_takes_a_box_for_a_row() {
    let houses = [("5r1", "r1c15"), ("5r5", "r5c125"), ("5b7", "r789c12")];
    let found = steps("franken-fish", &confined(marks(&[]), &houses));
    let step = found.iter().find(|step| step.variant == Some("plain")).unwrap();
    insta::assert_snapshot!(wording(step), @r"
    (5): r15b7 / c125 => r2346c125,r789c5<>5
    Look at where 5 can go in three houses.
    The base houses are row 1, row 5 and box 7, and the cover houses are columns 1, 2 and 5. Every place for 5 in the base lies in the cover. The base houses need three 5s between them, and the cover houses have room for just three, which leaves no 5 for their other cells. So 5 goes from r2c1, r2c2, r2c5, r3c1, r3c2, r3c5, r4c1, r4c2, r4c5, r6c1, r6c2, r6c5, r7c5, r8c5 and r9c5.
    ");
}

#[test]
fn a_mutant_fish_mixes_rows_and_columns() {
    let position = confined(marks(&[]), &[("5r1", "r1c237"), ("5c1", "r237c1")]);
    assert_eq!(notations("mutant-fish", &position), ["(5): c1r1 / r7b1 fr1c7 => r7c7<>5"]);
    assert!(steps("mutant-fish", &confined(marks(&[]), &[("5r1", "r1c237")])).is_empty());
}

#[test]
fn an_endo_fin_is_explained() {
    let is_endo_finned = |step: &crate::Step| step.variant == Some("endo-finned");
    let step = samples()
        .iter()
        .flat_map(|position| steps("mutant-fish", position))
        .find(is_endo_finned)
        .unwrap();
    assert!(
        step.notation.contains(" efr") && step.explanation.pattern.contains("in two base houses")
    );
}

fn kraken(cells: &[(&str, &str)], variant: &str) -> Option<crate::Step> {
    let position = confined(marks(cells), &[("5r2", "r2c37"), ("5r6", "r6c357")]);
    steps("kraken-fish", &position).into_iter().find(|step| step.variant == Some(variant))
}

#[test]
fn a_kraken_fin_reaches_the_cover_by_a_chain() {
    let step = kraken(&[("r9c5", "58"), ("r9c1", "48"), ("r7c1", "45")], "type-1").unwrap();
    insta::assert_snapshot!(wording(&step), @r"
    (5): r26 / c37 fr6c5: (5)r6c5 - (5=8)r9c5 - (8=4)r9c1 - (4=5)r7c1 => r7c37,r89c3<>5
    Look at where 5 can go in two rows.
    In rows 2 and 6, every place for 5 lies in columns 3 and 7, except for the fin r6c5. A chain leads on from the fin.
      Suppose r6c5 is 5. Then r9c5 is not 5, so it is 8. Then r9c1 is not 8, so it is 4. Then r7c1 is not 4, so it is 5. Then r7c3 is not 5, r7c7 is not 5, r8c3 is not 5 and r9c3 is not 5.
    If the fin is not 5, then rows 2 and 6 need two 5s between them, and columns 3 and 7 have room for just two, so none is left for r7c3, r7c7, r8c3 or r9c3. If the fin is 5, its chain does the same. So 5 goes from r7c3, r7c7, r8c3 and r9c3.
    ");
    assert!(kraken(&[("r9c5", "58"), ("r9c1", "478"), ("r7c1", "45")], "type-1").is_none());
}

#[test]
fn a_kraken_of_type_2_removes_another_digit() {
    let step = kraken(&[("r9c5", "58"), ("r8c7", "58")], "type-2").unwrap();
    insta::assert_snapshot!(wording(&step), @r"
    (5): r26 / c35 fr26c7: (5)r2c7 - (5=8)r8c7 || (5)r6c5 - (5=8)r9c5 || (5)r6c7 - (5=8)r8c7 => r8c456,r9c789<>8
    Look at where 5 can go in two rows.
    In rows 2 and 6, every place for 5 lies in columns 3 and 5, except for the fins r2c7 and r6c7. A chain leads on from each fin, and from r6c5 in column 5.
      Suppose r2c7 is 5. Then r8c7 is not 5, so it is 8. Then r8c4 is not 8, r8c5 is not 8, r8c6 is not 8, r9c7 is not 8, r9c8 is not 8 and r9c9 is not 8.
      Suppose r6c5 is 5. Then r9c5 is not 5, so it is 8. Then r8c4 is not 8, r8c5 is not 8, r8c6 is not 8, r9c7 is not 8, r9c8 is not 8 and r9c9 is not 8.
      Suppose r6c7 is 5. Then r8c7 is not 5, so it is 8. Then r8c4 is not 8, r8c5 is not 8, r8c6 is not 8, r9c7 is not 8, r9c8 is not 8 and r9c9 is not 8.
    If no fin is 5, then rows 2 and 6 need two 5s between them, and columns 3 and 5 have room for just two, so column 5 has its 5 in r6c5. One of the chains must start, and they all end the same way. So 8 goes from r8c4, r8c5, r8c6, r9c7, r9c8 and r9c9.
    ");
}

#[test]
fn krakens_of_real_puzzles_are_proved() {
    let found = samples().iter().step_by(8).flat_map(|position| steps("kraken-fish", position));
    assert!(found.count() > 20);
}
