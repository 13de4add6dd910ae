//! The lines of version 2, and proofs that are forged to abuse other rules.

use kitewing_grid::{Clue, Rulebook};

use super::*;

fn clue(rule: &str, cells: &str, value: Option<u16>) -> Clue {
    let cells = cells.split_whitespace().map(|cell| cell.parse().unwrap());
    Clue { value, ..Clue::new(rule.parse().unwrap(), cells) }
}

fn rules(size: usize, clues: &[Clue]) -> RulesRef {
    Rulebook { clues: clues.to_vec(), ..Rulebook::plain(size) }.compile().unwrap()
}

fn cage(cells: &str, sum: u16) -> Clue {
    clue("cage", cells, Some(sum))
}

#[test]
fn a_cage_keeps_the_digits_of_its_combinations() {
    let position = marks(rules(9, &[cage("r1c1 r1c2", 4)]), &[]);
    assert!(check(&position, "", "fit k1", "r1c1<>2 r1c2<>4 r1c2<>9").is_ok());
    assert_refused(check(&position, "", "fit k1", "r1c1<>3"), "does not follow");
    assert_refused(check(&position, "", "fit k2", "r1c1<>2"), "the puzzle has no k2");
    assert_refused(check(&position, "", "fit k1.2", "r1c1<>2"), "the puzzle has no k1.2");
}

#[test]
fn digits_that_do_not_see_each_other_may_repeat_in_a_sum() {
    let position = marks(rules(9, &[clue("little-killer", "r1c4 r2c3 r3c2 r4c1", Some(5))]), &[]);
    assert!(check(&position, "", "fit k1", "r1c4<>2 r2c3<>3").is_ok());
    assert_refused(check(&position, "", "fit k1", "r1c4<>1"), "does not follow");
}

#[test]
fn an_innie_is_a_house_less_its_cages() {
    let cages = [cage("r1c1 r1c2 r1c3 r1c4", 20), cage("r1c5 r1c6 r1c7 r1c8", 18)];
    let position = marks(rules(9, &cages), &[]);
    assert!(check(&position, "r1c9", "sum +r1 -k1 -k2; force r1c9", "r1c9=7").is_ok());
    assert_refused(check(&position, "", "sum +r1 -k1 -k2", "r1c9<>7"), "does not follow");
    assert_refused(check(&position, "", "sum +r1 -k1", "r1c9<>6"), "does not follow");
    assert_refused(check(&position, "", "sum +d1 -k1", "r1c9<>6"), "the puzzle has no d1");
    let run = marks(rules(9, &[clue("renban", "r1c1 r1c2", None)]), &[]);
    assert_refused(check(&run, "", "sum +r1 -k1", "r1c9<>6"), "k1 is no sum");
}

#[test]
fn a_true_candidate_removes_those_that_clash_with_it() {
    let position = marks(rules(9, &[clue("white-dot", "r1c1 r1c2", None)]), &[("r1c1", "5")]);
    assert!(check(&position, "r1c1", "force r1c1", "r1c2<>3 r1c2<>7").is_ok());
    assert_refused(check(&position, "r1c1", "force r1c1", "r1c2<>4"), "does not follow");
}

#[test]
fn a_deadly_pattern_may_touch_no_clue_clash_or_further_peer() {
    let rectangle = |clue: Clue| {
        let position = marks(rules(9, &[clue]), &[("r1c14", "12"), ("r2c1", "12")]);
        let lines = "assume r2c4=1; unique r1c1=12 r1c4=12 r2c1=12 r2c4=12; end";
        check(&position, "", lines, "r2c4<>1")
    };
    assert_eq!(rectangle(cage("r8c8 r8c9", 9)), Ok(Assumption::UniquePosition));
    for clue in [
        cage("r1c4 r1c5", 9),
        clue("cage", "r2c1 r4c2", None),
        clue("white-dot", "r2c1 r3c1", None),
        clue("anti-knight", "", None),
    ] {
        assert_refused(rectangle(clue), "is bound by more than its houses");
    }
}

#[test]
fn what_a_small_grid_lacks_is_no_truth() {
    let position = marks(rules(6, &[]), &[]);
    for truth in ["7r1", "r7c1", "r1c7", "1r7", "1b7"] {
        for line in [format!("force {truth}"), format!("count {truth} / ")] {
            assert_refused(check(&position, truth, &line, "r1c1<>1"), "that this layout lacks");
        }
    }
    assert_refused(check(&position, "", "sum +r7", "r1c1<>1"), "the puzzle has no r7");
}

#[test]
fn a_cage_need_not_hold_a_digit() {
    assert!("1k1".parse::<kitewing_grid::Truth>().is_err());
    for sum in [None, Some(9)] {
        let position = marks(rules(9, &[clue("cage", "r1c1 r1c2", sum)]), &[("r1c2", "2345678")]);
        assert!(check(&position, "", "fit k1", "r1c1=1").is_err());
        assert!(check(&position, "", "assume r1c1<>1; fit k1; end", "r1c1=1").is_err());
    }
}

#[test]
fn a_line_that_takes_too_much_work_is_refused() {
    let position = marks(rules(9, &[cage("r1c1 r1c2", 4)]), &[]);
    let times = |count: usize, house: String| vec![house; count].join(" ");
    let rows = (1..=9).map(|it| times(10 * it * it, format!("+r{it}")));
    let columns = (1..=9).map(|it| times(it, format!("+c{it}")));
    let line = format!("sum {}", rows.chain(columns).collect::<Vec<_>>().join(" "));
    assert_refused(check(&position, "", &line, "r1c1<>2"), "takes more than");
}
