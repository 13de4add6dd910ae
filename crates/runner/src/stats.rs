//! How often each technique occurs in a hunt, and how the hits measure.

use std::collections::BTreeMap;

use kitewing::{Catch, Measure};
use serde::{Deserialize, Serialize};

/// What one puzzle adds to the counts.
#[derive(Default)]
pub struct Occurrences {
    /// The steps of each technique, under the empty name, and of each of its variants.
    steps: BTreeMap<(&'static str, &'static str), u64>,
    /// The rank and the value of each hit.
    values: Vec<(u64, String)>,
}

impl Occurrences {
    pub fn of(catch: &Catch) -> Self {
        let mut steps = BTreeMap::new();
        for (technique, variant) in catch.matches() {
            for variant in [""].into_iter().chain(variant) {
                *steps.entry((technique.id(), variant)).or_default() += 1;
            }
        }
        Self { steps, values: catch.hits().iter().map(|hit| (hit.rank(), hit.value())).collect() }
    }
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Count {
    pub puzzles: u64,
    pub steps: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Stats {
    /// By technique, then by variant.
    pub counts: BTreeMap<String, BTreeMap<String, Count>>,
    /// What `values` are of, if they are wanted.
    pub measure: Option<Measure>,
    /// By rank: the value, and how many positions have it.
    pub values: BTreeMap<u64, (String, u64)>,
}

impl Stats {
    pub fn new(measure: Option<Measure>) -> Self {
        Self { counts: BTreeMap::new(), measure, values: BTreeMap::new() }
    }

    pub fn add(&mut self, occurrences: Occurrences) {
        for ((technique, variant), steps) in occurrences.steps {
            let count =
                self.counts.entry(technique.into()).or_default().entry(variant.into()).or_default();
            *count = Count { puzzles: count.puzzles + 1, steps: count.steps + steps };
        }
        for (rank, value) in occurrences.values.into_iter().filter(|_| self.measure.is_some()) {
            self.values.entry(rank).or_insert((value, 0)).1 += 1;
        }
    }
}
