//! The JSON of f-puzzles: a grid of cells, and a list for each kind of rule.

mod clues;
mod write;

use kitewing_grid::{Candidate, Cell, CellSet, Clue, Digit, DigitSet, Regions, Rule, Rulebook};
use serde_json::Value;
pub(crate) use write::write;

use crate::Format;
use crate::draft::Draft;
use crate::error::{Result, malformed, quoted};
use crate::json::{is_unset, items};
use crate::rules::{Rules, Topic};

/// The keys that add no rule. An unknown one is refused.
const HARMLESS: [&str; 12] = [
    "size",
    "grid",
    "title",
    "author",
    "solution",
    "highlightConflicts",
    "successMessage",
    "truecandidatesoptions",
    "disabledlogic",
    "fogofwar",
    "foglight",
    "triggereffect",
];
const METADATA: [&str; 2] = ["metadata", "metaData"];

const DRAWINGS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];
/// A drawing with one of these only shows a rule that has its own key.
const TWIN_TAGS: [&str; 4] =
    ["fromConstraint", "isNewConstraint", "isLLConstraint", "fromRangskSolver"];

pub(crate) fn read(puzzle: &Value, format: Format) -> Result<Draft> {
    let rows = items(&puzzle["grid"]);
    let size =
        puzzle["size"].as_u64().filter(|&size| size > 0).map_or(rows.len(), |size| size as usize);
    if size > 0 {
        Rulebook::check_size(size)?;
    }
    if size == 0 || rows.len() != size || rows.iter().any(|row| items(row).len() != size) {
        return Err(malformed(format!(
            "the grid of this f-puzzles puzzle is not {0} rows of {0} cells",
            if size == 0 { 9 } else { size }
        )));
    }
    let entries: Vec<(Cell, &Value)> =
        CellSet::square(size).iter().zip(rows.iter().flat_map(items)).collect();
    let mut rules = read_rules(puzzle, size)?;
    let region = |&(cell, entry): &(Cell, &Value)| match entry.get("region") {
        Some(number) => whole_number(number),
        None => Some(Regions::usual_box(size, cell) as u64),
    };
    rules.book.regions = Some(Regions::new(entries.iter().map(region)));
    let mut draft = rules.apply(Draft::empty(format))?;
    let is_custom = draft.setup.rules().is_custom();
    // Some tools write values and never the flag.
    let marks_givens = entries.iter().any(|(_, entry)| entry["given"].is_boolean());
    for &(cell, entry) in &entries {
        let digit = |value: &Value| {
            let digit = whole_number(value).and_then(|number| Digit::new(number.try_into().ok()?));
            let error = || malformed(format!("{cell} holds {}", quoted(&value.to_string())));
            digit.filter(|digit| digit.index() < size).ok_or_else(error)
        };
        match &entry["value"] {
            value if is_unset(value) => {}
            value if entry["given"] == true || !marks_givens => draft.give(cell, digit(value)?),
            value => draft.place(cell, digit(value)?),
        }
        // Corner marks say where a digit may go, not what a cell may hold, so they are left aside.
        let marks = |key| items(&entry[key]).iter().map(digit).collect::<Result<DigitSet>>();
        let (clue, notes) = (marks("givenPencilMarks")?, marks("centerPencilMarks")?);
        draft.pencil(cell, if clue.is_empty() || clue.intersects(notes) { notes } else { clue });
        if clue.is_empty() || clue.len() == size {
            continue;
        } else if is_custom {
            rules.book.clues.push(Clue {
                digits: clue.iter().map(Digit::get).collect(),
                ..Clue::new(Rule::MARKS, [cell])
            });
        } else {
            (DigitSet::ALL - clue).iter().for_each(|it| draft.remove(Candidate::new(cell, it)));
            // The digits alone are then not the puzzle.
            draft.setup.givens_known = false;
        }
    }
    let title = details(puzzle).find(|(name, _)| *name == "title").map(|(_, title)| title);
    draft.comment =
        puzzle["title"].as_str().or(title.as_ref().and_then(Value::as_str)).map(str::to_owned);
    if rules.book.clues.last().is_some_and(|clue| clue.rule == Rule::MARKS) {
        rules.apply(draft)
    } else {
        Ok(draft)
    }
}

/// A number, which may be written as a string.
pub(crate) fn whole_number(value: &Value) -> Option<u64> {
    value.as_u64().or_else(|| value.as_str()?.trim().parse().ok())
}

fn read_rules(puzzle: &Value, size: usize) -> Result<Rules> {
    let mut rules = Rules::of_size(size);
    let keys = puzzle.as_object().into_iter().flatten();
    let keys = keys.filter(|(key, _)| !METADATA.contains(&key.as_str()));
    for (key, value) in
        keys.filter(|(key, value)| !HARMLESS.contains(&key.as_str()) && !is_unset(value))
    {
        if key == "negative" {
            items(value).iter().for_each(|it| {
                rules.add_everywhere(&format!("negative:{}", it.as_str().unwrap_or("?")));
            });
        } else if let Some(rule) = Rule::all().find(|rule| rule.key == key && !key.is_empty()) {
            clues::read(rule, value, &mut rules)?;
        } else if let Some(Topic::Prose | Topic::Details) = Topic::of(key) {
            rules.note(key, value);
        } else if !DRAWINGS.contains(&key.as_str()) {
            rules.refuse(key);
        }
    }
    let is_twin = |drawing: &Value| {
        let is_of_a_clue = |line: &Value| {
            rules
                .book
                .clues
                .iter()
                .any(|it| clues::cells(line, size).is_ok_and(|own| own == it.cells))
        };
        let lines = items(&drawing["lines"]);
        TWIN_TAGS.iter().any(|tag| !is_unset(&drawing[tag]))
            || (!lines.is_empty() && lines.iter().all(is_of_a_clue))
    };
    let mut drawings =
        DRAWINGS.iter().flat_map(|key| items(&puzzle[key]).iter().map(move |it| (*key, it)));
    rules.has_drawings |=
        drawings.any(|(key, it)| !is_twin(it) && (key != "cage" || cage_detail(it).is_none()));
    if items(&puzzle["cage"])
        .iter()
        .any(|it| it["value"].as_str().is_some_and(|it| it.starts_with("DR")))
    {
        rules.refuse("digital root cages");
    }
    note_details(puzzle, &mut rules);
    Ok(rules)
}

pub(crate) fn note_details(puzzle: &Value, rules: &mut Rules) {
    for (name, value) in details(puzzle) {
        if value == true { rules.add_everywhere(name) } else { rules.note(name, &value) }
    }
}

/// The title, the rules and the like, which SudokuPad keeps in two places.
pub(crate) fn details(puzzle: &Value) -> impl Iterator<Item = (&str, Value)> {
    let metadata = METADATA.into_iter().filter_map(|key| puzzle[key].as_object());
    let metadata = metadata.flatten().map(|(name, value)| (name.as_str(), value.clone()));
    metadata
        .chain(items(&puzzle["cage"]).iter().chain(items(&puzzle["cages"])).filter_map(cage_detail))
}

/// What a cage says that is no drawing: `name: text`, fog, or anything in a cage with no cells.
pub(crate) fn cage_detail(cage: &Value) -> Option<(&str, Value)> {
    let text = cage["value"].as_str().unwrap_or("");
    let is_name = |name: &str| name.len() > 2 && name.chars().all(|c| c.is_ascii_lowercase());
    match text.split_once(':').filter(|(name, _)| is_name(name)) {
        Some((name, text)) => {
            Some((name, text.trim().parse().map_or_else(|_| text.trim().into(), Value::Bool)))
        }
        None if ["FOW", "FOGLIGHT"].contains(&text) => Some(("fog", Value::Null)),
        None => is_unset(&cage["cells"]).then(|| ("rules", text.into())),
    }
}
