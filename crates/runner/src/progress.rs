//! A progress bar on standard error, shown only on a terminal and only once a run proves long.

use std::io::{self, IsTerminal};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::Console;

const DELAY: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(120);
const WITH_TOTAL: &str = "{wide_bar} {human_pos} of {human_len}, {per_sec:0}, {eta} left";
const WITHOUT_TOTAL: &str = "{spinner} {human_pos} done, {per_sec:0}, {elapsed}";

/// The bar is wiped when this is dropped.
pub struct Progress(Option<ProgressBar>);

impl Progress {
    /// `total` is asked for the number of items only if the bar comes to be shown.
    pub fn start(console: Console, total: impl FnOnce() -> Option<u64> + Send + 'static) -> Self {
        if console.quiet || !io::stderr().is_terminal() {
            return Self(None);
        }
        let bar = ProgressBar::hidden();
        let waiting = bar.downgrade();
        // With no thread to be had, the run goes on without a bar.
        let _ = std::thread::Builder::new().spawn(move || {
            std::thread::sleep(DELAY);
            let total = total().filter(|&total| total > 1);
            if let Some(bar) = waiting.upgrade().filter(|bar| !bar.is_finished()) {
                show(&bar, total);
            }
        });
        Self(Some(bar))
    }

    pub fn advance(&self, items: u64) {
        self.0.iter().for_each(|bar| bar.inc(items));
    }

    /// Takes the bar off the screen while something is written.
    pub fn hiding<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.0 {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }
}

fn show(bar: &ProgressBar, total: Option<u64>) {
    let template = if total.is_some() { WITH_TOTAL } else { WITHOUT_TOTAL };
    bar.set_style(ProgressStyle::with_template(template).expect("the templates are well formed"));
    total.into_iter().for_each(|total| bar.set_length(total));
    bar.set_draw_target(ProgressDrawTarget::stderr());
    bar.enable_steady_tick(TICK);
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.iter().for_each(ProgressBar::finish_and_clear);
    }
}
