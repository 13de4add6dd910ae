use anyhow::{Result, bail};

use crate::session::{Exit, Session};

/// Make puzzles
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args, _: &Session) -> Result<Exit> {
    bail!("`generate` is not built yet")
}
