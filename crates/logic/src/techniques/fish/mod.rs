use super::prelude::*;

pub(crate) const X_WING: Technique =
    Technique::new("x-wing", "x-wing", Family::Fish, Level::Hard, |_, _| Continue(()));
pub(crate) const SWORDFISH: Technique =
    Technique::new("swordfish", "swordfish", Family::Fish, Level::Hard, |_, _| Continue(()));
pub(crate) const FINNED_X_WING: Technique = Technique::new(
    "finned-x-wing",
    "finned-x-wing",
    Family::Fish,
    Level::Hard,
    |_, _| Continue(()),
);
pub(crate) const JELLYFISH: Technique =
    Technique::new("jellyfish", "jellyfish", Family::Fish, Level::Hard, |_, _| Continue(()));
pub(crate) const FINNED_SWORDFISH: Technique =
    Technique::new("finned-swordfish", "finned-swordfish", Family::Fish, Level::Hard, |_, _| {
        Continue(())
    });
pub(crate) const FINNED_JELLYFISH: Technique =
    Technique::new("finned-jellyfish", "finned-jellyfish", Family::Fish, Level::Hard, |_, _| {
        Continue(())
    });
pub(crate) const FRANKEN_FISH: Technique = Technique::new(
    "franken-fish",
    "franken-fish",
    Family::Fish,
    Level::Master,
    |_, _| Continue(()),
);
pub(crate) const MUTANT_FISH: Technique =
    Technique::new("mutant-fish", "mutant-fish", Family::Fish, Level::Master, |_, _| Continue(()));
pub(crate) const KRAKEN_FISH: Technique =
    Technique::new("kraken-fish", "kraken-fish", Family::Fish, Level::Master, |_, _| Continue(()));
