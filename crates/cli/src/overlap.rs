//! Tells when a run would write over what it reads.

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Result, bail};
use same_file::Handle;

/// Refuses an output, or with `None` standard output, that is the same file as an input.
pub fn refuse(output: Option<&Path>, inputs: &[OsString]) -> Result<()> {
    match overwritten(output, inputs) {
        Some(input) if input == "-" => {
            bail!("the output would overwrite the file on standard input")
        }
        Some(input) => {
            bail!("the output would overwrite {}, which this run reads", input.display())
        }
        None => Ok(()),
    }
}

/// The input that is the same file as the output, by whatever name or link.
pub fn overwritten<'a>(output: Option<&Path>, inputs: &'a [OsString]) -> Option<&'a OsString> {
    let target = output.map_or_else(|| regular(Handle::stdout().ok()), file_at);
    inputs.iter().find(|input| match (&target, output) {
        (Some(_), _) if *input == "-" => regular(Handle::stdin().ok()) == target,
        (Some(_), _) => file_at(input.as_ref()) == target,
        (None, Some(output)) => !output.exists() && same_name(output, input.as_ref()),
        (None, None) => false,
    })
}

/// To open a named pipe would wait for its other end.
fn file_at(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

/// A terminal or a device can well be both read and written.
fn regular(handle: Option<Handle>) -> Option<Handle> {
    handle.filter(|handle| handle.as_file().metadata().is_ok_and(|it| it.is_file()))
}

/// Whether two files that do not exist yet will be one.
fn same_name(a: &Path, b: &Path) -> bool {
    let folder = |path: &Path| std::path::absolute(path).ok()?.parent()?.canonicalize().ok();
    a.file_name() == b.file_name() && folder(a).is_some() && folder(a) == folder(b)
}
