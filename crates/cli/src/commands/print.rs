use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use anyhow::{Result, bail, ensure};
use clap::ValueEnum;
use kitewing::cli::terminal_text;
use kitewing::{Book, Cell, Level, Options, Paper, Pdf, Picture, Position, Record, Status};
use kitewing_runner::Exit;

use crate::batch::Batch;
use crate::document::Document;
use crate::input::InputArgs;
use crate::output::{Output, Style};
use crate::report::Report;
use crate::session::Session;

/// A book is made in memory.
const MOST_PUZZLES: u64 = 10_000;

/// Make PDF sheets and books
///
/// Each puzzle is headed by its number, its name from the input and its level. The answers are at
/// the back. An output that ends in .png or .svg is a picture of one position instead.
#[derive(clap::Args)]
#[command(after_help = concat!("Examples:
  kitewing print ", example!(), " -o sheet.pdf
  kitewing print puzzles.txt --title 'Friday puzzles' --per-page 4 --paper letter -o friday.pdf
  kitewing print puzzle.sdk --candidates -o puzzle.png
  kitewing generate --count 24 | kitewing print --per-page 6 -o book.pdf"))]
pub struct Args {
    /// The heading of every page
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The size of the pages
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: PaperArg,
    /// How many puzzles share a page: 1, 2, 4 or 6
    #[arg(long, value_name = "N", default_value_t = 1)]
    per_page: usize,
    /// Print the candidates; a position in which some are ruled out always has them
    #[arg(long)]
    candidates: bool,
    /// Leave out the answers
    #[arg(long)]
    no_answers: bool,
    /// Leave out the levels, which saves solving each puzzle step by step
    #[arg(long)]
    no_levels: bool,
    /// Leave out the names and comments that the input gives its puzzles
    #[arg(long)]
    no_names: bool,
    /// Write to this file, whole or not at all [default: standard output, unless it is a terminal]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    input: InputArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum PaperArg {
    A4,
    Letter,
}

pub fn run(args: Args, session: &Session) -> Result<Exit> {
    let ending = args.output.as_ref().and_then(|path| path.extension()?.to_str());
    match ending.and_then(|ending| Style::from_str(ending, true).ok()) {
        None => print_book(&args, session),
        Some(style @ (Style::Png | Style::Svg)) => draw_position(&args, style, session),
        Some(_) => bail!("`print` writes .pdf, or one position as .png or .svg"),
    }
}

fn draw_position(args: &Args, style: Style, session: &Session) -> Result<Exit> {
    let output = Output::open(args.output.as_deref(), &args.input.names(session), style, session)?;
    let document = Document::start(&args.input, output, session)?;
    let position = document.record.position();
    let fresh = Position::under(position.values(), &position.rules())?;
    let has_eliminations = Cell::all().any(|it| position.candidates(it).ne(fresh.candidates(it)));
    let picture = Picture::of_position(position).candidates(args.candidates || has_eliminations);
    let picture = args.title.iter().fold(picture, |picture, title| picture.title(title));
    document.write_picture(picture, args.title.as_deref().unwrap_or("Sudoku grid"), true)
}

fn print_book(args: &Args, session: &Session) -> Result<Exit> {
    let mut book = empty_book(args)?;
    let (source, output) = (
        args.input.open(session),
        Output::open(args.output.as_deref(), &args.input.names(session), Style::Text, session)?,
    );
    ensure!(!output.is_terminal(), "a PDF cannot be shown here: name a file with --output");
    let puzzles = Mutex::new(BTreeMap::new());
    let mut done = Batch::new(session, source, output).each(|record, report| {
        if report.index < MOST_PUZZLES {
            let puzzle = (record.clone(), judge(record, !args.no_levels, report));
            puzzles.lock().unwrap_or_else(PoisonError::into_inner).insert(report.index, puzzle);
        }
    })?;
    if done.items > MOST_PUZZLES {
        bail!("a book holds up to {MOST_PUZZLES} puzzles, and there are {}", done.items);
    }
    let puzzles = puzzles.into_inner().unwrap_or_else(PoisonError::into_inner);
    if puzzles.is_empty() {
        return Ok(Exit::Error);
    }
    for (record, level) in puzzles.values() {
        book.add(record.position(), record.name().filter(|_| !args.no_names), *level);
    }
    let pdf = book.pdf();
    done.output.write(pdf.bytes())?;
    done.output.finish()?;
    announce_losses(&pdf);
    Ok(done.exit)
}

fn empty_book(args: &Args) -> Result<Book> {
    let paper = match args.paper {
        PaperArg::A4 => Paper::A4,
        PaperArg::Letter => Paper::Letter,
    };
    let book = Book::new().paper(paper).candidates(args.candidates).answers(!args.no_answers);
    Ok(args.title.iter().fold(book.per_page(args.per_page)?, |book, title| book.title(title)))
}

/// Warns of a puzzle that has not just one solution, and finds the level of one that has.
fn judge(record: &Record, with_level: bool, report: &mut Report<'_>) -> Option<Level> {
    if let Some(defect) = kitewing::check(record.position(), 2).defect() {
        report.fail();
        report.warn(format_args!("printed without an answer, as it has {defect}"));
        return None;
    }
    let path = with_level.then(|| kitewing::solve(record.position(), &Options::new()))?;
    if path.status() != Status::Solved {
        report.warn("printed without a level, as no technique finishes it");
        return None;
    }
    path.level()
}

/// The file differs from what was asked for, so even a quiet run says so.
fn announce_losses(pdf: &Pdf) {
    const SHOWN: usize = 40;
    let warn = |message: String| _ = writeln!(io::stderr(), "warning: {}", terminal_text(&message));
    let missing = pdf.missing_characters();
    if !missing.is_empty() {
        let named = missing.iter().take(SHOWN).map(|&it| format!("{it} (U+{:04X})", u32::from(it)));
        let more = (missing.len() > SHOWN).then(|| format!("and {} more", missing.len() - SHOWN));
        let list: Vec<String> = named.chain(more).collect();
        warn(format!(
            "the font lacks these characters, which are printed as boxes: {}",
            list.join(", ")
        ));
    }
    for title in pdf.shortened_titles() {
        let start: String = title.chars().take(SHOWN).collect();
        warn(format!("this title is too long, and was cut: {start}…"));
    }
}
