//! Alternating chains. Each technique hands its own kinds of link to the same search.

mod chain;
mod closure;
mod graph;
mod implications;
pub(crate) mod link;
mod search;
mod sources;
mod spread;
#[cfg(test)]
mod tests;

use chain::Style;
use graph::{Graph, Weak};
pub(crate) use implications::{Against, Branch, Implications};
use search::Search;

use super::prelude::*;

pub(crate) const REMOTE_PAIR: Technique = Technique::new("remote-pair", "Remote Pair", Family::Chains, Level::Hard, remote_pairs)
    .summary("Along a chain of cells with the same two candidates the digits alternate, so two ends hold both.")
    .aliases(&["remote pairs"])
    .traits(&[Bivalue, FromCells]);

pub(crate) const X_CHAIN: Technique = Technique::new(
    "x-chain",
    "X-Chain",
    Family::Chains,
    Level::Expert,
    x_chains,
)
.summary("A chain of one digit's conjugate pairs shows that one of its two ends holds the digit.")
.aliases(&["X-cycle", "X-cycles", "fishy cycle"])
.variants(&["open", "continuous-loop", "discontinuous-loop"])
.traits(&[OneDigit]);

pub(crate) const XY_CHAIN: Technique =
    Technique::new("xy-chain", "XY-Chain", Family::Chains, Level::Expert, xy_chains)
        .summary("A chain of two-candidate cells shows that one of its two ends holds a digit.")
        .aliases(&["XY-loop", "Y-chain"])
        .variants(&["open", "continuous-loop"])
        .traits(&[Bivalue, FromCells]);

pub(crate) const AIC: Technique =
    Technique::new("aic", "Alternating Inference Chain", Family::Chains, Level::Expert, plain_chains)
        .summary("Strong and weak links take turns, through cells and houses, so that one of the two ends is true.")
        .aliases(&["nice loop", "continuous nice loop", "discontinuous nice loop", "bilocation chain"])
        .variants(&["open", "bilocation", "continuous-loop", "discontinuous-loop"])
    .traits(&[StronglyLinked]);

pub(crate) const GROUPED_AIC: Technique = Technique::new(
    "grouped-aic",
    "Grouped AIC",
    Family::Chains,
    Level::Expert,
    grouped_chains,
)
.summary("An alternating chain in which a digit's places where two houses cross act as one node.")
.aliases(&["grouped nice loop", "grouped X-cycle"])
.variants(&["open", "continuous-loop", "discontinuous-loop"])
.traits(&[StronglyLinked]);

pub(crate) const ALS_AIC: Technique =
    Technique::new("als-aic", "AIC with ALS", Family::Chains, Level::Expert, set_chains)
        .summary(
            "An alternating chain that passes through almost locked sets or unique rectangles.",
        )
        .aliases(&["AIC with UR"])
        .variants(&["open", "continuous-loop", "discontinuous-loop", "rectangle"]);

fn remote_pairs(cx: &Context<'_>, sink: &mut Sink<'_>) -> Flow {
    let mut left = cx.bivalue();
    while let Some(digits) = left.first().map(|cell| cx.position.candidates(cell)) {
        let twins = digits.iter().fold(left, |cells, digit| cells & cx.position.places(digit));
        left -= twins;
        if twins.len() >= Style::RemotePair.fewest_links() as usize {
            search(
                cx,
                sink,
                Style::RemotePair,
                Graph::new(cx.position, digits).with(sources::bivalue(cx, twins)),
                0,
            )?;
        }
    }
    Continue(())
}

fn x_chains(cx: &Context<'_>, sink: &mut Sink<'_>) -> Flow {
    let digits = sink.changed_digits().filter(|digit| !cx.unplaceable(digit).is_empty());
    if digits.is_empty() {
        return Continue(());
    }
    search(
        cx,
        sink,
        Style::OneDigit,
        Graph::new(cx.position, digits).with(sources::conjugate(cx, digits)),
        0,
    )
}

fn xy_chains(cx: &Context<'_>, sink: &mut Sink<'_>) -> Flow {
    search(
        cx,
        sink,
        Style::Bivalue,
        Graph::new(cx.position, DigitSet::ALL).with(sources::bivalue(cx, cx.bivalue())),
        0,
    )
}

fn plain_chains(cx: &Context<'_>, sink: &mut Sink<'_>) -> Flow {
    search(cx, sink, Style::Mixed, plain_graph(cx), 0)
}

fn grouped_chains(cx: &Context<'_>, sink: &mut Sink<'_>) -> Flow {
    let graph = plain_graph(cx);
    let first_required = graph.strong.len();
    search(cx, sink, Style::Mixed, graph.with(sources::grouped(cx)), first_required)
}

fn set_chains(cx: &Context<'_>, sink: &mut Sink<'_>) -> Flow {
    let graph = plain_graph(cx).with(sources::grouped(cx));
    let first_required = graph.strong.len();
    let graph = sources::almost_locked(cx, graph).with(sources::rectangles(cx));
    search(cx, sink, Style::Mixed, graph, first_required)
}

fn plain_graph(cx: &Context<'_>) -> Graph {
    Graph::new(cx.position, DigitSet::ALL).with(sources::plain(cx))
}

fn search(
    cx: &Context<'_>,
    sink: &mut Sink<'_>,
    style: Style,
    graph: Graph,
    first_required: usize,
) -> Flow {
    let weak = if style == Style::Mixed { Weak::InHousesAndCells } else { Weak::InHouses };
    Search { cx, graph: &graph.completed(cx.position, weak), style, first_required }.run(sink)
}
