//! The npm package: `crates/wasm/js`, with the engine and with types made from its schemas.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::files::{copy_into, empty_directory, output_of, run};
use crate::{root, target_dir, wasm};

pub fn tarball(directory: &Path) -> Result<()> {
    let stage = empty_directory(target_dir().join("stage/npm"))?;
    wasm::build(&stage.join("wasm"))?;
    write_types(&stage)?;
    for entry in fs::read_dir(root().join("crates/wasm/js"))? {
        copy_into(&entry?.path(), &stage)?;
    }
    for licence in ["LICENSE-MIT", "LICENSE-APACHE"] {
        copy_into(&root().join(licence), &stage)?;
    }
    fs::copy(root().join("docs/javascript.md"), stage.join("README.md"))?;
    run(npm().args(["pkg", "set", &format!("version={}", super::VERSION)]).current_dir(&stage))?;
    run(npm().args(["pack", "--silent", "--pack-destination"]).arg(directory).current_dir(&stage))
}

fn write_types(stage: &Path) -> Result<()> {
    if !root().join("node_modules").exists() {
        run(npm().args(["ci", "--no-audit", "--no-fund"]))?;
    }
    let schema = target_dir().join("stage/schema.json");
    fs::write(&schema, output_of(Command::new(super::release_binary()?).arg("schema"))?)?;
    run(Command::new("node").arg(root().join("scripts/types.js")).stdin(fs::File::open(schema)?))?;
    let tsc = ["exec", "--no", "--", "tsc", "--project", "crates/wasm", "--noEmit", "false"];
    run(npm().args(tsc).args(["--emitDeclarationOnly", "--outDir"]).arg(stage))
}

fn npm() -> Command {
    let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    npm.current_dir(root());
    npm
}
