//! JSON: rows of cells, objects with named fields, and lists of either.

mod arrays;
mod scanner;
mod values;

use arrays::cells_of;
use kitewing_grid::{Layout, Position};
pub(crate) use scanner::{Scanner, assigned_value, starts_value};
use serde_json::value::RawValue;
use serde_json::{Value, json};
use values::{first_items, for_members, text_of};
pub(crate) use values::{is_unset, items};

use crate::draft::Draft;
use crate::error::{Locate, Result, malformed, too_large};
use crate::fields::{Fields, Role, read_field};
use crate::limits::INFLATED_BYTES;
use crate::link::coach;
use crate::rules::{Rules, other_game};
use crate::saves::{gnome, libre};
use crate::{Caption, Error, ErrorKind, Format, fpuzzles, json_text, line};

/// After so many errors in one value, the rest of it is taken to be no puzzles at all.
const MOST_ERRORS: usize = 1000;

/// Reads one program's own JSON.
type Program = fn(&Value) -> Vec<Result<Draft>>;
/// Positions, each with its offset in the text.
type Found = Vec<(usize, Result<Draft>)>;

/// The positions in a text. The outer error says that it is not JSON.
pub(crate) fn read(text: &str, asked: Option<Layout>) -> Result<Found> {
    let mut search = Search::of(text, asked);
    let values = serde_json::Deserializer::from_str(
        text.trim_start_matches('\u{feff}').trim_end().trim_end_matches([',', ';']),
    );
    for value in values.into_iter::<&RawValue>() {
        search.visit(value.map_err(damaged)?.get(), 0);
    }
    Ok(search.found)
}

/// The positions in the values that a script assigns.
pub(crate) fn read_script(text: &str, asked: Option<Layout>) -> Result<Found> {
    let (mut search, mut rest) = (Search::of(text, asked), text);
    while let Some(value) = assigned_value(rest) {
        rest = match serde_json::Deserializer::from_str(value).into_iter::<&RawValue>().next() {
            Some(Ok(json)) => {
                search.visit(json.get(), 0);
                &value[json.get().len()..]
            }
            Some(Err(error)) if error.is_eof() => return Err(damaged(error)),
            _ => value,
        };
    }
    Ok(search.found)
}

fn damaged(error: serde_json::Error) -> Error {
    let fault = if error.is_eof() { "cut short" } else { "damaged" };
    let (line, column) = (error.line(), error.column());
    malformed(format!("this JSON is {fault}, at its line {line}, column {column}"))
}

struct Search {
    origin: usize,
    asked: Option<Layout>,
    found: Found,
    errors: usize,
}

impl Search {
    fn of(text: &str, asked: Option<Layout>) -> Self {
        Self { origin: text.as_ptr().addr(), asked, found: Vec::new(), errors: 0 }
    }

    fn visit(&mut self, json: &str, depth: usize) {
        // Each level is scanned again, so only the first few are searched.
        if depth > 4 || self.errors >= MOST_ERRORS {
            return;
        }
        let drafts =
            match json.as_bytes().first() {
                Some(b'{') => read_object(json, self.asked),
                Some(b'[') => Vec::from_iter(cells_of(json).map(|cells| {
                    line::cells(&cells?).map(|givens| Draft::new(Format::Json, givens))
                })),
                _ => Some(text_of(json))
                    .iter()
                    .filter(|it| is_position(it))
                    .map(|it| read_field(it))
                    .collect(),
            };
        if drafts.is_empty() {
            return self.visit_members(json, depth);
        }
        self.errors += drafts.iter().filter(|draft| draft.is_err()).count();
        let offset = json.as_ptr().addr() - self.origin;
        self.found.extend(drafts.into_iter().map(|draft| (offset, draft)));
    }

    /// The members with no puzzle in them may tell the rules of those that have one.
    fn visit_members(&mut self, json: &str, depth: usize) {
        let (first, mut rules, mut keyed) = (self.found.len(), Rules::default(), Vec::new());
        for_members(json, &mut |key, member| {
            let (start, name) = (self.found.len(), key.to_lowercase());
            if !["solution", "solved", "answer"].iter().any(|word| name.contains(word)) {
                self.visit(member, depth + 1);
            }
            match self.found.len() - start {
                0 => rules.note_text(key, member),
                1 if !key.is_empty() => keyed.push((start, key.to_owned())),
                _ => {}
            }
            if let Some(game) = other_game(key) {
                let mut own = Rules::default();
                own.refuse(game);
                self.apply(&own, start);
            }
        });
        self.apply(&rules, first);
        // Keys that tell puzzles apart, such as their levels, name them.
        for (index, key) in keyed.iter().filter(|_| keyed.len() > 1) {
            if let Ok(draft) = &mut self.found[*index].1 {
                draft.comment.get_or_insert_with(|| key.clone());
            }
        }
    }

    fn apply(&mut self, rules: &Rules, first: usize) {
        let later = self.found.split_off(first).into_iter();
        self.found.extend(later.map(|(at, draft)| (at, draft.and_then(|it| rules.apply(it)))));
    }
}

/// Whether a string that no field's name vouches for is meant as a position.
fn is_position(text: &str) -> bool {
    (60..INFLATED_BYTES).contains(&text.len())
        && text.matches(crate::chars::is_cell).count() * 4 >= text.len() * 3
}

/// The positions that an object is, as opposed to those that it holds somewhere.
fn read_object(json: &str, asked: Option<Layout>) -> Vec<Result<Draft>> {
    let mut fields = Fields::default();
    let mut program: Option<Program> = None;
    let (mut fault, mut failure, mut is_backup) = (None, None, false);
    let starts_with_object = |list: &str| {
        list.trim_start_matches(|c: char| c == '[' || c.is_whitespace()).starts_with('{')
            && list.starts_with('[')
    };
    let has_fixed = |list| first_items(list).first().is_some_and(|it| it.contains("\"fixed\""));
    for_members(json, &mut |key, value| match (key, Role::of(key)) {
        ("givenDigits", _) => program = Some(|state| vec![coach::read_json(state)]),
        ("grid", _) if starts_with_object(value) => {
            program = Some(|puzzle| vec![fpuzzles::read(puzzle, Format::FPuzzles)]);
        }
        ("cells", _) if value.contains("\"position\"") && has_fixed(value) => {
            program = Some(|save| vec![gnome::read(save)]);
        }
        ("boards", _) if value.contains("\"initialBoard\"") => {
            program = Some(libre::read);
            is_backup = true;
        }
        ("rules", _) if value.starts_with('{') && value.contains("\"size\"") => {
            fields.rulebook = Some(value.to_owned());
        }
        ("error", _) if value.starts_with('{') => failure = Some(value),
        (_, Some(role @ (Role::Layout | Role::GivensKnown | Role::Name, _)))
            if !value.starts_with(['{', '[']) =>
        {
            fields.offer(role, text_of(value));
        }
        (_, Some(role)) => match cells_of(value) {
            Some(Ok(cells)) => fields.offer(role, cells),
            Some(Err(error)) => fault = Some(error.within(key)),
            None if value.starts_with('"') && (value.len() >= 18 || key == "puzzle") => {
                fields.offer(role, text_of(value));
            }
            None => {}
        },
        (_, None) => fields.rules.note_text(key, value),
    });
    if let Some(other) = fields.rulebook.clone().filter(|_| !fields.is_custom()) {
        fields.rules.note_text("rules", &other);
    }
    if let Some(read) = program {
        let parsed = Some(json).filter(|json| is_backup || json.len() <= INFLATED_BYTES);
        return match parsed.and_then(|json| serde_json::from_str(json).ok()) {
            Some(value) => read(&value),
            None => vec![Err(too_large("the puzzle", INFLATED_BYTES))],
        };
    }
    if fields.has_puzzle() && fault.is_none() {
        return vec![fields.draft(Format::Json, asked)];
    }
    let earlier = failure.map(|_| {
        Error::new(ErrorKind::NoPuzzle, "this is an earlier command's error, not a puzzle")
    });
    fault.or(earlier).map(Err).into_iter().collect()
}

pub(crate) fn write(position: &Position, caption: Caption) -> String {
    let words = [("name", caption.name), ("written_rules", caption.written_rules)];
    let field = |(key, text): (_, Option<&str>)| Some(format!(r#","{key}":{}"#, json!(text?)));
    let rules = position
        .rules()
        .is_custom()
        .then(|| format!(r#""rules":{},"#, json!(position.rules().rulebook())));
    json_text(format!(
        r#"{{"givens":"{}","values":"{}","candidates":"{}","layout":"{}",{}"givens_known":{}{}}}"#,
        position.puzzle(),
        position.values(),
        position.to_line(),
        position.layout(),
        rules.unwrap_or_default(),
        position.givens_known(),
        words.into_iter().filter_map(field).collect::<String>(),
    ))
}
