//! Lists every file under `web/`, so that the server embeds new ones without being edited.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=web");
    let directory = |name| PathBuf::from(env::var_os(name).expect("Cargo sets it"));
    let mut table = String::new();
    list(&directory("CARGO_MANIFEST_DIR").join("web"), "", &mut table)?;
    fs::write(directory("OUT_DIR").join("files.rs"), format!("&[\n{table}]"))
}

fn list(directory: &Path, route: &str, table: &mut String) -> io::Result<()> {
    let mut entries = fs::read_dir(directory)?.collect::<io::Result<Vec<_>>>()?;
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let (path, name) = (entry.path(), entry.file_name());
        let route = format!("{route}/{}", name.display());
        if path.is_dir() {
            list(&path, &route, table)?;
        } else if !route.contains("/.") {
            _ = writeln!(table, "({route:?}, include_bytes!({path:?})),");
        }
    }
    Ok(())
}
