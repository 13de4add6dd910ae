//! SudokuPad's shortened JSON: short bare keys, single quotes, and nothing for an empty object.

use std::iter::Peekable;
use std::str::Chars;

use serde_json::{Map, Value};

use crate::limits::NESTING;

/// The keys that bear on the rules.
const KEYS: [(&str, &str); 9] = [
    ("ca", "cages"),
    ("ce", "cells"),
    ("a", "arrows"),
    ("o", "overlays"),
    ("u", "underlays"),
    ("v", "value"),
    ("l", "lines"),
    ("re", "regions"),
    ("t", "title"),
];

pub(super) fn read(text: &str) -> Option<Value> {
    let mut chars = text.chars().peekable();
    value(&mut chars, 0).filter(|_| chars.next().is_none())
}

fn value(chars: &mut Peekable<Chars<'_>>, depth: usize) -> Option<Value> {
    let (mut list, mut object) = (Vec::new(), Map::new());
    let Some(opening) = chars.next_if(|&c| "[{".contains(c)) else { return scalar(chars) };
    if depth >= NESTING {
        return None;
    }
    loop {
        if opening == '[' {
            list.push(value(chars, depth + 1)?);
        } else if chars.peek() != Some(&'}') {
            let (key, _) = word(chars)?;
            chars.next_if_eq(&':')?;
            let key = KEYS.iter().find(|it| it.0 == key).map_or(&*key, |it| it.1);
            object.insert(key.to_owned(), value(chars, depth + 1)?);
        }
        match (opening, chars.next()?) {
            (_, ',') => {}
            ('[', ']') => return Some(list.into()),
            ('{', '}') => return Some(object.into()),
            _ => break,
        }
    }
    None
}

fn scalar(chars: &mut Peekable<Chars<'_>>) -> Option<Value> {
    let (text, is_quoted) = word(chars)?;
    Some(match &*text {
        _ if is_quoted => text.into(),
        "" => Map::new().into(),
        "t" | "f" => (text == "t").into(),
        _ => serde_json::from_str(&text).unwrap_or_else(|_| text.into()),
    })
}

/// A string or a bare word, and whether it stood in quotes.
fn word(chars: &mut Peekable<Chars<'_>>) -> Option<(String, bool)> {
    let Some(quote) = chars.next_if(|&c| "'\"".contains(c)) else {
        return Some((
            std::iter::from_fn(|| chars.next_if(|&c| !",:]}".contains(c))).collect(),
            false,
        ));
    };
    let mut text = String::new();
    loop {
        match chars.next()? {
            '\\' => text.push(chars.next().map(|c| if c == 'n' { '\n' } else { c })?),
            c if c == quote => return Some((text, true)),
            c => text.push(c),
        }
    }
}
