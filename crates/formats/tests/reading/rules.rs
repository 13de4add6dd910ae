use kitewing_formats::{Caption, Loss, header, write};

use super::*;

const TOLD: &str = "Equal digits never touch: not even at a corner, \"really\".";

fn object(more: &str) -> String {
    format!("{{\"puzzle\":\"{PUZZLE}\",{more}}}")
}

#[test]
fn structured_rules_are_applied_or_refused_wherever_they_are_kept() {
    let boxes = |map: fn(usize) -> usize| format!("{:?}", (0..81).map(map).collect::<Vec<_>>());
    for (text, name) in [
        (pad(r#""metaData":{"norowcol":true}"#), "norowcol"),
        (object(r#""killerCages":"[{\"sum\":3}]""#), "killer cages"),
        (object(r#""meta":{"is_anti_knight":true}"#), "is_anti_knight"),
        (object(r#""rules":{"classic":true,"kropki":[1]}"#), "kropki"),
        (object(r#""constraints":[{"type":"thermo"}]"#), "thermometers"),
        (object(r#""variant":"Killer""#), "killer cages"),
        (format!(r#"{{"cages":[[0,1]],"data":{}}}"#, object("\"id\":1")), "killer cages"),
        (format!(r#"{{"jigsaw":["{PUZZLE}"]}}"#), "jigsaw"),
        (format!("puzzle,cages\n{PUZZLE},\"3:r1c1 r1c3\""), "killer cages"),
        (format!("type;puzzle\nkiller;{PUZZLE}"), "killer cages"),
    ] {
        assert_refused(&text, ErrorKind::Unsupported, name);
    }
    for text in [
        pad(r#""metadata":{"antiknight":true}"#),
        pad(r#""cage":[{"value":"antiking: true"}]"#),
        coach(r#""regions":[]"#),
        coach(&format!("\"regions\":{}", boxes(|cell| cell / 9))),
        format!("puzzle,regions\n{PUZZLE},{SOLUTION}"),
    ] {
        assert_eq!(one(&text).layout(), Layout::Custom, "{text}");
    }
    let drawn = one(&pad(r#""cage":[{"cells":["R1C1"],"value":"5"}]"#));
    assert_eq!(drawn.written_rules(), Some(kitewing_formats::UNREAD_DRAWINGS));
    for text in [
        object(&format!("\"regions\":{}", boxes(|cell| cell / 27 * 3 + cell % 9 / 3))),
        object(r#""cages":[],"antiking":false,"region":"EU","type":"classic","rules":null"#),
        object(r#""constraints":324"#),
        format!("puzzle,cages,variant\n{PUZZLE},,grouped"),
        format!("puzzle,cages,killer\n{PUZZLE},[],False"),
        pad(r#""disabledlogic":["fishes"],"metadata":{"author":"Ann"}"#),
    ] {
        assert_eq!(one(&text).written_rules(), None, "{text}");
    }
}

#[test]
fn written_rules_stay_with_the_puzzle() {
    let told = serde_json::json!(TOLD);
    let in_cage = serde_json::json!(format!("rules: {TOLD}"));
    for text in [
        pad(&format!("\"ruleset\":{told}")),
        pad(&format!("\"metadata\":{{\"rules\":{told}}}")),
        pad(&format!("\"cage\":[{{\"cells\":[],\"value\":{in_cage}}}]")),
        coach(&format!("\"meta\":{{\"rules\":{told}}}")),
        object(&format!("\"rules\":[{told}]")),
        format!("{{\"rules\":{told},\"all\":[\"{PUZZLE}\"]}}"),
        format!("puzzle\trules\n{PUZZLE}\t{TOLD}"),
        format!("**Rules:** {TOLD}\n\nMonday\n{PUZZLE}"),
        format!("## Rules\n{}\n\n{}", TOLD.replace(", ", ",\n"), rows(|_, row| row.concat())),
        format!("{PUZZLE}\n\nRules: {TOLD}\n"),
        format!("Special rules: {}\n{PUZZLE}", TOLD.replace(" at", "\nat")),
        format!("#D Monday\n#C Rules: {TOLD}\n{}", rows(|_, row| row.concat())),
        format!("{PUZZLE} rules: {TOLD}"),
    ] {
        assert_eq!(one(&text).written_rules(), Some(TOLD), "{text}");
    }
    assert_eq!(one(&object("\"diagonal\":true")).layout(), Layout::X);
    assert_eq!(one(&object("\"variant\":\"Windoku\"")).layout(), Layout::Windoku);
    assert_eq!(
        one(&pad(r#""ruleset":"Enjoy!","diagonal+":true,"diagonal-":true"#)).layout(),
        Layout::X
    );
}

#[test]
fn written_rules_are_written_or_their_loss_is_announced() {
    for name in [None, Some("Monday")] {
        let caption = Caption { name, written_rules: Some(TOLD) };
        for format in Format::all().filter(|format| format.is_writable()) {
            let written = write(format, &puzzle().into(), caption).unwrap();
            if [Format::Sdm, Format::SudokuWiki, Format::Hodoku].contains(&format) {
                assert!(written.losses.contains(&Loss::WrittenRules), "{format}");
                continue;
            }
            let back = one(&format!("{}\n{}", header(format).unwrap_or(""), written.text));
            assert_eq!((back.comment(), back.written_rules()), (name, Some(TOLD)), "{format}");
        }
    }
}

#[test]
fn given_pencil_marks_are_clues() {
    let cell = r#"{"givenPencilMarks":[1,2,3],"centerPencilMarks":[2,3,4]}"#;
    let position = one(&pad("\"title\":\"\"").replacen("{}", cell, 1)).position();
    assert_eq!(position.candidates("r1c1".parse().unwrap()).to_string(), "23");
    assert!(!position.givens_known());
    let unset = pad("\"title\":\"\"").replace("{}", r#"{"givenPencilMarks":null}"#);
    assert!(one(&unset).is_plain());
}

#[test]
fn rules_right_below_a_puzzle_are_its_own() {
    for puzzle in [format!("{PUZZLE}\n"), rows(|_, row| row.concat())] {
        let below = format!("{puzzle}Rules: one\n\n# next\n{puzzle}Rules: two\n");
        let above = format!("Rules: one\n{puzzle}\nRules: two\n\n# next\n{puzzle}");
        for text in [below, above] {
            let records = records_with(&text, ReadOptions::default());
            assert!(
                records.iter().map(Record::written_rules).eq([Some("one"), Some("two")]),
                "{text}"
            );
        }
    }
}

#[test]
fn rules_in_a_programs_own_notation_are_quoted() {
    for text in [
        format!("{{'puzzle': '{PUZZLE}', 'cages': [[0, 1]]}}"),
        format!("const game = {{\n  puzzle: \"{PUZZLE}\",\n  cages: [[0, 1]],\n}};"),
    ] {
        assert!(one(&text).written_rules().unwrap().contains("[[0, 1]]"), "{text}");
    }
}
