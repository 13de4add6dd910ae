//! `kitewing rate`, run as a user runs it.

use serde_json::json;

use super::*;

const EASY: &str =
    "6......2.8.1.5..3...3.8....5....9.....9....1..4.51.6.7..514.86.2..3..........8...";
const WING: &str =
    "1....4..5.6.2.89.......9.....5.........7...8.43.59.1....9...7.1.7.1....3.4..3....";
const PEARL: &str =
    "4....6..3.59.3.....6.7......8..5...1...3...2.6...4...71..4.......8...4......82.9.";

/// The exit status, the results and the messages.
fn rate(arguments: &[&str]) -> (i32, String, String) {
    let Run { code, out, err } = run(&[&["rate"], arguments].concat(), "");
    (code, out, err)
}

fn json(arguments: &[&str]) -> Value {
    rate(&[arguments, &["--json"]].concat()).1.parse().unwrap()
}

#[test]
fn text_is_the_forums_form() {
    let expected = format!("{WING} ED=4.2/1.2/1.2\n");
    assert_eq!(rate(&["--scale", "se", WING]), (0, expected.clone(), String::new()));
    let both = rate(&[WING]).1;
    assert!(both.starts_with(expected.trim_end()) && both.contains(" level=hard needs="), "{both}");
    assert!(rate(&["--scale", "human", EASY]).1.starts_with(&format!("{EASY} difficulty=")));
}

#[test]
fn json_names_each_scale_and_matches_the_handler() {
    let answer = json(&[WING]);
    let se = json!({
        "scale": "sudoku-explainer", "version": "1.2.1", "er": 4.2, "ep": 1.2, "ed": 1.2, "exact": true
    });
    assert_eq!((&answer["se"], &answer["level"]), (&se, &json!("hard")));
    assert_eq!(answer["human"]["scale"], "kitewing-human");
    assert!(answer["difficulty"].as_f64() > json(&[EASY])["difficulty"].as_f64());
    let request = json!({"command": "rate", "position": WING, "min": 4.2}).to_string();
    assert_eq!(kitewing::Handler::new().handle(&request).parse::<Value>().unwrap(), answer);
}

#[test]
fn the_path_lists_every_step() {
    let steps = json(&["--path", WING])["se"]["path"].as_array().unwrap().clone();
    let placed = steps.iter().filter(|step| step["placements"] != json!([])).count();
    assert_eq!(placed, WING.matches('.').count());
    let text = rate(&["--scale", "se", "--path", WING]).1;
    assert_eq!(text.lines().count(), 1 + steps.len());
    assert!(text.contains(". 4.2 XY-Wing: r"));
}

#[test]
fn filters_print_only_the_puzzles_that_pass() {
    let kept = |filter: &[&str]| {
        let (status, text, _) = rate(&[filter, &["--scale", "se", EASY, WING, PEARL]].concat());
        assert_eq!(status, 0);
        text.lines().map(|line| line[..81].to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(kept(&["--min", "4.2"]), [WING, PEARL]);
    assert_eq!(kept(&["--min", "2", "--max", "4.2"]), [WING]);
    assert_eq!(kept(&["--pearl"]), [PEARL]);
    assert!(kept(&["--diamond"]).is_empty());
}

#[test]
fn a_limit_reports_the_bound_reached() {
    for limit in [["--time-limit", "0.000001ms"], ["--budget", "0"]] {
        let (status, text, _) = rate(&[limit[0], limit[1], PEARL]);
        assert_eq!((status, text), (1, format!("{PEARL} ED>=6.5/6.5/2.6 unfinished\n")));
    }
}

#[test]
fn improper_puzzles_have_no_rating_and_the_rest_go_on() {
    let (empty, clash) = (".".repeat(81), format!("55{}", ".".repeat(79)));
    let (status, text, messages) = rate(&["--format", "csv", &empty, &clash, EASY]);
    let statuses: Vec<_> = text.lines().map(|line| line.split(',').nth(2).unwrap()).collect();
    assert_eq!(
        (status, statuses),
        (1, vec!["status", "multiple-solutions", "no-solution", "rated"])
    );
    assert!(messages.contains("r1c1 and r1c2"));
}

#[test]
fn pencil_marks_are_rated_and_printed_as_they_are() {
    let position: kitewing::Position = WING.parse().unwrap();
    let solution = kitewing::check(&position, 2).solution().unwrap();
    let mut marks: Vec<u8> = (0..729_usize)
        .map(|at| {
            if solution.digits()[at / 9] == (at % 9) as u8 + 1 {
                b'1' + (at % 9) as u8
            } else {
                b'.'
            }
        })
        .collect();
    marks[..9].copy_from_slice(b"123456789");
    marks[720..].copy_from_slice(b"123456789");
    let line = String::from_utf8(marks).unwrap();
    assert_eq!(rate(&["--scale", "se", &line]).1, format!("{line} ED=1.2/1.2/1.2\n"));
}

#[test]
fn other_layouts_get_the_human_scale_alone() {
    let recipe = kitewing::Recipe::new().layout(kitewing::Layout::X);
    let puzzle =
        kitewing::Generator::new(&recipe, 1).unwrap().puzzle(0).unwrap().givens().to_string();
    let answer = json(&["--layout", "x", &puzzle]);
    assert!(answer["se"].is_null() && answer["difficulty"].is_number());
    for asked in [["--scale", "se"], ["--max", "3"]] {
        let (status, _, messages) = rate(&["--layout", "x", asked[0], asked[1], &puzzle]);
        assert!(status == 2 && messages.contains("classic Sudoku only"), "{messages}");
    }
}

#[test]
fn senseless_options_are_refused() {
    let cases: [&[&str]; 5] = [
        &["--min", "5", "--max", "4"],
        &["--min", "4.55"],
        &["--time-limit", "soon"],
        &["--scale", "richter"],
        &["--path", "--format", "csv"],
    ];
    for options in cases {
        let (status, text, _) = rate(&[options, &[EASY]].concat());
        assert_eq!((status, text.as_str()), (2, ""), "{options:?}");
    }
}

#[test]
fn puzzles_are_made_for_a_time_and_sorted_by_it() {
    let made = run(&["generate", "--count", "8", "--difficulty", "5-12", "--seed", "1"], "").out;
    let minutes = |sort: &[&str]| -> Vec<f64> {
        let rated = run(&[&["rate", "--json"], sort].concat(), &made).json();
        rated.iter().map(|it| it["difficulty"].as_f64().unwrap()).collect()
    };
    let mut expected = minutes(&[]);
    assert!(!expected.is_sorted() && expected.iter().all(|it| (5.0..=12.0).contains(it)));
    expected.sort_by(f64::total_cmp);
    assert_eq!((expected.len(), minutes(&["--sort"])), (8, expected));
}

#[test]
fn a_rated_variant_keeps_its_rules() {
    let made =
        run(&["generate", "--rules", "killer", "--size", "6", "--count", "3", "--seed", "1"], "")
            .out;
    let solutions = |input: &str| -> Vec<Value> {
        run(&["check", "--json"], input).json().iter().map(|it| it["solution"].clone()).collect()
    };
    assert!(solutions(&made).iter().all(Value::is_string));
    for form in [&["rate"][..], &["rate", "--format", "csv"]] {
        assert_eq!(solutions(&run(form, &made).out), solutions(&made), "{form:?}");
    }
}
