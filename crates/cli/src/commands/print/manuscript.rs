//! A book from the TOML file that describes it. `docs/printing.md` lists its keys.

use std::fs::File;
use std::io::Read;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use kitewing::cli::terminal_text;
use kitewing::{Book, Generator, Position, RateOptions, Reader, Recipe, Scale, Technique};
use kitewing_runner::{Exit, Progress};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::{Table, Value};

use super::{Design, MOST_PUZZLES, Puzzle};
use crate::session::Session;
use crate::shape::{clue_counts, levels, minutes, ratings};

const VERSION: u32 = 1;
const MOST_BYTES: u64 = 1 << 20;

/// The keys at the top that are not those of the design.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Manuscript {
    version: Option<u32>,
    subtitle: String,
    author: String,
    imprint: String,
    instructions: String,
    /// Whether it has no pages before its puzzles.
    sheets: bool,
    seed: u64,
    section: Vec<Section>,
    #[serde(flatten)]
    design: Table,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Section {
    name: String,
    count: Option<u64>,
    per_page: Option<usize>,
    technique: Option<String>,
    file: Option<PathBuf>,
    #[serde(flatten)]
    recipe: Table,
}

/// Where the puzzles of a section come from.
enum Source {
    Made(Box<Generator>),
    Read(Vec<(Position, Option<String>)>),
}

struct Chapter {
    source: Source,
    count: u64,
    technique: Option<Technique>,
}

pub fn book(file: &Path, session: &Session) -> Result<(Book, Exit)> {
    let (manuscript, directory) = (read(file)?, file.parent().unwrap_or(file));
    let Manuscript { subtitle, author, imprint, instructions, section: sections, .. } = &manuscript;
    let design: Design = settings(manuscript.design.clone())?;
    let mut book = design.empty_book(directory)?;
    if !manuscript.sheets {
        book = book.title_page(subtitle, author, imprint).instructions(instructions);
    }
    let place =
        |index: usize| format!("section {} ({})", index + 1, terminal_text(&sections[index].name));
    let chapter = |(index, it): (usize, &Section)| {
        it.chapter(manuscript.seed, directory).with_context(|| place(index))
    };
    let chapters: Vec<Chapter> = sections.iter().enumerate().map(chapter).collect::<Result<_>>()?;
    let total = chapters.iter().fold(0, |total: u64, it| total.saturating_add(it.count));
    ensure!(
        total <= MOST_PUZZLES,
        "a book holds up to {MOST_PUZZLES} puzzles, and there are {total}"
    );
    let (mut before, mut exit) = (0, Exit::Success);
    for (index, (section, chapter)) in sections.iter().zip(&chapters).enumerate() {
        book.add_section(&section.name, section.per_page).with_context(|| place(index))?;
        for (number, puzzle) in
            (1..).zip(chapter.puzzles(before, &design, session).with_context(|| place(index))?)
        {
            puzzle.warning.iter().for_each(|it| {
                session.console.note(format_args!("{}, puzzle {number}: {it}", place(index)));
            });
            exit = exit.max(if puzzle.is_faulty { Exit::Failure } else { Exit::Success });
            puzzle.add_to(&mut book);
        }
        before += chapter.count;
    }
    Ok((book, exit))
}

fn read(file: &Path) -> Result<Manuscript> {
    let mut text = String::new();
    DecodeReaderBytesBuilder::new()
        .strip_bom(true)
        .build(File::open(file)?)
        .take(MOST_BYTES)
        .read_to_string(&mut text)?;
    ensure!((text.len() as u64) < MOST_BYTES, "a book's file is at most 1 MiB");
    let manuscript: Manuscript = toml::from_str(&text)?;
    ensure!(
        manuscript.version.is_none_or(|it| it == VERSION),
        "this version of a book's file needs a newer Kitewing"
    );
    ensure!(!manuscript.section.is_empty(), "a book needs a [[section]]");
    Ok(manuscript)
}

fn settings<T: DeserializeOwned>(table: Table) -> Result<T> {
    Ok(Value::Table(table).try_into()?)
}

/// A recipe's lists and ranges may be written as on the command line.
fn recipe_field(key: &str, value: &Value) -> Result<Value, String> {
    fn ends<T>(range: RangeInclusive<T>, value: impl Fn(T) -> Value) -> Value {
        <[T; 2]>::from(range.into_inner()).map(value).to_vec().into()
    }
    Ok(match (key, value.as_str()) {
        ("rules", Some(text)) => text.split(',').map(str::trim).collect::<Vec<_>>().into(),
        ("difficulty", Some(text)) => ends(minutes(text)?, Value::from),
        ("se", Some(text)) => ends(ratings(text)?, Value::from),
        ("clues", Some(text)) => ends(clue_counts(text)?, |it| Value::Integer(it as i64)),
        ("level" | "levels", Some(text)) => ends(levels(text)?, |it| it.to_string().into()),
        _ => value.clone(),
    })
}

impl Section {
    fn chapter(&self, seed: u64, directory: &Path) -> Result<Chapter> {
        let technique: Option<Technique> = self.technique.as_deref().map(str::parse).transpose()?;
        if let Some(file) = self.file.as_ref().map(|it| directory.join(it)) {
            ensure!(self.recipe.is_empty(), "puzzles from a file take no recipe");
            let records = Reader::new(
                File::open(&file).with_context(|| format!("cannot read {}", file.display()))?,
            );
            let records =
                records.take(self.count.unwrap_or(MOST_PUZZLES + 1).min(MOST_PUZZLES + 1) as usize);
            let puzzles = records
                .map(|it| it.map(|it| (it.position().clone(), it.name().map(str::to_owned))));
            let puzzles: Vec<_> =
                puzzles.collect::<Result<_, _>>().with_context(|| file.display().to_string())?;
            let count = puzzles.len() as u64;
            ensure!(
                self.count.is_none_or(|wanted| wanted == count),
                "{} has only {count} puzzles",
                file.display()
            );
            return Ok(Chapter { source: Source::Read(puzzles), count, technique });
        }
        let field = |(key, value): (&String, &Value)| {
            Ok((key.clone(), recipe_field(key, value).map_err(|why| anyhow!("{key}: {why}"))?))
        };
        let mut recipe = self.recipe.iter().map(field).collect::<Result<Table>>()?;
        // The command calls it so.
        let level = recipe.remove("level").map(|it| ("levels".to_owned(), it));
        let needs = technique
            .map(|it| ("needs".to_owned(), it.id().into()))
            .filter(|_| !recipe.contains_key("needs"));
        recipe.extend(level.into_iter().chain(needs));
        let source = Source::Made(Generator::new(&settings::<Recipe>(recipe)?, seed)?.into());
        let count =
            self.count.filter(|&it| it > 0).context("it needs a count above 0, or a file")?;
        Ok(Chapter { source, count, technique })
    }
}

impl Chapter {
    /// New puzzles are numbered on from those before, so that none repeats, and come quickest first.
    fn puzzles(&self, before: u64, design: &Design, session: &Session) -> Result<Vec<Puzzle>> {
        let make = |index: u64| {
            let (position, name) = match &self.source {
                Source::Read(puzzles) => puzzles[index as usize].clone(),
                Source::Made(generator) => (generator.puzzle(before + index + 1)?, None),
            };
            let is_graded = matches!(self.source, Source::Made(_));
            let rating = is_graded
                .then(|| kitewing::rate(&position, &RateOptions::new().scale(Scale::Human)))
                .transpose()?;
            let minutes = rating.and_then(|it| Some(it.human()?.difficulty())).unwrap_or(0.0);
            Ok::<_, kitewing::Error>((
                minutes,
                Puzzle::new(&position, name.as_deref(), design, self.technique),
            ))
        };
        let (count, mut indexes, mut puzzles) = (self.count, 0..self.count, Vec::new());
        let progress = Progress::start(session.console, move || Some(count));
        session.runner(1).run(
            |_| indexes.next(),
            |index| (make(index), 0),
            |made| {
                progress.advance(1);
                puzzles.push(made?);
                Ok(())
            },
        )?;
        puzzles.sort_by(|a, b| a.0.total_cmp(&b.0));
        Ok(puzzles.into_iter().map(|it| it.1).collect())
    }
}
