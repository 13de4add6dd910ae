use std::sync::Arc;
use std::sync::atomic::AtomicBool;

/// Does some work with Kitewing on this thread, which another can end by setting the flag.
///
/// Every search within it then gives up in a moment, and there is no result.
///
/// ```
/// use std::sync::Arc;
/// use std::sync::atomic::{AtomicBool, Ordering};
///
/// let (empty, flag) = (".".repeat(81).parse()?, Arc::new(AtomicBool::new(false)));
/// let count = std::thread::scope(|scope| {
///     scope.spawn(|| flag.store(true, Ordering::Relaxed));
///     kitewing::cancellable(&flag, || kitewing::check(&empty, usize::MAX))
/// });
/// assert!(count.is_none());
/// # Ok::<(), kitewing::Error>(())
/// ```
pub fn cancellable<T>(flag: &Arc<AtomicBool>, work: impl FnOnce() -> T) -> Option<T> {
    kitewing_search::cancellable(flag, work)
}
