//! No run costs the user a file.

use std::fs::{self, File};

use super::*;

/// A directory with a puzzle in `in.txt`, and something else in `old.txt`.
fn desk() -> tempfile::TempDir {
    let desk = tempfile::tempdir().unwrap();
    fs::write(desk.path().join("in.txt"), format!("{EXAMPLE}\n")).unwrap();
    fs::write(desk.path().join("old.txt"), "kept\n").unwrap();
    desk
}

fn run_line(desk: &tempfile::TempDir, line: &str) -> Run {
    run_in(desk.path(), &line.split(' ').collect::<Vec<_>>(), "")
}

fn read(desk: &tempfile::TempDir, name: &str) -> String {
    fs::read_to_string(desk.path().join(name)).unwrap()
}

#[test]
fn a_run_with_no_result_leaves_the_file_as_it_was() {
    for line in [
        "hunt --find xy-wing nosuch.txt",
        "hunt --find xy-wing nosuch.txt --json",
        "hunt --find xy-wing nosuch.txt --stats",
        "hunt --find jellyfish in.txt --format csv",
        "hunt --find jellyfish in.txt --top 3 --checkpoint state",
        "generate --checkpoint nowhere/state",
        "generate --clues 17 --budget 10",
        "generate --clues 17 --budget 10 --format csv --checkpoint state",
        "generate --count 0",
        "rate --min 11 in.txt",
        "rate --min 11 in.txt --format csv",
        "solve --step 99 in.txt",
        "check nosuch.txt --json",
        "verify in.txt",
    ] {
        let desk = desk();
        let run = run_line(&desk, &format!("{line} -o old.txt"));
        assert_eq!(read(&desk, "old.txt"), "kept\n", "{line}");
        assert!(run.err.contains("left as it was") || run.err.contains("cannot write"), "{line}");
    }
}

#[test]
fn the_first_result_replaces_the_file() {
    for line in ["generate --seed 1 -n 3 --format csv", "hunt --find clues>0 in.txt --top 1"] {
        let desk = desk();
        run_line(&desk, &format!("{line} -o old.txt"));
        assert_eq!(read(&desk, "old.txt"), run_line(&desk, line).out);
    }
    let desk = desk();
    run_line(&desk, "hunt --find jellyfish in.txt --format csv -o new.txt");
    assert!(read(&desk, "new.txt").starts_with("puzzle,layout"));
}

#[test]
fn no_command_writes_over_what_it_reads() {
    let desk = desk();
    let input = desk.path().join("in.txt");
    fs::hard_link(&input, desk.path().join("hard.link")).unwrap();
    let commands = ["check", "solve", "rate", "print", "hint", "steps", "why -c A1=5", "verify"];
    for command in commands.into_iter().chain(["hunt --find clues>0", "solve -f html"]) {
        for files in ["in.txt -o in.txt", "old.txt ./in.txt -o in.txt", "in.txt -o hard.link"] {
            let run = run_line(&desk, &format!("{command} {files}"));
            assert!(run.code == 2 && run.err.contains("would overwrite"), "{command} {files}");
        }
        let start = || {
            let mut process = std::process::Command::new(BINARY);
            process.current_dir(desk.path()).args(command.split(' '));
            process
        };
        let redirected = start().args(["-o", "in.txt"]).stdin(File::open(&input).unwrap()).output();
        let appending = File::options().append(true).open(&input).unwrap();
        let appended = start().arg("in.txt").stdout(appending).output();
        for done in [redirected, appended] {
            assert_eq!(done.unwrap().status.code(), Some(2), "{command}");
        }
        assert_eq!(read(&desk, "in.txt"), format!("{EXAMPLE}\n"), "{command}");
    }
    assert!(run_line(&desk, "generate -o new --checkpoint ./new").err.contains("would overwrite"));
}

#[test]
fn convert_works_in_place_only_if_every_record_was_read() {
    let desk = desk();
    assert_eq!(run_line(&desk, "convert --to sdm in.txt -o in.txt").code, 0);
    assert_eq!(read(&desk, "in.txt"), format!("{}\n", EXAMPLE.replace('.', "0")));
    let damaged = format!("{EXAMPLE}\n{}\n", &EXAMPLE[1..]);
    fs::write(desk.path().join("in.txt"), &damaged).unwrap();
    let run = run_line(&desk, "convert --to sdm in.txt -o in.txt");
    assert!(run.code == 2 && run.err.contains("not every record was read"), "{}", run.err);
    assert_eq!(read(&desk, "in.txt"), damaged);
}

#[test]
fn a_checkpoint_spares_the_files_beside_it() {
    let desk = desk();
    fs::write(desk.path().join("state.part"), "mine").unwrap();
    run_line(&desk, "generate --checkpoint state");
    assert_eq!(read(&desk, "state.part"), "mine");
    assert_eq!(run_line(&desk, "generate --checkpoint other -o nowhere/made").code, 2);
    assert_eq!(fs::read_dir(desk.path()).unwrap().count(), 4);
}
