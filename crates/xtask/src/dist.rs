//! `cargo xtask dist [PART...]`: everything that a release ships, in `target/dist`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::{cargo, root, target_dir};

/// Builds one part into a directory.
type Build = fn(&Path) -> Result<()>;

const PARTS: &[(&str, Build)] = &[("archive", archive), ("crates", crates)];

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The packages that are shipped as crates: the command, and all that it is built from.
const SHIPPED: [&str; 6] =
    ["tree", "--package=kitewing-cli", "--edges=no-dev", "--prefix=none", "--locked", "--quiet"];

pub fn run(args: &[String]) -> Result<()> {
    let names: Vec<_> = PARTS.iter().map(|(name, _)| *name).collect();
    for asked in args {
        ensure!(names.contains(&asked.as_str()), "`{asked}` is not one of {}", names.join(", "));
    }
    let directory = target_dir().join("dist");
    fs::create_dir_all(&directory)?;
    for (name, build) in PARTS {
        if args.is_empty() || args.iter().any(|asked| asked == name) {
            build(&directory).with_context(|| format!("cannot build the {name}"))?;
        }
    }
    println!("The release is in {}", directory.display());
    Ok(())
}

/// The command for this machine, with its manual, completions and licences.
fn archive(directory: &Path) -> Result<()> {
    use std::env::consts::{ARCH, EXE_SUFFIX, OS};

    cargo(&["build", "--release", "--locked", "--package", "kitewing-cli"])?;
    let binary = target_dir().join(format!("release/kitewing{EXE_SUFFIX}"));
    let name = format!("kitewing-{VERSION}-{ARCH}-{OS}");
    let stage = empty_directory(target_dir().join("stage").join(&name))?;

    let texts =
        ["README.md", "LICENSE-MIT", "LICENSE-APACHE", "crates/render/fonts/OFL.txt", "docs"];
    for source in texts.map(|text| root().join(text)).iter().chain([&binary]) {
        copy_into(source, &stage)?;
    }
    fs::create_dir(stage.join("completions"))?;
    let printed: [(_, &[&str]); 5] = [
        ("kitewing.1", &["manual"]),
        ("completions/kitewing.bash", &["completions", "bash"]),
        ("completions/kitewing.fish", &["completions", "fish"]),
        ("completions/_kitewing", &["completions", "zsh"]),
        ("completions/_kitewing.ps1", &["completions", "powershell"]),
    ];
    for (file, args) in printed {
        fs::write(stage.join(file), output_of(Command::new(&binary).args(args))?)?;
    }
    let mut tar = Command::new("tar");
    tar.arg("-czf").arg(directory.join(format!("{name}.tar.gz"))).arg(name);
    output_of(tar.current_dir(target_dir().join("stage"))).map(drop)
}

fn crates(directory: &Path) -> Result<()> {
    let program = std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into());
    let tree = output_of(Command::new(program).args(SHIPPED).current_dir(root()))?;
    let names = tree.lines().filter_map(|line| line.split(' ').next());
    let ours: std::collections::BTreeSet<_> =
        names.filter(|name| name.starts_with("kitewing")).collect();

    // The archive is built from the same sources, so building each crate again would add little.
    let mut args = vec!["package", "--no-verify", "--allow-dirty"];
    args.extend(ours.iter().flat_map(|name| ["--package", name]));
    cargo(&args)?;
    let packaged = |name| target_dir().join(format!("package/{name}-{VERSION}.crate"));
    ours.iter().try_for_each(|name| copy_into(&packaged(name), directory))
}

fn empty_directory(path: PathBuf) -> Result<PathBuf> {
    if path.exists() {
        fs::remove_dir_all(&path)?;
    }
    fs::create_dir_all(&path)?;
    Ok(path)
}

/// Copies a file, or a directory with all that it holds.
fn copy_into(source: &Path, directory: &Path) -> Result<()> {
    let copy = directory.join(source.file_name().context("the path has no name")?);
    if !source.is_dir() {
        return fs::copy(source, copy).map(drop).with_context(|| source.display().to_string());
    }
    fs::create_dir(&copy)?;
    fs::read_dir(source)?.try_for_each(|entry| copy_into(&entry?.path(), &copy))
}

fn output_of(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}
