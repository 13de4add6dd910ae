//! Matching the names that people type.

/// A name that matches nothing, with the nearest one that would.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no {kind} called {name:?}{}", suggestion.map(|id| format!("; did you mean {id}?")).unwrap_or_default())]
pub struct UnknownName {
    /// What was wanted, such as "technique".
    pub kind: &'static str,
    /// What was typed.
    pub name: String,
    /// The id that was probably meant.
    pub suggestion: Option<&'static str>,
}

impl UnknownName {
    const LONGEST_NAME: usize = 60;
    const LEAST_LIKENESS: f64 = 0.75;

    /// `known` pairs each accepted spelling with the id to suggest for it.
    pub(super) fn new(
        kind: &'static str,
        name: &str,
        known: impl IntoIterator<Item = (&'static str, &'static str)>,
    ) -> Self {
        let name: String = name.chars().take(Self::LONGEST_NAME).collect();
        let typed: String = essence(&name).collect();
        let likeness =
            |spelling: &str| strsim::jaro_winkler(&typed, &essence(spelling).collect::<String>());
        let suggestion = known
            .into_iter()
            .map(|(spelling, id)| (likeness(spelling), id))
            .filter(|&(likeness, _)| likeness >= Self::LEAST_LIKENESS)
            .min_by(|a, b| b.0.total_cmp(&a.0))
            .map(|(_, id)| id);
        Self { kind, name, suggestion }
    }
}

/// Whether two names are the same but for case, spaces and punctuation.
pub(super) fn same(a: &str, b: &str) -> bool {
    essence(a).eq(essence(b))
}

fn essence(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|character| character.is_alphanumeric()).flat_map(char::to_lowercase)
}
