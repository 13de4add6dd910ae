use anyhow::{Result, bail};

use crate::session::{Exit, Session};

/// Serve the web tutor
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args, _: &Session) -> Result<Exit> {
    bail!("`serve` is not built yet")
}
