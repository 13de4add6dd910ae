//! `cargo xtask fit`.

pub fn run(_args: &[String]) -> anyhow::Result<()> {
    anyhow::bail!("`fit` is not built yet")
}
