//! How a book looks: the same options as flags, and at the top of a book's file.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use kitewing::{Book, Paper};
use serde::Deserialize;

#[derive(clap::Args, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Design {
    /// The heading of every page
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,

    /// The size of the pages
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: Size,

    /// How many puzzles share a page: 1, 2, 4 or 6 [default: 1]
    #[arg(long, value_name = "N")]
    per_page: Option<usize>,

    /// Leave this many millimetres for the binding, on the inner side of each page
    #[arg(long, value_name = "MM", default_value_t = 0.0, hide_default_value = true)]
    gutter: f32,

    /// Make the digits and the words larger
    #[arg(long)]
    large_print: bool,

    /// A TrueType or OpenType font, for titles in scripts that the built-in one lacks
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,

    /// Print the candidates; a position in which some are ruled out always has them
    #[arg(long)]
    pub candidates: bool,

    /// Leave out the answers
    #[arg(long)]
    no_answers: bool,

    /// Leave out the levels, which saves solving each puzzle step by step
    #[arg(long)]
    pub no_levels: bool,

    /// Leave out the names and comments that the input gives its puzzles
    #[arg(long)]
    pub no_names: bool,
}

#[derive(Clone, Copy, Default, clap::ValueEnum, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Size {
    #[default]
    #[serde(alias = "A4")]
    A4,
    #[serde(alias = "A5")]
    A5,
    #[value(name = "6x9")]
    #[serde(rename = "6x9")]
    SixByNine,
    #[value(alias = "8.5x11")]
    #[serde(alias = "8.5x11")]
    Letter,
}

impl Design {
    /// The font's file is sought from `directory`.
    pub fn empty_book(&self, directory: &Path) -> Result<Book> {
        let paper = match self.paper {
            Size::A4 => Paper::A4,
            Size::A5 => Paper::A5,
            Size::SixByNine => Paper::SixByNine,
            Size::Letter => Paper::Letter,
        };
        let book = Book::new().paper(paper).candidates(self.candidates).answers(!self.no_answers);
        let book = book
            .large_print(self.large_print)
            .gutter(self.gutter)?
            .per_page(self.per_page.unwrap_or(1))?;
        let book = self.title.iter().fold(book, |book, title| book.title(title));
        let Some(file) = self.font.as_ref().map(|it| directory.join(it)) else { return Ok(book) };
        let load = || Ok::<_, anyhow::Error>(book.font(&std::fs::read(&file)?)?);
        load().with_context(|| format!("cannot use the font {}", file.display()))
    }
}
