//! The tutor's bank of positions, and the judge of its exercises.

mod naive;

use kitewing::{Cell, Handler, Layout, Position, Technique};
use serde_json::{Value, json};

fn bank() -> Value {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../tutor/web/learn/bank.json");
    let text = std::fs::read_to_string(path).unwrap();
    text.parse::<Value>().unwrap()["positions"].take()
}

fn ask(request: Value) -> Value {
    let response = Handler::new().try_handle(&request.to_string());
    response.unwrap_or_else(|error| panic!("{error}: {request}")).parse().unwrap()
}

fn judge(position: &Value, technique: &str, pattern: Value, claims: Value) -> Value {
    ask(json!({
        "command": "tutor.judge", "position": position, "technique": technique,
        "pattern": pattern, "claims": claims,
    }))
}

#[test]
fn every_technique_has_an_example_and_exercises() {
    let bank = bank();
    for technique in Technique::all() {
        let positions = bank[technique.id()].as_array().map_or(0, Vec::len);
        assert!(positions >= 3, "{} has {positions} positions", technique.id());
    }
}

#[test]
fn each_position_shows_its_technique_and_its_answer_is_accepted() {
    for (lesson, positions) in bank().as_object().unwrap() {
        let technique = match lesson.as_str() {
            "first-gap" => "full-house",
            "first-place" | "six-place" => "hidden-single",
            "first-look" | "six-look" => "naked-single",
            id => id,
        };
        for stored in positions.as_array().unwrap() {
            let position: Position = stored["code"].as_str().unwrap().parse().unwrap();
            assert_eq!(kitewing::check(&position, 2).solutions(), 1, "{stored}");
            let mut example = ask(json!({
                "command": "tutor.example", "position": stored["code"], "technique": technique,
                "variant": stored["variant"], "claims": stored["claims"],
            }));
            assert_eq!(example["step"]["technique"], technique);
            let claims = [("placements", "="), ("eliminations", "<>")].map(|(list, sign)| {
                let claim =
                    |it: &Value| format!("{}{sign}{}", it["cell"].as_str().unwrap(), it["digit"]);
                example["step"][list].as_array().unwrap().iter().map(claim).collect::<Vec<_>>()
            });
            let pattern = example["pattern"].take();
            let judgement = judge(&stored["code"], technique, pattern, json!(claims.concat()));
            assert_eq!(judgement["step"]["technique"], technique, "{stored}: {judgement}");
        }
    }
}

/// An empty grid in which cells keep only some digits, and a 5 is kept from others.
fn diagram(cells: &[(&str, &str)], lacks_five: impl Fn(Cell) -> bool) -> Value {
    let mut position = Position::new(".".repeat(81).parse().unwrap(), Layout::default());
    for cell in Cell::all() {
        let kept = cells.iter().find(|(name, _)| *name == cell.to_string()).map(|it| it.1);
        for digit in '1'..='9' {
            if kept.map_or(digit == '5' && lacks_five(cell), |kept| !kept.contains(digit)) {
                position.apply(format!("{cell}<>{digit}").parse().unwrap());
            }
        }
    }
    json!(position)
}

/// The remarks on an answer, after its outcome.
fn verdict(position: &Value, technique: &str, pattern: &str, claims: &str) -> String {
    let words = |text: &str| json!(text.split_whitespace().collect::<Vec<_>>());
    let judgement = judge(position, technique, words(pattern), words(claims));
    let remarks = judgement["remarks"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
    let first = judgement["outcome"].as_str().unwrap();
    assert_eq!(first == "right", !judgement["step"].is_null());
    std::iter::once(first).chain(remarks).collect::<Vec<_>>().join(" | ")
}

#[track_caller]
fn assert_says(verdict: String, first: &str, part: &str) {
    assert!(verdict.starts_with(first) && verdict.contains(part), "{verdict}");
}

#[test]
fn a_wrong_wing_is_told_why() {
    let cells = [("r2c2", "12"), ("r2c7", "13"), ("r3c1", "23"), ("r8c8", "23")];
    let position = diagram(&cells, |_| false);
    let wing = |pattern, claims| verdict(&position, "xy-wing", pattern, claims);
    assert_says(wing("r2c2 r2c7 r3c1", "r2c1<>3"), "right", "also removes 3 from r2c3, r3c7");
    assert_says(wing("r2c2 r2c7 r3c1", "r1c1<>3"), "wrong", "it does not see r2c7");
    assert_says(wing("r2c2 r2c7 r3c1", "r2c1<>1"), "wrong", "can still be filled");
    assert_says(wing("r2c2 r2c7 r3c1", "r2c1<>5"), "wrong", "nothing about 5");
    assert_says(wing("r2c2 r2c7 r3c1", ""), "unfinished", "Now mark what follows");
    assert_says(wing("r2c2 r2c7 r8c8", "r2c8<>3"), "wrong", "there is no pivot");
    assert_says(wing("r2c2 r2c7 r5c5", "r2c1<>3"), "wrong", "exactly two candidates");
    assert_says(wing("r2c2 r2c7", "r2c1<>3"), "wrong", "add 1 more");
    assert_says(wing("", ""), "unfinished", "Mark the cells");
}

#[test]
fn the_look_alikes_of_a_kite_are_refused() {
    let kite = |pattern: &str| {
        let on_a_string = |cell: Cell| cell.row() == 1 || cell.column() == 1;
        let position = diagram(&[], |it| on_a_string(it) && !pattern.contains(&it.to_string()));
        verdict(&position, "two-string-kite", pattern, "r7c7<>5")
    };
    assert_eq!(kite("r7c1 r3c1 r1c3 r1c7"), "right");
    assert_says(kite("r7c1 r1c1 r1c7"), "wrong", "The strings share r1c1");
    assert_says(kite("r7c1 r3c1 r1c2 r1c3"), "wrong", "exactly one 5 outside it, but row 1 has 0");
}

#[test]
fn a_rectangle_and_a_chain_are_told_which_rule_they_break() {
    let position = diagram(&[("r2c2", "12")], |_| false);
    let rectangle = |pattern| verdict(&position, "unique-rectangle", pattern, "r2c2<>1");
    assert_says(rectangle("r2c2 r2c7 r7c2 r7c7"), "wrong", "just two boxes");
    assert_says(rectangle("r2c2 r2c7 r3c2 r3c8"), "wrong", "two rows and two columns");
    let chain = verdict(&position, "aic", "r2c2 r2c7", "r2c3<>1");
    assert_says(chain, "wrong", "r2c7 is on no strong link");
}

#[test]
fn a_false_claim_is_called_false() {
    let solution = kitewing::check(&kitewing::EXAMPLE.parse().unwrap(), 2).solution().unwrap();
    let claim = format!("r1c1<>{}", solution.digits()[0]);
    let judged = verdict(&json!(kitewing::EXAMPLE), "forcing-net", "r1c1", &claim);
    assert_says(judged, "wrong", "in the solution, r1c1 is");
}

#[test]
fn a_chain_is_accepted_though_a_shorter_one_does_the_same() {
    let ends = [("r2c2", "12"), ("r8c8", "14")];
    let short = [("r2c5", "23"), ("r8c5", "34")];
    let long = [("r5c2", "26"), ("r5c4", "67"), ("r5c8", "47")];
    let position = diagram(&[&ends[..], &short, &long].concat(), |_| false);
    let chain = |pattern| verdict(&position, "xy-chain", pattern, "r2c8<>1 r8c2<>1");
    assert_eq!(chain("r2c2 r2c5 r8c5 r8c8"), "right");
    assert_eq!(chain("r2c2 r5c2 r5c4 r5c8 r8c8"), "right");
    assert_says(chain("r2c2 r5c2 r5c8 r8c8"), "wrong", "they can still be filled");
}

#[test]
fn a_failed_exclusion_is_shown_a_combination_that_stands() {
    let cells = [("r5c4", "15"), ("r5c5", "234"), ("r5c1", "12"), ("r5c9", "13"), ("r4c6", "14")];
    let position = diagram(&cells, |_| false);
    let exclusion = |pattern| verdict(&position, "aligned-pair-exclusion", pattern, "r5c4<>1");
    assert_eq!(exclusion("r5c4 r5c5 r5c1 r5c9 r4c6"), "right");
    assert_says(exclusion("r5c4 r5c5 r5c1 r5c9"), "wrong", "r5c1=2, r5c5=4, r5c9=3");
}

#[test]
fn a_single_needs_no_more_than_its_digit() {
    let puzzle = json!(format!("12345678{}", ".".repeat(73)));
    for technique in ["full-house", "hidden-single", "naked-single"] {
        for pattern in ["", "r1c9"] {
            assert_eq!(verdict(&puzzle, technique, pattern, "r1c9=9"), "right", "{technique}");
        }
        assert!(verdict(&puzzle, technique, "", "r2c9=1").starts_with("wrong"));
    }
}

#[test]
fn a_hidden_pair_does_not_disown_its_digits() {
    let mut position = Position::new(".".repeat(81).parse().unwrap(), Layout::default());
    for claim in (3..=9).flat_map(|column| [1, 2].map(|digit| format!("r1c{column}<>{digit}"))) {
        position.apply(claim.parse().unwrap());
    }
    for claim in ["r1c1<>1", "r2c1<>1"] {
        let judged = verdict(&json!(position), "hidden-pair", "r1c1 r1c2", claim);
        assert!(judged.contains("does not remove 1") && !judged.contains("nothing"), "{judged}");
    }
}

#[test]
fn a_longer_chain_is_right_but_a_stray_cell_is_not() {
    let chain = [("r2c2", "12"), ("r2c5", "23"), ("r8c5", "34"), ("r8c8", "14")];
    let position = diagram(&[&chain[..], &[("r8c1", "15"), ("r5c3", "67")]].concat(), |_| false);
    let with =
        |cell| verdict(&position, "xy-chain", &format!("r2c2 r2c5 r8c5 r8c8 {cell}"), "r2c8<>1");
    assert_says(with("r8c1"), "right", "Fewer cells do it too: it works without r8c1");
    assert_says(with("r5c3"), "wrong", "leave out r5c3");
    assert_says(with("r8c2"), "wrong", "exactly two candidates");
}
