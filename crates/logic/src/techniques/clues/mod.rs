//! Techniques for cages, sums and other clues. All of them reason from a `Fact`.

mod cages;
mod fact;
mod facts;
mod fillings;
mod forcing;
mod narrowing;
mod partners;
mod sifting;
mod telling;

pub(crate) use fact::Fact;
pub(crate) use facts::{Facts, Tables, Watched};
use kitewing_search::Leftover;
use narrowing::{Means, Narrowing};
pub(crate) use partners::refutation as unpartnered;
pub(crate) use sifting::Sifting;
pub(crate) use telling::{by_clues, denials};

use super::prelude::*;
use crate::catalogue::Finder;

const fn row(
    id: &'static str,
    name: &'static str,
    family: Family,
    level: Level,
    find: Finder,
) -> Technique {
    Technique::new(id, name, family, level, find).traits(&[OtherRules])
}

pub(crate) const LAST_CELL: Technique =
    row("last-cell", "Last Cell of a Sum", Family::Sums, Level::Easy, |cx, sink| {
        narrow(cx, sink, cx.facts().of_clues(), &[Means::Last])
    })
    .summary("One cell of a cage or another sum is open, and takes what the total still lacks.");

pub(crate) const SINGLE_INNIE: Technique =
    row("single-innie", "Single Innie or Outie", Family::Sums, Level::Medium, |cx, sink| {
        let few = cx.facts().of_houses(cx).iter().filter(|it| it.houses().len() <= 4);
        narrow(cx, sink, few.filter(|it| it.leftover() != Some(Leftover::Difference)), &[Means::Last])
    })
    .summary("Whole cages fill some houses but for one cell, or stick out by one, and the totals give its digit.");

pub(crate) const COMBINATIONS: Technique =
    row("cage-combinations", "Cage Combinations", Family::Sums, Level::Medium, |cx, sink| {
        narrow(
            cx,
            sink,
            cx.facts().of_clues().iter().filter(|it| it.is_sum()),
            &[Means::Combinations],
        )
    })
    .summary("Only some sets of digits make a cage's sum, and a digit that is in none of them leaves the cage.");

pub(crate) const BOUNDS: Technique =
    row("sum-bounds", "Sum Bounds", Family::Sums, Level::Medium, |cx, sink| {
        narrow(
            cx,
            sink,
            cx.facts().of_clues().iter().filter(|it| it.sets.is_none()),
            &[Means::Bounds],
        )
    })
    .summary(
        "The least and the most that the other cells of a sum can total leave a cell only a range.",
    );

pub(crate) const PLACED_COMBINATIONS: Technique = row(
    "placed-combinations",
    "Placed Combinations",
    Family::Sums,
    Level::Medium,
    |cx, sink| {
        narrow(cx, sink, cx.facts().of_clues().iter().filter(|it| it.is_sum()), &[Means::Laying])
    },
)
.summary(
    "Only some of a cage's combinations can be laid into its candidates, and only in some ways.",
);

pub(crate) const RUNS: Technique = row("runs", "Runs", Family::Clues, Level::Medium, |cx, sink| {
    narrow(cx, sink, cx.facts().of_clues().iter().filter(|it| !it.is_sum()), &[Means::Laying])
})
.summary("Only a few runs still fit a renban line, or a few sets of digits a nabner line.");

pub(crate) const FILLINGS: Technique =
    row("fillings", "Fillings", Family::Clues, Level::Medium, |cx, sink| {
        narrow(cx, sink, cx.facts().of_clues(), &[Means::Fillings])
    })
    .summary("A candidate is in none of the ways that are left to meet a clue.");

pub(crate) const INNIES: Technique =
    row("innies", "Innies", Family::Sums, Level::Medium, |cx, sink| {
        leftovers(cx, sink, Leftover::Innies)
    })
    .summary(
        "Each house has a known total, so the cells that its whole cages leave over have one too.",
    )
    .aliases(&["rule of 45"]);

pub(crate) const OUTIES: Technique = row(
    "outies",
    "Outies",
    Family::Sums,
    Level::Medium,
    |cx, sink| leftovers(cx, sink, Leftover::Outies),
)
.summary(
    "Cages cover some houses, and the cells that stick out total what they exceed those houses by.",
);

pub(crate) const DIFFERENCE: Technique =
    row("innie-outie-difference", "Innie-Outie Difference", Family::Sums, Level::Hard, |cx, sink| {
        leftovers(cx, sink, Leftover::Difference)
    })
    .summary("Cages leave some cells of a few houses over and stick out by others, and the two differ by a known amount.");

pub(crate) const SPLIT_CAGE: Technique =
    row("split-cage", "Split Cage", Family::Sums, Level::Hard, |cx, sink| {
        narrow(cx, sink, cx.facts().of_splits(cx), &Means::ALL)
    })
    .summary("A known sum for a part of a cage gives the sum of the rest.");

pub(crate) const LOCKED_DIGIT: Technique =
    row("locked-digit", "Locked Digit", Family::Sums, Level::Medium, |cx, sink| {
        cages::locked_digits(cx, sink, cx.facts().of_clues())
    })
    .summary("A digit is in every combination of a cage, so it leaves the cells that see all its places there.");

pub(crate) const HIDDEN_CAGE: Technique =
    row("hidden-cage", "Hidden Cage", Family::Sums, Level::Hard, |cx, sink| {
        cages::locked_digits(cx, sink, cx.facts().of_houses(cx))
    })
    .summary(
        "Innies or outies that all see each other act as a cage, and lock a digit as one does.",
    );

pub(crate) const CAGE_AND_HOUSE: Technique =
    row("cage-and-house", "Cage and House", Family::Sums, Level::Hard, cages::cages_and_houses)
        .summary(
            "A house has a digit only inside one cage, so the cage's combinations without it go.",
        );

pub(crate) const BLOCKED_COMBINATION: Technique = row(
    "blocked-combination",
    "Blocked Combination",
    Family::Sums,
    Level::Hard,
    cages::blocked,
)
.summary(
    "A combination would leave nothing for a cell or another cage that sees the whole of its cage.",
);

pub(crate) const KILLER_PAIR: Technique =
    row("killer-pair", "Killer Pair", Family::Sums, Level::Hard, |cx, sink| cages::killer_sets(cx, sink, 2))
        .summary("Two cages or cells of a house each need one of the same two digits, which leave the rest of it.");

pub(crate) const KILLER_TRIPLE: Technique =
    row("killer-triple", "Killer Triple", Family::Sums, Level::Hard, |cx, sink| cages::killer_sets(cx, sink, 3))
        .summary("Three cages or cells of a house each need one of the same three digits, which leave the rest of it.");

pub(crate) const RANGE: Technique = row(
    "thermometer-range",
    "Thermometer Range",
    Family::Clues,
    Level::Medium,
    partners::ranges,
)
.summary(
    "Counting up from the bulb and down from the tip gives each cell of a thermometer its range.",
);

pub(crate) const ALTERNATION: Technique = row(
    "whisper-alternation",
    "Whisper Alternation",
    Family::Clues,
    Level::Medium,
    partners::alternations,
)
.summary("Low and high digits take turns along a whisper line, so one cell decides them all.");

pub(crate) const NO_PARTNER: Technique = row(
    "no-partner",
    "No Partner",
    Family::Clues,
    Level::Medium,
    partners::unpartnered,
)
.summary(
    "By a dot, a line or another rule, a candidate clashes with all that some other cell can be.",
);

pub(crate) const SHARED_PARTNER: Technique =
    row("shared-partner", "Shared Partner", Family::Clues, Level::Medium, partners::shared)
        .summary("A candidate would force the same digit into two cells that see each other.");

pub(crate) const POINTING: Technique = row(
    "clue-pointing",
    "Clue Pointing",
    Family::Clues,
    Level::Hard,
    forcing::pointing,
)
.summary(
    "Every way to meet a clue or a sum has some digit that rules out the same candidate elsewhere.",
);

pub(crate) const FORCING_CHAIN: Technique = row("clue-forcing-chain", "Clue Forcing Chain", Family::Forcing, Level::Master, forcing::chains)
    .summary("A clue or a sum needs one of a few candidates, and each of those leads to the same conclusion.")
    .aliases(&["kraken cage"]);

fn leftovers(cx: &Context<'_>, sink: &mut Sink<'_>, leftover: Leftover) -> Flow {
    let facts = cx.facts().of_houses(cx).iter();
    narrow(cx, sink, facts.filter(|it| it.leftover() == Some(leftover)), &Means::ALL)
}

/// Offers, for each fact, what the first of these means that does anything does.
fn narrow<'a>(
    cx: &Context<'_>,
    sink: &mut Sink<'_>,
    facts: impl IntoIterator<Item = &'a std::sync::Arc<Fact>>,
    means: &[Means],
) -> Flow {
    let changed = sink.changed_cells();
    for fact in facts {
        if fact.is_unchanged(cx.rules, changed) || fact.price().total() >= sink.bound() {
            continue;
        }
        for &means in means {
            let conclusions = means.apply(cx, fact)?;
            if conclusions.decided().intersects(sink.wanted()) {
                let pattern = Narrowing { fact: fact.clone(), means };
                sink.offer(pattern.price(cx.position).total(), conclusions, || pattern);
                break;
            }
        }
    }
    Continue(())
}
