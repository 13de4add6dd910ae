pub use kitewing_grid::{Error, ErrorKind};

/// What a JSON reader found wrong: short, as it may quote the input, and without the place, which
/// is counted from the start of a part.
pub(crate) fn json_cause(error: &serde_json::Error) -> String {
    const LONGEST: usize = 400;
    let text = error.to_string();
    let cause = text.rsplit_once(" at line ").map_or(text.as_str(), |(cause, _)| cause);
    kitewing_formats::terminal_text(&cause.chars().take(LONGEST).collect::<String>()).into_owned()
}
