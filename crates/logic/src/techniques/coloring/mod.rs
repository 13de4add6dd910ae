use super::prelude::*;

pub(crate) const SIMPLE_COLORS: Technique =
    Technique::new("simple-colors", "simple-colors", Family::Coloring, Level::Hard, |_, _| {
        Continue(())
    });
pub(crate) const MULTI_COLORS: Technique =
    Technique::new("multi-colors", "multi-colors", Family::Coloring, Level::Hard, |_, _| {
        Continue(())
    });
pub(crate) const MEDUSA: Technique =
    Technique::new("medusa", "medusa", Family::Coloring, Level::Expert, |_, _| Continue(()));
