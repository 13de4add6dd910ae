//! Runs a command over many items: on all threads, in input order, with flat memory.

use std::io::{self, Write};

use anyhow::Result;
use kitewing::Position;
use kitewing_runner::{Exit, Progress};

use crate::input::{Chunk, Item, Source, Splitter};
use crate::output::{Output, Style};
use crate::report::{Printed, Report};
use crate::session::Session;

/// A run that is ready to start.
pub struct Batch<'a, S> {
    session: &'a Session,
    source: Source<S>,
    output: Output,
    header: Option<String>,
    is_sorted: bool,
}

/// A run that is over, with its output still open.
pub struct Done<'a> {
    pub output: Output,
    pub exit: Exit,
    /// How many items there were, readable or not.
    pub items: u64,
    any_readable: bool,
    any_result: bool,
    /// Until it has been written.
    header: Option<String>,
    session: &'a Session,
}

impl<'a, S: Splitter> Batch<'a, S> {
    pub fn new(session: &'a Session, source: Source<S>, output: Output) -> Self {
        Self { session, source, output, header: None, is_sorted: false }
    }

    /// A line to write above the first result.
    pub fn header(self, line: &str) -> Self {
        Self { header: Some(format!("{line}\n")), ..self }
    }

    /// The names of the fields that [`Report::csv`] will be given, if the style is CSV.
    pub fn columns(self, columns: &str) -> Self {
        if self.output.style == Style::Csv { self.header(&format!("{columns},name")) } else { self }
    }

    /// Whether to print the results at the end, by their [ranks](Report::rank). They are held in memory.
    pub fn sorted(self, is_sorted: bool) -> Self {
        Self { is_sorted, ..self }
    }

    /// Does the work for each item.
    pub fn each(self, work: impl Fn(&S::Item, &mut Report<'_>) + Sync) -> Result<Done<'a>> {
        // Few, since the next items may be a million times as slow as the last.
        self.in_chunks(16, |items| vec![(); items.len()], |item, (), report| work(item, report))
    }

    /// Works out results for up to `most` items at once, then prints each.
    pub fn in_chunks<T>(
        self,
        most: usize,
        compute: impl Fn(&[&S::Item]) -> Vec<T> + Sync,
        print: impl Fn(&S::Item, T, &mut Report<'_>) + Sync,
    ) -> Result<Done<'a>> {
        let (style, colored, quiet) =
            (self.output.style, self.output.colored, self.session.console.quiet);
        let is_sorted = self.is_sorted;
        let work = |(chunk, first): (Chunk<S::Item>, u64)| {
            let mut printed = Printed::with_room_for(chunk.items.len());
            let readable: Vec<_> = chunk.items.iter().flatten().collect();
            printed.any_readable = !readable.is_empty();
            let mut results = compute(&readable).into_iter();
            for (item, index) in chunk.items.iter().zip(first..) {
                let (line, name) =
                    item.as_ref().map_or((None, None), |it| (Some(it.line()), it.name()));
                let position = item.as_ref().ok().and_then(Item::position);
                let start = printed.bytes.len();
                let report = &mut Report {
                    style,
                    colored,
                    index,
                    rank: u64::MAX,
                    quiet,
                    origin: &chunk.origin,
                    line,
                    name,
                    written_rules: position.and_then(Position::written_rules),
                    scan: item.as_ref().ok().and_then(Item::scan),
                    has_error: false,
                    printed: &mut printed,
                };
                match item {
                    Ok(item) => print(item, results.next().expect("one result for each"), report),
                    Err(error) => report.error(error.clone()),
                }
                let (has_error, rank) = (report.has_error, report.rank);
                printed.any_result |= !has_error && printed.bytes.len() > start;
                if is_sorted {
                    printed.hold(rank);
                }
            }
            let weight = printed.weight();
            (printed, weight)
        };
        let Self { session, mut source, output, header, .. } = self;
        let progress = Progress::start(session.console, source.estimator());
        let mut taken = 0;
        let take = |most| {
            let (chunk, first) = (source.next_chunk(most)?, taken);
            taken += chunk.items.len() as u64;
            Some((chunk, first))
        };
        let mut done = Done {
            output,
            exit: Exit::Success,
            items: 0,
            any_readable: false,
            any_result: false,
            header,
            session,
        };
        let mut ranked = Vec::new();
        session.runner(most).run(take, work, |mut printed| {
            ranked.append(&mut printed.ranked);
            progress.advance(printed.items);
            progress.hiding(|| done.write(&printed))
        })?;
        ranked.sort_by_key(|result| result.0);
        ranked.iter().try_for_each(|result| done.write_results(&result.1))?;
        if done.any_readable {
            done.write_header()?;
        }
        Ok(done)
    }
}

impl Done<'_> {
    /// Closes the output. A run with no result leaves a file as it was.
    pub fn finish(self) -> Result<Exit> {
        match self.output.replaces() {
            Some(file) if !self.any_result => self.session.console.note_kept(file),
            _ if self.any_readable => self.output.finish()?,
            _ => {}
        }
        Ok(self.exit)
    }

    fn write_header(&mut self) -> Result<()> {
        self.header.take().map_or(Ok(()), |header| self.output.write(header.as_bytes()))
    }

    fn write(&mut self, printed: &Printed) -> Result<()> {
        self.items += printed.items;
        self.exit = self.exit.max(printed.exit);
        self.any_readable |= printed.any_readable;
        self.any_result |= printed.any_result;
        let mut written = 0;
        for (offset, message) in &printed.messages {
            self.write_results(&printed.bytes[written..*offset])?;
            written = *offset;
            let _ = io::stderr().write_all(message.as_bytes());
        }
        self.write_results(&printed.bytes[written..])
    }

    fn write_results(&mut self, bytes: &[u8]) -> Result<()> {
        if bytes.is_empty() {
            return Ok(());
        }
        self.write_header()?;
        self.output.write(bytes)
    }
}
