//! Rare patterns, each with an argument of its own.

mod exocet;
mod fireworks;
mod locked_set;
mod msls;
mod oddagon;
mod overlay;
mod sk_loop;
mod tridagon;

pub(crate) use exocet::EXOCET;
pub(crate) use fireworks::FIREWORKS;
pub(crate) use msls::MSLS;
pub(crate) use oddagon::ODDAGON;
pub(crate) use overlay::PATTERN_OVERLAY;
pub(crate) use sk_loop::SK_LOOP;
pub(crate) use tridagon::TRIDAGON;
