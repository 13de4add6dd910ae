//! The JSON requests for pictures.

use kitewing::{EXAMPLE, Handler, Options};
use serde_json::{Value, json};

fn ask(request: Value) -> Value {
    Handler::new().handle(&request.to_string()).parse().unwrap()
}

#[test]
fn a_view_drawn_from_json_is_the_picture_of_its_step() {
    let path = kitewing::solve(&EXAMPLE.parse().unwrap(), &Options::new());
    let start = EXAMPLE.parse::<kitewing_grid::Puzzle>().unwrap().into();
    let inner = kitewing_logic::solve(&start, &kitewing_logic::Options::default());
    for (step, (position, whole)) in path.steps().zip(inner.steps()) {
        let request = json!({"command": "draw", "position": step.before(), "view": step.view(), "title": "T"});
        let direct = kitewing_render::Picture::of_step(&position, &whole).title("T");
        assert_eq!(ask(request)["svg"], direct.svg(), "{step}");
    }
}

#[test]
fn a_wrong_digit_is_struck_where_it_stands() {
    let mark = json!({"cell": "r1c1", "digit": 5, "role": "elimination"});
    let position = format!("{:.<81}", 5);
    let drawn =
        ask(json!({"command": "draw", "position": position, "view": {"candidates": [mark]}}));
    assert!(drawn["svg"].as_str().unwrap().contains(r#"<circle cx="36" cy="36" r="26""#));
    assert!(drawn["text"].as_str().unwrap().contains("r1 │ -5 "));
}

#[test]
fn a_bad_view_is_refused_with_its_cause() {
    let node = json!({"digit": 1, "cells": []});
    for (view, cause) in [
        (json!({"cells": [{"cell": "r1c1", "role": "red"}]}), "one of `pattern`, `pivot`"),
        (json!({"candidates": [{"cell": "r1c1", "digit": 0, "role": "on"}]}), "1 to 9, not 0"),
        (json!({"houses": [{"house": "r0", "role": "base"}]}), "r0"),
        (json!({"labels": [{"cell": "r1c1", "text": "pivot"}]}), "a label is 1 to 3"),
        (json!({"links": [{"from": node, "to": node, "strong": true}]}), "the end of a link"),
    ] {
        let response = ask(json!({"command": "draw", "position": EXAMPLE, "view": view}));
        assert!(response["error"]["message"].as_str().unwrap().contains(cause), "{response}");
    }
}

#[test]
fn a_page_holds_the_stylesheet_and_the_path() {
    let page = ask(json!({"command": "page", "position": EXAMPLE}));
    let (html, css) = (page["html"].as_str().unwrap(), ask(json!({"command": "stylesheet"})));
    assert!(html.contains(css["css"].as_str().unwrap()) && html.contains("2-String Kite"));
}
