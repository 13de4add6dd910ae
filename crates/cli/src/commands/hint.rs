use anyhow::Result;

use crate::batch::Batch;
use crate::input::InputArgs;
use crate::output::{OutputArgs, Style};
use crate::search::SearchArgs;
use crate::session::{Exit, Session};

/// Name mistakes if there are any, or else the next step
#[derive(clap::Args)]
pub struct Args {
    /// Set the pencil marks aside
    #[arg(long)]
    partial_marks: bool,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: Args, session: &Session) -> Result<Exit> {
    let options = args.search.options().partial_marks(args.partial_marks);
    Batch::new(session, args.input.open(), args.output.open(session, &[Style::Text, Style::Json])?)
        .each(|record, report| {
            let result = kitewing::hint(record.position(), &options);
            match report.style {
                Style::Json => report.json(&result),
                _ => result
                    .step()
                    .into_iter()
                    .for_each(|step| report.line(format_args!("{step}\n  {}", step.explanation()))),
            }
            if !matches!(result.status(), kitewing::HintStatus::Hint | kitewing::HintStatus::Solved)
            {
                report.fail();
            }
        })?
        .finish()
}
