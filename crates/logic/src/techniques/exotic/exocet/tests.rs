use kitewing_grid::Layout;

use super::*;
use crate::testing::{eliminations, marks_in, samples, steps, wording};

/// Base r1c12, targets r2c4 and r3c7. Outside the band, columns 3, 4 and 7 have 1 only in rows 4 and
/// 7, 2 in rows 5 and 8, and 3 in rows 6 and 9. `gone` lists further candidates to take out.
fn diagram(layout: Layout, gone: &[(&str, &str)]) -> Position {
    let mut position = marks_in(layout, &[("r1c12", "123")]);
    let shape = [("r3c4,r2c7", "123"), ("r5689c347", "1"), ("r4679c347", "2"), ("r4578c347", "3")];
    for (cells, digits) in shape.iter().chain(gone) {
        position.eliminate_all(&set(cells, digits));
    }
    position
}

fn set(cells: &str, digits: &str) -> CandidateSet {
    CandidateSet::product(digits.parse().unwrap(), cells.parse().unwrap())
}

/// What goes besides the strangers in the targets.
fn extras(gone: &[(&str, &str)]) -> CandidateSet {
    eliminations("exocet", &diagram(Layout::Classic, gone)) - set("r2c4,r3c7", "456789")
}

#[test]
fn the_targets_keep_only_base_digits() {
    let [step] = &steps("exocet", &diagram(Layout::Classic, &[]))[..] else { panic!() };
    assert_eq!(step.variant, Some("plain"));
    insta::assert_snapshot!(wording(step), @r"
    (123)r1c12 / r2c4, r3c7 / c347 => r2c4,r3c7<>456789
    Look for two base cells in box 1, and follow their digits along boxes 1, 2 and 3.
    The base cells B, r1c1 and r1c2, hold two of 1, 2 and 3. The targets are T1, r2c4, and T2, r3c7. Follow the cross-lines, columns 3, 4 and 7, out of the band of boxes 1, 2 and 3.
      Every 1 there, placed or possible, is in rows 4 and 7.
      Every 2 there, placed or possible, is in rows 5 and 8.
      Every 3 there, placed or possible, is in rows 6 and 9.
    Each base digit is needed in all three cross-lines, and fits at most twice outside the band. Inside the band, the cross-lines' other cells see the base or cannot hold 1, 2 or 3. So whichever two digits fill the base also fill T1 and T2, and no other digit can. So 4, 5, 6, 7, 8 and 9 go from r2c4 and r3c7.
    ");
}

#[test]
fn an_exocet_can_lie_along_a_column() {
    let transpose =
        |candidate: Candidate| Candidate::new(candidate.cell.transposed(), candidate.digit);
    let position = diagram(Layout::Classic, &[]).mapped(transpose);
    assert_eq!(eliminations("exocet", &position), set("r4c2,r7c3", "456789"));
}

#[test]
fn a_third_cover_house_or_a_base_digit_in_a_companion_spoils_it() {
    for (cell, digit) in [("r5c3", "1"), ("r3c4", "2")] {
        let marks = *diagram(Layout::Classic, &[]).marks() | set(cell, digit);
        assert!(steps("exocet", &Position::from_marks(Layout::Classic, &marks)).is_empty());
    }
}

#[test]
fn a_placed_digit_needs_a_cover_house_like_any_other() {
    let marks = *diagram(Layout::Classic, &[]).marks() | set("r5c3", "1");
    let mut position = Position::from_marks(Layout::Classic, &marks);
    position.place(Candidate::new("r5c3".parse().unwrap(), "1".parse().unwrap()));
    assert!(steps("exocet", &position).is_empty());
}

#[test]
fn a_target_loses_a_digit_that_its_mirror_lacks() {
    let [step] = &steps("exocet", &diagram(Layout::Classic, &[("r3c89", "1")]))[..] else {
        panic!()
    };
    insta::assert_snapshot!(wording(step), @r"
    (123)r1c12 / r2c4, r3c7 / c347 => r2c4<>1, r2c4,r3c7<>456789
    Look for two base cells in box 1, and follow their digits along boxes 1, 2 and 3.
    The base cells B, r1c1 and r1c2, hold two of 1, 2 and 3. The targets are T1, r2c4, and T2, r3c7. Follow the cross-lines, columns 3, 4 and 7, out of the band of boxes 1, 2 and 3.
      Every 1 there, placed or possible, is in rows 4 and 7.
      Every 2 there, placed or possible, is in rows 5 and 8.
      Every 3 there, placed or possible, is in rows 6 and 9.
    Each base digit is needed in all three cross-lines, and fits at most twice outside the band. Inside the band, the cross-lines' other cells see the base or cannot hold 1, 2 or 3. So whichever two digits fill the base also fill T1 and T2, and no other digit can. T1 cannot be 1, as box 3 would need its 1 in r3c8 or r3c9, where it cannot go. That leaves 2-1, 2-3, 3-1 or 3-2 for T1-T2, and the same two digits for the base. So 1 goes from r2c4; 4, 5, 6, 7, 8 and 9 go from r2c4 and r3c7.
    ");
}

#[test]
fn the_base_loses_a_digit_that_no_target_can_take() {
    assert!(set("r1c12", "3").is_subset(&extras(&[("r2c4", "3"), ("r2c56", "3")])));
}

#[test]
fn the_base_loses_a_digit_with_one_cover_house() {
    assert!(set("r1c12,r2c4,r3c7", "3").is_subset(&extras(&[("r9c347", "3")])));
}

#[test]
fn a_target_loses_a_digit_that_its_own_cross_line_covers() {
    assert_eq!(extras(&[("r9c37", "3")]), set("r2c4", "3"));
}

#[test]
fn a_lone_mirror_cell_keeps_only_base_digits() {
    assert_eq!(extras(&[("r3c8", "123")]), set("r3c9", "456789"));
}

#[test]
fn a_digit_locked_in_a_mirror_drives_out_other_strangers() {
    assert_eq!(extras(&[("r12c789,r3c7", "9")]), set("r3c89", "45678"));
}

#[test]
fn a_known_base_digit_leaves_the_rest_of_its_cover_houses() {
    let gone = extras(&[("r1c1", "3"), ("r1c2", "3")]);
    assert!(set("r47c125689,r1c3456789", "1").is_subset(&gone));
}

/// The checker passes each step, whatever is missing from the pattern.
#[test]
fn thinned_exocets_are_proved_in_every_layout() {
    let (mut extended, mut state) = (0, 1_u32);
    for round in 0..200 {
        let mut position = diagram(Layout::ALL[round % 4], &[]);
        for _ in 0..2 * round {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            position.eliminate(Candidate::from_index((state >> 8) as usize % Candidate::COUNT));
        }
        extended += steps("exocet", &position)
            .iter()
            .filter(|step| step.variant == Some("extended"))
            .count();
    }
    assert!(extended > 50);
}

#[test]
fn exocets_of_real_puzzles_are_proved() {
    assert!(samples().iter().map(|position| steps("exocet", position).len()).sum::<usize>() > 0);
}
