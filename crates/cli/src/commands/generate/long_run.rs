//! Drives a long run: results in order and as they are found, progress, checkpoints and Ctrl-C.

use std::ffi::OsString;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;
use signal_hook::consts::{SIGINT, SIGTERM};

use super::feed::{Feed, Mark, Shard};
use super::journal::{CheckpointArgs, Journal};
use super::ledger::{Cutoff, Finds, Ledger};
use super::ordered::{Next, Ordered};
use super::sink::Sink;
use crate::output::{OutputArgs, Style};
use crate::overlap;
use crate::progress::Progress;
use crate::session::{Exit, Session};

const TICK: Duration = Duration::from_millis(50);
/// How often a checkpoint is saved while nothing is found.
const SAVE_EVERY: Duration = Duration::from_secs(2);
const EXIT_INTERRUPTED: i32 = 130;

#[derive(clap::Args)]
pub struct RunArgs {
    #[command(flatten)]
    output: OutputArgs,
    /// Drop a puzzle that is an earlier one in disguise
    #[arg(long)]
    pub distinct: bool,
    #[command(flatten)]
    pub checkpoint: CheckpointArgs,
    /// Do only this part of the run; the parts in order make the whole
    #[arg(long, value_name = "I/N", default_value = "1/1", hide_default_value = true)]
    pub shard: Shard,
}

pub struct LongRun<'a> {
    args: &'a RunArgs,
    session: &'a Session,
    journal: Journal,
    style: Style,
}

impl<'a> LongRun<'a> {
    pub fn new(args: &'a RunArgs, journal: Journal, session: &'a Session) -> Self {
        Self { args, session, journal, style: Style::Text }
    }

    /// The seed that was asked for, or else a random one, which the user is told.
    pub fn seed(&self, asked: Option<u64>) -> u64 {
        asked.unwrap_or_else(|| {
            self.session.note(format_args!("seed {}", self.journal.state.random_seed));
            self.journal.state.random_seed
        })
    }

    pub fn done(&self) -> Mark {
        self.journal.state.done
    }

    pub fn is_from_other_release(&self) -> bool {
        self.journal.other_release.is_some()
    }

    /// For a run whose results rest on the techniques, which change between releases.
    pub fn warn_of_other_release(&self) {
        if let Some(release) = &self.journal.other_release {
            self.session.note(format_args!(
                "warning: the checkpoint is from Kitewing {release:?}, so the rest of the results \
                 may differ from what that release would have found"
            ));
        }
    }

    /// Forgets how far the run had got, but not what it has found.
    pub fn start_again(&mut self) -> Mark {
        let state = &mut self.journal.state;
        (state.done, state.ledger.repeats, state.ledger.skipped) = Default::default();
        state.done
    }

    pub fn cutoff(&self) -> Cutoff {
        self.journal.state.ledger.cutoff.clone()
    }

    /// The ledger of a run that is not resumed, to set up.
    pub fn new_ledger(&mut self) -> Option<&mut Ledger> {
        (!self.journal.resumed).then_some(&mut self.journal.state.ledger)
    }

    /// Settles the style of the output. `columns` is the first line if that is CSV.
    pub fn open(&mut self, inputs: &[OsString], columns: &str) -> Result<Style> {
        self.style = self.args.output.style(Style::DATA)?;
        let checkpoint = self.journal.path.iter().map(OsString::from);
        overlap::refuse(self.args.output.file(), &[inputs, &Vec::from_iter(checkpoint)].concat())?;
        if self.style == Style::Csv && !self.journal.resumed {
            self.journal.state.unwritten = format!("{columns}\n");
        }
        Ok(self.style)
    }

    /// Does the work for all that is left in the feed.
    pub fn drive<F: Feed>(
        mut self,
        feed: F,
        work: impl Fn(Vec<F::Item>) -> Vec<Finds> + Send + Sync + 'static,
    ) -> Result<Exit> {
        let interrupted = catch_interrupts()?;
        self.journal.claim()?;
        let sink = Sink::open(self.args.output.file(), &mut self.journal);
        let mut sink = sink.inspect_err(|_| self.journal.disclaim())?;
        sink.commit(&mut self.journal)?;
        if self.journal.state.finished {
            self.session.note("that run had finished already");
            return Ok(self.exit());
        }
        let (total, done) = (feed.estimator(), self.done().count);
        let progress = Progress::start(self.session, move || Some(total()?.saturating_sub(done)));
        let mut results = Ordered::start(self.session, feed, work)?;
        let (mut saved, mut rest) = (Instant::now(), Duration::ZERO);
        loop {
            match results.next(TICK)? {
                Next::Chunk(finds, mark) => {
                    if self.book(finds, mark, &progress).is_break() {
                        break;
                    }
                }
                Next::End => {
                    self.journal.state.finished = true;
                    break;
                }
                Next::NotYet => {}
            }
            if interrupted.load(Ordering::Relaxed) {
                break;
            }
            let waiting = self.journal.state.has_output_due();
            if saved.elapsed() >= if waiting { rest } else { rest.max(SAVE_EVERY) } {
                let start = Instant::now();
                progress.hiding(|| sink.commit(&mut self.journal))?;
                // However large a checkpoint grows, saving it takes a small part of the time.
                rest =
                    if self.journal.path.is_some() { 10 * start.elapsed() } else { Duration::ZERO };
                saved = Instant::now();
            }
        }
        drop(progress);
        self.end(&mut sink)?;
        if interrupted.load(Ordering::Relaxed) {
            std::process::exit(EXIT_INTERRUPTED);
        }
        Ok(self.exit())
    }

    fn book(&mut self, chunk: Vec<Finds>, mark: Mark, progress: &Progress) -> ControlFlow<()> {
        let state = &mut self.journal.state;
        progress.advance(mark.count - state.done.count);
        state.done = mark;
        for finds in chunk {
            let Some(trouble) = finds.trouble else {
                let length = state.unwritten.len();
                state.ledger.enter(finds, &mut state.unwritten);
                state.has_result |= state.unwritten.len() > length;
                continue;
            };
            state.exit = state.exit.max(trouble.exit as u8);
            state.unwritten += &trouble.placeholder;
            if !self.session.quiet || trouble.ends_run || trouble.exit == Exit::Error {
                progress.hiding(|| _ = writeln!(io::stderr(), "{}", trouble.message));
            }
            if trouble.ends_run {
                let undone = mark.number - finds.number + 1;
                state.done = Mark { number: finds.number - 1, count: mark.count - undone, ..mark };
                return ControlFlow::Break(());
            }
            state.ledger.skipped += 1;
        }
        ControlFlow::Continue(())
    }

    fn end(&mut self, sink: &mut Sink) -> Result<()> {
        let Journal { state, path, .. } = &mut self.journal;
        // A run that can be resumed keeps its totals for its real end.
        if state.finished || path.is_none() {
            state.unwritten.extend(state.ledger.best());
            let stats = state.ledger.stats.as_ref();
            let searched = state.done.count - state.ledger.repeats - state.ledger.skipped;
            state.unwritten.extend(stats.map(|stats| stats.table(searched, self.style)));
            state.has_result |= state.ledger.found > 0 || stats.is_some() && searched > 0;
        }
        sink.commit(&mut self.journal)?;
        let Journal { state, path, .. } = &self.journal;
        let Ledger { found, repeats, skipped, .. } = &state.ledger;
        let count = state.done.count - skipped;
        if *repeats > 0 {
            self.session.note(format_args!("repeats dropped: {repeats}"));
        }
        match (state.finished, path) {
            (true, _) if *found == 0 && count > 0 => {
                self.session.note(format_args!("nothing found; puzzles searched: {count}"));
            }
            (false, Some(path)) => self.session.note(format_args!(
                "stopped; puzzles done: {count}. Go on with --resume {}",
                path.display()
            )),
            (false, None) if count > 0 => {
                self.session.note(format_args!("stopped; puzzles done: {count}"));
            }
            _ => {}
        }
        if let Some(file) = self.args.output.file().filter(|_| state.spares_output) {
            self.session.note_kept(&file.to_string_lossy());
        }
        Ok(())
    }

    fn exit(&self) -> Exit {
        [Exit::Success, Exit::Failure]
            .get(usize::from(self.journal.state.exit))
            .copied()
            .unwrap_or(Exit::Error)
    }
}

/// A flag that Ctrl-C sets. A second Ctrl-C ends the program, in case it is stuck writing.
fn catch_interrupts() -> io::Result<Arc<AtomicBool>> {
    let flag = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register_conditional_default(signal, Arc::clone(&flag))?;
        signal_hook::flag::register(signal, Arc::clone(&flag))?;
    }
    Ok(flag)
}
