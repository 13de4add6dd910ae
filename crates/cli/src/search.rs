//! The options of the commands that look for steps.

use kitewing::{Options, TechniqueSet};

#[derive(clap::Args)]
#[command(next_help_heading = "Search")]
pub struct SearchArgs {
    /// Use only these techniques, families, levels or sets; a leading - takes one away
    ///
    /// For example: basics,wings,x-chain or all,-nested-forcing-net. `kitewing techniques` lists
    /// the names.
    #[arg(long, short, value_name = "LIST", default_value = "all", allow_hyphen_values = true)]
    techniques: TechniqueSet,
    /// Take no step that relies on the puzzle having one solution
    #[arg(long)]
    no_uniqueness: bool,
    /// Stop after this much work on a puzzle, such as 500k or 20M
    ///
    /// A unit is one node of a search, some tens of nanoseconds. A budget cuts a search at the
    /// same point on every machine.
    #[arg(long, value_name = "WORK", value_parser = amount)]
    budget: Option<u64>,
    /// The most cells in one set of an aligned exclusion
    #[arg(long, value_name = "CELLS", default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=8))]
    exclusion_set_size: u8,
}

impl SearchArgs {
    pub fn options(&self) -> Options {
        let options = Options::new()
            .techniques(self.techniques)
            .uniqueness(!self.no_uniqueness)
            .exclusion_set_size(self.exclusion_set_size.into());
        self.budget.into_iter().fold(options, Options::budget)
    }
}

/// Reads a whole number, which may end in `k`, `M` or `G`.
pub fn amount(text: &str) -> Result<u64, &'static str> {
    let scales = [(['k', 'K'], 1_000), (['m', 'M'], 1_000_000), (['g', 'G'], 1_000_000_000)];
    let scaled =
        scales.into_iter().find_map(|(suffix, scale)| Some((text.strip_suffix(suffix)?, scale)));
    let (digits, scale) = scaled.unwrap_or((text, 1));
    let number = digits.parse::<u64>().ok().and_then(|number| number.checked_mul(scale));
    number.ok_or("expected a whole number, such as 5000, 5k or 20M")
}
