//! Matching the names that people type.

use kitewing_grid::{Error, invalid};

/// The error for a name that matches no `kind` of thing, with the nearest one that would. `known`
/// pairs each accepted spelling with the id to suggest for it.
pub(super) fn unknown(
    kind: &str,
    name: &str,
    known: impl IntoIterator<Item = (&'static str, &'static str)>,
) -> Error {
    const LONGEST_NAME: usize = 60;
    const LEAST_LIKENESS: f64 = 0.75;
    let name: String = name.chars().take(LONGEST_NAME).collect();
    let typed: String = essence(&name).collect();
    let likeness =
        |spelling: &str| strsim::jaro_winkler(&typed, &essence(spelling).collect::<String>());
    let suggestion = known
        .into_iter()
        .map(|(spelling, id)| (likeness(spelling), id))
        .filter(|&(likeness, _)| likeness >= LEAST_LIKENESS)
        .min_by(|a, b| b.0.total_cmp(&a.0))
        .map_or_else(String::new, |(_, id)| format!("; did you mean {id}?"));
    invalid(format!("there is no {kind} called {name:?}{suggestion}"))
}

/// Whether two names are the same but for case, spaces and punctuation.
pub(super) fn same(a: &str, b: &str) -> bool {
    essence(a).eq(essence(b))
}

fn essence(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|character| character.is_alphanumeric()).flat_map(char::to_lowercase)
}
