//! Checkpoints: everything that a killed run needs to go on, in one JSON file.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use same_file::Handle;
use serde::{Deserialize, Serialize};

use crate::draft::{Draft, IN_USE, lock};
use crate::feed::Mark;
use crate::ledger::Ledger;

/// The version of the file's format.
const VERSION: u32 = 1;
const RELEASE: &str = env!("CARGO_PKG_VERSION");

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
    /// The words that started the run.
    pub command: Vec<String>,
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
    Ok((file, serde_json::from_slice(&bytes).context("it is damaged")?))
}

impl Journal {
    /// For a run of this command. It is kept only if there is a file to keep it in.
    pub fn new(path: Option<PathBuf>, command: Vec<String>) -> Result<Self> {
        if let Some(path) = path.as_ref().filter(|path| path.exists()) {
            return Err(taken(path));
        }
        let state = State {
            kitewing_checkpoint: VERSION,
            release: RELEASE.to_owned(),
            command,
            // Short enough to type, and to survive JavaScript's numbers.
            random_seed: RandomState::new().hash_one(0) % 1_000_000_000_000,
            ..State::default()
        };
        Ok(Self { path, state, resumed: false, other_release: None, lock: None })
    }

    /// Opens a checkpoint to go on from.
    pub fn resume(path: &Path) -> Result<Self> {
        let (lock, mut state) = load(path)?;
        let release = std::mem::replace(&mut state.release, RELEASE.to_owned());
        let other_release = Some(release).filter(|release| release != RELEASE);
        Ok(Self { path: Some(path.into()), state, resumed: true, other_release, lock: Some(lock) })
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
            let (mut file, draft) = Draft::create(path, true)?;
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
