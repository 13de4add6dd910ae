use anyhow::Result;

use crate::batch::Batch;
use crate::input::InputArgs;
use crate::output::{OutputArgs, Style};
use crate::search::SearchArgs;
use crate::session::{Exit, Session};

/// Find the whole path, easiest step first
#[derive(clap::Args)]
pub struct Args {
    /// Search for a path with fewer advanced steps
    #[arg(long)]
    shortest: bool,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: Args, session: &Session) -> Result<Exit> {
    let options = args.search.options().shortest(args.shortest);
    Batch::new(session, args.input.open(), args.output.open(session, &[Style::Text, Style::Json])?)
        .each(|record, report| {
            let result = kitewing::solve(record.position(), &options);
            match report.style {
                Style::Json => report.json(&result),
                _ => result
                    .steps()
                    .for_each(|step| report.line(format_args!("{step}\n  {}", step.explanation()))),
            }
            if result.status() != kitewing::Status::Solved {
                report.fail();
            }
        })?
        .finish()
}
