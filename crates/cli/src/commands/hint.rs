use anyhow::{Result, ensure};
use clap::ValueEnum;
use kitewing::{Depth, Hint, HintStatus, Level, Options, Picture, Record};
use kitewing_runner::Exit;

use crate::batch::Batch;
use crate::document::Document;
use crate::input::InputArgs;
use crate::output::{OutputArgs, Style};
use crate::report::{Report, or_blank};
use crate::session::Session;
use crate::text;

/// Name the mistakes in a position if there are any, or else the next step
///
/// It starts from your own digits and pencil marks, in any format that keeps them. Once singles,
/// intersections and subsets stall, it gives the first step of the cheapest way on.
#[derive(clap::Args)]
#[command(after_help = concat!("Examples:
  kitewing hint ", example!(), "
  kitewing hint screenshot.png
  kitewing hint --depth where game.txt
  kitewing hint --partial-marks --output hint.svg game.txt
  kitewing hint --format bbcode --cell-names sudokuwiki game.txt"))]
pub struct Args {
    /// How much to give away, by name or as 1 to 4; JSON always has it all
    #[arg(long, short, default_value = "step")]
    depth: DepthArg,
    /// Set the pencil marks aside, as they are only some of the candidates
    #[arg(long)]
    partial_marks: bool,
    /// Give the cheapest step, and not the first of the cheapest way on
    #[arg(long)]
    easiest: bool,
    /// Say if a technique that was left out gives the result more easily
    #[arg(long)]
    easier: bool,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    search: Options,
    #[command(flatten)]
    output: OutputArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum DepthArg {
    /// The name of the technique
    #[value(alias = "1")]
    Technique,
    /// Where to look
    #[value(alias = "2")]
    Where,
    /// The pattern, but not what follows from it
    #[value(alias = "3")]
    Pattern,
    /// The whole step
    #[value(alias = "4")]
    Step,
}

pub fn run(args: Args, session: &Session) -> Result<Exit> {
    let options = args.search.clone().partial_marks(args.partial_marks);
    let options = options.easiest(args.easiest).easier(args.easier);
    let depth = [Depth::Technique, Depth::Where, Depth::Pattern, Depth::Step][args.depth as usize];
    let output = args.output.open(session, &args.input.names(session), Style::ALL)?;
    if output.style.is_document() {
        let document = Document::start(&args.input, output, session)?;
        let hint = kitewing::hint(document.record.position(), &options);
        return draw(document, &hint, depth);
    }
    Batch::new(session, args.input.open(session), output)
        .columns("puzzle,layout,status,technique,hint")
        .each(|record, report| {
            print(record, &kitewing::hint(record.position(), &options), depth, report);
        })?
        .finish()
}

fn is_well(hint: &Hint) -> bool {
    matches!(hint.status(), HintStatus::Hint | HintStatus::Solved)
}

fn draw(document: Document<'_>, hint: &Hint, depth: Depth) -> Result<Exit> {
    document.warn_of(hint.defect());
    if hint.step().is_none() && hint.defect().is_none() {
        document.warn(hint.text(depth));
    }
    if let Some(mut reply) = document.reply() {
        match hint.step().filter(|_| depth == Depth::Step) {
            Some(step) if step.technique().level() <= Level::Medium => reply.step(step, ""),
            Some(step) => reply.step(step, &step.opens().to_string()),
            None => {
                reply.block(&Picture::of_hint(hint, depth).text(false));
                reply.paragraph(&hint.text(depth));
                reply.link(hint.position());
            }
        }
        return document.write(reply.finish().as_bytes(), is_well(hint));
    }
    if !document.is_page() {
        return document.write_picture(Picture::of_hint(hint, depth), "Hint", is_well(hint));
    }
    ensure!(depth == Depth::Step, "a page shows the whole step; for less, draw svg or png");
    match hint.step() {
        Some(step) => document.write_steps("Hint", std::slice::from_ref(step), 0, true),
        None => document.write_steps(&hint.text(depth), &[], 0, is_well(hint)),
    }
}

fn print(record: &Record, hint: &Hint, depth: Depth, report: &mut Report<'_>) {
    match report.style {
        Style::Json => report.json(hint),
        Style::Csv => report.csv(&[
            &record.position().givens(),
            &record.position().layout(),
            &hint.status().id(),
            &or_blank(hint.step().map(|step| step.technique().id())),
            &hint.text(depth),
        ]),
        _ => {
            text::heading(record, report);
            let has_marks = matches!(hint.status(), HintStatus::Hint | HintStatus::Mistake);
            if has_marks && depth >= Depth::Pattern {
                report
                    .line(format_args!("\n{}", Picture::of_hint(hint, depth).text(report.colored)));
            }
            report.bytes(text::wrapped(&hint.text(depth), ""));
            if let Some(step) = hint.step().filter(|_| depth == Depth::Step) {
                report.line(step.notation());
                text::note_easier(step, report);
            }
        }
    }
    if !is_well(hint) {
        text::warn_of(hint.defect(), report);
        report.fail();
    }
}
