//! Nets: suppose a candidate true, follow everything that comes of it, and reach a contradiction.

mod board;
mod nesting;
mod net;
mod patterns;
mod telling;
#[cfg(test)]
mod tests;
mod trail;

use std::cmp::Reverse;

use board::Board;
use nesting::{Reach, mark_safe};
use net::Net;
use trail::{Broken, Trail};

use super::prelude::*;

pub(crate) const FORCING_NET: Technique = Technique::new(
    "forcing-net",
    "Forcing Net",
    Family::Forcing,
    Level::Master,
    nets,
)
.summary(
    "Supposing a candidate true sets off singles and simple patterns that end in a contradiction.",
)
.aliases(&["dynamic forcing chain", "contradiction net"])
.variants(&["singles", "patterns"])
.traits(&[Net, Sprawling, KnownBy(&[Role::Pivot])]);

pub(crate) const NESTED_FORCING_NET: Technique = Technique::new(
    "nested-forcing-net",
    "Nested Forcing Net",
    Family::Forcing,
    Level::Extreme,
    nested_nets,
)
.summary("A net that reaches its contradiction with the help of further nets inside it.")
.aliases(&["nested forcing chain"])
.variants(&["two-deep", "deeper"])
.traits(&[Net, Sprawling, KnownBy(&[Role::Pivot]), LastResort]);

/// Nested nets are costly, so one step is the smallest of only this many.
const NESTED_NETS_COMPARED: usize = 6;

fn nets(cx: &Context<'_>, sink: &mut Sink<'_>) -> Flow {
    let targets: Vec<Candidate> = sink.wanted().iter().collect();
    refute(cx, sink, &targets, usize::MAX, |_, _| Continue(None))?;
    refute(cx, sink, &targets, usize::MAX, patterns::follow)
}

fn nested_nets(cx: &Context<'_>, sink: &mut Sink<'_>) -> Flow {
    let (board, mut trail) = (Board::new(cx.position), Trail::new(cx));
    let mut ranked = Vec::new();
    for target in sink.wanted().iter() {
        ranked.extend(
            nesting::impact(&mut trail, &board, target)?.map(|impact| (Reverse(impact), target)),
        );
    }
    // The more an assumption decides at once, the smaller its net tends to be.
    ranked.sort_unstable();
    let targets: Vec<Candidate> = ranked.into_iter().map(|(_, target)| target).collect();
    let enough = if sink.wants_one() { NESTED_NETS_COMPARED } else { usize::MAX };
    [Reach::OneLevel, Reach::Unlimited].into_iter().try_for_each(|reach| {
        refute(cx, sink, &targets, enough, |trail, board| nesting::follow(trail, board, reach))
    })
}

/// One round: offers a net for each target that has one, or for the first `enough` of them.
fn refute(
    cx: &Context<'_>,
    sink: &mut Sink<'_>,
    targets: &[Candidate],
    mut enough: usize,
    go_on: impl Fn(&mut Trail<'_>, &mut Board) -> Flow<Option<Broken>>,
) -> Flow {
    let (board, mut trail) = (Board::new(cx.position), Trail::new(cx));
    let mut safe = CandidateSet::EMPTY;
    for &target in targets {
        if enough > 0 && sink.wanted().contains(target) && !safe.contains(target) {
            let net: Option<Net> =
                trail.suppose(&board, target, &go_on, |_, events| mark_safe(&mut safe, events))?;
            if let Some(net) = net {
                enough -= 1;
                sink.offer(net.length as u32, target.off().into(), || net);
            }
        }
    }
    sink.settle()
}
