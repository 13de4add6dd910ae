//! Kitewing's own code, which keeps everything: `KW1_…` for the four layouts, and `KW2_…` for other
//! rules. `docs/formats.md` specifies both.

use std::io::Read;

use flate2::bufread::{DeflateDecoder, DeflateEncoder};
use flate2::{Compression, Crc};
use kitewing_grid::{Digit, Layout, Position, RulesRef};

use super::{damaged, from_base_32, to_base_32};
use crate::draft::Draft;
use crate::error::{Result, quoted};
use crate::limits::INFLATED_BYTES;
use crate::rules::read_rulebook;
use crate::{Error, ErrorKind, Format};

const PREFIXES: [&str; 2] = ["KW1_", "KW2_"];

/// Chats and editors cut and change links, and most changed codes would still be some position.
fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mut crc = Crc::new();
    crc.update(bytes);
    crc.sum().to_be_bytes()
}

/// Highest bit first.
fn bits_of(number: u8, width: u8) -> impl Iterator<Item = bool> {
    (0..width).rev().map(move |bit| number >> bit & 1 == 1)
}

fn number_of(bits: &[bool]) -> u8 {
    bits.iter().fold(0, |number, &bit| number << 1 | u8::from(bit))
}

pub(crate) fn write(position: &Position, title: Option<&str>) -> String {
    let unmarked = Position::from(position.values().clone());
    let has_marks = unmarked.marks() != position.marks();
    let mut bits: Vec<bool> = bits_of(position.layout() as u8 % 4, 2).collect();
    bits.extend([position.givens_known(), has_marks]);
    for cell in position.rules().grid() {
        bits.push(position.value(cell).is_some());
        if let Some(digit) = position.value(cell) {
            bits.push(position.givens().contains(cell));
            bits.extend(bits_of(digit.get(), 4));
        }
    }
    if has_marks {
        bits.extend(unmarked.marks().iter_by_cell().map(|candidate| position.has(candidate)));
    }
    bits.resize(bits.len().next_multiple_of(8), false);
    let (mut bytes, is_custom) = (Vec::new(), position.rules().is_custom());
    if is_custom {
        let json =
            serde_json::to_string(&position.rules().rulebook()).expect("rules are plain data");
        let packed =
            DeflateEncoder::new(json.as_bytes(), Compression::default()).read_to_end(&mut bytes);
        packed.expect("memory can be read and written");
    }
    bytes.extend(bits.chunks(8).map(number_of));
    bytes.extend(title.unwrap_or("").bytes());
    bytes.extend(checksum(&bytes));
    format!("{}{}", PREFIXES[usize::from(is_custom)], to_base_32(&bytes))
}

pub(super) fn read(code: &str) -> Result<Draft> {
    let (version, payload) = code.split_at(code.find('_').map_or(0, |end| end + 1));
    if !PREFIXES.iter().any(|known| version.eq_ignore_ascii_case(known)) {
        let message = format!("a code that starts with {} needs a newer Kitewing", quoted(version));
        return Err(Error::new(ErrorKind::Unsupported, message));
    }
    let bytes = from_base_32(payload);
    let intact = bytes.split_last_chunk().filter(|(body, sum)| checksum(body) == **sum);
    let (mut body, _) = intact.ok_or_else(|| damaged("Kitewing"))?;
    let mut rules = None;
    if version.eq_ignore_ascii_case(PREFIXES[1]) {
        let mut json = String::new();
        let read =
            DeflateDecoder::new(&mut body).take(INFLATED_BYTES as u64).read_to_string(&mut json);
        read.map_err(|_| damaged("Kitewing"))?;
        rules = Some(read_rulebook(&json)?);
    }
    read_body(body, rules).ok_or_else(|| damaged("Kitewing"))
}

fn read_body(body: &[u8], rules: Option<RulesRef>) -> Option<Draft> {
    let bits: Vec<bool> = body.iter().flat_map(|&byte| bits_of(byte, 8)).collect();
    let mut rest = &bits[..];
    let mut take = |width: usize| rest.split_off(..width).map(number_of);
    let layout = Layout::ALL[take(2)? as usize];
    let (givens_known, has_marks) = (take(1)? == 1, take(1)? == 1);
    let (mut draft, rules) = (Draft::empty(Format::Kitewing), rules.unwrap_or(layout.into()));
    (draft.setup.givens_known, draft.setup.rules) = (givens_known, Some(rules.clone()));
    let mut values = kitewing_grid::Puzzle::empty(&rules);
    for cell in rules.grid() {
        if take(1)? == 1 {
            let (is_given, digit) = (take(1)? == 1, Digit::new(take(4)?)?);
            if is_given {
                draft.give(cell, digit);
            } else {
                draft.place(cell, digit);
            }
            values.set(cell, Some(digit));
        }
    }
    for candidate in Position::from(values).marks().iter_by_cell().filter(|_| has_marks) {
        if take(1)? == 0 {
            draft.remove(candidate);
        }
    }
    let title = &body[body.len() - rest.len() / 8..];
    Some(Draft { comment: Some(str::from_utf8(title).ok()?.to_owned()), ..draft })
}
