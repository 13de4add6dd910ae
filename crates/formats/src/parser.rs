//! Decides, line by line, which format is speaking.
//!
//! A document, an `.sdk` file or a table claims the lines after its first. All other lines are
//! [`Prose`], in which puzzles may stand anywhere.

use crate::chars::Text;
use crate::document::Document;
use crate::error::{Locate, malformed, too_large};
use crate::games::Games;
use crate::limits::TEXT_LINE_BYTES;
use crate::prose::Prose;
use crate::sdk::{Sdk, Section};
use crate::table::{Table, TableLine};
use crate::{Error, ErrorKind, Format, ReadOptions};

pub(crate) struct Parser {
    pub games: Games,
    /// Whether an error has left the place in the input unknown, so that reading must end.
    pub is_lost: bool,
    options: ReadOptions,
    prose: Prose,
    document: Option<Document>,
    sdk: Option<Sdk>,
    table: Option<Box<Table>>,
}

impl Parser {
    pub fn new(options: ReadOptions) -> Self {
        Self {
            games: Games::new(options),
            is_lost: false,
            options,
            prose: Prose::new(options),
            document: None,
            sdk: None,
            table: None,
        }
    }

    /// Whether a plain line may pass the parser by, as nothing before it has a bearing on it.
    #[inline]
    pub fn is_between_lines(&self) -> bool {
        self.document.is_none()
            && self.sdk.is_none()
            && self.table.is_none()
            && self.prose.is_between_lines()
            && self.games.is_between_lines()
            && matches!(self.options.from, None | Some(Format::Line | Format::Sdm))
    }

    fn allows(&self, format: Format) -> bool {
        self.options.from.is_none_or(|from| from == format)
    }

    pub fn feed(&mut self, number: u64, line: &str) {
        if self.feed_document(number, line) {
            return;
        }
        if line.len() > TEXT_LINE_BYTES {
            self.finish();
            return self.games.fail(too_large("the line", TEXT_LINE_BYTES).at(number));
        }
        let text = Text::new(line);
        if self.feed_sdk(number, text.plain.trim()) || self.feed_table(number, line) {
            return;
        }
        if self.prose.feed(number, &text, &mut self.games)
            && self.allows(Format::Csv)
            && let Some(table) = Table::under(&text.plain)
        {
            self.table = Some(Box::new(table));
        }
    }

    fn feed_document(&mut self, number: u64, line: &str) -> bool {
        if self.document.as_ref().is_some_and(|document| document.is_cut_off_by(line)) {
            self.close_document();
        }
        let in_table =
            self.table.as_ref().is_some_and(|table| table.is_mid_row() || !line.starts_with("{\""));
        if self.document.is_none() && !in_table {
            self.document = Document::starting(number, line, self.options.from);
        }
        let Some(document) = &mut self.document else { return false };
        match document.take(line) {
            Ok(true) => {}
            Ok(false) => self.close_document(),
            Err(error) => {
                let error = error.at(document.line);
                self.is_lost = document.line != number;
                self.document = None;
                self.finish();
                self.games.fail(error);
            }
        }
        true
    }

    fn close_document(&mut self) {
        let Some(document) = self.document.take() else { return };
        let found = document.read(self.options.layout).map(Iterator::peekable);
        let may_be_prose = self.options.from.is_none() && document.may_be_prose();
        match found.map(|mut found| found.peek().is_some().then_some(found)) {
            Ok(Some(found)) => {
                self.finish();
                self.prose.take_title();
                found.for_each(|(line, draft)| self.games.push(line, draft));
            }
            _ if may_be_prose => {
                for (number, line) in (document.line..).zip(document.text.lines()) {
                    self.prose.feed(number, &Text::new(line), &mut self.games);
                }
            }
            found => {
                self.finish();
                let none = || {
                    Error::new(
                        ErrorKind::NoPuzzle,
                        "this record has no field such as \"puzzle\" with a puzzle in it",
                    )
                };
                self.games.fail(found.err().unwrap_or_else(none).at(document.line));
            }
        }
    }

    fn feed_sdk(&mut self, number: u64, line: &str) -> bool {
        if self.sdk.as_mut().is_some_and(|sdk| sdk.take(number, line)) {
            return true;
        }
        self.close_sdk();
        let Some(section) = Section::of(line).filter(|_| self.allows(Format::Sdk)) else {
            return false;
        };
        self.sdk = Some(if section == Section::Puzzle {
            self.prose.finish(&mut self.games);
            Sdk::new(number, section, Ok(self.prose.titled_draft(Format::Sdk)))
        } else if let Some((start, draft)) = self.prose.take_grid(&mut self.games) {
            Sdk::new(start, section, draft)
        } else if section == Section::Other {
            return false;
        } else {
            Sdk::new(number, section, Err(malformed("this section has no [Puzzle] before it")))
        });
        true
    }

    fn close_sdk(&mut self) {
        if let Some(sdk) = self.sdk.take() {
            self.games.push(sdk.line, sdk.finish());
        }
    }

    fn feed_table(&mut self, number: u64, line: &str) -> bool {
        let Some(table) = &mut self.table else { return false };
        if !table.is_mid_row() && (line.starts_with("# ") || line.trim().is_empty()) {
            return false;
        }
        match table.feed(number, line, self.options.layout) {
            TableLine::Row(start, draft) => {
                self.prose.finish(&mut self.games);
                self.prose.take_title();
                self.games.push(start, *draft);
                true
            }
            TableLine::Nothing => true,
            TableLine::Other => false,
            TableLine::NoTable => {
                self.table = None;
                false
            }
        }
    }

    /// Reports whatever was waiting for more lines.
    pub fn finish(&mut self) {
        self.close_document();
        self.close_sdk();
        self.prose.finish(&mut self.games);
        if let Some(TableLine::Row(start, draft)) = self.table.as_mut().map(|table| table.finish())
        {
            self.games.push(start, *draft);
        }
    }

    /// Reports the last record if nothing that has come so far may belong to it.
    pub fn pause(&mut self) {
        if !self.prose.has_grid() {
            self.games.pause();
        }
    }

    /// Ends the input with this error.
    pub fn abort(&mut self, error: Error) {
        self.finish();
        self.games.fail(error);
    }

    /// The error for an input that gave nothing.
    pub fn no_puzzle(&self) -> Error {
        let advice = match self.options.from {
            Some(from) => format!("--from {from} expects {}", from.description()),
            None => self.prose.advice.to_owned(),
        };
        Error::new(ErrorKind::NoPuzzle, format!("no puzzle found; {advice}"))
    }
}
