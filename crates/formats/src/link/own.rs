//! Kitewing's own code, `KW1_…`, which keeps everything. `docs/formats.md` specifies it.

use flate2::Crc;
use kitewing_grid::{Cell, Digit, Layout, Position};

use super::{damaged, from_base_32, to_base_32};
use crate::draft::Draft;
use crate::error::{Result, quoted};
use crate::{Error, ErrorKind, Format};

const PREFIX: &str = "KW1_";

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
    let unmarked = Position::from(*position.values());
    let has_marks = unmarked.marks() != position.marks();
    let mut bits: Vec<bool> = bits_of(position.layout() as u8, 2).collect();
    bits.extend([position.givens_known(), has_marks]);
    for cell in Cell::all() {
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
    let mut bytes: Vec<u8> = bits.chunks(8).map(number_of).collect();
    bytes.extend(title.unwrap_or("").bytes());
    bytes.extend(checksum(&bytes));
    format!("{PREFIX}{}", to_base_32(&bytes))
}

pub(super) fn read(code: &str) -> Result<Draft> {
    let (version, payload) = code.split_at(code.find('_').map_or(0, |end| end + 1));
    if !version.eq_ignore_ascii_case(PREFIX) {
        let message = format!("a code that starts with {} needs a newer Kitewing", quoted(version));
        return Err(Error::new(ErrorKind::Unsupported, message));
    }
    let bytes = from_base_32(payload);
    let intact = bytes.split_last_chunk().filter(|(body, sum)| checksum(body) == **sum);
    intact.and_then(|(body, _)| read_body(body)).ok_or_else(|| damaged("Kitewing"))
}

fn read_body(body: &[u8]) -> Option<Draft> {
    let bits: Vec<bool> = body.iter().flat_map(|&byte| bits_of(byte, 8)).collect();
    let mut rest = &bits[..];
    let mut take = |width: usize| rest.split_off(..width).map(number_of);
    let layout = Layout::ALL[take(2)? as usize];
    let (givens_known, has_marks) = (take(1)? == 1, take(1)? == 1);
    let mut draft = Draft::empty(Format::Kitewing).under(layout);
    draft.setup.givens_known = givens_known;
    let mut values = kitewing_grid::Puzzle::empty(layout);
    for cell in Cell::all() {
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
