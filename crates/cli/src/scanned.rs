//! Shows what was read from a picture.

use kitewing::{Cell, Scan};
use serde::Serialize;

/// The field `scan` of a result.
#[derive(Serialize)]
pub struct ScanFields {
    marks: Vec<String>,
    marks_applied: bool,
    doubts: Vec<Cell>,
    warnings: Vec<String>,
}

impl ScanFields {
    pub fn of(scan: &Scan) -> Self {
        let marks = |cell| scan.marks(cell).map(|digit| char::from(b'0' + digit)).collect();
        Self {
            marks: Cell::all().map(marks).collect(),
            marks_applied: scan.marks_applied(),
            doubts: scan.doubts().collect(),
            warnings: scan.warnings().collect(),
        }
    }
}

/// The large digits in nine rows, to hold against the picture.
pub fn grid(scan: &Scan) -> String {
    let (givens, values) = (scan.position().givens(), scan.position().values());
    let doubts: Vec<Cell> = scan.doubts().collect();
    let mut text = "Read from the picture:\n\n".to_owned();
    for (index, cell) in Cell::all().enumerate() {
        let value = values.digits()[index];
        text.push(if value == givens.digits()[index] { ' ' } else { '+' });
        text.push(if value == 0 { '.' } else { char::from(b'0' + value) });
        text += match (doubts.contains(&cell), index % 9) {
            (true, _) => "?",
            (false, 8) => "",
            _ => " ",
        };
        text += match index {
            26 | 53 => "\n---------+---------+---------\n",
            _ if index % 9 == 8 => "\n",
            _ if index % 3 == 2 => "|",
            _ => "",
        };
    }
    text.push('\n');
    if givens != values {
        text += "+ marks the player's digits.\n";
    }
    if !doubts.is_empty() {
        let names: Vec<String> = doubts.iter().map(ToString::to_string).collect();
        text += &format!("? marks what to check against the picture: {}.\n", names.join(", "));
    }
    text
}
