use super::prelude::*;

pub(crate) const FORCING_NET: Technique =
    Technique::new("forcing-net", "forcing-net", Family::Forcing, Level::Master, |_, _| {
        Continue(())
    });
pub(crate) const NESTED_FORCING_NET: Technique = Technique::new(
    "nested-forcing-net",
    "nested-forcing-net",
    Family::Forcing,
    Level::Extreme,
    |_, _| Continue(()),
);
