//! Keeps users' text as text, wherever it is written.

use std::borrow::Cow;

/// The characters with which a spreadsheet formula starts.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// Text that a terminal shows as it is, on one line.
///
/// White space becomes a plain space. Control characters, and the marks that reorder text, become
/// U+FFFD.
///
/// ```
/// assert_eq!(kitewing_formats::terminal_text("a\tb\u{1b}[2J"), "a b\u{fffd}[2J");
/// ```
pub fn terminal_text(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unsafe) {
        return Cow::Borrowed(text);
    }
    let stand_in = |c: char| if c.is_whitespace() { ' ' } else { char::REPLACEMENT_CHARACTER };
    text.chars().map(|c| if is_unsafe(c) { stand_in(c) } else { c }).collect()
}

/// One CSV field, quoted if need be, that a spreadsheet will not run as a formula.
///
/// ```
/// assert_eq!(kitewing_formats::csv_field("=1+1"), "'=1+1");
/// assert_eq!(kitewing_formats::csv_field("a, \"b\""), "\"a, \"\"b\"\"\"");
/// ```
pub fn csv_field(text: &str) -> Cow<'_, str> {
    let mut field = terminal_text(text);
    if looks_like_formula(&field) {
        field = format!("'{field}").into();
    }
    // Spreadsheets in many countries split at semicolons.
    if field.contains([',', ';', '"']) {
        field = format!("\"{}\"", field.replace('"', "\"\"")).into();
    }
    field
}

/// Apostrophes in front count too, so that the guard can be taken off again without doubt.
pub(crate) fn looks_like_formula(text: &str) -> bool {
    text.trim_start_matches('\'').trim_start().starts_with(FORMULA_STARTS)
}

fn is_unsafe(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The same one-line JSON, with the escapes that JSON allows but does not demand and a terminal
/// needs.
pub fn json_text(json: String) -> String {
    // Every unsafe character that JSON leaves raw starts with one of these bytes.
    if memchr::memchr3(0x7f, 0xc2, 0xe2, json.as_bytes()).is_none() {
        return json;
    }
    let mut safe = String::with_capacity(json.len());
    for c in json.chars() {
        if is_unsafe(c) { safe += &format!("\\u{:04x}", u32::from(c)) } else { safe.push(c) }
    }
    safe
}
