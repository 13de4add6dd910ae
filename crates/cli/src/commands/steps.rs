use std::num::NonZeroUsize;

use anyhow::{Result, ensure};
use kitewing::{Error, ErrorKind, Options, Record, Steps};
use kitewing_runner::Exit;

use crate::batch::Batch;
use crate::document::{self, Document};
use crate::input::InputArgs;
use crate::output::{OutputArgs, Style};
use crate::report::Report;
use crate::session::Session;
use crate::text;

/// List every step available now
///
/// It works on the candidates exactly as given, also where there are many solutions. With no
/// --budget it takes one of a few seconds, and names the techniques that did not finish.
#[derive(clap::Args)]
#[command(after_help = concat!("Examples:
  kitewing steps --techniques basics ", example!(), "
  kitewing steps --techniques wings,exclusion --explain --easier game.txt
  kitewing steps --rank --techniques hard game.txt
  kitewing steps --step 3 --output step.svg game.txt"))]
pub struct Args {
    /// Explain every step, and draw all but singles
    #[arg(long, short)]
    explain: bool,
    /// Show only this step [default for svg and png: the first]
    #[arg(long, value_name = "N")]
    step: Option<NonZeroUsize>,
    /// Put first the steps that achieve the most, and say what each opens
    #[arg(long, short)]
    rank: bool,
    /// Say where an easier technique gives a step's result
    #[arg(long)]
    easier: bool,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    search: Options,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: Args, session: &Session) -> Result<Exit> {
    let options = args.search.clone().ranked(args.rank).easier(args.easier);
    let output = args.output.open(session, &args.input.names(session), Style::ALL)?;
    if output.style.is_document() {
        let document = Document::start(&args.input, output, session)?;
        let found = kitewing::steps(document.record.position(), &options);
        shortfall(&found).into_iter().for_each(|message| document.warn(message));
        document.warn_of(found.defect());
        let is_sound = found.defect().is_none();
        let subject =
            if is_sound { "Steps available" } else { "Steps, though there is no solution" };
        let steps = document::chosen(found.into_iter(), args.step)?;
        return document.write_steps(subject, &steps, 0, is_sound);
    }
    ensure!(
        output.style == Style::Text || args.step.is_none(),
        "--step is for text, pictures and pages"
    );
    Batch::new(session, args.input.open(session), output)
        .columns(text::STEP_COLUMNS)
        .each(|record, report| {
            let found = kitewing::steps(record.position(), &options);
            let shortfall = shortfall(&found);
            if found.defect().is_some() {
                text::warn_of(found.defect(), report);
                report.fail();
            }
            print(record, found, &args, report);
            shortfall.into_iter().for_each(|message| report.warn(message));
        })?
        .finish()
}

fn shortfall(found: &Steps) -> Option<String> {
    let ids: Vec<_> = found.unfinished().iter().map(|technique| technique.id()).collect();
    (!ids.is_empty())
        .then(|| format!("the list is incomplete: --budget ran out for {}", ids.join(", ")))
}

fn print(record: &Record, found: Steps, args: &Args, report: &mut Report<'_>) {
    match report.style {
        Style::Json => report.json(&found),
        Style::Csv => {
            for (step, number) in found.into_iter().zip(1..) {
                text::step_row(record, number, &step, report);
            }
        }
        _ => {
            text::heading(record, report);
            list(found, args, report);
        }
    }
}

fn list(found: Steps, args: &Args, report: &mut Report<'_>) {
    if let Some(number) = args.step {
        return match document::numbered(found.into_iter(), number) {
            Ok(step) => text::explained(number.get(), &step, report),
            Err(error) => report.error(Error::new(ErrorKind::InvalidArgument, error)),
        };
    }
    let more = if found.is_complete() { "" } else { ", and there may be more" };
    let but = found.defect().map_or("", |_| ", but the position has no solution");
    let total = text::counted(found.as_slice().len(), "step");
    for (step, number) in found.into_iter().zip(1..) {
        if args.explain {
            text::explained(number, &step, report);
        } else {
            let finishes = !args.rank && step.opens().singles_finish();
            let mark = if finishes { "  (singles finish)" } else { "" };
            report.line(format_args!("{}{mark}", text::headline(number, &step, report.colored)));
            text::note_easier(&step, report);
        }
        if args.explain || args.rank {
            report.bytes(text::wrapped(&step.opens().to_string(), text::INDENT));
        }
    }
    report.line(format_args!("{total} found{more}{but}."));
}
