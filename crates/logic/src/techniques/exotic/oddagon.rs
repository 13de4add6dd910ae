use crate::techniques::prelude::*;

pub(crate) const ODDAGON: Technique =
    Technique::new("oddagon", "oddagon", Family::Exotic, Level::Master, |_, _| Continue(()));
