//! The help texts and `docs/cli.md` say what is true.

use super::*;

fn command_names() -> Vec<String> {
    let help = run(&["--help"], "").out;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listed.map_while(|line| line.split_whitespace().next());
    names.filter(|&name| name != "help").map(String::from).collect()
}

#[test]
fn every_command_has_examples_completions_and_a_place_in_the_manuals() {
    let (page, script) = (run(&["manual"], "").out, run(&["completions", "bash"], "").out);
    let names = command_names();
    assert!(names.len() > 10);
    for name in names {
        let help = run(&[&name, "--help"], "").out;
        let examples = help.split_once("Examples:").unwrap_or_default().1;
        assert!(examples.contains(&format!("kitewing {name}")), "{name} has no example");
        assert!(page.contains(&format!(".SH \"KITEWING {}\"", name.to_uppercase())));
        assert!(script.contains(&name));
        assert!(DOCS.contains(&format!("`{name}")), "docs/cli.md lacks {name}");
    }
}

/// With `--help` at its end, a command line is checked but not run.
#[test]
fn the_examples_in_the_help_are_well_formed() {
    for name in command_names() {
        let help = run(&[&name, "--help"], "").out;
        for command in
            help.split_once("Examples:").unwrap().1.lines().flat_map(|line| line.split(" | "))
        {
            let Some(args) = command.trim().strip_prefix("kitewing ") else { continue };
            let args = shlex::split(args.split(" > ").next().unwrap()).unwrap();
            let args: Vec<_> = args.iter().map(String::as_str).chain(["--help"]).collect();
            assert_eq!(run(&args, "").err, "", "{command}");
        }
    }
}

const DOCS: &str = include_str!("../../../../docs/cli.md");

/// Runs each `$` line of the `console` blocks, in order and in one directory. The lines shown under
/// it must be the output, where a line of `...` stands for any lines.
#[cfg(unix)]
#[test]
fn the_sessions_in_the_docs_run_as_shown() {
    let directory = tempfile::tempdir().unwrap();
    let path = format!("{}:{}", Path::new(BINARY).parent().unwrap().display(), env!("PATH"));
    let blocks = DOCS.split("```console").skip(1).map(|rest| rest.split_once("```").unwrap().0);
    let sessions: Vec<_> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    assert!(sessions.len() > 10);
    for session in sessions {
        let (command, shown) = session.split_once('\n').unwrap_or((session, ""));
        let mut shell = Command::new("sh");
        shell
            .args(["-c", &format!("exec 2>&1; {command}")])
            .env("PATH", &path)
            .env("NO_COLOR", "1");
        let printed =
            String::from_utf8(shell.current_dir(&directory).output().unwrap().stdout).unwrap();
        let [shown, lines] =
            [shown, &printed].map(|text| text.lines().map(str::trim_end).collect::<Vec<_>>());
        assert!(fits(&shown, &lines), "$ {command}\n{printed}");
    }
}

#[cfg(unix)]
fn fits(shown: &[&str], printed: &[&str]) -> bool {
    match (shown, printed) {
        (["...", rest @ ..], _) => (0..=printed.len()).any(|skip| fits(rest, &printed[skip..])),
        ([line, rest @ ..], [first, others @ ..]) => line == first && fits(rest, others),
        _ => shown.is_empty() && printed.is_empty(),
    }
}
