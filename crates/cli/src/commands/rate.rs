use anyhow::{Result, bail};

use crate::session::{Exit, Session};

/// Rate how hard puzzles are
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args, _: &Session) -> Result<Exit> {
    bail!("`rate` is not built yet")
}
