use super::prelude::*;

pub(crate) const WXYZ_WING: Technique =
    Technique::new("wxyz-wing", "wxyz-wing", Family::Als, Level::Expert, |_, _| Continue(()));
pub(crate) const SUE_DE_COQ: Technique =
    Technique::new("sue-de-coq", "sue-de-coq", Family::Als, Level::Expert, |_, _| Continue(()));
pub(crate) const ALS_XZ: Technique =
    Technique::new("als-xz", "als-xz", Family::Als, Level::Expert, |_, _| Continue(()));
pub(crate) const ALS_XY_WING: Technique =
    Technique::new("als-xy-wing", "als-xy-wing", Family::Als, Level::Expert, |_, _| Continue(()));
pub(crate) const DEATH_BLOSSOM: Technique =
    Technique::new("death-blossom", "death-blossom", Family::Als, Level::Expert, |_, _| {
        Continue(())
    });
pub(crate) const ALS_CHAIN: Technique =
    Technique::new("als-chain", "als-chain", Family::Als, Level::Expert, |_, _| Continue(()));
