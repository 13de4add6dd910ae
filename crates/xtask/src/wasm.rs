//! Builds the engine and the scanner as WebAssembly, with their JavaScript bindings.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};

use crate::{cargo_command, files, target_dir};

const TARGET: &str = "wasm32-unknown-unknown";
const CONDA_PACKAGES: [&str; 2] = ["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"];

/// The stack is as deep as a native main thread's.
const FLAGS: &str = "-C target-feature=+simd128 -C link-arg=-zstack-size=8388608";
/// Built for size, since every visitor downloads it. What does not search can spare the most speed.
const PROFILE: [&str; 8] = [
    "opt-level='z'",
    "package.kitewing-grid.opt-level='s'",
    "package.kitewing-logic.opt-level='s'",
    "package.kitewing-rating.opt-level='s'",
    "package.kitewing-search.opt-level='s'",
    "lto='fat'",
    "codegen-units=1",
    "strip='debuginfo'",
];

/// These work on millions of pixels, and only the scanner has them.
const FAST: [&str; 12] = [
    "fdeflate",
    "image",
    "kitewing-scan",
    "kitewing-wasm-scan",
    "png",
    "rten",
    "rten-gemm",
    "rten-simd",
    "rten-tensor",
    "rten-vecmath",
    "zune-core",
    "zune-jpeg",
];
/// Each package, and the name of its module.
const MODULES: [(&str, &str); 2] = [("kitewing-wasm", "kitewing"), ("kitewing-wasm-scan", "scan")];

/// Writes `NAME_bg.wasm`, the ES module `NAME.js` and their types into a directory, for each module.
pub fn build(out: &Path) -> Result<()> {
    // One by one, or the engine would be built with the scanner in it.
    MODULES.into_iter().try_for_each(|(package, name)| build_module(package, name, out))
}

fn build_module(package: &str, name: &str, out: &Path) -> Result<()> {
    // Apart from the native build, since the compiler may be another.
    let directory = target_dir().join("wasm");
    let mut cargo = cargo_with_target()?;
    cargo.args(["build", "--release", "--package", package, "--target", TARGET]);
    let fast = FAST.map(|package| format!("package.{package}.opt-level=3"));
    for setting in PROFILE.into_iter().chain(fast.iter().map(String::as_str)) {
        cargo.args(["--config", &format!("profile.release.{setting}")]);
    }
    files::run(cargo.arg("--target-dir").arg(&directory).env("RUSTFLAGS", FLAGS))?;

    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(directory.join(format!("{TARGET}/release/{}.wasm", package.replace('-', "_"))))
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(out)
}

/// Cargo with a compiler that has the target: the usual one if it has or can get it, or else conda-forge's.
fn cargo_with_target() -> Result<Command> {
    let mut cargo = cargo_command();
    let prefix = target_dir().join("wasm-toolchain");
    let spare = prefix.join("bin/rustc");
    if has_target(Path::new("rustc")) {
        return Ok(cargo);
    }
    if !has_target(&spare) {
        if succeeds(Command::new("rustup").args(["target", "add", TARGET]).stderr(Stdio::null())) {
            return Ok(cargo);
        }
        let mut create = Command::new("micromamba");
        create.args(["create", "--yes", "--quiet", "--override-channels", "--channel=conda-forge"]);
        ensure!(
            succeeds(create.arg("--prefix").arg(&prefix).args(CONDA_PACKAGES)),
            "Rust's {TARGET} target is missing: run `rustup target add {TARGET}`, or install micromamba"
        );
    }
    cargo.env("RUSTC", spare).env("PATH", path_with(prefix.join("bin"))?);
    Ok(cargo)
}

fn has_target(rustc: &Path) -> bool {
    let output =
        Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]).output();
    output.is_ok_and(|output| Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir())
}

fn succeeds(command: &mut Command) -> bool {
    command.status().is_ok_and(|status| status.success())
}

/// That compiler's linkers lie beside it.
fn path_with(directory: PathBuf) -> Result<OsString> {
    let path = env::var_os("PATH").unwrap_or_default();
    Ok(env::join_paths(env::split_paths(&path).chain([directory]))?)
}
