use kitewing::{Options, Position};

use super::*;

#[test]
fn a_bad_request_gets_an_error_that_names_the_fault() {
    let solve = |options| json!({"command": "solve", "position": EXAMPLE, "options": options});
    let cases = [
        (json!([]), "invalid-argument", "JSON object"),
        (json!({"command": "dance"}), "invalid-argument", "solve, hint"),
        (json!({"command": "solve"}), "invalid-argument", "position"),
        (json!({"command": "solve", "position": &EXAMPLE[1..]}), "wrong-length", "80 cells"),
        (json!({"command": "solve", "position": format!("{EXAMPLE}\n{EXAMPLE}")}), "ambiguous", ""),
        (json!({"command": "solve", "position": {"givens": "1"}}), "invalid-argument", "81 cells"),
        (solve(json!({"budgte": 1})), "invalid-argument", "budgte"),
        (solve(json!({"budget": -1})), "invalid-argument", "options.budget"),
        (solve(json!({"exclusion_set_size": 99})), "invalid-argument", "1 to 8"),
        (solve(json!({"techniques": "xy-wnig"})), "invalid-argument", "did you mean xy-wing"),
        (
            json!({"command": "rate", "position": EXAMPLE, "min": 5, "max": 4}),
            "invalid-argument",
            "min 5.0 is above max 4.0",
        ),
        (
            json!({"command": "check", "position": {"givens": EXAMPLE, "layout": "x"}, "layout": "windoku"}),
            "layout-conflict",
            "windoku",
        ),
    ];
    for (request, code, part) in cases {
        let error = &ask(request)["error"];
        assert!(
            error["code"] == code && error["message"].as_str().unwrap().contains(part),
            "{error}"
        );
    }
    let nested = format!(r#"{{"command": "check", "position": {}"#, "[".repeat(100_000));
    assert!(Handler::new().try_handle(&nested).is_err());
}

#[test]
fn no_request_may_raise_the_cap_on_work() {
    let handler = Handler::new().max_work(Some(1000));
    let ask = |request: Value| handler.handle(&request.to_string()).parse::<Value>().unwrap();
    let options = json!({"budget": 1_000_000_000});
    let path = ask(json!({"command": "solve", "position": EXAMPLE, "options": options}));
    assert_eq!(path["status"], "out-of-budget");
    assert_eq!(ask(json!({"command": "steps", "position": EXAMPLE}))["complete"], false);
    let count =
        ask(json!({"command": "check", "position": ".".repeat(81), "limit": 1_000_000_000}));
    assert!(count["reached_limit"] == true && count["solutions"].as_u64().unwrap() <= 1000);
}

#[test]
fn taking_every_easiest_hint_walks_the_path() {
    let path = ask(json!({"command": "solve", "position": EXAMPLE}));
    let mut position = json!(EXAMPLE);
    for step in path["steps"].as_array().unwrap() {
        let mut hint =
            ask(json!({"command": "hint", "position": position, "options": {"easiest": true}}));
        assert!(hint["step"].as_object_mut().unwrap().remove("opens").is_some());
        assert_eq!(&hint["step"], step);
        position = ask(json!({
            "command": "apply",
            "position": position,
            "placements": step["placements"],
            "eliminations": step["eliminations"],
        }));
    }
    assert_eq!(position["values"], path["solution"]);
}

#[test]
fn a_position_survives_json() {
    let marks = ask(json!({"command": "solve", "position": EXAMPLE}))["start"].take();
    for text in [EXAMPLE, marks.as_str().unwrap()] {
        for step in kitewing::solve(&text.parse().unwrap(), &Options::new()).steps() {
            let json = serde_json::to_string(&step.after()).unwrap();
            assert_eq!(serde_json::from_str::<Position>(&json).unwrap(), step.after());
        }
    }
}

#[test]
fn cells_have_sudokuwikis_names_too() {
    let why = |claim| ask(json!({"command": "why", "position": EXAMPLE, "claim": claim}));
    for (lettered, numbered) in [("E5<>2", "r5c5<>2"), ("a1=5", "r1c1=5"), ("J3=9", "r9c3=9")] {
        assert_eq!((why(lettered), &why(numbered)["claim"]), (why(numbered), &json!(numbered)));
    }
    assert_eq!(why("I3=9")["error"]["code"], "invalid-argument");
    let placed = json!([{"cell": "H2", "digit": 1}]);
    let after = ask(json!({"command": "apply", "position": EXAMPLE, "placements": placed}));
    assert_eq!(&after["values"].as_str().unwrap()[63..66], ".1.");
}

#[test]
fn no_response_passes_over_written_rules() {
    let position = json!({"puzzle": EXAMPLE, "rules": "No knight's move"}).to_string();
    for command in ["check", "solve", "hint", "rate", "apply", "draw"] {
        let response = ask(json!({"command": command, "position": position}));
        assert!(response["warning"].as_str().unwrap().contains("No knight's move"), "{command}");
    }
    let check = |position| ask(json!({"command": "check", "position": position}));
    assert!(check(json!({"givens": EXAMPLE, "rules": "No knight's move"}))["warning"].is_string());
    assert_eq!(
        check(json!({"givens": EXAMPLE, "cages": [[0, 1]]}))["error"]["code"],
        "unsupported"
    );
}

#[test]
fn a_name_reaches_no_response_with_a_control_character() {
    let name = "a\u{7f}b\u{9b}2J";
    for request in [
        json!({"command": "parse", "text": format!("{EXAMPLE} # {name}")}),
        json!({"command": "draw", "position": EXAMPLE, "title": name}),
        json!({"command": "page", "position": EXAMPLE, "title": name}),
    ] {
        let response = Handler::new().handle(&request.to_string());
        assert!(response.contains("2J") && !response.contains(char::is_control), "{request}");
    }
}

/// Each request would run for ages, so the test ends only if the flag ends them.
#[test]
fn any_search_can_be_cancelled() {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};

    let endless = json!({"budget": u64::MAX});
    let recipe = json!({"clues": 17, "levels": "extreme", "budget": u64::MAX});
    for request in [
        json!({"command": "check", "position": ".".repeat(81), "limit": u32::MAX}),
        json!({"command": "steps", "position": format!("{:.>81}", &EXAMPLE[40..]), "options": endless}),
        json!({"command": "generate", "seed": 1, "recipe": recipe}),
    ] {
        let (flag, handler) = (Arc::new(AtomicBool::new(false)), Handler::new().max_work(None));
        let response = std::thread::scope(|scope| {
            scope.spawn(|| {
                std::thread::sleep(std::time::Duration::from_millis(100));
                flag.store(true, Ordering::Relaxed);
            });
            kitewing::cancellable(&flag, || handler.handle(&request.to_string()))
        });
        assert_eq!(response, None, "{request}");
    }
}

/// In `docs/json.md`, each request is followed by its response, of which fields may be left out.
#[test]
fn the_exchanges_in_the_docs_run_as_shown() {
    fn fits(shown: &Value, real: &Value) -> bool {
        match (shown, real) {
            (Value::Object(fields), _) => {
                fields.iter().all(|(key, it)| real.get(key).is_some_and(|real| fits(it, real)))
            }
            (Value::Array(items), Value::Array(all)) => {
                items.len() <= all.len() && items.iter().zip(all).all(|(it, real)| fits(it, real))
            }
            _ => shown == real,
        }
    }

    let blocks = include_str!("../../../../docs/json.md").split("```json").skip(1);
    let blocks: Vec<Value> =
        blocks.map(|rest| rest.split_once("```").unwrap().0.parse().unwrap()).collect();
    assert!(blocks.len() >= 6);
    for pair in blocks.chunks(2) {
        let response = ask(pair[0].clone());
        assert!(fits(&pair[1], &response), "{}\n{response}", pair[0]);
    }
}
