//! `cargo xtask site`.

pub fn run(_args: &[String]) -> anyhow::Result<()> {
    anyhow::bail!("`site` is not built yet")
}
