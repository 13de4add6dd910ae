use anyhow::Result;

use crate::batch::Batch;
use crate::input::InputArgs;
use crate::output::{OutputArgs, Style};
use crate::search::SearchArgs;
use crate::session::{Exit, Session};

/// Find the simplest argument for one claim
#[derive(clap::Args)]
pub struct Args {
    /// Such as r2c6=5
    #[arg(long)]
    claim: kitewing::Claim,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: Args, session: &Session) -> Result<Exit> {
    let options = args.search.options();
    Batch::new(session, args.input.open(), args.output.open(session, &[Style::Text, Style::Json])?)
        .each(|record, report| {
            let result = kitewing::why(record.position(), args.claim, &options);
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
