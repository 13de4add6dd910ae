use super::prelude::*;

pub(crate) const BUG: Technique =
    Technique::new("bug", "bug", Family::Uniqueness, Level::Hard, |_, _| Continue(()));
pub(crate) const UNIQUE_RECTANGLE: Technique = Technique::new(
    "unique-rectangle",
    "unique-rectangle",
    Family::Uniqueness,
    Level::Hard,
    |_, _| Continue(()),
);
pub(crate) const HIDDEN_RECTANGLE: Technique = Technique::new(
    "hidden-rectangle",
    "hidden-rectangle",
    Family::Uniqueness,
    Level::Hard,
    |_, _| Continue(()),
);
pub(crate) const AVOIDABLE_RECTANGLE: Technique = Technique::new(
    "avoidable-rectangle",
    "avoidable-rectangle",
    Family::Uniqueness,
    Level::Hard,
    |_, _| Continue(()),
);
pub(crate) const UNIQUE_LOOP: Technique =
    Technique::new("unique-loop", "unique-loop", Family::Uniqueness, Level::Expert, |_, _| {
        Continue(())
    });
pub(crate) const EXTENDED_RECTANGLE: Technique = Technique::new(
    "extended-rectangle",
    "extended-rectangle",
    Family::Uniqueness,
    Level::Expert,
    |_, _| Continue(()),
);
