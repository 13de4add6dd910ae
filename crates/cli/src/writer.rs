//! Writes positions in one format, and keeps count of what it loses.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use anyhow::{Result, bail};
use kitewing::{Format, Loss, Position};

use crate::batch::Batch;
use crate::input::Splitter;
use crate::output::Style;
use crate::report::Report;
use crate::session::Session;

pub fn writable(name: &str) -> Result<Format> {
    let format: Format = name.parse()?;
    if !format.is_writable() {
        bail!("Kitewing reads {format} but does not write it; sdk and hodoku keep as much");
    }
    Ok(format)
}

pub struct Writer {
    format: Format,
    /// For each loss, how many records suffered it.
    losses: Mutex<BTreeMap<Loss, u64>>,
}

impl Writer {
    pub fn new(format: Format) -> Self {
        Self { format, losses: Mutex::default() }
    }

    pub fn style(&self) -> Style {
        if self.format == Format::JSON { Style::Json } else { Style::Text }
    }

    pub fn with_header<'a, S: Splitter>(&self, batch: Batch<'a, S>) -> Batch<'a, S> {
        self.format.header().into_iter().fold(batch, Batch::header)
    }

    pub fn warn_of_losses(self, items: u64, session: &Session) {
        for (loss, count) in self.losses.into_inner().unwrap_or_else(PoisonError::into_inner) {
            let share = if items > 1 { format!(" ({count} of {items})") } else { String::new() };
            session.console.note(format!("warning: {} does not keep {loss}{share}", self.format));
        }
    }

    pub fn print(&self, position: &Position, name: Option<&str>, report: &mut Report<'_>) {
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
