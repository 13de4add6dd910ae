//! Steps as text for people.

use std::fmt::{self, Display};

use clap::builder::styling::Style;
use kitewing::cli::renamed;
use kitewing::{Defect, Depth, Grid, Layout, Level, Options, Picture, Record, Step};

use crate::report::Report;

const WIDTH: usize = 96;
pub const INDENT: &str = "       ";

/// Starts a puzzle's part of the output: its digits and its name.
pub fn heading(record: &Record, report: &mut Report<'_>) {
    if report.index > 0 {
        report.bytes("\n");
    }
    if let Some(scan) = record.scan() {
        report.text(crate::scanned::grid(scan));
    }
    grid(&record.position().values(), record.position().layout(), report);
    report.end_line_with_name();
    if record.position().layout() == Layout::Custom {
        record
            .position()
            .rules()
            .sentences()
            .iter()
            .for_each(|it| report.text(format_args!("{it}\n")));
    }
}

/// Starts a line that reads back as the same grid. It is much quicker than `Display`.
pub fn grid(grid: &Grid, layout: Layout, report: &mut Report<'_>) {
    let mut line = *grid.digits();
    line.iter_mut().for_each(|digit| *digit = if *digit == 0 { b'.' } else { b'0' + *digit });
    if grid.size() == 9 {
        report.bytes(line);
    } else {
        report.text(grid);
    }
    if layout != Layout::Classic {
        report.text(format_args!(" layout={layout}"));
    }
}

pub fn bold(text: impl Display, colored: bool) -> impl Display {
    let style = if colored { Style::new().bold() } else { Style::new() };
    fmt::from_fn(move |f| write!(f, "{style}{text}{style:#}"))
}

/// `1 step`, `2 steps`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Says what is wrong with the puzzle, if anything.
pub fn warn_of(defect: Option<&Defect>, report: &mut Report<'_>) {
    match defect.map(|defect| (defect, defect.suggested_layout())) {
        Some((defect, Some(layout))) => {
            report.warn(format_args!("{defect}: try --layout {layout}"));
        }
        Some((defect, None)) => report.warn(defect),
        None => {}
    }
}

/// One numbered line for each step, but a run of singles is one list of its digits.
pub fn folded(steps: impl Iterator<Item = Step>, options: &Options, report: &mut Report<'_>) {
    const SINGLES_ON_A_LINE: usize = 11;
    let (mut run, mut singles) = (0, String::new());
    let end_run = |singles: &mut String, report: &mut Report<'_>| {
        if !singles.is_empty() {
            report.bytes(renamed(std::mem::take(singles) + "\n", options));
        }
    };
    for (step, number) in steps.zip(1..) {
        if step.technique().level() > Level::Easy {
            end_run(&mut singles, report);
            run = 0;
            report.line(headline(number, &step, report.colored));
            continue;
        }
        if run == 0 {
            report.text(format_args!("{number:>5}  Singles:"));
            singles.reserve(8 * WIDTH);
        } else if run % SINGLES_ON_A_LINE == 0 {
            singles.push_str("\n               ");
        }
        run += 1;
        for placed in step.placements() {
            let [row, column, digit] =
                [placed.cell().row(), placed.cell().column(), placed.digit()]
                    .map(|it| char::from(b'0' + it));
            singles.extend([' ', 'r', row, 'c', column, '=', digit]);
        }
    }
    end_run(&mut singles, report);
}

/// A step's number, title and notation, on one line.
pub fn headline(number: usize, step: &Step, colored: bool) -> impl Display {
    fmt::from_fn(move |f| {
        write!(f, "{number:>5}  {}: {}", bold(step.title(), colored), step.notation())
    })
}

/// A step with its explanation, and with its grid unless it is a single.
pub fn explained(number: usize, step: &Step, report: &mut Report<'_>) {
    report.line(headline(number, step, report.colored));
    report.bytes(wrapped(&step.explanation(), INDENT));
    note_easier(step, report);
    if step.technique().level() > Level::Easy {
        report.line(format_args!("\n{}", Picture::of_step(step, Depth::Step).text(report.colored)));
    }
}

/// Says so if an easier step reaches one of this step's conclusions.
pub fn note_easier(step: &Step, report: &mut Report<'_>) {
    if let Some(easier) = step.easier() {
        let reaches_all =
            step.conclusions().all(|claim| easier.conclusions().any(|it| it == claim));
        let extent = if reaches_all { "the same" } else { "part of this" };
        report.line(format_args!("{INDENT}An easier step gives {extent}. {easier}"));
    }
}

/// Breaks each line between words, and indents it. Every line ends.
pub fn wrapped(text: &str, indent: &str) -> String {
    let mut lines = String::new();
    for paragraph in text.lines() {
        let own_indent = paragraph.len() - paragraph.trim_start().len();
        let mut margin = indent.len() + own_indent;
        let mut column = 0;
        for word in paragraph.split_whitespace() {
            let length = word.chars().count();
            if column > 0 && column + length >= WIDTH {
                lines.push('\n');
                (column, margin) = (0, indent.len() + own_indent + own_indent.min(2));
            }
            let gap = if column == 0 { margin } else { 1 };
            lines.extend(std::iter::repeat_n(' ', gap));
            lines.push_str(word);
            column += gap + length;
        }
        lines.push('\n');
    }
    lines
}

/// The names of the fields that [`step_row`] writes.
pub const STEP_COLUMNS: &str = "puzzle,layout,number,technique,variant,level,conclusions,notation";

pub fn step_row(record: &Record, number: usize, step: &Step, report: &mut Report<'_>) {
    let conclusions: Vec<_> = step.conclusions().map(|claim| claim.to_string()).collect();
    report.csv(&[
        &record.position().givens(),
        &record.position().layout(),
        &number,
        &step.technique().id(),
        &step.variant().unwrap_or_default(),
        &step.technique().level(),
        &conclusions.join(" "),
        &step.notation(),
    ]);
}
