//! The words that come with a puzzle: its name, and any rules that are told in prose.

use crate::fields::Role;
use crate::rules::Topic;

/// What parts a name from the rules, in a format that has only one place for words.
const RULES_MARK: &str = " | Rules: ";

/// The words to write with a position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Caption<'a> {
    /// Its name or comment.
    pub name: Option<&'a str>,
    /// Rules in prose, which Kitewing keeps but does not apply.
    pub written_rules: Option<&'a str>,
}

impl<'a> From<Option<&'a str>> for Caption<'a> {
    fn from(name: Option<&'a str>) -> Self {
        Self { name, written_rules: None }
    }
}

impl<'a> Caption<'a> {
    /// Takes apart what [`comment`](Self::comment) has joined.
    pub(crate) fn of_comment(comment: &'a str) -> Self {
        let parts = comment.split_once(RULES_MARK);
        let parts = parts.or_else(|| Some(("", comment.strip_prefix(&RULES_MARK[3..])?)));
        let (name, rules) = parts.unwrap_or((comment, ""));
        Self { name: Some(name), written_rules: Some(rules) }.trimmed()
    }

    /// Both parts as one comment.
    #[inline]
    pub fn comment(self) -> Option<String> {
        match (self.name, self.written_rules) {
            (Some(name), Some(rules)) => Some(format!("{name}{RULES_MARK}{rules}")),
            (None, Some(rules)) => Some(format!("{}{rules}", &RULES_MARK[3..])),
            (name, None) => name.map(str::to_owned),
        }
    }

    pub(crate) fn trimmed(self) -> Self {
        let trim = |text: Option<&'a str>| text.map(str::trim).filter(|text| !text.is_empty());
        Self { name: trim(self.name), written_rules: trim(self.written_rules) }
    }
}

/// What follows `Rules:`, or `Special rules:`, on a line of prose. It is empty under a bare heading.
pub(crate) fn rules_told(line: &str) -> Option<&str> {
    let is_markup = |c: char| c.is_whitespace() || "#*_>/\"'".contains(c);
    let (heading, rest) = line.split_once(':').unwrap_or((line, ""));
    let heading = heading.trim_matches(is_markup).to_ascii_lowercase();
    let is_heading = heading == "rules" || line.contains(':') && !heading.contains('|');
    let is_rules = ["rules", "rule", "ruleset"].contains(&heading.rsplit(' ').next()?);
    (is_heading && is_rules)
        .then(|| rest.trim_start_matches(is_markup).trim_end_matches([',', ';', '\t', ' ']))
}

/// The part of a name, or of a program's text, that speaks of rules: `cages: [{…` or `rules: …`.
pub(crate) fn rules_among(text: &str) -> Option<&str> {
    text.match_indices(':').find_map(|(colon, _)| {
        let key = text[..colon].trim_end_matches(['"', '\'']);
        let key = key.rsplit(|c: char| !c.is_ascii_alphabetic() && c != '_').next()?;
        let value = text[colon + 1..].trim();
        let is_set = value.starts_with(['[', '{']) && !value[1..].starts_with([']', '}'])
            || value.starts_with("true")
            || value.starts_with("True");
        match Topic::of(key)? {
            Topic::Foreign if is_set => Some(&text[text[..colon].rfind(key)?..]),
            Topic::Prose if key.to_ascii_lowercase().starts_with("rule") => Some(value),
            _ => None,
        }
    })
}

/// Whether the title of a grid says that it is a later state of the one before.
pub(crate) fn tells_of_progress(title: &str) -> bool {
    const WORDS: &str =
        "current state values progress position far stuck after now solution solved";
    let mut words = title.split(|c: char| !c.is_alphabetic());
    words.any(|word| WORDS.split(' ').any(|known| known.eq_ignore_ascii_case(word)))
}

/// Whether this text beside a puzzle comes from a program or a forum, and so names nothing.
pub(crate) fn is_boilerplate(text: &str) -> bool {
    let text = text.trim().trim_matches(['"', '<', '>']).to_ascii_lowercase();
    let letters: String = text.chars().filter(|c| c.is_alphanumeric()).collect();
    is_address(&text)
        || text.contains("(index)")
        || text.trim_end_matches(['"', '\'', ' ']).ends_with(['=', '[', '{', '('])
        || text.starts_with("sep=")
        || ["code", "codeselectall", "codeselect", "selectall"].contains(&letters.as_str())
}

/// Whether this is a web address, or the end of one.
pub(crate) fn is_address(text: &str) -> bool {
    let text = text.trim_start_matches(['(', '<']);
    (text.starts_with("www.") || text.starts_with('&') || text.contains("://"))
        && !text.contains([' ', '\t'])
}

/// Whether this is no more than a word for what follows, such as `puzzle`.
pub(crate) fn is_column_name(line: &str) -> bool {
    Role::of(line).is_some_and(|(role, _)| role.holds_cells())
}

/// Whether this line heads the columns of the row below it.
pub(crate) fn is_header_of(line: &str, row: &str) -> bool {
    let has_same_fields = |delimiter: char| {
        let count = line.matches(delimiter).count();
        count > 0 && count == row.matches(delimiter).count()
    };
    [',', ';', '\t'].into_iter().any(has_same_fields)
}
