//! Every command on a puzzle with other rules.

use super::*;

/// A killer of 4×4 with no givens.
const KILLER: &str = "2x2k:p,aaa_aaaa_a_aaa,3a8a6_10e6_7c";
const SOLUTION: &str = "1234432121433412";

#[test]
fn a_killer_is_checked_solved_and_verified() {
    let solved = run(&["solve", "--json", KILLER], "");
    let path = &solved.json()[0];
    assert_eq!((&path["layout"], &path["rules"]["size"]), (&"custom".into(), &4.into()));
    assert_eq!(path["solution"], SOLUTION);
    assert_eq!(run(&["check", "--json", KILLER], "").json()[0]["solutions"], 1);
    assert_eq!(run(&["verify"], &solved.out).code, 0);
    for (from, to) in [("\"version\":2", "\"version\":1"), ("\"value\":3", "\"value\":5")] {
        assert!(solved.out.contains(from));
        assert_ne!(run(&["verify"], &solved.out.replace(from, to)).code, 0, "{to}");
    }
}

#[test]
fn a_hint_names_the_cage_and_states_the_rules() {
    let hint = run(&["hint", KILLER], "").out;
    assert!(
        hint.contains("Digits in a cage do not repeat") && hint.contains(" cage at r"),
        "{hint}"
    );
}

#[test]
fn the_other_commands_take_it() {
    for command in [
        &["steps"][..],
        &["why", "-c", "r1c1<>4"],
        &["rate"],
        &["hunt", "--find", "cage-combinations"],
    ] {
        let done = run(&[command, &["--json", KILLER]].concat(), "");
        assert_eq!((done.code, &done.json()[0]["layout"]), (0, &"custom".into()), "{command:?}");
    }
    assert_eq!(run(&["rate", "--scale", "se", KILLER], "").code, 2);
    let exported = run(&["convert", "--to", "fpuzzles", KILLER], "").out;
    assert_eq!(run(&["solve", "--json"], &exported).json()[0]["solution"], SOLUTION);
}

#[test]
fn a_picture_has_the_cages_and_their_sums() {
    let picture = run(&["hint", "--format", "svg", KILLER], "").out;
    assert!(picture.contains("stroke-dasharray") && picture.contains(">10<"), "{picture}");
}

#[test]
fn a_wrong_entry_is_a_mistake_to_hint_and_a_warning_to_check() {
    let exported = run(&["convert", "--to", "fpuzzles", KILLER], "").out;
    let played = exported.replacen("{}", r#"{"value":2,"given":false}"#, 1);
    let checked = run(&["check"], &played);
    assert!(checked.out.starts_with(SOLUTION) && checked.err.contains("only the givens count"));
    assert!(run(&["hint"], &played).out.contains("r1c1"));
}

#[test]
fn a_generated_variant_is_read_back_from_every_format() {
    let made = |format: &[&str]| {
        let recipe = ["generate", "--rules", "jigsaw,thermo", "--size", "6", "--seed", "3"];
        run(&["check", "--json"], &run(&[&recipe, format].concat(), "").out).json().remove(0)
    };
    let line = made(&[]);
    assert_eq!((&line["solutions"], &line["rules"]["size"]), (&1.into(), &6.into()));
    for other in [made(&["--json"]), made(&["--format", "csv"])] {
        assert_eq!((&other["rules"], &other["solution"]), (&line["rules"], &line["solution"]));
    }
}
