//! The output of a long run. It is written in place, and kept in step with the checkpoint.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::draft::lock;
use crate::journal::Journal;

pub struct Sink {
    /// `None` for a standard output that cannot be had as a file.
    file: Option<File>,
    name: String,
    /// How much of the journal's unwritten output an earlier run did write.
    written: usize,
}

impl Sink {
    /// Opens a file, or else standard output. A resumed run goes on where the output ends.
    pub fn open(path: Option<&Path>, journal: &mut Journal) -> Result<Self> {
        let name = path.map_or_else(|| "the output".to_owned(), |path| path.display().to_string());
        let open = |path| -> Result<File> {
            let file = File::options().append(true).create(journal.state.offset == 0).open(path)?;
            if file.metadata()?.is_file() {
                lock(&file)?;
            }
            Ok(file)
        };
        let file = path.map(open).transpose().with_context(|| format!("cannot write {name}"))?;
        let mut sink = Self { file: file.or_else(stdout_file), name, written: 0 };
        if !journal.resumed || journal.state.spares_output {
            journal.state.spares_output = path.is_some() && sink.length().is_some_and(|it| it > 0);
        } else if let Some(length) = sink.length() {
            let written = length.checked_sub(journal.state.offset);
            let written = written.filter(|&bytes| bytes <= journal.state.unwritten.len() as u64);
            // Standard output may well have been sent somewhere new.
            ensure!(
                written.is_some() || path.is_none(),
                "{} has changed since the checkpoint",
                sink.name
            );
            sink.written = written.unwrap_or(0) as usize;
        }
        Ok(sink)
    }

    /// Writes what is unwritten, and saves the checkpoint before and after.
    pub fn commit(&mut self, journal: &mut Journal) -> Result<()> {
        if let Some(file) = self.file.as_ref().filter(|_| journal.state.spares_output) {
            if !journal.state.has_result {
                return journal.save();
            }
            file.set_len(0).with_context(|| format!("cannot write {}", self.name))?;
            journal.state.spares_output = false;
        }
        let durable = journal.path.is_some();
        if durable && !journal.state.unwritten.is_empty() {
            journal.state.offset = self.length().unwrap_or(0).saturating_sub(self.written as u64);
            journal.save()?;
        }
        let bytes = &journal.state.unwritten.as_bytes()[std::mem::take(&mut self.written)..];
        self.write(bytes, durable).with_context(|| format!("cannot write {}", self.name))?;
        journal.state.unwritten.clear();
        journal.state.offset = self.length().unwrap_or(0);
        journal.save()
    }

    fn write(&self, bytes: &[u8], durable: bool) -> io::Result<()> {
        let Some(file) = &self.file else {
            return io::stdout().write_all(bytes).and_then(|()| io::stdout().flush());
        };
        write_or_take_back(file, bytes)?;
        if durable && self.length().is_some() { file.sync_data() } else { Ok(()) }
    }

    /// The length of a regular file.
    fn length(&self) -> Option<u64> {
        let metadata = self.file.as_ref()?.metadata().ok()?;
        metadata.is_file().then_some(metadata.len())
    }
}

/// Standard output as a file, if it can be had. `Stdout` looks through every write for line ends.
pub fn stdout_file() -> Option<File> {
    #[cfg(unix)]
    if let Ok(descriptor) = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
        return Some(descriptor.into());
    }
    None
}

/// If the disk fills up part way, cuts off what was written, so that a file ends on a whole line.
pub fn write_or_take_back(mut file: &File, bytes: &[u8]) -> io::Result<()> {
    let mut written = 0;
    while written < bytes.len() {
        match file.write(&bytes[written..]) {
            Ok(0) => return Err(io::ErrorKind::WriteZero.into()),
            Ok(count) => written += count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => {
                let start =
                    file.stream_position().ok().and_then(|end| end.checked_sub(written as u64));
                if let Some(start) = start.filter(|_| written > 0) {
                    let _ = file.set_len(start);
                }
                return Err(error);
            }
        }
    }
    Ok(())
}
