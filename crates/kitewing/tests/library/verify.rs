use kitewing::{Error, ErrorKind, Verdict};

use super::*;

fn path() -> Value {
    ask(json!({"command": "solve", "position": EXAMPLE}))
}

fn verify_after(mut path: Value, change: impl FnOnce(&mut Value)) -> Result<Verdict, Error> {
    change(&mut path);
    kitewing::verify(&path.to_string())
}

#[track_caller]
fn assert_refused(verdict: Result<Verdict, Error>, part: &str) {
    let verdict = verdict.unwrap();
    assert!(!verdict.is_valid() && verdict.refusal().unwrap().contains(part), "{verdict}");
}

fn stop_after(path: &mut Value, steps: usize) {
    path["steps"].as_array_mut().unwrap().truncate(steps);
    (path["status"], path["solution"]) = (json!("stuck"), Value::Null);
}

#[test]
fn a_whole_or_partial_path_is_valid() {
    let whole = verify_after(path(), |_| ()).unwrap();
    assert!(whole.is_valid() && whole.is_solved() && !whole.assumes_unique());
    let partial = verify_after(path(), |path| stop_after(path, 3)).unwrap();
    assert!(partial.is_valid() && !partial.is_solved() && partial.steps() == 3);
}

#[test]
fn what_a_path_claims_is_checked() {
    let refused = |change: fn(&mut Value), part| assert_refused(verify_after(path(), change), part);
    refused(|path| drop(path["steps"].as_array_mut().unwrap().pop()), "do not solve");
    refused(|path| path["solution"] = json!("1".repeat(81)), "keeps the rules");
    refused(|path| path["status"] = json!("no-solution"), "there is a solution");
    refused(|path| path["status"] = json!("multiple-solutions"), "not two");
    refused(|path| path["start"] = json!("123456789".repeat(81)), "disagree");
    refused(|path| path["values"] = json!(".".repeat(81)), "lacks a given");
    refused(|path| path["steps"][1] = path["steps"][0].clone(), "step 2");
    refused(|path| path["steps"][0]["proof"] = Value::Null, "no proof");
    refused(|path| path["steps"][0]["proof"]["derivation"] = json!([]), "does not follow");
    refused(|path| path["steps"][0]["proof"]["assumes_unique"] = json!(true), "assumes_unique");
    refused(|path| path["steps"][0]["proof"]["derivation"] = json!(["trust me"]), "trust me");
    refused(
        |path| {
            path["solution"] =
                path["solution"].as_str().unwrap().chars().rev().collect::<String>().into();
        },
        "does not fit",
    );
}

#[test]
fn a_wrong_answer_to_why_is_refused() {
    let answer = ask(json!({"command": "why", "position": EXAMPLE, "claim": "r6c5<>4"}));
    assert!(verify_after(answer.clone(), |_| ()).unwrap().is_valid());
    assert_refused(
        verify_after(answer, |answer| answer["holds"] = json!(false)),
        "do not reach r6c5=4",
    );
}

#[test]
fn uniqueness_is_refused_where_there_are_many_solutions() {
    let mut start = "123456789".repeat(81);
    for cell in [0, 3, 9] {
        start.replace_range(cell * 9..cell * 9 + 9, "12.......");
    }
    let proof = json!({
        "version": 1,
        "truths": [],
        "assumes_unique": true,
        "derivation": ["assume r2c4=1", "unique r1c1=12 r1c4=12 r2c1=12 r2c4=12", "end"],
    });
    let step = json!({"eliminations": [{"cell": "r2c4", "digit": 1}], "proof": proof});
    let path = json!({"puzzle": ".".repeat(81), "start": start, "steps": [step]});
    assert_refused(verify_after(path, |_| ()), "assumes a unique solution");
}

#[test]
fn a_true_assumption_of_uniqueness_is_reported() {
    let options = json!({"techniques": "basics,uniqueness"});
    let verdicts = (0..200).map(|seed| {
        let puzzle =
            kitewing_search::random_puzzle(kitewing_grid::Layout::Classic, seed).to_string();
        verify_after(
            ask(json!({"command": "solve", "position": puzzle, "options": options})),
            |_| (),
        )
        .unwrap()
    });
    let assuming =
        verdicts.inspect(|verdict| assert!(verdict.is_valid())).find(Verdict::assumes_unique);
    assert!(assuming.unwrap().to_string().contains("assuming a unique solution"));
}

#[test]
fn an_unknown_version_or_shape_is_an_error() {
    let kind = |change: fn(&mut Value)| verify_after(path(), change).unwrap_err().kind();
    assert_eq!(
        kind(|path| path["steps"][0]["proof"] = json!({"version": 3, "truths": 7})),
        ErrorKind::Unsupported
    );
    assert_eq!(kind(|path| path["steps"] = json!(7)), ErrorKind::Malformed);
    assert_eq!(
        kind(|path| path["steps"][0]["placements"][0]["digit"] = json!(0)),
        ErrorKind::Malformed
    );
}

#[test]
fn a_hostile_path_is_turned_away() {
    let deep = json!(vec!["assume r1c1=3"; 100_000]);
    assert_refused(
        verify_after(path(), |path| path["steps"][0]["proof"]["derivation"] = deep),
        "deep",
    );
    let nested = format!(r#"{{"puzzle": "{EXAMPLE}", "steps": [{}"#, "[".repeat(1_000_000));
    assert_eq!(kitewing::verify(&nested).unwrap_err().kind(), ErrorKind::Malformed);
    let long = " ".repeat(kitewing::MAX_PATH_BYTES + 1);
    assert_eq!(kitewing::verify(&long).unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn what_is_said_of_a_claim_is_checked_whatever_the_status() {
    // The solution has a 5 in r1c1.
    let answer = || ask(json!({"command": "why", "position": EXAMPLE, "claim": "r1c1=5"}));
    for status in [json!("stuck"), json!("out-of-budget"), Value::Null] {
        let saying = |holds: Value| {
            verify_after(answer(), |it| {
                (it["steps"], it["status"], it["holds"]) = (json!([]), status.clone(), holds);
            })
        };
        assert!(saying(json!(true)).unwrap().is_valid());
        assert_refused(saying(json!(false)), "says that r1c1=5 is wrong, but it holds");
        assert_refused(saying(Value::Null), "is open, but it holds");
    }
    let open = ask(json!({"command": "why", "position": ".".repeat(81), "claim": "r1c1=5"}));
    assert!(verify_after(open.clone(), |_| ()).unwrap().is_valid());
    assert_refused(verify_after(open, |it| it["holds"] = json!(true)), "but it is open");
}

#[test]
fn a_start_beyond_the_givens_is_said() {
    let solution = path()["solution"].take();
    let no_steps = json!({"puzzle": EXAMPLE, "values": solution, "status": "solved", "steps": []});
    let fewer_marks = ask(json!({
        "command": "solve",
        "position": ask(json!({
            "command": "apply", "position": EXAMPLE, "eliminations": [{"cell": "r1c1", "digit": 3}]
        }))
    }));
    for (path, is_beyond) in [(no_steps, true), (fewer_marks, true), (path(), false)] {
        let verdict = verify_after(path, |_| ()).unwrap();
        assert!(verdict.is_valid());
        assert_eq!(verdict.to_string().contains("starts beyond the givens"), is_beyond);
    }
}
