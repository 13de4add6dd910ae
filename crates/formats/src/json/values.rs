//! Looks into JSON. Values stay unparsed until they are wanted, so a long path beside a puzzle
//! costs no memory.

use std::fmt;

use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

/// Calls a function for each member of an array or an object, with its key if it has one.
struct Members<F>(F);

impl<'a, F: FnMut(&str, &'a str)> Visitor<'a> for Members<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut items: A) -> Result<(), A::Error> {
        while let Some(item) = items.next_element::<&RawValue>()? {
            self.0("", item.get());
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut entries: A) -> Result<(), A::Error> {
        while let Some((key, value)) = entries.next_entry::<String, &RawValue>()? {
            self.0(&key, value.get());
        }
        Ok(())
    }
}

/// Visits the members of valid JSON. Anything but an array or an object has none.
pub(super) fn for_members<'a>(json: &'a str, visit: &mut dyn FnMut(&str, &'a str)) {
    drop(serde_json::Deserializer::from_str(json).deserialize_any(Members(visit)));
}

/// The first items of an array: enough to tell a grid from a list.
pub(super) fn first_items(json: &str) -> Vec<&str> {
    let mut items = Vec::new();
    if json.starts_with('[') {
        for_members(json, &mut |_, item| items.extend((items.len() < 1000).then_some(item)));
    }
    items
}

/// A string's content, or any other value as it is written.
pub(super) fn text_of(json: &str) -> String {
    serde_json::from_str::<Option<String>>(json)
        .map_or_else(|_| json.to_owned(), Option::unwrap_or_default)
}

/// The items of a list. Anything else has none.
pub(crate) fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// Whether a value is absent, off or empty.
pub(crate) fn is_unset(value: &Value) -> bool {
    value.is_null()
        || *value == false
        || *value == 0
        || *value == ""
        || value.as_array().is_some_and(Vec::is_empty)
}
