use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use kitewing::{HumanRating, RateOptions, RateStatus, Rating, Record, SeRating};
use kitewing_runner::{Exit, has_helpers};

use crate::batch::Batch;
use crate::input::InputArgs;
use crate::output::{OutputArgs, Style};
use crate::report::{Report, or_blank};
use crate::session::Session;
use crate::text;

/// Rate how hard puzzles are
///
/// Each line has the puzzle, Sudoku Explainer's numbers as ED=ER/EP/ED, and then the human scale:
/// the predicted minutes, the level, the techniques needed beyond singles, and the step at which
/// a player is most likely to be stuck.
#[derive(clap::Args)]
#[command(after_help = concat!("Examples:
  kitewing rate ", example!(), "
  kitewing rate --scale se --path ", example!(), "
  kitewing rate --scale se --min 8.3 --pearl puzzles.txt
  kitewing rate --time-limit 10s --format csv puzzles.txt"))]
pub struct Args {
    /// Give up on a puzzle after this long, such as 500ms, 10s or 2m, and show the bound reached
    #[arg(long, value_name = "TIME", value_parser = duration)]
    time_limit: Option<Duration>,
    /// Print the easiest first: by the minutes, or with --scale se by the rating
    #[arg(long)]
    sort: bool,

    #[command(flatten)]
    options: RateOptions,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: Args, session: &Session) -> Result<Exit> {
    args.options.validate()?;
    let path = args.options == args.options.path(true);
    let output = args.output.open(session, &args.input.names(session), Style::DATA)?;
    ensure!(!path || output.style != Style::Csv, "--path needs text or JSON, not CSV");
    let rate = |record: &Record| {
        let start = Instant::now();
        let is_late = || args.time_limit.is_some_and(|limit| start.elapsed() >= limit);
        kitewing::rate_until(record.position(), &args.options.parallel(has_helpers()), is_late)
    };
    Batch::new(session, args.input.open(session), output)
        .columns("puzzle,layout,status,er,ep,ed,difficulty,level,techniques,bottleneck")
        .sorted(args.sort)
        .each(|record, report| match rate(record) {
            Ok(rating) if rating.status() == RateStatus::Rejected => {}
            Ok(rating) => print(record, &rating, path, report),
            Err(error) => report.error(error),
        })?
        .finish()
}

fn print(record: &Record, rating: &Rating, path: bool, report: &mut Report<'_>) {
    let figure =
        rating.human().map(HumanRating::difficulty).or(rating.se().map(|it| it.er().into()));
    // The bits of a positive number are in its own order.
    report.rank = figure.map_or(u64::MAX, f64::to_bits);
    match report.style {
        Style::Json => report.json(rating),
        Style::Csv => print_row(record, rating, report),
        _ => {
            report.text(rating);
            report.end_line_with_name();
            if path {
                print_path(rating, report);
            }
        }
    }
    if rating.status() != RateStatus::Rated {
        report.fail();
        text::warn_of(rating.defect(), report);
        if rating.defect().is_none() {
            report.warn("not rated to the end, so the numbers are lower bounds");
        }
    }
}

fn print_row(record: &Record, rating: &Rating, report: &mut Report<'_>) {
    let (se, human) = (rating.se(), rating.human());
    let techniques = human.into_iter().flat_map(HumanRating::techniques);
    let bottleneck = human.and_then(HumanRating::bottleneck);
    report.csv(&[
        &rating.puzzle_line(),
        &record.position().layout(),
        &rating.status(),
        &or_blank(se.map(SeRating::er)),
        &or_blank(se.map(SeRating::ep)),
        &or_blank(se.map(SeRating::ed)),
        &or_blank(human.map(HumanRating::difficulty)),
        &or_blank(human.map(HumanRating::level)),
        &techniques.map(|(technique, _)| technique.id()).collect::<Vec<_>>().join(" "),
        &or_blank(bottleneck.map(|(_, step)| step.technique().id())),
    ]);
}

fn print_path(rating: &Rating, report: &mut Report<'_>) {
    for (number, step) in (1..).zip(rating.se().map(SeRating::path).unwrap_or_default()) {
        report.line(format_args!("{number:4}. {step}"));
    }
    let Some(human) = rating.human() else { return };
    let counts = human.techniques().map(|(technique, count)| format!("{technique} ×{count}"));
    report.line(format_args!("  Searching:  {:.2} min", human.searching()));
    report.line(format_args!("  Reasoning:  {:.2} min", human.reasoning()));
    report.line(format_args!("  Techniques: {}", counts.collect::<Vec<_>>().join(", ")));
    if let Some((index, step)) = human.bottleneck() {
        report.line(format_args!("  Bottleneck: step {} of `solve`, {step}", index + 1));
    }
}

/// Reads a time in seconds, or with a unit.
fn duration(text: &str) -> Result<Duration, &'static str> {
    let units = [("ms", 0.001), ("s", 1.0), ("m", 60.0), ("h", 3600.0), ("", 1.0)];
    let seconds = units
        .into_iter()
        .find_map(|(unit, seconds)| Some(text.strip_suffix(unit)?.parse::<f64>().ok()? * seconds));
    let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero())
        .ok_or("expected a time above zero, such as 500ms, 10s or 2m")
}
