//! Alternating chains. Each technique hands its own kinds of link to the same search.

mod chain;
mod closure;
pub(crate) mod eureka;
mod graph;
mod implications;
pub(crate) mod link;
mod search;
mod short;
mod sources;
mod spread;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use chain::Style;
pub(crate) use graph::Graph;
use graph::Weak;
pub(crate) use implications::{Against, Branch, Implications};
use search::Search;
pub(crate) use short::ShortChain;
use short::Wing;

use super::prelude::*;
use crate::TechniqueSet;
use crate::catalogue::Finder;

pub(crate) const REMOTE_PAIR: Technique = Technique::new("remote-pair", "Remote Pair", Family::Chains, Level::Hard, remote_pairs)
    .summary("Along a chain of cells with the same two candidates the digits alternate, so two ends hold both.")
    .aliases(&["remote pairs"])
    .traits(&[Stretches, Bivalue, FromCells]);

pub(crate) const X_CHAIN: Technique = Technique::new(
    "x-chain",
    "X-Chain",
    Family::Chains,
    Level::Expert,
    x_chains,
)
.summary("A chain of one digit's conjugate pairs shows that one of its two ends holds the digit.")
.aliases(&["X-cycle", "X-cycles"])
.forms(&[
    Form::of_variant("Continuous X-Cycle", "continuous-loop"),
    Form::of_variant("Fishy Cycle", "continuous-loop"),
    Form::of_variant("Discontinuous X-Cycle", "discontinuous-loop"),
])
.variants(&["open", "continuous-loop", "discontinuous-loop"])
.traits(&[Stretches, OneDigit]);

pub(crate) const XY_CHAIN: Technique =
    Technique::new("xy-chain", "XY-Chain", Family::Chains, Level::Expert, xy_chains)
        .summary("A chain of two-candidate cells shows that one of its two ends holds a digit.")
        .aliases(&["Y-chain"])
        .forms(&[
            Form::of_variant("XY-Ring", "continuous-loop"),
            Form::of_variant("XY-Loop", "continuous-loop"),
        ])
        .variants(&["open", "continuous-loop"])
        .traits(&[Stretches, Bivalue, FromCells]);

const fn wing(id: &'static str, name: &'static str, find: Finder) -> Technique {
    Technique::new(id, name, Family::Chains, Level::Expert, find)
        .variants(&["plain", "grouped"])
        .traits(&[StronglyLinked])
}

const WITH_RINGS: &[&str] = &["plain", "grouped", "ring", "grouped-ring"];

pub(crate) const M_WING: Technique = wing("m-wing", "M-Wing", |cx, sink| {
    short::find(cx, sink, Wing::M)
})
.summary(
    "A cell {x,y} and two conjugate pairs of its digits make a chain, of which one end is true.",
)
.variants(WITH_RINGS)
.forms(&[Form::of_variant("M-Ring", "ring"), Form::of_variant("Grouped M-Ring", "grouped-ring")]);

pub(crate) const S_WING: Technique = wing("s-wing", "S-Wing", |cx, sink| {
    short::find(cx, sink, Wing::S)
})
.summary("A cell {x,y} sees a conjugate pair of x and one of y, so one of their far ends is true.")
.aliases(&["Split Wing"]);

pub(crate) const L_WING: Technique =
    wing("l-wing", "L-Wing", |cx, sink| short::find(cx, sink, Wing::L))
        .summary(
            "Three conjugate pairs of two or three digits make a chain, of which one end is true.",
        )
        .aliases(&["Local Wing"])
        .variants(WITH_RINGS)
        .forms(&[
            Form::of_variant("L-Ring", "ring"),
            Form::of_variant("Grouped L-Ring", "grouped-ring"),
        ]);

pub(crate) const H_WING: Technique = wing("h-wing", "H-Wing", |cx, sink| {
    short::find(cx, sink, Wing::H)
})
.summary(
    "A chain of three links and three digits runs from a two-candidate cell to a conjugate pair.",
)
.aliases(&["Hybrid Wing"]);

pub(crate) const AIC: Technique =
    Technique::new("aic", "Alternating Inference Chain", Family::Chains, Level::Expert, plain_chains)
        .summary("Strong and weak links take turns, through cells and houses, so that one of the two ends is true.")
        .aliases(&["nice loop"])
        .forms(&[
            Form::of_variant("Continuous Nice Loop", "continuous-loop"),
            Form::of_variant("Discontinuous Nice Loop", "discontinuous-loop"),
            Form::of_variant("Bilocation Chain", "bilocation"),
        ])
        .variants(&["open", "bilocation", "continuous-loop", "discontinuous-loop"])
    .traits(&[Stretches, StronglyLinked]);

pub(crate) const GROUPED_AIC: Technique = Technique::new(
    "grouped-aic",
    "Grouped AIC",
    Family::Chains,
    Level::Expert,
    grouped_chains,
)
.summary("An alternating chain in which a digit's places where two houses cross act as one node.")
.aliases(&["grouped nice loop"])
.forms(&[Form::of_one_digit("Grouped X-Chain"), Form::of_one_digit("Grouped X-Cycle")])
.variants(&["open", "continuous-loop", "discontinuous-loop"])
.traits(&[Stretches, StronglyLinked]);

pub(crate) const ALS_AIC: Technique =
    Technique::new("als-aic", "AIC with ALS", Family::Chains, Level::Expert, set_chains)
        .summary(
            "An alternating chain that passes through almost locked sets or unique rectangles.",
        )
        .forms(&[
            Form::of_variant("AIC with UR", "rectangle"),
            Form::of_variant("ALS-W-Wing", "w-wing"),
        ])
        .variants(&["open", "continuous-loop", "discontinuous-loop", "rectangle", "w-wing"])
        .traits(&[Stretches]);

/// Between them, these can pass through any cell by the houses of two of its digits.
pub(crate) static THROUGH_CELLS: LazyLock<TechniqueSet> =
    LazyLock::new(|| TechniqueSet::matching(|row| [AIC, GROUPED_AIC, ALS_AIC].contains(row)));

fn remote_pairs(cx: &Context<'_>, sink: &mut Sink<'_>) -> Flow {
    let mut left = cx.bivalue();
    while let Some(digits) = left.first().map(|cell| cx.position.candidates(cell)) {
        let twins = digits.iter().fold(left, |cells, digit| cells & cx.position.places(digit));
        left -= twins;
        if twins.len() >= Style::RemotePair.fewest_links() as usize {
            let graph = Graph::new(cx.position, digits).with(sources::bivalue(cx, twins));
            of_one_kind(cx, sink, Style::RemotePair, graph)?;
        }
    }
    Continue(())
}

fn x_chains(cx: &Context<'_>, sink: &mut Sink<'_>) -> Flow {
    let digits = sink.changed_digits().filter(|digit| !cx.unplaceable(digit).is_empty());
    if digits.is_empty() {
        return Continue(());
    }
    let graph = Graph::new(cx.position, digits).with(sources::conjugate(cx, digits));
    of_one_kind(cx, sink, Style::OneDigit, graph)
}

fn xy_chains(cx: &Context<'_>, sink: &mut Sink<'_>) -> Flow {
    let graph = Graph::new(cx.position, DigitSet::ALL).with(sources::bivalue(cx, cx.bivalue()));
    of_one_kind(cx, sink, Style::Bivalue, graph)
}

fn of_one_kind(cx: &Context<'_>, sink: &mut Sink<'_>, style: Style, graph: Graph) -> Flow {
    let graph = &graph.completed(cx.position, Weak::InHouses);
    Search { cx, graph, style, required: 0..graph.strong.len(), surcharge: 0 }.run(sink)
}

fn plain_chains(cx: &Context<'_>, sink: &mut Sink<'_>) -> Flow {
    let graph = cx.links();
    Search { cx, graph, style: Style::Mixed, required: 0..graph.plain, surcharge: 0 }.run(sink)
}

fn grouped_chains(cx: &Context<'_>, sink: &mut Sink<'_>) -> Flow {
    let graph = cx.links();
    let required = graph.plain..graph.strong.len();
    Search { cx, graph, style: Style::Mixed, required, surcharge: GROUP_SURCHARGE }.run(sink)
}

fn set_chains(cx: &Context<'_>, sink: &mut Sink<'_>) -> Flow {
    let graph = cx.links().strong_part();
    let (first, dearest) = (graph.strong.len(), sink.bound().saturating_sub(cost::least(1)));
    let graph = sources::almost_locked(cx, graph, dearest).with(sources::rectangles(cx));
    let graph = &graph.completed(cx.position, Weak::InHousesAndCells);
    let required = first..graph.strong.len();
    Search { cx, graph, style: Style::Mixed, required, surcharge: SET_SURCHARGE }.run(sink)
}

/// The least that a link with a group costs beyond a plain one.
const GROUP_SURCHARGE: u32 = cost::BUNDLE + cost::FURTHER_CANDIDATE;
/// The same for a link through a set.
const SET_SURCHARGE: u32 = GROUP_SURCHARGE + cost::TRUTH + 2 * cost::DIGIT;
