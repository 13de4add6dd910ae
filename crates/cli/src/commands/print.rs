use anyhow::{Result, bail};

use crate::session::{Exit, Session};

/// Make PDF sheets and books
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args, _: &Session) -> Result<Exit> {
    bail!("`print` is not built yet")
}
