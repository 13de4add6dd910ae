use anyhow::{Result, bail};

use crate::session::{Exit, Session};

/// Rewrite puzzles in another format
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args, _: &Session) -> Result<Exit> {
    bail!("`convert` is not built yet")
}
