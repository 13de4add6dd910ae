//! The base-64 form of lz-string, an LZW code over UTF-16.
//!
//! The libraries for it put no cap on the inflated size, which grows with the square of the input.
//!
//! Codes 0 and 1 announce a new character of 8 or 16 bits, and 2 ends the text. Each later code
//! is a phrase. Numbers go lowest bit first.

use std::collections::BTreeMap;
use std::ops::Range;

use super::radix::{BASE_64, bits_of, number_bits, text_of};
use super::{damaged, inflates_too_far};
use crate::error::Result;
use crate::limits::INFLATED_BYTES;

const END: usize = 2;
const FIRST_PHRASE: usize = 3;

/// How many bits a code takes when this is the highest one that could come.
fn code_width(highest: usize) -> u32 {
    highest.ilog2() + 1
}

pub(super) fn decompress(code: &str) -> Result<String> {
    let mut bits = bits_of(code, BASE_64);
    let mut read = |width: u32| {
        let number =
            (0..width).try_fold(0, |sum, bit| Some(sum | usize::from(bits.next()?) << bit));
        number.ok_or_else(|| damaged("SudokuPad"))
    };
    // Every phrase has appeared in the text, so a range of the text stands for it.
    let (mut text, mut phrases) = (Vec::<u16>::new(), Vec::<Range<usize>>::new());
    let mut previous: Option<Range<usize>> = None;
    loop {
        let start = text.len();
        let next = FIRST_PHRASE + phrases.len();
        match (read(code_width(next))?, &previous) {
            (END, _) => return Ok(String::from_utf16_lossy(&text)),
            (kind @ 0..END, _) => {
                text.push(read(8 << kind)? as u16);
                phrases.push(start..start + 1);
            }
            (code, _) if code < next => {
                text.extend_from_within(phrases[code - FIRST_PHRASE].clone());
            }
            (code, Some(previous)) if code == next => {
                text.extend_from_within(previous.clone());
                text.push(text[start]);
            }
            _ => return Err(damaged("SudokuPad")),
        }
        if text.len() > INFLATED_BYTES {
            return Err(inflates_too_far());
        }
        phrases.extend(previous.map(|previous| previous.start..start + 1));
        previous = Some(start..text.len());
    }
}

pub(super) fn compress(text: &str) -> String {
    let units: Vec<u16> = text.encode_utf16().collect();
    let mut phrases: BTreeMap<&[u16], usize> = BTreeMap::new();
    let mut bits = Vec::new();
    let mut write =
        |number: usize, width: u32| bits.extend(number_bits(number as u32, width).rev());
    let (mut previous, mut start) = (None, 0);
    while let Some(&unit) = units.get(start) {
        let width = code_width(FIRST_PHRASE + phrases.len());
        let is_new = !phrases.contains_key(&units[start..=start]);
        for from in is_new.then_some(start).into_iter().chain(previous) {
            phrases.insert(&units[from..=start], FIRST_PHRASE + phrases.len());
        }
        let is_known = |&end: &usize| !is_new && phrases.contains_key(&units[start..end]);
        let end = (start + 2..=units.len()).take_while(is_known).last().unwrap_or(start + 1);
        if is_new {
            let kind = usize::from(unit > 0xff);
            write(kind, width);
            write(unit.into(), 8 << kind);
        } else {
            write(phrases[&units[start..end]], width);
        }
        (previous, start) = (Some(start), end);
    }
    write(END, code_width(FIRST_PHRASE + phrases.len()));
    bits.push(false);
    text_of(&bits, BASE_64)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ErrorCode;

    #[test]
    fn agrees_with_the_javascript_library() {
        let text = r#"{"size":9,"title":"Café ☕ aaaaaaaa"}"#;
        let code = "N4IgzglgXgpiBcBOANCALhNAbO8QGEBDAMwEuACQVDJzDa7aQBfIA";
        assert_eq!(compress(text), code);
        assert_eq!(decompress(code).unwrap(), text);
    }

    #[test]
    fn a_code_that_would_inflate_to_a_gigabyte_is_refused() {
        // Each code repeats the phrase before it and adds a character.
        let mut bits: Vec<bool> = [false; 2].into_iter().chain(number_bits(97, 8).rev()).collect();
        for code in 4..46_000 {
            bits.extend(number_bits(code as u32, code_width(code)).rev());
        }
        assert_eq!(decompress(&text_of(&bits, BASE_64)).unwrap_err().code(), ErrorCode::TooLarge);
    }
}
