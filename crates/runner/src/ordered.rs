//! The one parallel pipeline.
//!
//! Each thread in turn takes a chunk from the source, works on it, and hands in the result.
//! Whoever hands in the result that is due delivers it, and any that waited for it.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Context, Error, Result, anyhow};

/// Nested nets recurse, and a new thread's stack is much smaller than the first one's.
const STACK_BYTES: usize = 8 << 20;
/// How many bytes of results may wait for one slow chunk before the other threads rest.
const MOST_WAITING: usize = 8 << 20;
/// In the background, how many chunks each thread may be ahead of the one that is due.
const LEAD: usize = 16;

/// How work is shared out.
#[derive(Clone, Copy)]
pub struct Runner {
    pub threads: usize,
    /// Chunks grow until they have this many items, or take `chunk_time`.
    pub largest_chunk: usize,
    pub chunk_time: Duration,
}

/// Whether this is one of several threads of a run. Those with no chunk left help with rayon's work.
pub fn has_helpers() -> bool {
    rayon::current_thread_index().is_some()
}

impl Runner {
    /// On this many threads, or else on all cores.
    pub fn new(threads: Option<NonZeroUsize>, largest_chunk: usize) -> Self {
        let threads = threads.or_else(|| std::thread::available_parallelism().ok());
        // Long enough to make locks and writes cheap, and no longer.
        let chunk_time = Duration::from_millis(2);
        Self { threads: threads.map_or(1, usize::from), largest_chunk, chunk_time }
    }

    /// Asks `take` for chunks of up to so many items, and gives `deliver` their results in order.
    /// `work` returns a result and about how many bytes it holds.
    pub fn run<C, R: Send>(
        self,
        take: impl FnMut(usize) -> Option<C> + Send,
        work: impl Fn(C) -> (R, usize) + Sync,
        deliver: impl FnMut(R) -> Result<()> + Send,
    ) -> Result<()> {
        keep_freed_memory();
        let source = Mutex::new((take, 0..));
        let take = |size| {
            let (take, turns) = &mut *source.lock().ok()?;
            take(size).zip(turns.next())
        };
        let queue = Queue { deliver, due: 0, waiting: BTreeMap::new(), bytes: 0, failure: None };
        let desk = Desk { queue: Mutex::new(queue), room: Condvar::new() };
        let serve = || {
            let (_alarm, mut size) = (Alarm(&desk), 1);
            while let Some((chunk, turn)) = take(size) {
                let start = Instant::now();
                let result = work(chunk);
                let growth = self.chunk_time.div_duration_f64(start.elapsed()).min(2.0);
                size = ((size as f64 * growth).round() as usize).clamp(1, self.largest_chunk);
                if !desk.hand_in(turn, result) {
                    break;
                }
            }
        };
        if self.threads == 1 {
            serve();
        } else {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads);
            let pool = pool.stack_size(STACK_BYTES).build().context("cannot start the threads")?;
            pool.broadcast(|_| serve());
        }
        desk.lock().failure.take().map_or(Ok(()), Err)
    }

    /// The same in the background. Its threads are never waited for, so the caller can end at once
    /// however slow the last chunks are.
    pub fn spawn<C, R: Send + 'static>(
        self,
        take: impl FnMut(usize) -> Option<C> + Send + 'static,
        work: impl Fn(C) -> R + Send + Sync + 'static,
    ) -> Result<Results<R>> {
        let (sender, receiver) = sync_channel(LEAD);
        // Waking the receiver costs more than a lock does.
        let runner = Self { chunk_time: 15 * self.chunk_time, ..self };
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
            let send = |message| sender.send(message).map_err(|_| anyhow!("nobody is listening"));
            let work = |chunk| (work(chunk), MOST_WAITING / LEAD / self.threads);
            let end = runner.run(take, work, |result| send(Ok(Next::Chunk(result))));
            send(end.map(|()| Next::End))
        });
        thread.map(|_| Results(receiver)).context("cannot start the threads")
    }
}

/// The results of a run in the background. Dropping them ends it.
pub struct Results<R>(Receiver<Result<Next<R>>>);

pub enum Next<R> {
    Chunk(R),
    NotYet,
    End,
}

impl<R> Results<R> {
    /// The result that is due, if it comes within this time.
    pub fn next(&self, patience: Duration) -> Result<Next<R>> {
        self.0.recv_timeout(patience).unwrap_or_else(|error| match error {
            RecvTimeoutError::Timeout => Ok(Next::NotYet),
            RecvTimeoutError::Disconnected => Err(thread_failed()),
        })
    }
}

/// Puts results back in order.
struct Desk<R, D> {
    queue: Mutex<Queue<R, D>>,
    /// Signals that less is waiting, or that the run has failed.
    room: Condvar,
}

struct Queue<R, D> {
    deliver: D,
    due: u64,
    /// By turn, each result and its bytes.
    waiting: BTreeMap<u64, (R, usize)>,
    bytes: usize,
    failure: Option<Error>,
}

impl<R, D> Desk<R, D> {
    fn lock(&self) -> MutexGuard<'_, Queue<R, D>> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<R, D: FnMut(R) -> Result<()>> Desk<R, D> {
    /// Returns once there is room for more, and says whether the run goes on.
    fn hand_in(&self, turn: u64, result: (R, usize)) -> bool {
        let mut guard = self.lock();
        let queue = &mut *guard;
        queue.bytes += result.1;
        queue.waiting.insert(turn, result);
        while queue.failure.is_none()
            && let Some((result, bytes)) = queue.waiting.remove(&queue.due)
        {
            (queue.due, queue.bytes) = (queue.due + 1, queue.bytes - bytes);
            queue.failure = (queue.deliver)(result).err();
        }
        self.room.notify_all();
        let is_full = |it: &mut Queue<R, D>| it.bytes > MOST_WAITING && it.failure.is_none();
        self.room.wait_while(guard, is_full).is_ok_and(|queue| queue.failure.is_none())
    }
}

/// Stops the other threads if this one panics, as they would wait for its chunk for ever.
struct Alarm<'a, R, D>(&'a Desk<R, D>);

impl<R, D> Drop for Alarm<'_, R, D> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.0.lock().failure = Some(thread_failed());
            self.0.room.notify_all();
        }
    }
}

fn thread_failed() -> Error {
    anyhow!("a thread failed, which is a bug")
}

/// Once glibc has seen a block this large freed, it stops handing each chunk's buffers back to the
/// system, only to fault them in again for the next chunk.
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(2 << 20)));
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicUsize;
    use std::sync::atomic::Ordering::SeqCst;

    use super::*;

    fn numbers(mut left: std::ops::Range<u64>) -> impl FnMut(usize) -> Option<Vec<u64>> {
        move |most| Some(Vec::from_iter(left.by_ref().take(most))).filter(|it| !it.is_empty())
    }

    fn on(threads: usize) -> Runner {
        Runner::new(NonZeroUsize::new(threads), 7)
    }

    #[test]
    fn results_come_in_order_however_long_each_takes() {
        let work = |chunk: Vec<u64>| {
            std::thread::sleep(Duration::from_micros(chunk[0] % 5 * 300));
            (chunk, 0)
        };
        for threads in [1, 2, 9] {
            let mut all = Vec::new();
            let deliver = |chunk| {
                all.extend(chunk);
                Ok(())
            };
            on(threads).run(numbers(0..900), work, deliver).unwrap();
            assert_eq!(all, Vec::from_iter(0..900));
        }
    }

    #[test]
    fn few_results_wait_for_a_slow_one_and_a_failure_ends_an_endless_run() {
        let started = AtomicUsize::new(0);
        let work = |chunk: Vec<u64>| {
            started.fetch_add(1, SeqCst);
            std::thread::sleep(Duration::from_millis(if chunk[0] == 0 { 200 } else { 0 }));
            ((), MOST_WAITING / 4)
        };
        let end = on(3).run(numbers(0..u64::MAX), work, |()| Err(anyhow!("full")));
        assert_eq!(end.unwrap_err().to_string(), "full");
        assert!(started.into_inner() <= 4 + 3);
    }

    #[test]
    fn a_panic_in_the_background_is_an_error_and_not_the_end() {
        for threads in [1, 3] {
            let work = |chunk: Vec<u64>| assert!(!chunk.contains(&50));
            let results = on(threads).spawn(numbers(0..u64::MAX), work).unwrap();
            while let Ok(next) = results.next(Duration::from_secs(60)) {
                assert!(matches!(next, Next::Chunk(())));
            }
        }
    }
}
