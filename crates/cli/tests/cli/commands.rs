//! What each command says.

use super::*;

#[test]
fn one_puzzle_gets_a_closer_look_and_many_do_not() {
    let one = run(&["solve", EXAMPLE], "");
    assert_eq!(one.code, 0);
    assert!(one.out.contains("Singles: r") && one.out.contains(&solution()));
    assert!(one.out.contains(": XY-Wing, level hard.") && one.out.contains("pivot"), "{}", one.out);
    assert!(one.out.lines().count() < 90 && !one.out.contains('\u{1b}'));
    assert!(!run(&["solve", EXAMPLE, EXAMPLE], "").out.contains("pivot"));
    assert!(run(&["solve", "--color", "always", EXAMPLE], "").out.contains('\u{1b}'));
}

#[test]
fn a_path_that_stops_says_why() {
    for (option, value, status) in
        [("--techniques", "singles", "stuck"), ("--budget", "1k", "out-of-budget")]
    {
        let done = run(&["solve", "--json", option, value, EXAMPLE], "");
        let path = &done.json()[0];
        assert_eq!((done.code, path["status"].as_str()), (1, Some(status)));
        assert!(path["solution"].is_null() && path["steps"][0].is_object());
        assert_eq!(run(&["verify"], &done.out).code, 0);
    }
}

#[test]
fn a_puzzle_without_one_solution_is_explained() {
    for command in ["solve", "hint", "check"] {
        let none = run(&[command, &repeated_givens()], "");
        assert!(none.code == 1 && none.err.contains("r1c1 and r1c5 both hold 5"), "{}", none.err);
        let many = run(&[command, &".".repeat(81)], "");
        assert!(many.code == 1 && many.err.contains("two differ in"), "{}", many.err);
    }
    assert_eq!(run(&["check", "--quiet", &repeated_givens()], "").err, "");
}

#[test]
fn another_layout_is_suggested_recorded_and_verified() {
    let puzzle = &run(&["generate", "--layout", "x", "--count", "1", "--seed", "1"], "").out[..81];
    let classic = run(&["solve", puzzle], "");
    assert!(classic.code == 1 && classic.err.contains("try --layout x"), "{}", classic.err);
    let path = run(&["solve", "--json", "--layout", "x", puzzle], "");
    assert_eq!((path.code, path.json()[0]["layout"].as_str()), (0, Some("x")));
    assert_eq!(run(&["verify"], &path.out).code, 0);
    assert_eq!(run(&["verify"], &path.out.replacen(r#""layout":"x","#, "", 1)).code, 1);
    assert_eq!(run(&["verify", "--layout", "classic"], &path.out).code, 2);
}

#[test]
fn each_depth_of_a_hint_gives_away_more() {
    let stuck = run(&["solve", "--json", "--techniques", "basics", EXAMPLE], "").json().remove(0);
    let mut position: kitewing::Position = EXAMPLE.parse().unwrap();
    for step in stuck["steps"].as_array().unwrap() {
        for (key, is_true) in [("placements", true), ("eliminations", false)] {
            let candidates: Vec<_> = serde_json::from_value(step[key].clone()).unwrap();
            candidates.into_iter().for_each(|it| position.apply(kitewing::Claim::new(it, is_true)));
        }
    }
    let input = serde_json::to_string(&position).unwrap();
    let hints =
        ["1", "where", "3", "step"].map(|depth| run(&["hint", "--depth", depth], &input).out);
    assert!(hints.iter().all(|hint| hint.contains("2-String Kite")), "{hints:?}");
    assert!(hints.is_sorted_by_key(String::len));
    assert!(hints[3].contains("This leaves a single in r4c6."), "{}", hints[3]);
    assert_eq!(hints.map(|hint| hint.contains("r6c5")), [false, false, false, true]);
}

#[test]
fn mistakes_come_first_unless_the_marks_are_partial() {
    let mut position: kitewing::Position = EXAMPLE.parse().unwrap();
    position.apply(format!("r1c1<>{}", &solution()[..1]).parse().unwrap());
    let input = serde_json::to_string(&position).unwrap();
    let blamed = run(&["hint"], &input);
    assert!(blamed.code == 1 && blamed.out.contains("removed from r1c1"), "{}", blamed.out);
    assert_eq!(run(&["hint", "--partial-marks", "--json"], &input).json()[0]["status"], "hint");
}

#[test]
fn an_incomplete_list_of_steps_says_so() {
    let done = run(&["steps", "--json", "--budget", "20k", EXAMPLE], "");
    let found = &done.json()[0];
    assert!(found["complete"] == false && found["steps"][0].is_object());
    assert!(done.err.contains("incomplete") && done.err.contains("forcing-net"), "{}", done.err);
}

#[test]
fn an_easier_step_is_pointed_out() {
    let done = run(&["steps", "--techniques", "aic", "--easier", EXAMPLE], "");
    assert!(done.out.contains("An easier step gives"), "{}", done.out);
}

#[test]
fn a_wrong_claim_is_argued_against() {
    let text = run(&["why", "--claim", "r6c5=4", EXAMPLE], "");
    assert!(text.code == 0 && text.out.contains("r6c5=4 is wrong: r6c5<>4"), "{}", text.out);
    let json = run(&["why", "--json", "--claim", "r6c5=4", EXAMPLE], "");
    assert_eq!(json.json()[0]["holds"], false);
    assert_eq!(run(&["verify"], &json.out).code, 0);
    assert_eq!(run(&["why", "--claim", "r1c1=1", &".".repeat(81)], "").code, 1);
}

#[test]
fn verify_reads_indented_json_and_goes_on_after_junk() {
    let path = run(&["solve", "--json", EXAMPLE], "").json().remove(0);
    let done = run(&["verify", "--json"], &format!("{path:#}\nnot json\n\n{path}\n"));
    let valid: Vec<_> = done.json().iter().map(|verdict| verdict["valid"].as_bool()).collect();
    assert_eq!((done.code, valid), (2, vec![Some(true), None, Some(true)]));
}

#[test]
fn a_mistyped_technique_gets_a_suggestion() {
    let done = run(&["solve", "--techniques", "basics,xy-wnig", EXAMPLE], "");
    assert!(done.code == 2 && done.err.contains("did you mean xy-wing?"), "{}", done.err);
}

#[test]
fn every_row_of_csv_fits_its_header() {
    let path = run(&["solve", "--json", EXAMPLE], "").out;
    let runs: [(&[&str], &str); 7] = [
        (&["solve"], EXAMPLE),
        (&["hint"], EXAMPLE),
        (&["check"], EXAMPLE),
        (&["steps", "--techniques", "hard"], EXAMPLE),
        (&["why", "--claim", "r6c5<>4"], EXAMPLE),
        (&["verify"], &path),
        (&["techniques"], ""),
    ];
    for (args, input) in runs {
        let table = run(&[args, &["--format", "csv"]].concat(), input).out;
        let rows: Result<Vec<_>, _> =
            csv::Reader::from_reader(table.as_bytes()).records().collect();
        assert!(rows.is_ok_and(|rows| !rows.is_empty()), "{table}");
    }
}

#[test]
fn steps_warns_of_a_position_with_no_solution() {
    let broken = EXAMPLE.replacen('.', "3", 1);
    let listed = run(&["steps", "-t", "basics", &broken], "");
    assert!(listed.code == 1 && listed.err.contains("no solution"), "{}", listed.err);
    assert!(listed.out.ends_with("found, but the position has no solution.\n"));
    assert!(run(&["steps", "-t", "basics", "--json", &broken], "").json()[0]["defect"].is_object());
    assert_eq!(run(&["steps", "-t", "basics", &".".repeat(81)], "").code, 0);
}

#[test]
fn written_rules_are_warned_of_once_and_kept() {
    let table = format!("puzzle,rules\n{}", format!("{EXAMPLE},No knight moves\n").repeat(3));
    for command in [&["check"][..], &["convert"], &["rate"], &["hunt", "--find", "clues>0"]] {
        let run = run(&[command, &["--json"]].concat(), &table);
        assert_eq!((run.code, run.err.lines().count()), (0, 1), "{}", run.err);
        assert!(run.err.contains("\"No knight moves\"") && run.err.contains("classic rules"));
        assert_eq!(run.json()[2]["written_rules"], "No knight moves");
    }
}

#[test]
fn a_name_reaches_no_output_with_a_control_character() {
    let named = format!("{EXAMPLE} # a\u{7f}b\u{9b}2J");
    let styles = ["json", "svg", "html", "csv", "text"].map(|style| vec!["solve", "-f", style]);
    let others = [vec!["convert", "--json"], vec!["hunt", "--json", "--find", "clues>0"]];
    for args in styles.into_iter().chain(others) {
        let out = run(&args, &named).out;
        assert!(out.contains("2J") && !out.contains(['\u{7f}', '\u{9b}']), "{args:?}");
    }
    assert_eq!(run(&["check", "--json"], &named).json()[0]["name"], "a\u{7f}b\u{9b}2J");
}

#[test]
fn verify_reads_what_powershell_saves() {
    let path = format!("\u{feff}{}", run(&["solve", "--json", EXAMPLE], "").out);
    let bytes: Vec<u8> = path.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [bytes, path.into_bytes()] {
        Command::new(BINARY).arg("verify").write_stdin(bytes).assert().success();
    }
}

/// The example where its basics first stall.
fn stall() -> String {
    run(&["solve", "--step", "31", "--to", "kitewing", EXAMPLE], "").out
}

#[test]
fn the_position_before_a_step_is_written_in_any_format() {
    let path = run(&["solve", "--json", EXAMPLE], "").json().remove(0);
    for format in ["marks", "hodoku", "json", "csv", "sudokuwiki"] {
        let before = run(&["solve", "--step", "31", "--to", format, EXAMPLE], "").out;
        let next = run(&["hint", "--easiest", "--json"], &before).json().remove(0);
        assert_eq!(next["step"]["notation"], path["steps"][30]["notation"], "{format}");
    }
    let lossy = run(&["solve", "--step", "31", "--to", "line", EXAMPLE], "");
    assert!(lossy.code == 0 && lossy.err.contains("does not keep"), "{}", lossy.err);
    assert_eq!(run(&["solve", "--step", "999", "--to", "line", EXAMPLE], "").code, 2);
}

#[test]
fn ranked_steps_start_with_the_cheapest_that_finishes() {
    let before = run(&["solve", "--step", "39", "--to", "kitewing", EXAMPLE], "").out;
    let found =
        run(&["steps", "--rank", "--json", "--techniques", "expert"], &before).json().remove(0);
    let order = found["steps"].as_array().unwrap().iter();
    let order: Vec<_> =
        order.map(|it| (it["opens"]["singles_finish"] == false, it["cost"].as_u64())).collect();
    let finishing = order.iter().take_while(|(stalls, _)| !stalls).count();
    assert!(
        finishing > 1 && order[..finishing].is_sorted() && order[finishing..].iter().all(|it| it.0)
    );
    let marked = run(&["steps", "--techniques", "expert"], &before).out;
    assert_eq!(marked.matches("(singles finish)").count(), finishing);
}

#[test]
fn a_reply_has_the_grid_the_notation_the_words_and_a_link() {
    let named = format!("{}\t[/code] ``` <b>", stall().trim());
    for (format, tags) in [
        ("markdown", ["**Grouped 2-String Kite**", "```text"]),
        ("bbcode", ["[b]Grouped", "[code]"]),
    ] {
        let reply = run(&["hint", "--format", format], &named).out;
        let parts = ["┌", "(4): r6c9 = r1c9 - r3c78 = r3c5 => r6c5<>4", "So 4 goes from r6c5."];
        assert!(
            tags.iter().chain(&parts).all(|part| reply.contains(part)) && !reply.contains("<b>"),
            "{reply}"
        );
        let link = reply[reply.find("https://").unwrap()..].split([')', ']']).next().unwrap();
        let candidates = |input: &str| run(&["convert", "--to", "729"], input).out;
        assert_eq!(candidates(link), candidates(&stall()));
    }
}

#[test]
fn cells_can_have_sudokuwikis_names_everywhere_but_in_a_users_text() {
    let named = format!("{}\tr1c1", stall().trim());
    for command in [
        &["solve", "--explain"][..],
        &["solve"],
        &["hint"],
        &["steps", "--rank", "-t", "hard"],
        &["why", "-c", "F5=4"],
        &["solve", "-f", "bbcode"],
    ] {
        let text = run(&[command, &["--cell-names", "sudokuwiki"]].concat(), &named).out;
        let rest = text
            .replacen("\tr1c1", "", 1)
            .lines()
            .filter(|line| !line.contains("https:"))
            .collect::<String>();
        let has_numbered_row = (1..=9)
            .any(|row| rest.contains(&format!("r{row}")) || rest.contains(&format!("row {row}")));
        assert!(text.contains("F5<>4") && !has_numbered_row, "{text}");
    }
}
