//! `cargo xtask site`: the tutor as a static site, with the engine as WebAssembly.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::files::empty_directory;
use crate::{root, target_dir, wasm};

const USAGE: &str = "Usage: cargo xtask site\n\nBuilds the web tutor in target/site.";
const PAGE: &str = "index.html";
const SERVICE_WORKER: &str = "service-worker.js";

/// The content of each file, by its path from the site's root.
type Files = BTreeMap<String, Vec<u8>>;

pub fn run(args: &[String]) -> Result<()> {
    if matches!(args, [flag] if flag == "--help" || flag == "-h") {
        println!("{USAGE}");
        return Ok(());
    }
    ensure!(args.is_empty(), "`site` takes no arguments\n\n{USAGE}");
    let engine = target_dir().join("wasm/bindings");
    wasm::build(&engine)?;

    let mut files = Files::new();
    collect(&root().join("crates/tutor/web"), "", &mut files)?;
    collect(&engine, "wasm/", &mut files)?;
    files.retain(|name, _| !name.ends_with(".d.ts"));
    replace(&mut files, PAGE, r#"data-engine="server""#, r#"data-engine="worker""#)?;
    let preloads = preloads(&files);
    replace(&mut files, PAGE, "  </head>", &format!("{preloads}  </head>"))?;
    let contents = contents(&files);
    replace(&mut files, SERVICE_WORKER, "{ version: '', files: [''], scanner: [''] }", &contents)?;
    minify(&mut files)?;

    let site = target_dir().join("site");
    write(&site, &files).with_context(|| format!("cannot write {}", site.display()))?;
    println!("{}", site.display());
    Ok(())
}

fn collect(directory: &Path, prefix: &str, files: &mut Files) -> Result<()> {
    for entry in fs::read_dir(directory)? {
        let entry = entry?;
        let name = entry.file_name().display().to_string();
        if name.starts_with('.') {
            continue;
        }
        if entry.path().is_dir() {
            collect(&entry.path(), &format!("{prefix}{name}/"), files)?;
        } else {
            files.insert(format!("{prefix}{name}"), fs::read(entry.path())?);
        }
    }
    Ok(())
}

fn replace(files: &mut Files, name: &str, old: &str, new: &str) -> Result<()> {
    let text = String::from_utf8(files.remove(name).with_context(|| format!("no {name}"))?)?;
    ensure!(text.contains(old), "{name} no longer has `{old}`");
    files.insert(name.to_owned(), text.replace(old, new).into_bytes());
    Ok(())
}

/// Without these, a browser would discover the modules of Play one round trip at a time.
fn preloads(files: &Files) -> String {
    let mut pending =
        Vec::from(["main.js", "play/index.js", "engine/workers.js"].map(String::from));
    let mut needed = BTreeSet::new();
    while let Some(name) = pending.pop() {
        let text = String::from_utf8_lossy(&files[&name]);
        let imports =
            text.lines().filter_map(|line| line.strip_suffix("';")?.rsplit_once(" from '"));
        let directory = name.rsplit_once('/').map_or(String::new(), |(it, _)| format!("{it}/"));
        let resolved = imports.map(|(_, path)| match path.strip_prefix("../") {
            Some(from_root) => from_root.to_owned(),
            None => format!("{directory}{}", path.trim_start_matches("./")),
        });
        if needed.insert(name.clone()) {
            pending.extend(resolved);
        }
    }
    let link = |name| format!("    <link rel=\"modulepreload\" href=\"{name}\">\n");
    needed.iter().map(link).collect()
}

/// The types are in comments, and make up a third of the scripts.
fn minify(files: &mut Files) -> Result<()> {
    for (_, content) in files.iter_mut().filter(|(name, _)| name.ends_with(".js")) {
        *content = minifier::js::minify(str::from_utf8(content)?).to_string().into_bytes();
    }
    Ok(())
}

/// What the service worker keeps. A change to any file changes the version.
fn contents(files: &Files) -> String {
    let mut hasher = DefaultHasher::new();
    files.hash(&mut hasher);
    let names = files.keys().map(String::as_str).filter(|&name| name != SERVICE_WORKER);
    // Many hosts redirect index.html to its directory, and a redirect cannot be served from a cache.
    let names = names.map(|name| if name == PAGE { "./" } else { name });
    let (scanner, names): (Vec<_>, Vec<_>) = names.partition(|name| name.starts_with("wasm/scan"));
    format!("{{ version: '{:016x}', files: {names:?}, scanner: {scanner:?} }}", hasher.finish())
}

fn write(site: &Path, files: &Files) -> Result<()> {
    empty_directory(site.to_owned())?;
    for (name, content) in files {
        let path = site.join(name);
        fs::create_dir_all(path.parent().unwrap_or(site))?;
        fs::write(path, content)?;
    }
    Ok(())
}
