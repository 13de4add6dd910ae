//! Small pieces of English for explanations.

use std::fmt::{Display, Write};

use kitewing_grid::{House, HouseSet, Truth};

/// "a", "a and b", "a, b and c".
pub fn and(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, ", ", " and ")
}

/// "a", "a or b", "a, b or c".
pub fn or(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, ", ", " or ")
}

/// The items with a separator between each two.
pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    list(items, separator, separator)
}

/// "row 2", "rows 2 and 5", "row 2, column 3 and box 9".
pub fn houses(houses: HouseSet) -> String {
    match houses.first().map(House::kind) {
        Some(kind) if houses.len() > 1 && houses.is_subset(kind.houses()) => {
            let plural = if kind.name().ends_with('x') { "es" } else { "s" };
            format!("{}{plural} {}", kind.name(), and(houses.iter().map(House::number)))
        }
        _ => and(houses.iter().map(House::name)),
    }
}

/// "r1c2", or "5 in row 1".
pub fn truth(truth: Truth) -> String {
    match truth {
        Truth::Cell(cell) => cell.to_string(),
        Truth::House(digit, house) => format!("{digit} in {}", house.name()),
    }
}

/// A small number as a word, and a larger one in figures.
pub fn number(count: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(count).map_or_else(|| count.to_string(), |&word| word.to_owned())
}

/// The form of a word that agrees with a count.
pub fn agreeing<'a>(count: usize, one: &'a str, many: &'a str) -> &'a str {
    if count == 1 { one } else { many }
}

/// The text with a capital first letter.
pub fn capitalized(text: impl Display) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

fn list(
    items: impl IntoIterator<Item = impl Display>,
    separator: &str,
    last_separator: &str,
) -> String {
    let mut text = String::new();
    let mut items = items.into_iter().enumerate().peekable();
    while let Some((index, item)) = items.next() {
        if index > 0 {
            text.push_str(if items.peek().is_some() { separator } else { last_separator });
        }
        let _ = write!(text, "{item}");
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_read_as_english() {
        assert_eq!([and([1]), or([1, 2]), and([1, 2, 3])], ["1", "1 or 2", "1, 2 and 3"]);
        let named = |names: &[&str]| {
            houses(names.iter().map(|name| name.parse::<House>().unwrap()).collect())
        };
        assert_eq!(
            [named(&["b1", "b4"]), named(&["r2", "c3"]), named(&["d1"])],
            ["boxes 1 and 4", "row 2 and column 3", "diagonal 1"]
        );
    }
}
