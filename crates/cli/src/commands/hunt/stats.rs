//! `hunt --stats`: the table.

use kitewing::Technique;
use kitewing_runner::{Count, Stats};
use serde_json::json;

use crate::output::Style;
use crate::report::json_line;

pub const COLUMNS: &str = "technique,variant,puzzles,steps,measure,value,positions,searched";

/// The techniques in the catalogue's order, each followed by its variants; then the values.
pub fn table(stats: &Stats, searched: u64, style: Style) -> String {
    let mut table = String::new();
    if style == Style::Text {
        table += &format!(
            "Puzzles searched: {searched}\n\n{:<28}{:>12}{:>10}{:>12}\n",
            "technique", "puzzles", "share", "steps"
        );
    }
    for technique in Technique::all().map(Technique::id) {
        for (variant, &count) in stats.counts.get(technique).into_iter().flatten() {
            table += &technique_row(technique, variant, count, searched, style);
        }
    }
    let Some(measure) = stats.measure else { return table };
    if style == Style::Text {
        table += &format!("\n{measure:<28}{:>12}\n", "positions");
    }
    table.extend(stats.values.iter().map(|(&rank, (value, positions))| match style {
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
