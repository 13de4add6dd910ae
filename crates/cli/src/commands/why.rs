use std::num::NonZeroUsize;

use anyhow::{Result, ensure};
use kitewing::cli::{check_claim, renamed};
use kitewing::{Answer, Claim, Options, Record, Status};
use kitewing_runner::Exit;

use crate::batch::Batch;
use crate::document::{self, Document};
use crate::input::InputArgs;
use crate::output::{OutputArgs, Style};
use crate::report::{Report, or_blank};
use crate::session::Session;
use crate::text;

/// Find the cheapest argument that a candidate is true or false
///
/// It takes several steps if one does not reach the claim. If the claim is wrong, it says so and
/// argues the opposite.
#[derive(clap::Args)]
#[command(after_help = concat!("Examples:
  kitewing why --claim 'r6c5<>4' ", example!(), "
  kitewing why --claim r1c1=3 --output why.html game.txt"))]
pub struct Args {
    /// Such as r2c6=5 or 'r2c6<>5'
    #[arg(long, short)]
    claim: Claim,
    /// The step to draw, for svg, png and html [default for svg and png: the last]
    #[arg(long, value_name = "N")]
    step: Option<NonZeroUsize>,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    search: Options,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: Args, session: &Session) -> Result<Exit> {
    let options = args.search.clone();
    let ask = |record: &Record| kitewing::why(record.position(), args.claim, &options);
    let output = args.output.open(session, &args.input.names(session), Style::ALL)?;
    if output.style.is_document() {
        let document = Document::start(&args.input, output, session)?;
        check_claim(document.record.position(), args.claim)?;
        let answer = ask(&document.record);
        let verdict = renamed(verdict(args.claim, &answer), &options);
        let settled = answer.status() == Status::Solved;
        if !settled || answer.holds() != Some(true) {
            document.warn(&verdict);
        }
        let steps = document::chosen(answer.steps(), args.step)?;
        if let Some(mut reply) = document.reply() {
            reply.paragraph(&verdict);
            steps.iter().for_each(|step| reply.step(step, ""));
            return document.write(reply.finish().as_bytes(), settled);
        }
        return document.write_steps(&verdict, &steps, steps.len().saturating_sub(1), settled);
    }
    ensure!(args.step.is_none(), "--step is for pictures and pages");
    Batch::new(session, args.input.open(session), output)
        .columns("puzzle,layout,claim,holds,status,steps,argument")
        .each(|record, report| match check_claim(record.position(), args.claim) {
            Ok(()) => print(record, &args, &ask(record), report),
            Err(error) => report.error(error),
        })?
        .finish()
}

fn verdict(claim: Claim, answer: &Answer) -> String {
    let finding = match (answer.holds(), answer.status()) {
        (Some(true), _) => format!("{claim} holds"),
        (Some(false), _) => format!("{claim} is wrong: {}", !claim),
        (None, Status::NoSolution) => return format!("{claim} is moot: there is no solution."),
        (None, _) => {
            return format!("{claim} is open: it holds in some solutions but not in others.");
        }
    };
    match answer.status() {
        Status::Solved if answer.steps().len() == 0 => format!("{finding}, as the board shows."),
        Status::Solved => format!("{finding}, in {}.", text::counted(answer.steps().len(), "step")),
        Status::OutOfBudget => {
            format!("{finding}, but the budget ran out before an argument was found.")
        }
        _ => format!("{finding}, but these techniques do not show it."),
    }
}

fn print(record: &Record, args: &Args, answer: &Answer, report: &mut Report<'_>) {
    let claim = args.claim;
    match report.style {
        Style::Json => report.json(answer),
        Style::Csv => report.csv(&[
            &record.position().givens(),
            &record.position().layout(),
            &claim,
            &or_blank(answer.holds()),
            &answer.status().id(),
            &answer.steps().len(),
            &answer.steps().map(|step| step.to_string()).collect::<Vec<_>>().join(" | "),
        ]),
        _ => {
            text::heading(record, report);
            report.line(renamed(verdict(claim, answer), &args.search));
            answer
                .steps()
                .zip(1..)
                .for_each(|(step, number)| text::explained(number, &step, report));
        }
    }
    if answer.status() != Status::Solved {
        text::warn_of(answer.defect().as_ref(), report);
        report.fail();
    }
}
