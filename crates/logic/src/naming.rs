//! The names of cells and houses in a sentence: which it mentions, and other ways to write them.

use std::ops::Range;
use std::str::FromStr;

use kitewing_grid::{CellSet, Error, HouseSet, Rules, invalid};
use serde::{Deserialize, Serialize};

/// How words, notation and pictures name cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum CellNames {
    /// By row and column, as forums do: `r5c2`.
    #[default]
    Rc,
    /// As SudokuWiki does: `E2`, with rows from A to J and no I.
    Sudokuwiki,
}

impl FromStr for CellNames {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name.to_lowercase().as_str() {
            "rc" => Ok(Self::Rc),
            "sudokuwiki" => Ok(Self::Sudokuwiki),
            _ => Err(invalid("cell names are rc, as in r5c2, or sudokuwiki, as in E2")),
        }
    }
}

/// One of the engine's own texts, with its cells and rows named in this way.
pub fn renamed(text: String, names: CellNames) -> String {
    if names == CellNames::Rc {
        return text;
    }
    let mut edited: Vec<Option<u8>> = text.bytes().map(Some).collect();
    let mut letter =
        |at: usize| edited[at] = Some(b"ABCDEFGHJ"[usize::from(text.as_bytes()[at] - b'1')]);
    numbers_of(&text, "row").into_iter().for_each(&mut letter);
    short_names(&text).flat_map(|(rows, _)| rows).for_each(letter);
    for (rows, _) in short_names(&text).filter(|(_, columns)| !columns.is_empty()) {
        (edited[rows.start - 1], edited[rows.end]) = (None, None);
    }
    String::from_utf8(edited.into_iter().flatten().collect()).unwrap_or(text)
}

/// One of the engine's own texts, for a jigsaw, whose boxes people call regions.
pub(crate) fn in_regions(text: &str) -> String {
    let pairs = [("boxes", "regions"), ("box", "region"), ("Boxes", "Regions"), ("Box", "Region")];
    let word = |piece: &str| {
        let (word, rest) =
            piece.split_at(piece.find(|c: char| !c.is_alphabetic()).unwrap_or(piece.len()));
        format!("{}{rest}", pairs.iter().find(|pair| pair.0 == word).map_or(word, |pair| pair.1))
    };
    text.split_inclusive(|c: char| !c.is_alphabetic()).map(word).collect()
}

/// The houses and the cells that a sentence names.
pub(crate) fn mentioned(text: &str, rules: &Rules) -> (HouseSet, CellSet) {
    let houses = rules.houses().filter(|house| {
        let numbers = numbers_of(text, house.kind().name());
        numbers.iter().any(|&at| text[at..=at].parse() == Ok(house.number()))
    });
    let cells = short_names(text).map(|(rows, columns)| &text[rows.start - 1..columns.end]);
    (houses, cells.filter_map(|name| name.parse::<CellSet>().ok()).collect())
}

fn digits_from(text: &str, start: usize) -> Range<usize> {
    start..start + text[start..].bytes().take_while(|byte| (b'1'..=b'9').contains(byte)).count()
}

/// Where the rows and the columns stand in each name such as `r23c1`, or the rows alone in `r23`.
fn short_names(text: &str) -> impl Iterator<Item = (Range<usize>, Range<usize>)> {
    let rows = text.match_indices('r').map(|(at, _)| digits_from(text, at + 1));
    rows.filter(|rows| !rows.is_empty()).map(|rows| match text[rows.end..].starts_with('c') {
        true => (rows.clone(), digits_from(text, rows.end + 1)),
        false => (rows.clone(), rows.end..rows.end),
    })
}

/// Where the numbers stand in "row 2" and "rows 2, 3 and 5", for this or another kind of house.
fn numbers_of(text: &str, kind: &str) -> Vec<usize> {
    let mut numbers = Vec::new();
    for (start, _) in text.to_ascii_lowercase().match_indices(kind) {
        let mut at = start + kind.len();
        let mut follows = |words: &str| {
            let is_number =
                text[at..].starts_with(words) && digits_from(text, at + words.len()).len() == 1;
            if is_number {
                numbers.push(at + words.len());
                at += words.len() + 1;
            }
            is_number
        };
        if !follows(" ") && (follows("s ") || follows("es ")) {
            while follows(", ") {}
            follows(" and ");
        }
    }
    numbers
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_become_letters_and_digits_stay() {
        for (usual, lettered) in [
            ("(4)r1c4 = r19c6 => r1c4<>1", "(4)A4 = AJ6 => A4<>1"),
            ("(5): r15 / c27 fr9c3", "(5): rAE / c27 fJ3"),
            (
                "In rows 1, 4 and 9, 5 is in column 2 or box 3.",
                "In rows A, D and J, 5 is in column 2 or box 3.",
            ),
            ("Row 2, 3 and 4", "Row B, 3 and 4"),
        ] {
            assert_eq!(renamed(usual.to_owned(), CellNames::Sudokuwiki), lettered);
        }
    }

    #[test]
    fn a_sentence_mentions_houses_and_cells() {
        let (houses, cells) =
            mentioned("Look for 1 and 2 in row 7 and boxes 3 and 6, from r12c1.", Rules::CLASSIC);
        assert_eq!([houses.to_string(), cells.to_string()], ["r7b36", "r12c1"]);
    }
}
