use super::prelude::*;

pub(crate) const REMOTE_PAIR: Technique =
    Technique::new("remote-pair", "remote-pair", Family::Chains, Level::Hard, |_, _| Continue(()));
pub(crate) const X_CHAIN: Technique =
    Technique::new("x-chain", "x-chain", Family::Chains, Level::Expert, |_, _| Continue(()));
pub(crate) const XY_CHAIN: Technique =
    Technique::new("xy-chain", "xy-chain", Family::Chains, Level::Expert, |_, _| Continue(()));
pub(crate) const AIC: Technique =
    Technique::new("aic", "aic", Family::Chains, Level::Expert, |_, _| Continue(()));
pub(crate) const GROUPED_AIC: Technique = Technique::new(
    "grouped-aic",
    "grouped-aic",
    Family::Chains,
    Level::Expert,
    |_, _| Continue(()),
);
pub(crate) const ALS_AIC: Technique =
    Technique::new("als-aic", "als-aic", Family::Chains, Level::Expert, |_, _| Continue(()));
