//! The JSON Schemas may grow, but keep all that they ever promised.

use std::collections::BTreeSet;

use serde_json::{Value, json};

/// Rewording a description breaks no promise.
fn without_prose(value: &mut serde_json::Value) {
    match value {
        serde_json::Value::Object(fields) => {
            fields.retain(|key, value| !(key == "description" && value.is_string()));
            fields.values_mut().for_each(without_prose);
        }
        serde_json::Value::Array(items) => items.iter_mut().for_each(without_prose),
        _ => {}
    }
}

/// Whether a schema still has all of an older one: each field, each choice and each limit.
fn covers(new: &Value, old: &Value, side: &Value) -> bool {
    let within = |new: &Value| covers(new, old, side);
    match (new, old) {
        (Value::Array(new), Value::Array(old)) => {
            old.iter().all(|old| new.iter().any(|new| covers(new, old, side)))
        }
        (Value::Object(_), Value::Object(fields)) => match &old["type"] {
            Value::Array(kinds) if new["anyOf"].is_array() => kinds.iter().all(|kind| {
                let mut one = if kind == "null" { json!({}) } else { old.clone() };
                one["type"] = kind.clone();
                covers(new, &one, side)
            }),
            _ if old["anyOf"].is_null() && new["anyOf"].is_array() => {
                new["anyOf"].as_array().unwrap().iter().any(within)
            }
            _ if old["$ref"].is_null() && new["$ref"].is_string() => {
                within(side.pointer(&new["$ref"].as_str().unwrap()[1..]).unwrap())
            }
            _ => fields.iter().all(|(key, old)| key == "default" || covers(&new[key], old, side)),
        },
        _ => new == old,
    }
}

#[test]
fn a_lost_field_or_choice_is_noticed() {
    let old =
        json!({"properties": {"a": {"type": "string"}}, "oneOf": [{"const": 1}, {"const": 2}]});
    let without = |key: &str, value| {
        let mut new = old.clone();
        new[key] = value;
        covers(&new, &old, &Value::Null)
    };
    assert!(without("properties", json!({"a": {"type": "string"}, "b": {}})));
    assert!(!without("properties", json!({"a": {"type": "number"}})));
    assert!(!without("properties", json!({})) && !without("oneOf", json!([{"const": 2}])));
}

#[test]
fn the_json_schemas_are_as_promised() {
    let mut schema = kitewing::Handler::schema().parse().unwrap();
    without_prose(&mut schema);
    let mut lines = BTreeSet::new();
    for side in ["requests", "responses"] {
        // The tutor's own requests may change with it, and so may what only they refer to.
        let commands = schema[side]["properties"].as_object().unwrap().iter();
        let promised = commands.filter(|(name, _)| !name.starts_with("tutor."));
        let mut waiting: Vec<_> =
            promised.map(|(name, shape)| format!("{side} {name} {shape}")).collect();
        while let Some(line) = waiting.pop() {
            if lines.insert(line.clone()) {
                let names =
                    line.split("#/$defs/").skip(1).map(|rest| rest.split('"').next().unwrap());
                waiting.extend(
                    names.map(|name| format!("{side} {name} {}", schema[side]["$defs"][name])),
                );
            }
        }
    }
    let is_kept = |line: &str| {
        let [side, name, old] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else { return false };
        let (new, old): (_, Value) = (&schema[side]["$defs"][name], old.parse().unwrap());
        // A request may take new fields, but not need them.
        covers(new, &old, &schema[side])
            && (side == "responses" || new["required"] == old["required"])
    };
    super::assert_snapshot("schemas.txt", &lines, is_kept);
}
