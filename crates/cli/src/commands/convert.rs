use std::collections::{BTreeMap, HashSet, VecDeque};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Result, bail};
use kitewing::{Error, ErrorKind, Format, Loss, Position, Reader, Record};
use kitewing_runner::{Exit, Runner};

use crate::batch::{Batch, Done};
use crate::input::{InputArgs, Source, Splitter, Stream};
use crate::output::{Output, OutputArgs, Style};
use crate::overlap;
use crate::report::Report;
use crate::session::Session;

/// Rewrite puzzles in another format
///
/// Whatever the new format cannot keep, such as pencil marks or names, is said on standard error.
#[derive(clap::Args)]
#[command(after_help = after_help())]
pub struct Args {
    /// The format to write [default: by the ending of --output, else line]
    #[arg(long, value_name = "FORMAT", value_parser = writable, conflicts_with_all = ["json", "format"])]
    to: Option<Format>,
    /// Bring each puzzle into minlex form, which is the same for all its equivalents
    #[arg(long)]
    canonical: bool,
    /// Leave out a puzzle that is an earlier one moved or relabelled
    #[arg(long)]
    distinct: bool,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
}

fn after_help() -> String {
    let line = |format: Format| {
        let only_read = if format.is_writable() { "" } else { " (only read)" };
        format!("  {:17}{}{only_read}\n", format.id(), format.description())
    };
    format!(
        "Formats:\n{}\nExamples:
  kitewing convert --to sudoku-coach {}
  kitewing convert forum-post.txt -o puzzle.sdk
  kitewing convert --distinct --canonical collection.txt",
        Format::all().map(line).collect::<String>(),
        example!()
    )
}

fn writable(name: &str) -> Result<Format> {
    let format: Format = name.parse()?;
    if !format.is_writable() {
        bail!("Kitewing reads {format} but does not write it; sdk and hodoku keep as much");
    }
    Ok(format)
}

impl Args {
    fn format(&self) -> Result<Format> {
        let ending = self.output.output.as_ref().and_then(|path| path.extension()?.to_str());
        let by_ending = ending.filter(|ending| ending.parse::<Format>().is_ok());
        match (self.to, self.output.json.then_some(Style::Json).or(self.output.format)) {
            (Some(format), _) => Ok(format),
            (None, Some(Style::Json)) => Ok(Format::JSON),
            (None, Some(Style::Csv)) => Ok(Format::CSV),
            (None, Some(Style::Text)) => Ok(Format::LINE),
            (None, Some(_)) => bail!("convert writes no pictures; `solve` and `print` do"),
            (None, None) => by_ending.map_or(Ok(Format::LINE), writable),
        }
    }
}

pub fn run(args: Args, session: &Session) -> Result<Exit> {
    let format = args.format()?;
    let style = if format == Format::JSON { Style::Json } else { Style::Text };
    let (file, inputs) = (args.output.file(), args.input.names(session));
    // A file is replaced only at the end, so this command alone may rewrite its input.
    let in_place = file.is_some() && overlap::overwritten(file, &inputs).is_some();
    let output = Output::open(file, if in_place { &[] } else { &inputs }, style, session)?;
    let writer = Writer { format, canonical: args.canonical, losses: Mutex::default() };
    let done = if args.distinct {
        let (seen, runner) = (Arc::default(), session.runner(64));
        let (from, layout) = (args.input.from, args.input.layout);
        let source = Source::new(inputs, session, move |stream| Distinct {
            reader: Reader::with(stream, from, layout),
            ready: VecDeque::new(),
            seen: Arc::clone(&seen),
            runner,
        });
        writer.run(Batch::new(session, source, output))?
    } else {
        writer.run(Batch::new(session, args.input.open(session), output))?
    };
    if let Some(file) = done.output.replaces().filter(|_| in_place && done.exit == Exit::Error) {
        bail!("{file} is left as it was, since not every record was read");
    }
    for (loss, count) in writer.losses.into_inner().unwrap_or_else(PoisonError::into_inner) {
        let share =
            if done.items > 1 { format!(" ({count} of {})", done.items) } else { String::new() };
        session.console.note(format!("warning: {format} does not keep {loss}{share}"));
    }
    done.finish()
}

struct Writer {
    format: Format,
    canonical: bool,
    /// For each loss, how many records suffered it.
    losses: Mutex<BTreeMap<Loss, u64>>,
}

impl Writer {
    fn run<'a>(&self, mut batch: Batch<'a, impl Splitter<Item = Record>>) -> Result<Done<'a>> {
        const CHUNK: usize = 256;
        if let Some(header) = self.format.header() {
            batch = batch.header(header);
        }
        let moved = |records: &[&Record]| {
            records
                .iter()
                .map(|record| self.canonical.then(|| record.position().canonical()))
                .collect()
        };
        batch.in_chunks(CHUNK, moved, |record, moved: Option<Position>, report| {
            self.print(moved.as_ref().unwrap_or(record.position()), record.name(), report);
        })
    }

    fn print(&self, position: &Position, name: Option<&str>, report: &mut Report<'_>) {
        if report.style == Style::Json {
            return report.json_position(position);
        }
        let written = match position.write(self.format, name) {
            Ok(written) => written,
            Err(error) => return report.error(error),
        };
        if report.index > 0 && written.text().contains('\n') {
            report.bytes("\n");
        }
        report.line(&written);
        for loss in written.losses() {
            *self.losses.lock().unwrap_or_else(PoisonError::into_inner).entry(loss).or_default() +=
                1;
        }
    }
}

/// Passes on the first of each set of equivalent records. It filters as it reads, so that the
/// same one is first for any number of threads.
struct Distinct {
    reader: Reader<Stream>,
    ready: VecDeque<Result<Record, Error>>,
    /// The canonical forms so far, of all inputs.
    seen: Arc<Mutex<HashSet<Position>>>,
    runner: Runner,
}

impl Splitter for Distinct {
    type Item = Record;

    fn split(&mut self, wait: bool) -> Option<Result<Record, Error>> {
        while self.ready.is_empty() {
            let first = self.reader.split(wait)?;
            let mut items =
                [first].into_iter().chain(std::iter::from_fn(|| self.reader.next_ready()));
            let take =
                |most| Some(Vec::from_iter(items.by_ref().take(most))).filter(|it| !it.is_empty());
            let with_forms = |items: Vec<Result<Record, Error>>| {
                let form = |record: &Record| record.position().canonical();
                (Vec::from_iter(items.into_iter().map(|it| (it.as_ref().ok().map(form), it))), 0)
            };
            let sifted = self.runner.run(take, with_forms, |items| {
                let mut seen = self.seen.lock().unwrap_or_else(PoisonError::into_inner);
                for (form, item) in items {
                    self.ready.extend(form.is_none_or(|form| seen.insert(form)).then_some(item));
                }
                Ok(())
            });
            self.ready.extend(sifted.err().map(|cause| Err(Error::new(ErrorKind::Io, cause))));
        }
        self.ready.pop_front()
    }
}
