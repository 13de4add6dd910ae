//! Shows what was read from a picture.

use kitewing::{Cell, Scan};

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
