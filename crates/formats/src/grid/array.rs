//! Rows as programs write them: `{5, 3, -1, …},` or `grid = np.array([[5, 3, None, …],`.

use kitewing_grid::{Digit, DigitSet};

use super::row::{Entry, Sign, entry};
use crate::chars::is_cell;
use crate::error::{Result, malformed};

const BRACKETS: [char; 6] = ['[', ']', '{', '}', '(', ')'];

/// The nine cells, or all 81, that stand between the brackets on a line, whatever code is around.
pub(super) fn cells(line: &str) -> Option<Vec<Entry>> {
    let is_bare_row = [", //", ", #", "e+00"].iter().any(|sign| line.contains(sign))
        || line.ends_with(';') && line.matches(';').count() == 1;
    if !line.contains(BRACKETS) && !is_bare_row {
        return None;
    }
    let line = line.split(['#', '/']).next()?;
    let (mut cells, mut before) = (Vec::new(), String::new());
    for part in line.split(BRACKETS) {
        match items(part).filter(|items| items.len() >= 9) {
            Some(items) => cells.extend(items),
            None if cells.is_empty() => before.extend([part, "["]),
            None => {}
        }
    }
    let is_code = before.contains('=') || before.replace('[', "").split_whitespace().count() <= 1;
    (is_code && [9, 81].contains(&cells.len())).then_some(cells)
}

fn items(list: &str) -> Option<Vec<Entry>> {
    let list = list.trim().trim_end_matches([',', ';']);
    let words: Vec<&str> = match list.contains(',') {
        true => list.split(',').collect(),
        false => list.split_whitespace().collect(),
    };
    match words[..] {
        [row] if row.starts_with(['"', '\'']) => {
            let cell = |c: char| literal(&c.to_string()).filter(|_| is_cell(c));
            row.trim_matches(['"', '\'']).chars().map(cell).collect()
        }
        // An empty field is a spreadsheet's, and the brackets are then in a cell.
        _ if words.iter().any(|word| word.trim().is_empty()) => None,
        _ => {
            words.into_iter().map(|word| literal(word).filter(|it| it.digits.len() <= 1)).collect()
        }
    }
}

/// Reads one value of an array or a spreadsheet.
pub(crate) fn literal(text: &str) -> Option<Entry> {
    const NULLS: [&str; 7] = ["none", "null", "nil", "undefined", "nan", "np.nan", "na"];
    let text = text.trim().trim_matches(BRACKETS).trim_matches(['"', '\'']).trim();
    let fraction = text.strip_suffix("e+00").unwrap_or(text).split_once('.');
    let whole = fraction.filter(|(_, zeros)| zeros.bytes().all(|it| it == b'0')).map(|it| it.0);
    match whole
        .filter(|whole| whole.parse::<i8>().is_ok_and(|it| (-9..10).contains(&it)))
        .unwrap_or(text)
    {
        "" => Some(Entry::default()),
        word if NULLS.iter().any(|null| word.eq_ignore_ascii_case(null)) => {
            Some(Entry { sign: Sign::Null, ..Entry::default() })
        }
        word => entry(word).filter(|_| !word.contains(['C', 'c', ' '])),
    }
}

/// Settles what the numbers in a grid of single digits mean: -1 is a blank, and where 0 is not
/// needed for that, the digits may run from 0 to 8.
pub(crate) fn digits(cells: &[Entry]) -> Result<Vec<Option<Digit>>> {
    let one = DigitSet::from_bits(1);
    if let Some(odd) = cells.iter().find(|it| it.sign == Sign::Minus && it.digits != one) {
        return Err(malformed(format!("a cell holds -{}, expected 0 to 9 or -1", odd.digits)));
    }
    let count = |sign: Sign| cells.iter().filter(|it| it.sign == sign).count();
    let counts_from_zero = count(Sign::Null) + count(Sign::Minus) > 9
        && (1..=9).contains(&count(Sign::Zero))
        && !cells.iter().any(|it| it.digits.bits() == 1 << 8);
    let digit = |cell: &Entry| match cell.sign {
        Sign::Minus => None,
        Sign::Zero if counts_from_zero => Digit::new(1),
        _ => Digit::new(cell.digits.single()?.get() + u8::from(counts_from_zero)),
    };
    Ok(cells.iter().map(digit).collect())
}
