use anyhow::{Result, bail};

use crate::session::{Exit, Session};

/// Find positions that show a pattern
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args, _: &Session) -> Result<Exit> {
    bail!("`hunt` is not built yet")
}
