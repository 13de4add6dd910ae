//! `hunt --stats`: how often each technique occurs, and how the hits measure.

use std::collections::BTreeMap;

use kitewing::{Catch, Measure, Technique};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::output::Style;
use crate::report::json_line;

pub const COLUMNS: &str = "technique,variant,puzzles,steps,measure,value,positions,searched";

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
struct Count {
    puzzles: u64,
    steps: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Stats {
    /// By technique, then by variant.
    counts: BTreeMap<String, BTreeMap<String, Count>>,
    /// What `values` are of, if they are wanted.
    measure: Option<Measure>,
    /// By rank: the value, and how many positions have it.
    values: BTreeMap<u64, (String, u64)>,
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

    /// The techniques in the catalogue's order, each followed by its variants; then the values.
    pub fn table(&self, searched: u64, style: Style) -> String {
        let mut table = String::new();
        if style == Style::Text {
            table += &format!(
                "Puzzles searched: {searched}\n\n{:<28}{:>12}{:>10}{:>12}\n",
                "technique", "puzzles", "share", "steps"
            );
        }
        for technique in Technique::all().map(Technique::id) {
            for (variant, &count) in self.counts.get(technique).into_iter().flatten() {
                table += &technique_row(technique, variant, count, searched, style);
            }
        }
        let Some(measure) = self.measure else { return table };
        if style == Style::Text {
            table += &format!("\n{measure:<28}{:>12}\n", "positions");
        }
        table.extend(self.values.iter().map(|(&rank, (value, positions))| match style {
            Style::Json => json_line(&json!({
                "measure": measure,
                "value": value.parse::<serde_json::Number>().unwrap_or_else(|_| rank.into()),
                "positions": positions,
                "searched": searched
            })),
            Style::Csv => format!(",,,,{measure},{value},{positions},{searched}\n"),
            _ => format!("{value:<28}{positions:>12}\n"),
        }));
        table
    }
}

fn technique_row(
    technique: &str,
    variant: &str,
    count: Count,
    searched: u64,
    style: Style,
) -> String {
    let Count { puzzles, steps } = count;
    match style {
        Style::Json => json_line(&json!({
            "technique": technique, "variant": Some(variant).filter(|variant| !variant.is_empty()),
            "puzzles": puzzles, "steps": steps, "searched": searched
        })),
        Style::Csv => format!("{technique},{variant},{puzzles},{steps},,,,{searched}\n"),
        _ => {
            let name =
                if variant.is_empty() { technique.to_owned() } else { format!("  {variant}") };
            let share = 100.0 * puzzles as f64 / searched as f64;
            format!("{name:<28}{puzzles:>12}{share:>9.3}%{steps:>12}\n")
        }
    }
}
