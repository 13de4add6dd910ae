use kitewing_formats::write;

use super::*;

#[test]
fn a_data_sets_column_is_found_by_name() {
    for text in [
        format!("quizzes,solutions\n{},{SOLUTION}", zeros()),
        format!("id;Solution;PUZZLE;clues\n1;\"{SOLUTION}\";\"{PUZZLE}\";26"),
        format!("Set 3\n\nanswer\tQuestion\n\t\n{SOLUTION}\t=\"{}\"", zeros()),
        format!("puzzle\n{PUZZLE}"),
        format!(
            "Puzzle, please help\n{}",
            write(Format::Grid, &puzzle().into(), None).unwrap().text
        ),
    ] {
        assert_puzzle(&text);
    }
    let named = one(&format!("Name,Puzzle\n\"two\nlines, \"\"quoted\"\"\",{PUZZLE}"));
    assert_eq!((named.line(), named.comment()), (2, Some("two\nlines, \"quoted\"")));
}

#[test]
fn what_a_spreadsheet_did_to_a_puzzle_is_named() {
    let table = |field: &str| format!("puzzle,solution\n{field},{SOLUTION}");
    assert_refused(&table(&zeros()[1..]), ErrorKind::WrongLength, "leading zeros");
    assert_refused(&table("2.0050700E+79"), ErrorKind::Malformed, "rounded");
    assert_refused(&table("N/A"), ErrorKind::Malformed, "line 2: this row has no puzzle");
    assert_refused(&table("\"open"), ErrorKind::Malformed, "quote");
}

#[test]
fn json_rows_objects_and_lists() {
    let array = |blank: &str| {
        format!(
            "[{}]",
            rows(|_, row| format!("[{}],", row.join(",").replace('.', blank)))
                .trim_end_matches([',', '\n'])
        )
    };
    for text in [
        array("0"),
        array("null").replace('\n', ""),
        array("\"\""),
        format!("{{\"solution\": \"{SOLUTION}\",\n \"Puzzle\": {}}}", array("0")),
        format!(
            "{{\"data\": {{\"grids\": [{{\"solution\": \"{SOLUTION}\", \"value\": {}}}]}}}}",
            array("0")
        ),
        format!("[\"{PUZZLE}\"]"),
        format!(
            "{{\"puzzle\":\"{PUZZLE}\",\"start\":\"{}\",\"steps\":[{{}}]}}",
            Position::from(puzzle()).possible().to_line()
        ),
    ] {
        assert_puzzle(&text);
    }
    let list = format!("[\n{{\"puzzle\": \"{PUZZLE}\"}},\n{{\"puzzle\": \"{}\"}}\n]", &PUZZLE[1..]);
    assert_eq!(outcomes(&list), [PUZZLE, "line 3: 80 cells, expected 81"]);
    let cut = outcomes(&format!("{{\"id\":1,\n{{\"puzzle\":\"{PUZZLE}\"}}"));
    assert!(cut[0].contains("cut short") && cut[1] == PUZZLE, "{cut:?}");
    assert_refused(&array("10"), ErrorKind::Malformed, "a cell holds \"10\"");
    assert_refused("{\"level\": 3}", ErrorKind::NoPuzzle, "no field");
    let killer = format!("{{\"puzzle\":\"{PUZZLE}\",\"cages\":[[0,1]]}}");
    assert_refused(&killer, ErrorKind::Unsupported, "cages");
}

#[test]
fn a_position_beside_its_puzzle_wins() {
    let code = write(Format::Kitewing, &progress(), None).unwrap().text;
    let found = one(&format!("{{\"puzzle\":\"{PUZZLE}\",\"position\":\"{code}\",\"step\":{{}}}}"));
    assert_eq!(found.position(), progress());
    let start = progress().possible().to_line();
    let solved = one(&format!("{{\"puzzle\":\"{PUZZLE}\",\"start\":\"{start}\"}}")).position();
    assert_eq!(solved, progress());
}

#[test]
fn saves_keep_givens_digits_and_marks_apart() {
    let framed = rows(|_, row| {
        format!(" |{}|{}|{}|", row[..3].concat(), row[3..6].concat(), row[6..].concat())
    });
    assert_eq!(one(&format!("{framed} *-----------*\n\nI001\nE40003\n")).position(), progress());
    assert_refused(&format!("{framed}I991"), ErrorKind::Malformed, "line 10");
    assert_refused(&format!("{framed}I015"), ErrorKind::Malformed, "r1c2 is given as 2");

    let marks = write(Format::Marks, &progress(), None).unwrap().text;
    let sdx = marks.replace(['|', '+', '-'], "").replacen(" 1 ", " u1 ", 1);
    assert_eq!(one(&sdx).position(), progress());

    let (plain, state) =
        (rows(|_, row| row.concat()), rows(|_, row| row.concat()).replacen('.', "1", 1));
    let cell = progress().candidates("r5c5".parse().unwrap());
    let only_r5c5 =
        rows(|index, _| if index == 4 { format!(",,,,{cell},,,,") } else { ",".repeat(8) });
    let sections = format!("[State]\n{state}[PencilMarks]\n{only_r5c5}");
    for start in ["[Puzzle]\n", ""] {
        let record = one(&format!("#A Ann\n#D Week 3\n#B 12-03-2026\n{start}{plain}{sections}"));
        assert_eq!((record.position(), record.comment()), (progress(), Some("Ann, Week 3")));
    }
    assert_refused(
        &format!("[Puzzle]\n{plain}[State]\n{}", &state[10..]),
        ErrorKind::WrongLength,
        "line 11: 8 rows",
    );
}

#[test]
fn open_sudoku_collections() {
    let (zeros, head) = (zeros(), "<?xml version=\"1.0\"?>\n<opensudoku>\n<name>A &amp; B</name>");
    let file = format!(
        "{head}\n<game data='{zeros}'/>\n<!-- <game data='{zeros}'/> -->\n<game data='12'/>\n</opensudoku>"
    );
    assert_eq!(outcomes(&file), [PUZZLE, "line 6: 2 cells, expected 81"]);
    assert_eq!(
        read_str(&file, from(Format::OpenSudoku)).next().unwrap().unwrap().comment(),
        Some("A & B")
    );
}
