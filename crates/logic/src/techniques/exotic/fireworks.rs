use crate::techniques::prelude::*;

pub(crate) const FIREWORKS: Technique =
    Technique::new("fireworks", "fireworks", Family::Exotic, Level::Expert, |_, _| Continue(()));
