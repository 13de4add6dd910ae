//! Pictures, pages and files.

use std::fs;

use super::*;

#[test]
fn the_ending_of_a_file_chooses_its_format() {
    let directory = tempfile::tempdir().unwrap();
    let starts: [(_, &[u8]); 4] =
        [("a.svg", b"<svg"), ("a.png", b"\x89PNG"), ("a.html", b"<!doctype"), ("a.jsonl", b"{")];
    for (name, start) in starts {
        assert_eq!(run_in(directory.path(), &["solve", "--output", name, EXAMPLE], "").code, 0);
        assert!(fs::read(directory.path().join(name)).unwrap().starts_with(start), "{name}");
    }
    assert_eq!(fs::read_dir(&directory).unwrap().count(), starts.len());
}

#[test]
fn a_name_is_shown_but_is_never_markup() {
    for format in ["svg", "html"] {
        for command in
            [&["solve"][..], &["hint"], &["steps", "-t", "singles"], &["why", "-c", "r6c5=4"]]
        {
            let done =
                run(&[command, &["--format", format]].concat(), &format!("{EXAMPLE} # <script>"));
            assert!(
                done.out.contains("&lt;script") && !done.out.contains("<script"),
                "{command:?} {format}"
            );
        }
    }
}

#[test]
fn a_run_that_fails_leaves_the_old_file() {
    let directory = tempfile::tempdir().unwrap();
    let file = directory.path().join("old");
    fs::write(&file, "old").unwrap();
    let failures: [&[&str]; 3] = [
        &["--format", "html", EXAMPLE, EXAMPLE],
        &["--format", "svg", "--step", "999", EXAMPLE],
        &["gone.txt"],
    ];
    for args in failures {
        assert_eq!(run_in(directory.path(), &[&["solve", "-o", "old"], args].concat(), "").code, 2);
        assert_eq!(fs::read_to_string(&file).unwrap(), "old");
        assert_eq!(fs::read_dir(&directory).unwrap().count(), 1);
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_no_file() {
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Command, Stdio};

    let directory = tempfile::tempdir().unwrap();
    let files = || fs::read_dir(&directory).unwrap().count();
    let mut command = Command::new(BINARY);
    command.args(["solve", "-o", "paths"]).current_dir(&directory).stdin(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let _open_input = child.stdin.take();
    while files() == 0 && child.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    assert_eq!((child.wait().unwrap().signal(), files()), (Some(2), 0));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for format in ["text", "html"] {
        let done = run(&["solve", "--format", format, "--output", "/dev/full", EXAMPLE], "");
        assert!(done.code == 2 && done.err.contains("cannot write /dev/full"), "{}", done.err);
    }
}

/// A limit on the size of files stands in for a disk that fills up part way.
#[cfg(unix)]
#[test]
fn output_that_is_cut_short_ends_on_a_whole_line() {
    let directory = tempfile::tempdir().unwrap();
    let script = format!("trap '' XFSZ; ulimit -f 20; exec '{BINARY}' check > out");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script]).current_dir(&directory).write_stdin(puzzles(500).join("\n"));
    shell.assert().code(2);
    assert!(fs::read_to_string(directory.path().join("out")).unwrap().ends_with("\t1 solution\n"));
}
