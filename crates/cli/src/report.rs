//! Collects what a command says about its items, to be written out in input order.

use std::fmt::Display;
use std::io::Write;

use kitewing::cli::{Caption, ScanFields, csv_field, json_text, terminal_text};
use kitewing::{Error, Position, Scan};
use kitewing_runner::Exit;
use serde::Serialize;

use crate::input::Origin;
use crate::output::Style;

/// The results and messages for a run of items.
#[derive(Default)]
pub struct Printed {
    pub items: u64,
    pub bytes: Vec<u8>,
    /// Each message, after how many of the bytes it belongs.
    pub messages: Vec<(usize, String)>,
    /// In a sorted run, each result with its rank, in place of the bytes.
    pub ranked: Vec<(u64, Vec<u8>)>,
    pub exit: Exit,
    pub any_readable: bool,
    /// Whether an item gave more than an error.
    pub any_result: bool,
}

impl Printed {
    pub fn with_room_for(items: usize) -> Self {
        const USUAL_LINE: usize = 100;
        Self {
            items: items as u64,
            bytes: Vec::with_capacity(items * USUAL_LINE),
            ..Self::default()
        }
    }

    /// Holds back the one result that it has, so that it can be sorted among the others.
    pub fn hold(&mut self, rank: u64) {
        self.ranked.push((rank, std::mem::take(&mut self.bytes)));
        self.messages.iter_mut().for_each(|message| message.0 = 0);
    }

    /// Roughly the memory that it holds.
    pub fn weight(&self) -> usize {
        const OVERHEAD: usize = 200;
        self.bytes.capacity() + OVERHEAD * (self.messages.len() + 1)
    }
}

/// Where a command writes about one item.
pub struct Report<'a> {
    pub style: Style,
    /// Whether text may hold color codes.
    pub colored: bool,
    /// The item's place among all, from 0.
    pub index: u64,
    /// Where its result goes in a sorted run: the lowest first.
    pub rank: u64,
    pub(crate) quiet: bool,
    pub(crate) origin: &'a Origin,
    pub(crate) line: Option<u64>,
    pub(crate) name: Option<&'a str>,
    pub(crate) written_rules: Option<&'a str>,
    pub(crate) scan: Option<&'a Scan>,
    pub(crate) has_error: bool,
    pub(crate) printed: &'a mut Printed,
}

/// A result with the words that came with its puzzle.
#[derive(Serialize)]
pub struct Named<'a, T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub written_rules: Option<&'a str>,
    #[serde(flatten)]
    pub result: T,
}

/// A result with the marks and doubts of the picture that its puzzle came from.
#[derive(Serialize)]
struct Scanned<T> {
    #[serde(flatten)]
    result: T,
    scan: ScanFields,
}

/// One line of JSON, with its line end.
pub fn json_line(value: &impl Serialize) -> String {
    json_text(serde_json::to_string(value).expect("results are JSON objects")) + "\n"
}

impl Report<'_> {
    /// Writes text as it is.
    pub fn text(&mut self, text: impl Display) {
        let _ = write!(self.printed.bytes, "{text}");
    }

    /// Writes bytes as they are, which is quicker.
    pub fn bytes(&mut self, bytes: impl AsRef<[u8]>) {
        self.printed.bytes.extend_from_slice(bytes.as_ref());
    }

    /// Writes a line of text.
    pub fn line(&mut self, text: impl Display) {
        self.text(text);
        self.bytes("\n");
    }

    /// Ends a line of text, with the item's name after a tab if it has one.
    pub fn end_line_with_name(&mut self) {
        if let Some(comment) = self.comment() {
            self.bytes("\t");
            self.bytes(&*terminal_text(&comment));
        }
        self.bytes("\n");
    }

    /// Writes a line of JSON: this object, with the item's name if it has one.
    pub fn json(&mut self, result: impl Serialize) {
        self.json_with_rules(result, self.written_rules);
    }

    /// The same for a position, which has its written rules in it.
    pub fn json_position(&mut self, position: &Position) {
        self.json_with_rules(position, None);
    }

    fn json_with_rules(&mut self, result: impl Serialize, written_rules: Option<&str>) {
        let result = Named { name: self.name, written_rules, result };
        match self.scan.map(ScanFields::of) {
            Some(scan) => self.bytes(json_line(&Scanned { result, scan })),
            None => self.bytes(json_line(&result)),
        }
    }

    /// Writes a row of CSV: these fields, then the item's name.
    pub fn csv(&mut self, fields: &[&dyn Display]) {
        for field in fields {
            self.bytes(&*csv_field(&field.to_string()));
            self.bytes(",");
        }
        self.bytes(&*csv_field(&self.comment().unwrap_or_default()));
        self.bytes("\n");
    }

    /// Says something about the item on standard error, unless the user wants quiet.
    pub fn warn(&mut self, message: impl Display) {
        if !self.quiet {
            self.message(format!("{}: {message}\n", self.origin.place(self.line)));
        }
    }

    /// Makes the exit status at least 1.
    pub fn fail(&mut self) {
        self.printed.exit = self.printed.exit.max(Exit::Failure);
    }

    /// Reports that the item could not be done, in its place, and makes the exit status 2.
    pub fn error(&mut self, error: Error) {
        let error = error.line().or(self.line).into_iter().fold(error, Error::at_line);
        self.message(format!("error: {}: {}\n", self.origin.place(error.line()), error.message()));
        if self.style == Style::Json {
            self.json(serde_json::json!({ "error": error }));
        }
        (self.printed.exit, self.has_error) = (Exit::Error, true);
    }

    /// The item's name and written rules, in the form that reads back.
    fn comment(&self) -> Option<String> {
        Caption { name: self.name, written_rules: self.written_rules }.comment()
    }

    fn message(&mut self, message: String) {
        self.printed.messages.push((self.printed.bytes.len(), message));
    }
}

/// Displays a value that may be missing as nothing.
pub fn or_blank(value: Option<impl Display>) -> impl Display {
    std::fmt::from_fn(move |f| value.iter().try_for_each(|value| value.fmt(f)))
}
