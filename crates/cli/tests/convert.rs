//! `kitewing convert`, as a user runs it.

use std::process::Command;

use kitewing::{EXAMPLE, Position};

/// The exit status, standard output and standard error.
fn kitewing(args: &[&str]) -> (Option<i32>, String, String) {
    let done = Command::new(env!("CARGO_BIN_EXE_kitewing")).args(args).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (done.status.code(), text(done.stdout), text(done.stderr))
}

#[test]
fn a_loss_is_announced_once() {
    let named = format!("{EXAMPLE} # Monday");
    let (status, out, err) = kitewing(&["convert", "--to", "sdm", &named, EXAMPLE, &named]);
    assert_eq!((status, out), (Some(0), format!("{}\n", EXAMPLE.replace('.', "0")).repeat(3)));
    assert_eq!(err, "warning: sdm does not keep the name or comment (2 of 3)\n");
}

#[test]
fn several_records_read_back_with_their_names() {
    let line = format!("{EXAMPLE} # =café, \"x\"\n");
    for format in ["grid", "sdk", "hodoku", "csv", "json", "sudoku-coach", "sudokupad", "kitewing"]
    {
        let (_, text, err) = kitewing(&["convert", "--to", format, &line, &line]);
        assert_eq!(err, "");
        assert_eq!(kitewing(&["convert", &text]).1, line.repeat(2), "{text}");
    }
}

#[test]
fn json_from_other_commands_reads_back() {
    for command in ["check", "solve", "hint"] {
        let (_, json, _) = kitewing(&[command, "--json", "--layout", "x", EXAMPLE]);
        assert_eq!(kitewing(&["convert", &json]).1, format!("{EXAMPLE} layout=x\n"), "{json}");
    }
}

#[test]
fn distinct_keeps_the_first_of_each_kind_across_inputs() {
    let turned: String = EXAMPLE.chars().rev().collect();
    let other = EXAMPLE.replace('9', ".");
    let list = format!("{EXAMPLE}\n{other}\n").repeat(50);
    for threads in ["1", "3"] {
        let (_, out, _) =
            kitewing(&["convert", "--distinct", "--threads", threads, &turned, &list]);
        assert_eq!(out, format!("{turned}\n{other}\n"));
    }
    let canonical = EXAMPLE.parse::<Position>().unwrap().canonical().givens();
    assert_eq!(kitewing(&["convert", "--canonical", &turned]).1, format!("{canonical}\n"));
}

#[test]
fn a_bad_record_or_format_is_status_2() {
    let (status, out, err) = kitewing(&["convert", &EXAMPLE[1..], EXAMPLE]);
    assert_eq!((status, out), (Some(2), format!("{EXAMPLE}\n")));
    assert!(err.contains("80 cells, expected 81"), "{err}");
    let (status, _, err) = kitewing(&["convert", "--to", "ss", EXAMPLE]);
    assert!(status == Some(2) && err.contains("does not write"), "{err}");
}

#[test]
fn the_handler_parses_and_converts() {
    let ask = |request: serde_json::Value| -> serde_json::Value {
        kitewing::Handler::new().handle(&request.to_string()).parse().unwrap()
    };
    let code = ask(serde_json::json!({
        "command": "convert", "position": EXAMPLE, "layout": "x", "to": "kitewing", "name": "Hi"
    }));
    let text = format!("{}\n{}\n{EXAMPLE}", code["text"].as_str().unwrap(), &EXAMPLE[1..]);
    let parsed = ask(serde_json::json!({"command": "parse", "text": text, "limit": 2}));
    let record = &parsed["records"][0];
    assert!(record["name"] == "Hi" && record["position"]["layout"] == "x", "{parsed}");
    assert!(parsed["errors"][0]["line"] == 2 && parsed["truncated"] == true, "{parsed}");
}
