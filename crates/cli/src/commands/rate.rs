use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use kitewing::{HumanRating, RateOptions, RateStatus, Rating, Record, Scale, SeRating, SeScore};

use crate::batch::Batch;
use crate::input::InputArgs;
use crate::output::{OutputArgs, Style};
use crate::report::{Report, or_blank};
use crate::search::amount;
use crate::session::{Exit, Session};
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
    /// se for Sudoku Explainer 1.2.1 (classic Sudoku only), or human [default: both]
    #[arg(long)]
    scale: Option<Scale>,
    /// Show what is behind the numbers: Sudoku Explainer's steps, and the parts of the difficulty
    #[arg(long)]
    path: bool,
    /// Give up on a puzzle after this long, such as 500ms, 10s or 2m, and show the bound reached
    #[arg(long, value_name = "TIME", value_parser = duration)]
    time_limit: Option<Duration>,
    /// Give up after this much work, such as 20M: at the same point on every machine
    #[arg(long, value_name = "WORK", value_parser = amount)]
    budget: Option<u64>,
    #[command(flatten)]
    filter: FilterArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Filters, on Sudoku Explainer's scale")]
struct FilterArgs {
    /// Keep only puzzles whose ER is at least this
    #[arg(long, value_name = "ER")]
    min: Option<SeScore>,
    /// Keep only puzzles whose ER is at most this; no harder rule is tried
    #[arg(long, value_name = "ER")]
    max: Option<SeScore>,
    /// Keep only puzzles with ER = EP: nothing is harder than the first placement
    #[arg(long)]
    pearl: bool,
    /// Keep only puzzles with ER = EP = ED: nothing is harder than the first step
    #[arg(long)]
    diamond: bool,
}

impl Args {
    fn options(&self, session: &Session) -> Result<RateOptions> {
        let FilterArgs { min, max, pearl, diamond } = self.filter;
        let options = RateOptions::new().pearl(pearl).diamond(diamond).path(self.path);
        let options = self.scale.into_iter().fold(options, RateOptions::scale);
        let options = min.into_iter().fold(options, RateOptions::min);
        let options = max.into_iter().fold(options, RateOptions::max);
        let options = self.budget.into_iter().fold(options, RateOptions::budget);
        options.validate()?;
        // Threads that have run out of puzzles help with those that are left.
        Ok(options.parallel(session.threads() > 1))
    }
}

pub fn run(args: Args, session: &Session) -> Result<Exit> {
    let options = args.options(session)?;
    let output = args.output.open(session, &args.input.names(), Style::DATA)?;
    ensure!(!args.path || output.style != Style::Csv, "--path needs text or JSON, not CSV");
    let rate = |record: &Record| {
        let start = Instant::now();
        let is_late = || args.time_limit.is_some_and(|limit| start.elapsed() >= limit);
        kitewing::rate_until(record.position(), &options, is_late)
    };
    Batch::new(session, args.input.open(session), output)
        .columns("puzzle,layout,status,er,ep,ed,difficulty,level,techniques,bottleneck")
        .each(|record, report| match rate(record) {
            Ok(rating) if rating.status() == RateStatus::Rejected => {}
            Ok(rating) => print(record, &rating, args.path, report),
            Err(error) => report.error(error),
        })?
        .finish()
}

fn print(record: &Record, rating: &Rating, path: bool, report: &mut Report<'_>) {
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
