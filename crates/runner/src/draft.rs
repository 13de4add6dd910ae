//! A file that is written beside its target, and takes its place only when it is whole.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

pub const IN_USE: &str = "it is in use by another run, which has locked it";

/// Locks a file for this run. A file system that has no locks is no reason to stop.
pub fn lock(file: &File) -> io::Result<()> {
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(io::Error::other(IN_USE)),
        _ => Ok(()),
    }
}

/// Dropping it leaves the target as it was.
pub struct Draft {
    path: PathBuf,
    target: PathBuf,
}

impl Draft {
    /// Opens a file to write. A device or a pipe cannot be replaced, so it has no draft.
    /// A signal drops nothing, so unless the caller handles signals, one is made to remove the draft.
    pub fn create(path: &Path, handles_signals: bool) -> io::Result<(File, Option<Self>)> {
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
            return Ok((File::options().write(true).open(path)?, None));
        }
        if existing.as_ref().is_some_and(|metadata| metadata.permissions().readonly()) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let name = target.file_name().unwrap_or_default().to_string_lossy();
        let path = target.with_file_name(format!(".{name}.{}.part", std::process::id()));
        // A run that was killed may have had the same process id.
        let _ = fs::remove_file(&path);
        let file = if handles_signals { File::create_new(&path)? } else { create_guarded(&path)? };
        let draft = Self { path, target };
        if let Some(metadata) = existing {
            file.set_permissions(metadata.permissions())?;
        }
        Ok((file, Some(draft)))
    }

    /// Refuses a target that a long run is writing.
    pub fn check_unlocked(&self) -> io::Result<()> {
        File::open(&self.target).map_or(Ok(()), |target| lock(&target))
    }

    pub fn has_content_to_replace(&self) -> bool {
        self.target.metadata().is_ok_and(|metadata| metadata.len() > 0)
    }

    pub fn replace_target(self, file: &File) -> io::Result<()> {
        file.sync_all()?;
        fs::rename(&self.path, &self.target)
    }
}

/// Listens before the file exists, so that no signal can fall between the two.
#[cfg(unix)]
fn create_guarded(path: &Path) -> io::Result<File> {
    use signal_hook::consts::{SIGINT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM])?;
    let (file, path) = (File::create_new(path)?, path.to_owned());
    std::thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            let _ = fs::remove_file(&path);
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    Ok(file)
}

#[cfg(not(unix))]
fn create_guarded(path: &Path) -> io::Result<File> {
    File::create_new(path)
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}
