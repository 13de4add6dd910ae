//! Works through a feed on several threads, and hands back the results in order.
//!
//! The threads are never waited for, so a run can end at once however slow its last puzzles are.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

use super::feed::{Feed, Mark};
use crate::session::Session;

/// Chunks grow until they take this long or have this many puzzles.
const CHUNK_TIME: Duration = Duration::from_millis(40);
const LARGEST_CHUNK: usize = 512;
/// How many chunks each thread may be ahead of the one that is due. It keeps memory flat.
const LEAD: usize = 16;

/// The place of one chunk in the queue, where its results will arrive.
type Slot<T> = Receiver<(Vec<T>, Mark)>;

pub struct Ordered<T> {
    queue: Receiver<Slot<T>>,
    due: Option<Slot<T>>,
    _pool: rayon::ThreadPool,
}

pub enum Next<T> {
    Chunk(Vec<T>, Mark),
    NotYet,
    End,
}

impl<T: Send + 'static> Ordered<T> {
    pub fn start<F: Feed>(
        session: &Session,
        feed: F,
        work: impl Fn(Vec<F::Item>) -> Vec<T> + Send + Sync + 'static,
    ) -> Result<Self> {
        let (sender, queue) = mpsc::sync_channel(LEAD * session.threads());
        let (pool, shared) = (session.pool()?, Arc::new((Mutex::new(feed), work)));
        for _ in 0..session.threads() {
            let (shared, sender) = (Arc::clone(&shared), sender.clone());
            pool.spawn(move || _ = serve(&shared.0, &shared.1, &sender));
        }
        Ok(Self { queue, due: None, _pool: pool })
    }

    /// The results that are due, if they come within about this time.
    pub fn next(&mut self, patience: Duration) -> Result<Next<T>> {
        let slot = match self.due.take().map_or_else(|| self.queue.recv_timeout(patience), Ok) {
            Ok(slot) => slot,
            Err(RecvTimeoutError::Timeout) => return Ok(Next::NotYet),
            Err(RecvTimeoutError::Disconnected) => return Ok(Next::End),
        };
        match slot.recv_timeout(patience) {
            Ok((results, mark)) => Ok(Next::Chunk(results, mark)),
            Err(RecvTimeoutError::Timeout) => {
                self.due = Some(slot);
                Ok(Next::NotYet)
            }
            Err(RecvTimeoutError::Disconnected) => bail!("a thread failed"),
        }
    }
}

/// One thread's part. It ends with the feed, or when nobody listens any more.
fn serve<F: Feed, T>(
    feed: &Mutex<F>,
    work: &impl Fn(Vec<F::Item>) -> Vec<T>,
    queue: &SyncSender<Slot<T>>,
) -> Option<()> {
    let mut size = 1;
    loop {
        let (sender, slot) = mpsc::sync_channel(1);
        let mut feed = feed.lock().ok()?;
        let (items, mark) = feed.take(size)?;
        queue.send(slot).ok()?;
        drop(feed);
        let start = Instant::now();
        sender.send((work(items), mark)).ok()?;
        let growth = CHUNK_TIME.div_duration_f64(start.elapsed()).min(2.0);
        size = ((size as f64 * growth).round() as usize).clamp(1, LARGEST_CHUNK);
    }
}
