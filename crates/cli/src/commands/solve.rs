use std::num::NonZeroUsize;
use std::sync::OnceLock;

use anyhow::{Result, ensure};
use kitewing::{
    Depth, Error, ErrorKind, Format, Level, Options, Path, Picture, Position, Record, Status,
};
use kitewing_runner::Exit;

use crate::batch::Batch;
use crate::document::{self, Document};
use crate::input::InputArgs;
use crate::output::{Output, OutputArgs, Style};
use crate::report::{Report, or_blank};
use crate::session::Session;
use crate::text::{self, counted};
use crate::writer::{Writer, writable};

/// Find the whole path, easiest step first
///
/// Runs of singles are folded. For one puzzle, the hardest step is then drawn and explained.
#[derive(clap::Args)]
#[command(after_help = concat!("Examples:
  kitewing solve ", example!(), "
  kitewing solve --explain --no-uniqueness game.txt
  kitewing solve --shortest --output path.html game.txt
  kitewing solve --step 14 --to marks game.txt
  kitewing solve --techniques ssts --format csv puzzles.txt"))]
pub struct Args {
    /// Explain every step, and draw all but singles
    #[arg(long, short)]
    explain: bool,
    /// Show only this step [default for svg and png: the hardest]
    #[arg(long, value_name = "N")]
    step: Option<NonZeroUsize>,
    /// Write the position before that step, in a format of `kitewing convert`
    #[arg(long, value_name = "FORMAT", requires = "step", value_parser = writable)]
    #[arg(conflicts_with_all = ["json", "format", "explain"])]
    to: Option<Format>,
    /// Search for the path whose advanced steps cost the least, or that has only one
    #[arg(long)]
    shortest: bool,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    search: Options,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: Args, session: &Session) -> Result<Exit> {
    let options = args.search.clone().shortest(args.shortest);
    if let (Some(format), Some(number)) = (args.to, args.step) {
        return write_positions(&args, session, format, |record| {
            let path = kitewing::solve(record.position(), &options);
            document::numbered(path.steps(), number)?;
            // The record's own position has the written rules, which a step's has not.
            let mut position = record.position().clone();
            let earlier = path.steps().take(number.get() - 1).flat_map(|step| step.conclusions());
            earlier.for_each(|claim| position.apply(claim));
            Ok(position)
        });
    }
    let output = args.output.open(session, &args.input.names(session), Style::ALL)?;
    if output.style.is_document() {
        let document = Document::start(&args.input, output, session)?;
        let path = kitewing::solve(document.record.position(), &options);
        return draw(document, &path, args.step);
    }
    let is_text = output.style == Style::Text;
    ensure!(
        is_text || args.step.is_none(),
        "--step is for text, pictures, pages and replies; for the position as data, add --to json"
    );
    let first = OnceLock::new();
    let mut done = Batch::new(session, args.input.open(session), output)
        .columns("puzzle,layout,status,solution,steps,level,hardest,techniques")
        .each(|record, report| {
            let path = kitewing::solve(record.position(), &options);
            print(record, &path, &args, report);
            if report.index == 0 {
                first.get_or_init(|| path);
            }
        })?;
    // Only now is it known that no other puzzle follows, and a pipe was not kept waiting for that.
    let is_alone = done.items == 1 && is_text && !args.explain && args.step.is_none();
    if let Some(path) = first.get().filter(|_| is_alone) {
        done.output.write(closer_look(path, done.output.colored).as_bytes())?;
    }
    done.finish()
}

fn write_positions(
    args: &Args,
    session: &Session,
    format: Format,
    position: impl Fn(&Record) -> Result<Position> + Sync,
) -> Result<Exit> {
    let writer = Writer::new(format);
    let output =
        Output::open(args.output.file(), &args.input.names(session), writer.style(), session)?;
    let batch = writer.with_header(Batch::new(session, args.input.open(session), output));
    let done = batch.each(|record, report| match position(record) {
        Ok(position) => writer.print(&position, record.name(), report),
        Err(error) => report.error(Error::new(ErrorKind::InvalidArgument, error)),
    })?;
    writer.warn_of_losses(done.items, session);
    done.finish()
}

fn draw(document: Document<'_>, path: &Path, number: Option<NonZeroUsize>) -> Result<Exit> {
    let solved = path.status() == Status::Solved;
    match path.defect() {
        Some(defect) => document.warn(defect),
        None if !solved => document.warn(summary(path)),
        None => {}
    }
    if let Some(mut reply) = document.reply().filter(|_| number.is_none()) {
        reply.path(&Vec::from_iter(path.steps()));
        reply.paragraph(&summary(path));
        return document.write(reply.finish().as_bytes(), solved);
    }
    if document.is_page() && number.is_none() {
        let page = path.html(document.record.name());
        return document.write(page.as_bytes(), solved);
    }
    let subject = format!("Step {}", or_blank(number));
    let steps = document::chosen(path.steps(), number)?;
    let pictured = if number.is_some() { 0 } else { path.hardest().unwrap_or(0) };
    document.write_steps(&subject, &steps, pictured, solved)
}

fn print(record: &Record, path: &Path, args: &Args, report: &mut Report<'_>) {
    match report.style {
        Style::Json => report.json(path),
        Style::Csv => row(record, path, report),
        _ => {
            text::heading(record, report);
            list(path, args, report);
            report.line(summary(path));
            path.solution().into_iter().for_each(|solution| report.line(solution));
        }
    }
    if path.status() != Status::Solved {
        text::warn_of(path.defect().as_ref(), report);
        if path.status() == Status::NoSolution && path.start().values() != path.start().givens() {
            report
                .warn("some digits are the player's, and `kitewing hint` names any that are wrong");
        }
        report.fail();
    }
}

fn list(path: &Path, args: &Args, report: &mut Report<'_>) {
    match args.step.map(|number| (number, document::numbered(path.steps(), number))) {
        Some((number, Ok(step))) => text::explained(number.get(), &step, report),
        Some((_, Err(error))) => report.error(Error::new(ErrorKind::InvalidArgument, error)),
        None if args.explain => {
            path.steps().zip(1..).for_each(|(step, number)| text::explained(number, &step, report));
        }
        None => text::folded(path.steps(), &args.search, report),
    }
}

fn summary(path: &Path) -> String {
    let steps = counted(path.steps().len(), "step");
    let ending = match path.status() {
        Status::NoSolution => return "No solution.".into(),
        Status::MultipleSolutions => return "More than one solution.".into(),
        Status::Solved => format!("Solved in {steps}."),
        Status::OutOfBudget => format!("Out of budget after {steps}."),
        _ => format!("Stuck after {steps}: none of these techniques goes further."),
    };
    match path.hardest().and_then(|index| Some((index + 1, path.steps().nth(index)?))) {
        Some((number, step)) => {
            let (title, level) = (step.title(), step.technique().level());
            format!("{ending} The hardest is step {number}: {title}, level {level}.")
        }
        None => ending,
    }
}

fn row(record: &Record, path: &Path, report: &mut Report<'_>) {
    let used: Vec<_> = path.steps().map(|step| step.technique()).collect();
    let distinct: kitewing::TechniqueSet = used.iter().copied().collect();
    report.csv(&[
        &record.position().givens(),
        &record.position().layout(),
        &path.status().id(),
        &or_blank(path.solution()),
        &used.len(),
        &or_blank(path.level()),
        &or_blank(path.hardest().map(|index| used[index].id())),
        &distinct.iter().map(|technique| technique.id()).collect::<Vec<_>>().join(" "),
    ]);
}

/// What follows the path of a lone puzzle: its hardest step, or the position where it stops.
fn closer_look(path: &Path, colored: bool) -> String {
    const MOST_LINES: usize = 30;
    if matches!(path.status(), Status::Stuck | Status::OutOfBudget) {
        return format!("\n{}", Picture::of_position(&path.end()).text(colored));
    }
    let Some((number, step)) =
        path.hardest().and_then(|index| Some((index + 1, path.steps().nth(index)?)))
    else {
        return String::new();
    };
    let advice = "\nAdd --explain for every step in words, or --output path.html for a page.\n";
    if step.technique().level() == Level::Easy {
        return advice.into();
    }
    let mut words = text::wrapped(&step.explanation(), "");
    if let Some((cut, _)) = words.match_indices('\n').nth(MOST_LINES) {
        words.replace_range(cut.., &format!("\n... and so on: --step {number} shows all of it.\n"));
    }
    let title = text::bold(format!("Step {number}: {}", step.title()), colored);
    format!("\n{title}\n\n{}\n{words}{advice}", Picture::of_step(&step, Depth::Step).text(colored))
}
