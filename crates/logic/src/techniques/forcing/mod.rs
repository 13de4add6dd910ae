use super::prelude::*;

pub(crate) const DIGIT_FORCING_CHAIN: Technique = Technique::new(
    "digit-forcing-chain",
    "digit-forcing-chain",
    Family::Forcing,
    Level::Master,
    |_, _| Continue(()),
);
pub(crate) const CELL_FORCING_CHAIN: Technique = Technique::new(
    "cell-forcing-chain",
    "cell-forcing-chain",
    Family::Forcing,
    Level::Master,
    |_, _| Continue(()),
);
pub(crate) const HOUSE_FORCING_CHAIN: Technique = Technique::new(
    "house-forcing-chain",
    "house-forcing-chain",
    Family::Forcing,
    Level::Master,
    |_, _| Continue(()),
);
