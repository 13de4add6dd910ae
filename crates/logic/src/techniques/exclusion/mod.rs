use super::prelude::*;

pub(crate) const ALIGNED_PAIR_EXCLUSION: Technique = Technique::new(
    "aligned-pair-exclusion",
    "aligned-pair-exclusion",
    Family::Exclusion,
    Level::Expert,
    |_, _| Continue(()),
)
.aliases(&["ape"]);
pub(crate) const ALIGNED_TRIPLE_EXCLUSION: Technique = Technique::new(
    "aligned-triple-exclusion",
    "aligned-triple-exclusion",
    Family::Exclusion,
    Level::Master,
    |_, _| Continue(()),
);
