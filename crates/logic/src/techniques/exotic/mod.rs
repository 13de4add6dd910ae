//! Rare patterns, each with an argument of its own.

mod fireworks;
mod oddagon;

pub(crate) use fireworks::FIREWORKS;
pub(crate) use oddagon::ODDAGON;

use super::prelude::*;

pub(crate) const PATTERN_OVERLAY: Technique =
    Technique::new("pattern-overlay", "pattern-overlay", Family::Exotic, Level::Master, |_, _| {
        Continue(())
    });
pub(crate) const SK_LOOP: Technique =
    Technique::new("sk-loop", "sk-loop", Family::Exotic, Level::Extreme, |_, _| Continue(()));
pub(crate) const MSLS: Technique =
    Technique::new("msls", "msls", Family::Exotic, Level::Extreme, |_, _| Continue(()));
pub(crate) const EXOCET: Technique =
    Technique::new("exocet", "exocet", Family::Exotic, Level::Extreme, |_, _| Continue(()));
pub(crate) const TRIDAGON: Technique =
    Technique::new("tridagon", "tridagon", Family::Exotic, Level::Extreme, |_, _| Continue(()));
