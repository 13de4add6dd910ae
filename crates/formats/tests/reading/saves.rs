//! Each save holds [`progress`]: a 1 placed in r1c1, and marks in r5c5.

use serde_json::json;

use super::*;

fn marks() -> Vec<u8> {
    progress().candidates("r5c5".parse().unwrap()).iter().map(|digit| digit.get()).collect()
}

#[test]
fn open_sudoku_in_every_version() {
    let mask: u32 = marks().iter().map(|digit| 1 << (digit - 1)).sum();
    let listed: String = marks().iter().map(|digit| format!("{digit},")).collect();
    for (version, none, some) in [
        (1, "-", listed),
        (2, "0|", format!("{mask}|")),
        (3, "0", mask.to_string()),
        (4, "0|0", format!("{mask}|0")),
        (4, "0|0", format!("0|{mask}")),
        (5, "0|0|3", format!("{mask}|0|0")),
    ] {
        let cell = |(index, number)| match (index, number) {
            (0, _) => format!("1|{none}|1|"),
            (40, _) => format!("0|{some}|1|"),
            (_, 0) => format!("0|{none}|1|"),
            _ => format!("{number}|{none}|0|"),
        };
        let cells: String = numbers().enumerate().map(cell).collect();
        let file = format!(
            "<opensudoku version=\"2\"><folder name=\"Mine\">\
             <game data=\"version: {version}&#10;{cells}\"/></folder></opensudoku>"
        );
        assert_eq!((one(&file).position(), one(&file).comment()), (progress(), Some("Mine")));
        assert_refused(&file.replacen("|1|", "|", 1), ErrorKind::Malformed, "damaged");
        assert_refused(&file.replace("n: ", "n: 9"), ErrorKind::Unsupported, "version");
    }
}

#[test]
fn libre_sudoku_backups() {
    let board = |uid, kind| json!({"uid": uid, "initialBoard": zeros(), "type": kind});
    let notes: String = marks().iter().map(|digit| format!("4,4,{digit};")).collect();
    let backup = json!({
        "boards": [
            board(7, "Default9x9"),
            board(8, "Default9x9"),
            board(9, "Killer9x9"),
            {"uid": 10, "initialBoard": "0".repeat(36), "type": "Default6x6"},
        ],
        "savedGames": [{"uid": 8, "currentBoard": zeros().replacen('0', "1", 1), "notes": notes}],
    });
    let items: Vec<_> = read_str(&format!("{backup:#}"), ReadOptions::default()).collect();
    let [Ok(fresh), Ok(played), Err(killer), Ok(small)] = &items[..] else { panic!("{items:?}") };
    assert_eq!((fresh.position(), played.position()), (puzzle().into(), progress()));
    assert!(killer.message().contains("board 9") && killer.message().contains("killer cages"));
    assert_eq!(small.puzzle().rules().size(), 6);
}

#[test]
fn gnome_sudoku_saves() {
    let cell = |index: usize, value: u8, fixed: bool, earmarks: Vec<u8>| {
        let position = [index / 9, index % 9];
        json!({"position": position, "value": value, "fixed": fixed, "earmarks": earmarks})
    };
    let givens = numbers().enumerate().filter(|&(_, number)| number > 0);
    let mut cells = vec![cell(0, 1, false, vec![]), cell(40, 0, false, marks())];
    cells.extend(givens.map(|(index, number)| cell(index, number, true, vec![])));
    let save = json!({"difficulty_category": "Easy", "cells": cells});
    assert_eq!(one(&format!("{save:#}")).position(), progress());
    assert_refused(&save.to_string().replace("[4,4]", "[4,9]"), ErrorKind::Malformed, "damaged");
}

#[test]
fn ksudoku_saves() {
    let letters: String =
        numbers().map(|it| if it == 0 { '_' } else { (b'a' + it).into() }).collect();
    let flags: String = (1..=9).map(|it| if marks().contains(&it) { '1' } else { '0' }).collect();
    let save = format!(
        r#"<!DOCTYPE ksudoku>
<ksudoku>
 <game had-help="0">
  <puzzle>
   <graph order="9" type="sudoku" specific-type="Plain"/>
   <values>{letters}</values>
  </puzzle>
  <history>
   <simple-event index="0" value="6"/>
   <simple-event index="2" value="3"/>
   <complex-event><simple-event index="0" value="1"/><simple-event index="2" value="0"/></complex-event>
   <simple-event index="40" markers="{flags}"/>
  </history>
 </game>
</ksudoku>"#
    );
    assert_eq!(one(&save).position(), progress());
    assert_eq!(one(&save.replace("Plain", "XSudoku")).layout(), Layout::X);
    assert_refused(&save.replace("Plain", "KillerSudoku"), ErrorKind::Unsupported, "killer cages");
    assert_refused(&save.replace("Plain", "Jigsaw"), ErrorKind::Unsupported, "Jigsaw");
    assert_refused(&save.replace("\"9\"", "\"16\""), ErrorKind::Unsupported, "16×16");
    assert_refused(&save[..save.len() - 40], ErrorKind::Malformed, "cut short");
}
