//! Ends long work whose result nobody wants any more.
//!
//! The flag belongs to the thread and not to an argument, so that no search can fail to pass it on.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

thread_local! {
    static FLAG: RefCell<Option<Arc<AtomicBool>>> = const { RefCell::new(None) };
}

/// Does the work, during which searches give up once the flag is set. What they would then return
/// is not to be trusted, so there is no result.
pub fn cancellable<T>(flag: &Arc<AtomicBool>, work: impl FnOnce() -> T) -> Option<T> {
    struct Restore(Option<Arc<AtomicBool>>);

    impl Drop for Restore {
        fn drop(&mut self) {
            FLAG.set(self.0.take());
        }
    }

    let _outer = Restore(FLAG.replace(Some(Arc::clone(flag))));
    let is_wanted = || !flag.load(Ordering::Relaxed);
    is_wanted().then(work).filter(|_| is_wanted())
}

/// The flag of the work on this thread, for the other threads that help with it.
pub fn cancel_flag() -> Option<Arc<AtomicBool>> {
    FLAG.with_borrow(Clone::clone)
}

/// Whether the work on this thread is no longer wanted.
pub fn is_cancelled() -> bool {
    FLAG.with_borrow(|flag| flag.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed)))
}
