use anyhow::Result;
use kitewing::{Count, Record};
use kitewing_runner::Exit;

use crate::batch::Batch;
use crate::input::InputArgs;
use crate::output::{OutputArgs, Style};
use crate::report::{Report, or_blank};
use crate::session::Session;
use crate::text;

/// The counter works on many puzzles side by side, and wants a good supply.
const CHUNK: usize = 1024;

/// Count solutions by brute force
///
/// Each line has the solution, or the puzzle if it has not just one, then a tab and the count.
#[derive(clap::Args)]
#[command(after_help = concat!("Examples:
  kitewing check ", example!(), "
  kitewing check --limit 1000 puzzles.txt
  kitewing check --format csv puzzles.txt"))]
pub struct Args {
    /// Stop counting at this many
    #[arg(long, value_name = "N", default_value = "2")]
    limit: std::num::NonZeroUsize,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: Args, session: &Session) -> Result<Exit> {
    let count = |records: &[&Record]| {
        kitewing::check_all(records.iter().map(|record| record.position()), args.limit.get())
    };
    Batch::new(
        session,
        args.input.open(session),
        args.output.open(session, &args.input.names(session), Style::DATA)?,
    )
    .columns("puzzle,layout,solutions,reached_limit,solution")
    .in_chunks(CHUNK, count, |record, count, report| print(record, &count, report))?
    .finish()
}

fn print(record: &Record, count: &Count, report: &mut Report<'_>) {
    let position = record.position();
    match report.style {
        Style::Json => report.json(count),
        Style::Csv => report.csv(&[
            &position.givens(),
            &position.layout(),
            &count.solutions(),
            &count.reached_limit(),
            &or_blank(count.solution()),
        ]),
        _ => {
            let shown = count.solution().unwrap_or_else(|| position.values());
            text::grid(&shown, position.layout(), report);
            match (count.solutions(), count.reached_limit()) {
                (0, _) => report.bytes("\tno solution"),
                (1, false) => report.bytes("\t1 solution"),
                (many, false) => report.text(format_args!("\t{many} solutions")),
                (many, true) => report.text(format_args!("\t{many} or more solutions")),
            }
            report.end_line_with_name();
        }
    }
    if count.solutions() != 1 {
        report.fail();
        if !report.quiet {
            text::warn_of(count.defect().as_ref(), report);
        }
    }
}
