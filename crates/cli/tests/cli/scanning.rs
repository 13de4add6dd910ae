//! Pictures as input. They are Kitewing's own, so what they show is known.

use std::fs;

use kitewing::{Cell, Depth, EXAMPLE, Options, Picture, Position, ScanOptions};
use serde_json::json;
use tempfile::{TempDir, tempdir};

use crate::{run_in, solution};

fn after(claims: &[String]) -> Position {
    let mut position: Position = EXAMPLE.parse().unwrap();
    claims.iter().for_each(|claim| position.apply(claim.parse().unwrap()));
    position
}

fn saved(picture: Picture) -> TempDir {
    let directory = tempdir().unwrap();
    fs::write(directory.path().join("shot.png"), picture.png(700).unwrap()).unwrap();
    directory
}

#[test]
fn own_pictures_read_back_exactly() {
    let path = kitewing::solve(&EXAMPLE.parse().unwrap(), &Options::new());
    for (step, width) in path.steps().step_by(11).zip([500, 800, 1200].into_iter().cycle()) {
        let file = Picture::of_position(&step.before()).png(width).unwrap();
        let scan = kitewing::scan(&file, &ScanOptions::new()).unwrap();
        assert_eq!(scan.position(), &step.before(), "before {}", step.notation());
        assert_eq!(scan.warnings().next(), None);
    }
    let step = path.steps().find(|step| step.technique().id() == "xy-wing").unwrap();
    let scan = kitewing::scan(
        &Picture::of_step(&step, Depth::Step).png(1200).unwrap(),
        &ScanOptions::new(),
    );
    assert_eq!(scan.unwrap().position(), &step.before());
}

#[test]
fn a_layout_is_taken_from_the_flag_and_missed_with_a_warning() {
    let made = run_in(".".as_ref(), &["generate", "--seed", "1", "--layout", "x-windoku"], "");
    let puzzle: Position = made.out.parse().unwrap();
    let directory = saved(Picture::of_position(&puzzle));
    let read =
        run_in(directory.path(), &["convert", "--json", "--layout", "x-windoku", "shot.png"], "");
    assert_eq!((read.out.parse::<Position>().unwrap(), read.err.as_str()), (puzzle, ""));
    let classic = run_in(directory.path(), &["convert", "shot.png"], "");
    assert!(classic.err.contains("more than one solution"), "{}", classic.err);
}

#[test]
fn a_players_mistakes_are_read_as_shown_and_named() {
    let wrong = after(&["r1c1=3".into(), format!("r8c8<>{}", &solution()[70..71])]);
    let directory = saved(Picture::of_position(&wrong));
    let hint = run_in(directory.path(), &["hint", "--json", "shot.png"], "").json().remove(0);
    let blamed: Vec<_> =
        hint["mistakes"].as_array().unwrap().iter().map(|it| &it["cell"]).collect();
    assert!(blamed.contains(&&json!("r1c1")) && blamed.contains(&&json!("r8c8")), "{hint}");
    assert_eq!(hint["scan"]["doubts"], json!([]));
    let marks =
        Cell::all().map(|cell| wrong.candidates(cell).map(|it| it.to_string()).collect::<String>());
    assert_eq!(hint["scan"]["marks"], json!(marks.collect::<Vec<_>>()));
    let text = run_in(directory.path(), &["hint", "shot.png"], "").out;
    assert!(text.starts_with("Read from the picture:\n\n+3  .  . | .  1  7 | .  .  .\n"), "{text}");
}

#[test]
fn givens_that_clash_are_kept_and_doubted() {
    let clashing: Position = format!("1{}", &EXAMPLE[1..]).parse().unwrap();
    let directory = saved(Picture::of_position(&clashing).candidates(false));
    let read = run_in(directory.path(), &["convert", "--json", "shot.png"], "");
    assert_eq!(read.json()[0]["values"], clashing.values().to_string());
    assert_eq!(read.json()[0]["scan"]["doubts"], json!(["r1c1", "r1c5"]));
    assert!(read.err.contains("shot.png: the reading is unsure in r1c1, r1c5"), "{}", read.err);
    assert!(
        run_in(directory.path(), &["hint", "shot.png"], "").out.contains(" 1? .  . | .  1? 7 |")
    );
}

#[test]
fn marks_that_look_partial_are_not_blamed() {
    let right = solution().into_bytes();
    let start: Position = EXAMPLE.parse().unwrap();
    let open = Cell::all().filter(|&cell| start.candidates(cell).count() > 2).take(9);
    let gaps: Vec<String> =
        open.map(|cell| format!("{cell}<>{}", char::from(right[cell.index()]))).collect();
    let directory = saved(Picture::of_position(&after(&gaps)));
    let hint = run_in(directory.path(), &["hint", "--json", "shot.png"], "");
    assert_eq!((hint.code, &hint.json()[0]["scan"]["marks_applied"]), (0, &json!(false)));
    assert!(hint.err.contains("set aside"), "{}", hint.err);
}

#[test]
fn what_cannot_be_read_is_refused_by_cause() {
    let directory = saved(Picture::of_position(&EXAMPLE.parse().unwrap()));
    let png = fs::read(directory.path().join("shot.png")).unwrap();
    let files: [(&[u8], &str, &str); 4] = [
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "not-text", "HEIC"),
        (b"\0\0\0\x1cftypavif\0\0\0\0", "not-text", "AVIF"),
        (&png[..png.len() / 2], "malformed", "damaged"),
        (b"RIFF\0\0\0\0WEBP", "malformed", "damaged"),
    ];
    for (bytes, code, words) in files {
        fs::write(directory.path().join("bad"), bytes).unwrap();
        let run = run_in(directory.path(), &["check", "--json", "bad", "shot.png"], "");
        assert_eq!(
            (run.code, run.json().len(), &run.json()[0]["error"]["code"]),
            (2, 2, &json!(code))
        );
        assert!(run.err.contains(words), "{}", run.err);
    }
    let as_text = run_in(directory.path(), &["check", "--from", "line", "shot.png"], "");
    assert!(as_text.err.contains("a picture, where text is wanted"), "{}", as_text.err);
}
