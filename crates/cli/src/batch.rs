//! Runs a command over many items: on all threads, in input order, with flat memory.
//!
//! Each thread in turn takes a chunk from the source, works on it, and hands in what it printed.
//! Whoever hands in the chunk that is due writes it, and any that waited for it.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Result;
use kitewing::Position;

use crate::input::{Chunk, Item, Source, Splitter};
use crate::output::{Output, Style};
use crate::progress::Progress;
use crate::report::{Printed, Report};
use crate::session::{Exit, Session};

/// A chunk should take long enough to make locks and writes cheap, and no longer.
const CHUNK_TIME: Duration = Duration::from_millis(2);
/// How much output may wait for one slow item before the other threads rest.
const MOST_WAITING_BYTES: usize = 8 << 20;

/// A run that is ready to start.
pub struct Batch<'a, S> {
    session: &'a Session,
    source: Source<S>,
    output: Output,
    header: Option<String>,
}

/// A run that is over, with its output still open.
pub struct Done<'a> {
    pub output: Output,
    pub exit: Exit,
    /// How many items there were, readable or not.
    pub items: u64,
    any_readable: bool,
    any_result: bool,
    session: &'a Session,
}

impl Done<'_> {
    /// Closes the output. A run with no result leaves a file as it was.
    pub fn finish(self) -> Result<Exit> {
        match self.output.replaces() {
            Some(file) if !self.any_result => self.session.note_kept(file),
            _ if self.any_readable => self.output.finish()?,
            _ => {}
        }
        Ok(self.exit)
    }
}

impl<'a, S: Splitter> Batch<'a, S> {
    pub fn new(session: &'a Session, source: Source<S>, output: Output) -> Self {
        Self { session, source, output, header: None }
    }

    /// A line to write above the first result.
    pub fn header(self, line: &str) -> Self {
        Self { header: Some(format!("{line}\n")), ..self }
    }

    /// The names of the fields that [`Report::csv`] will be given, if the style is CSV.
    pub fn columns(self, columns: &str) -> Self {
        if self.output.style == Style::Csv { self.header(&format!("{columns},name")) } else { self }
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
        let (style, colored, quiet) = (self.output.style, self.output.colored, self.session.quiet);
        let work = |chunk: &Chunk<S::Item>, first: u64, printed: &mut Printed| {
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
                    quiet,
                    origin: &chunk.origin,
                    line,
                    name,
                    written_rules: position.and_then(Position::written_rules),
                    has_error: false,
                    printed,
                };
                match item {
                    Ok(item) => print(item, results.next().expect("one result for each"), report),
                    Err(error) => report.error(error.clone()),
                }
                let has_error = report.has_error;
                printed.any_result |= !has_error && printed.bytes.len() > start;
            }
        };
        keep_freed_memory();
        let progress = Progress::start(self.session, self.source.estimator());
        let shared = Shared {
            feed: Mutex::new(Feed { source: self.source, items: 0 }),
            desk: Mutex::new(Desk::new(self.output, self.header, progress)),
            room: Condvar::new(),
        };
        match self.session.threads() {
            1 => shared.serve(most, &work),
            _ => drop(self.session.pool()?.broadcast(|_| shared.serve(most, &work))),
        }
        shared.desk.into_inner().unwrap_or_else(PoisonError::into_inner).close(self.session)
    }
}

/// Once glibc has seen a block this large freed, it stops handing each chunk's buffers back to the
/// system, only to fault them in again for the next chunk.
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(2 << 20)));
}

struct Shared<S> {
    feed: Mutex<Feed<S>>,
    desk: Mutex<Desk>,
    /// Signals that less output is waiting, or that the run has failed.
    room: Condvar,
}

struct Feed<S> {
    source: Source<S>,
    /// How many items have been handed out.
    items: u64,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<S: Splitter> Shared<S> {
    /// One thread's part.
    fn serve(&self, most: usize, work: &impl Fn(&Chunk<S::Item>, u64, &mut Printed)) {
        let _alarm = Alarm(self);
        let (mut size, mut expected_bytes) = (1, 0);
        while let Some((chunk, first)) = self.take(size) {
            let mut printed =
                Printed { bytes: Vec::with_capacity(expected_bytes), ..Printed::default() };
            let start = Instant::now();
            work(&chunk, first, &mut printed);
            size = if start.elapsed() < CHUNK_TIME { size * 2 } else { size / 2 }.clamp(1, most);
            expected_bytes = printed.bytes.len().min(1 << 20);

            let mut desk = lock(&self.desk);
            desk.hand_in(first, chunk.items.len() as u64, printed);
            self.room.notify_all();
            let is_full =
                |desk: &mut Desk| desk.waiting_bytes > MOST_WAITING_BYTES && desk.failure.is_none();
            if self
                .room
                .wait_while(desk, is_full)
                .unwrap_or_else(PoisonError::into_inner)
                .failure
                .is_some()
            {
                return;
            }
        }
    }

    fn take(&self, size: usize) -> Option<(Chunk<S::Item>, u64)> {
        let mut feed = lock(&self.feed);
        let (chunk, first) = (feed.source.next_chunk(size)?, feed.items);
        feed.items += chunk.items.len() as u64;
        Some((chunk, first))
    }
}

/// Stops the other threads if this one panics, as they would wait for its chunk for ever.
struct Alarm<'a, S>(&'a Shared<S>);

impl<S> Drop for Alarm<'_, S> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            lock(&self.0.desk).failure = Some(anyhow::anyhow!("a thread failed"));
            self.0.room.notify_all();
        }
    }
}

/// Puts chunks back in order.
struct Desk {
    output: Output,
    progress: Arc<Progress>,
    header: Option<String>,
    /// The index of the first item not yet written.
    due: u64,
    /// By first index: the number of items, and what was printed.
    waiting: BTreeMap<u64, (u64, Printed)>,
    waiting_bytes: usize,
    exit: Exit,
    any_readable: bool,
    any_result: bool,
    failure: Option<anyhow::Error>,
}

impl Desk {
    fn new(output: Output, header: Option<String>, progress: Progress) -> Self {
        let (waiting, exit) = (BTreeMap::new(), Exit::Success);
        Self {
            output,
            progress: Arc::new(progress),
            header,
            due: 0,
            waiting,
            waiting_bytes: 0,
            exit,
            any_readable: false,
            any_result: false,
            failure: None,
        }
    }

    fn hand_in(&mut self, first: u64, items: u64, printed: Printed) {
        self.progress.advance(items);
        self.waiting_bytes += printed.weight();
        self.waiting.insert(first, (items, printed));
        while self.failure.is_none()
            && let Some((items, printed)) = self.waiting.remove(&self.due)
        {
            self.due += items;
            self.waiting_bytes -= printed.weight();
            self.exit = self.exit.max(printed.exit);
            self.any_readable |= printed.any_readable;
            self.any_result |= printed.any_result;
            self.failure = Arc::clone(&self.progress).hiding(|| self.write(&printed)).err();
        }
    }

    fn close(mut self, session: &Session) -> Result<Done<'_>> {
        self.failure.take().map_or(Ok(()), Err)?;
        if self.any_readable {
            self.write_header()?;
        }
        let Self { output, exit, due: items, any_readable, any_result, .. } = self;
        Ok(Done { output, exit, items, any_readable, any_result, session })
    }

    fn write_header(&mut self) -> Result<()> {
        self.header.take().map_or(Ok(()), |header| self.output.write(header.as_bytes()))
    }

    fn write(&mut self, printed: &Printed) -> Result<()> {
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
