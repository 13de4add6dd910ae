//! Checkpoints: everything that a killed run needs to go on, in one JSON file.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::parser::ValueSource;
use clap::{CommandFactory, Parser};
use same_file::Handle;
use serde::{Deserialize, Serialize};

use super::feed::Mark;
use super::ledger::Ledger;
use crate::commands::Command;
use crate::draft::{Draft, IN_USE, lock};

/// The version of the file's format.
const VERSION: u32 = 1;
const RELEASE: &str = env!("CARGO_PKG_VERSION");

#[derive(clap::Args)]
#[command(next_help_heading = "Long runs")]
pub struct CheckpointArgs {
    /// Keep the state of the run in this new file, so that it can be resumed
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// Go on with the run of this checkpoint; its other options need not be given again
    #[arg(long, value_name = "FILE", num_args = 0..=1)]
    resume: Option<Option<PathBuf>>,
}

/// The part of a checkpoint that every version has.
#[derive(Deserialize)]
struct Header {
    kitewing_checkpoint: u32,
}

#[derive(Default, Serialize, Deserialize)]
pub struct State {
    kitewing_checkpoint: u32,
    /// Another release may take other steps, and so give other results.
    release: String,
    command: Vec<String>,
    /// The seed to use if the command names none.
    pub random_seed: u64,
    pub done: Mark,
    pub finished: bool,
    pub exit: u8,
    /// Output is saved here before it is written, so a kill between the two loses nothing.
    pub unwritten: String,
    /// How long the output file was before `unwritten`.
    pub offset: u64,
    /// Whether the output file still holds what it did before the run, as it does until a result.
    #[serde(default)]
    pub spares_output: bool,
    #[serde(skip)]
    pub has_result: bool,
    pub ledger: Ledger,
}

impl State {
    pub fn has_output_due(&self) -> bool {
        !self.unwritten.is_empty() && (self.has_result || !self.spares_output)
    }
}

/// A run's state, and the file that it is kept in, if any.
pub struct Journal {
    pub path: Option<PathBuf>,
    pub state: State,
    pub resumed: bool,
    /// The release that saved the checkpoint, if that is not this one.
    pub other_release: Option<String>,
    /// The checkpoint, locked against other runs.
    lock: Option<File>,
}

impl CheckpointArgs {
    /// The journal, and for a resumed run the command that started it.
    pub fn open(&self) -> Result<(Option<Command>, Journal)> {
        let path = match (&self.resume, &self.checkpoint) {
            (None, checkpoint) => return Ok((None, Journal::new(checkpoint.clone())?)),
            (Some(None), None) => bail!("--resume needs the checkpoint's file"),
            (Some(Some(resumed)), Some(checkpoint)) if resumed != checkpoint => {
                bail!("a resumed run keeps its checkpoint in the file that it resumes from")
            }
            (Some(Some(path)), _) | (Some(None), Some(path)) => path,
        };
        let (lock, mut state) =
            load(path).with_context(|| format!("cannot resume from {}", path.display()))?;
        let words = std::iter::once("kitewing").chain(state.command.iter().map(String::as_str));
        let command =
            crate::Cli::try_parse_from(words).context("the checkpoint is damaged")?.command;
        let release = std::mem::replace(&mut state.release, RELEASE.to_owned());
        let other_release = Some(release).filter(|release| release != RELEASE);
        let (path, lock) = (Some(path.clone()), Some(lock));
        Ok((Some(command), Journal { path, state, resumed: true, other_release, lock }))
    }
}

fn open_locked(path: &Path) -> Result<File> {
    ensure!(!path.exists() || path.is_file(), "it is not a checkpoint");
    let file = File::open(path)?;
    lock(&file)?;
    // The lock of a checkpoint that another run has just replaced is free.
    ensure!(Handle::from_file(file.try_clone()?)? == Handle::from_path(path)?, IN_USE);
    Ok(file)
}

fn load(path: &Path) -> Result<(File, State)> {
    let (mut file, mut bytes) = (open_locked(path)?, Vec::new());
    file.read_to_end(&mut bytes)?;
    let header: Header = serde_json::from_slice(&bytes).ok().context("it is not a checkpoint")?;
    let version = header.kitewing_checkpoint;
    ensure!(version == VERSION, "it has version {version}, and this Kitewing reads {VERSION}");
    let state: State = serde_json::from_slice(&bytes).context("it is damaged")?;
    let typed = typed_command()?;
    ensure!(
        typed == state.command || state.command.first().is_some_and(|name| typed == [name.clone()]),
        "it belongs to another command: kitewing {}",
        kitewing_formats::terminal_text(&state.command.join(" "))
    );
    Ok((file, state))
}

/// The command being run, in a fixed order, without the options that do not affect its results.
fn typed_command() -> Result<Vec<String>> {
    let cli = crate::Cli::command();
    let matches =
        cli.clone().try_get_matches_from(std::env::args_os().map(crate::shield_puzzle))?;
    let (name, matches) = matches.subcommand().context("no command is being run")?;
    let (mut words, mut inputs) = (vec![name.to_owned()], Vec::new());
    for option in cli.find_subcommand(name).into_iter().flat_map(clap::Command::get_arguments) {
        let id = option.get_id().as_str();
        let typed = matches.value_source(id) == Some(ValueSource::CommandLine);
        let values =
            matches.get_raw(id).filter(|_| typed && !matches!(id, "checkpoint" | "resume"));
        for value in values.into_iter().flatten() {
            let value = value.to_str().context("a checkpoint needs arguments in UTF-8")?;
            match option.get_long() {
                Some(long) if option.get_action().takes_values() => {
                    words.push(format!("--{long}={value}"));
                }
                Some(long) => words.push(format!("--{long}")),
                None => inputs.push(value.to_owned()),
            }
        }
    }
    words.extend(inputs.first().map(|_| "--".to_owned()));
    Ok([words, inputs].concat())
}

impl Journal {
    fn new(path: Option<PathBuf>) -> Result<Self> {
        let mut state = State {
            kitewing_checkpoint: VERSION,
            release: RELEASE.to_owned(),
            // Short enough to type, and to survive JavaScript's numbers.
            random_seed: RandomState::new().hash_one(0) % 1_000_000_000_000,
            ..State::default()
        };
        if let Some(path) = &path {
            if path.exists() {
                return Err(taken(path));
            }
            state.command = typed_command()?;
        }
        Ok(Self { path, state, resumed: false, other_release: None, lock: None })
    }

    /// Makes the file of a new checkpoint. Of two runs that try at once, one is refused.
    pub fn claim(&mut self) -> Result<()> {
        let Some(path) = self.path.as_ref().filter(|_| !self.resumed) else { return Ok(()) };
        let file = match File::create_new(path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => return Err(taken(path)),
            file => file.with_context(|| cannot_write(path))?,
        };
        // A run that is being refused may hold the lock for a moment.
        let _ = file.lock();
        self.lock = Some(file);
        Ok(())
    }

    /// Removes a new checkpoint whose run cannot start.
    pub fn disclaim(&self) {
        if let Some(path) = self.path.as_ref().filter(|_| !self.resumed) {
            let _ = fs::remove_file(path);
        }
    }

    /// Replaces the checkpoint in one step, so that a kill leaves the old one or the new one. The
    /// new one is locked before it takes the name.
    pub fn save(&mut self) -> Result<()> {
        let Some(path) = &self.path else { return Ok(()) };
        let write = || -> Result<File> {
            let (mut file, draft) = Draft::create(path)?;
            lock(&file)?;
            file.write_all(&serde_json::to_vec(&self.state)?)?;
            draft.context("it is not a file")?.replace_target(&file)?;
            Ok(file)
        };
        self.lock = Some(write().with_context(|| cannot_write(path))?);
        Ok(())
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write the checkpoint {}", path.display())
}

/// Why a new run cannot keep its checkpoint in a file that exists.
fn taken(path: &Path) -> anyhow::Error {
    let name = path.display();
    match open_locked(path) {
        Err(error) if error.to_string() == IN_USE => error.context(cannot_write(path)),
        _ => anyhow::anyhow!("{name} exists already; go on with --resume {name}, or delete it"),
    }
}
