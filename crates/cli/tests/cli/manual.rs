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
