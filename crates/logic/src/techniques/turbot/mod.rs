use super::prelude::*;

pub(crate) const SKYSCRAPER: Technique =
    Technique::new("skyscraper", "skyscraper", Family::SingleDigit, Level::Hard, |_, _| {
        Continue(())
    });
pub(crate) const TWO_STRING_KITE: Technique = Technique::new(
    "two-string-kite",
    "two-string-kite",
    Family::SingleDigit,
    Level::Hard,
    |_, _| Continue(()),
);
pub(crate) const EMPTY_RECTANGLE: Technique = Technique::new(
    "empty-rectangle",
    "empty-rectangle",
    Family::SingleDigit,
    Level::Hard,
    |_, _| Continue(()),
);
pub(crate) const TURBOT_FISH: Technique =
    Technique::new("turbot-fish", "turbot-fish", Family::SingleDigit, Level::Hard, |_, _| {
        Continue(())
    });
