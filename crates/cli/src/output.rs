//! Where results go: standard output, or a file that is written whole or not at all.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::{ColorChoice, ValueEnum};
use kitewing_runner::{Draft, stdout_file, write_or_take_back};

use crate::overlap;
use crate::session::Session;

/// The shape of the results.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Style {
    Text,
    #[value(alias = "jsonl")]
    Json,
    Csv,
    Svg,
    #[value(alias = "htm")]
    Html,
    Png,
    #[value(alias = "md")]
    Markdown,
    Bbcode,
}

impl Style {
    pub const DATA: &[Self] = &[Self::Text, Self::Json, Self::Csv];
    pub const ALL: &[Self] = &[
        Self::Text,
        Self::Json,
        Self::Csv,
        Self::Svg,
        Self::Html,
        Self::Png,
        Self::Markdown,
        Self::Bbcode,
    ];

    /// Whether the whole output is one picture, page or reply.
    pub fn is_document(self) -> bool {
        !Self::DATA.contains(&self)
    }

    fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs {
    /// Print one JSON object on one line for each result
    #[arg(long, conflicts_with = "format")]
    pub json: bool,
    /// text, json or csv; for a step or path, also svg, png, html, markdown or bbcode [default: by --output's ending, or text]
    #[arg(long, short, ignore_case = true, hide_possible_values = true)]
    pub format: Option<Style>,
    /// Write to this file, whole or not at all
    #[arg(long, short, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

impl OutputArgs {
    /// Opens the destination, for a command that reads these inputs and can write these styles.
    pub fn open(&self, session: &Session, inputs: &[OsString], styles: &[Style]) -> Result<Output> {
        Output::open(self.output.as_deref(), inputs, self.style(styles)?, session)
    }

    /// The file to write, unless the output is standard output.
    pub fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| path.as_os_str() != "-")
    }

    /// The style asked for, which must be one of these.
    pub fn style(&self, styles: &[Style]) -> Result<Style> {
        let ending = self.output.as_ref().and_then(|path| path.extension()?.to_str());
        let by_ending = ending.and_then(|ending| Style::from_str(ending, true).ok());
        let style =
            self.json.then_some(Style::Json).or(self.format).or(by_ending).unwrap_or(Style::Text);
        if !styles.contains(&style) {
            let names: Vec<_> = styles.iter().map(|style| style.name()).collect();
            bail!("this command writes {}, but not {}", names.join(", "), style.name());
        }
        Ok(style)
    }
}

/// An open destination. A file appears under its name only on [`finish`](Self::finish).
pub struct Output {
    pub style: Style,
    /// Whether text may hold color codes.
    pub colored: bool,
    sink: Sink,
    name: String,
    draft: Option<Draft>,
}

enum Sink {
    File(File),
    Stdout(io::Stdout),
}

impl Output {
    /// Opens a file, or with `None` or `-`, standard output. It must be none of the inputs.
    pub fn open(
        path: Option<&Path>,
        inputs: &[OsString],
        style: Style,
        session: &Session,
    ) -> Result<Self> {
        let path = path.filter(|path| path.as_os_str() != "-");
        overlap::refuse(path, inputs)?;
        let colored = match session.color {
            ColorChoice::Always => true,
            ColorChoice::Never => false,
            ColorChoice::Auto => {
                path.is_none()
                    && anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
            }
        };
        let Some(path) = path else {
            return Ok(Self {
                style,
                colored,
                sink: stdout_file().map_or_else(|| Sink::Stdout(io::stdout()), Sink::File),
                name: "the output".into(),
                draft: None,
            });
        };
        let name = path.display().to_string();
        let (file, draft) =
            Draft::create(path, false).with_context(|| format!("cannot write {name}"))?;
        let is_free = draft.iter().try_for_each(Draft::check_unlocked);
        is_free.with_context(|| format!("cannot write {name}"))?;
        Ok(Self { style, colored, sink: Sink::File(file), name, draft })
    }

    /// Whether the results go straight to a person.
    pub fn is_terminal(&self) -> bool {
        use std::io::IsTerminal;
        match &self.sink {
            Sink::File(file) => file.is_terminal(),
            Sink::Stdout(stdout) => stdout.is_terminal(),
        }
    }

    /// Writes whole lines, or a whole document, at once. Nothing is buffered.
    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        let written = match &mut self.sink {
            Sink::File(file) => write_or_take_back(file, bytes),
            Sink::Stdout(stdout) => stdout.write_all(bytes).and_then(|()| stdout.flush()),
        };
        written.with_context(|| format!("cannot write {}", self.name))
    }

    /// The name of the file that finishing would replace, if that has anything in it.
    pub fn replaces(&self) -> Option<&str> {
        self.draft.as_ref().is_some_and(Draft::has_content_to_replace).then_some(&self.name)
    }

    /// Puts a file in its place.
    pub fn finish(self) -> Result<()> {
        let (Sink::File(file), Some(draft)) = (self.sink, self.draft) else { return Ok(()) };
        draft.replace_target(&file).with_context(|| format!("cannot write {}", self.name))
    }
}
