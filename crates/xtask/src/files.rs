//! Staging files, and running the programs that build and pack them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

pub fn empty_directory(path: PathBuf) -> Result<PathBuf> {
    if path.exists() {
        fs::remove_dir_all(&path)?;
    }
    fs::create_dir_all(&path)?;
    Ok(path)
}

/// Copies a file, or a directory with all that it holds.
pub fn copy_into(source: &Path, directory: &Path) -> Result<()> {
    let copy = directory.join(source.file_name().context("the path has no name")?);
    if !source.is_dir() {
        return fs::copy(source, copy).map(drop).with_context(|| source.display().to_string());
    }
    fs::create_dir_all(&copy)?;
    fs::read_dir(source)?.try_for_each(|entry| copy_into(&entry?.path(), &copy))
}

pub fn output_of(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

/// Runs a program that may take long, and lets its progress show.
pub fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(status.success(), "{command:?} failed");
    Ok(())
}
