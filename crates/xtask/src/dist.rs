//! `cargo xtask dist`.

pub fn run(_args: &[String]) -> anyhow::Result<()> {
    anyhow::bail!("`dist` is not built yet")
}
