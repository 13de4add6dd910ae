use anyhow::Result;

use crate::batch::Batch;
use crate::input::InputArgs;
use crate::output::{OutputArgs, Style};
use crate::search::SearchArgs;
use crate::session::{Exit, Session};

/// List every step available now
#[derive(clap::Args)]
pub struct Args {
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
            let result = kitewing::steps(record.position(), &options);
            match report.style {
                Style::Json => report.json(&result),
                _ => result
                    .as_slice()
                    .iter()
                    .for_each(|step| report.line(format_args!("{step}\n  {}", step.explanation()))),
            }
            if result.as_slice().is_empty() {
                report.fail();
            }
        })?
        .finish()
}
