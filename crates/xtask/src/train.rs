//! `cargo xtask train`: draws pictures, and trains the scanner's two networks on them.

use std::process::Command;

use anyhow::{Result, ensure};

use crate::{cargo, files, root, target_dir};

const USAGE: &str = "\
Usage: cargo xtask train [PYTHON]

Rewrites crates/scan/models. It needs npm, and a Python with torch, onnx and numpy [default: python3].";
const PICTURES: &str = "10000";
const NETWORKS: [&str; 2] = ["digits", "marks"];

pub fn run(args: &[String]) -> Result<()> {
    if matches!(args, [flag] if flag == "--help" || flag == "-h") {
        println!("{USAGE}");
        return Ok(());
    }
    ensure!(args.len() <= 1, "`train` takes one argument at most\n\n{USAGE}");
    let python = || Command::new(args.first().map_or("python3", String::as_str));
    let (scripts, folder) = (root().join("crates/studio/training"), target_dir().join("training"));
    files::run(python().args(["-c", "import numpy, onnx, torch"]))?;
    files::run(python().arg(scripts.join("gather.py")).arg(&folder))?;
    let studio = ["run", "--release", "--package", "kitewing-studio", "--"];
    cargo(&[&studio[..], &["samples", &folder.to_string_lossy(), PICTURES]].concat())?;

    // Each has one thread, so they learn side by side.
    let learners = NETWORKS.map(|name| {
        let (samples, model) = (
            folder.join(format!("{name}.bin")),
            root().join(format!("crates/scan/models/{name}.onnx")),
        );
        python().arg(scripts.join("train.py")).arg(name).arg(samples).arg(model).spawn()
    });
    for learner in learners {
        ensure!(learner?.wait()?.success(), "the training failed");
    }
    Ok(())
}
