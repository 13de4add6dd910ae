use kitewing_formats::write;

use super::*;

fn plain() -> String {
    rows(|_, row| row.concat())
}

fn sheet(delimiter: &str) -> String {
    rows(|_, row| row.join(delimiter).replace('.', ""))
}

fn boxed(row: &[&str], space: &str, bar: &str) -> String {
    row.chunks(3).map(|cells| cells.join(space)).collect::<Vec<_>>().join(bar)
}

/// The rows with this line above the fourth and the seventh.
fn banded(rule: &str, rewrite: impl Fn(&[&str]) -> String) -> String {
    rows(|index, row| match index {
        3 | 6 => format!("{rule}\n{}", rewrite(row)),
        _ => rewrite(row),
    })
}

fn marks() -> String {
    write(Format::Marks, &progress(), None).unwrap().text
}

#[test]
fn any_spacing_or_frame() {
    for text in [
        plain(),
        plain().replace('.', "-"),
        plain().replace('\n', "\n\n"),
        plain().replace('\n', "\r\r\n"),
        rows(|_, row| format!("> {}", row.join(" "))),
        banded("", |row| boxed(row, "", " ")),
        banded("---------", |row| row.concat()),
        banded("---+---+---", |row| boxed(row, "", "|").replace('.', "-")),
        banded("---!---!---", |row| boxed(row, "", "!")),
        banded("- - - - - - - - - - -", |row| boxed(row, " ", " | ")),
        banded("├───────┼───────┼───────┤", |row| format!("│ {} │", boxed(row, " ", " │ "))),
        banded("+-------+-------+-------+", |row| {
            format!("| {} |", boxed(row, " ", " | ").replace('.', " "))
        }),
        banded("------+-------+------", |row| {
            boxed(row, " ", " | ").replace('.', " ").trim_end().to_owned()
        }),
        rows(|_, row| format!("║ {} ║\n╟───┼───┼───╢", boxed(row, " │ ", " ║ ").replace('.', " "))),
        rows(|_, row| format!("| {} |", boxed(row, " | ", " || ").replace('.', " "))),
        format!("```text\n{}```", plain()),
        format!("[code]{}[/code]", plain().trim_end()),
    ] {
        assert_puzzle(&text);
    }
}

#[test]
fn labels_titles_and_statistics_are_no_cells() {
    let letter = |index: usize| char::from(b'A' + index as u8);
    for text in [
        format!("Grid 01\n{}Givens: 26", plain()),
        format!("2026\n{}", plain()),
        format!("12.03.2026\n{}", plain()),
        format!("1 2 3 4 5 6 7 8 9\n{}", rows(|_, row| row.join(" "))),
        format!(
            "   1 2 3 4 5 6 7 8 9\n{}",
            rows(|index, row| format!("{}  {}", letter(index), row.join(" ")))
        ),
        format!(
            "    A B C   D E F   G H I\n{}",
            rows(|index, row| format!("{} | {} |", index + 1, boxed(row, " ", " | ")))
        ),
        format!("1 2 3 4 5 6 7 8 9\n{}", rows(|_, row| format!("+-+-+-+\n|{}|", row.join("|")))),
        rows(|index, row| format!("Row {}: {}", index + 1, row.concat())),
        rows(|index, row| format!("{}. {}", index + 1, row.join(" "))),
        rows(|index, row| format!("{} {}", row.join(" "), letter(index))),
        rows(|index, row| {
            format!("| {} |{}", boxed(row, " ", " | "), if index == 2 { " <- 5 here?" } else { "" })
        }),
    ] {
        assert_puzzle(&text);
    }
    let two = records_with(&format!("Grid 01\n{}Grid 02\n{0}", plain()), ReadOptions::default());
    let places: Vec<_> = two.iter().map(|record| (record.line(), record.comment())).collect();
    assert_eq!(places, [(2, Some("Grid 01")), (12, Some("Grid 02"))]);
    assert_eq!(outcomes(&plain().repeat(3)), [PUZZLE; 3]);
    assert_eq!(outcomes(&format!("{}0002\n{0}", plain())), [PUZZLE; 2]);
}

#[test]
fn spreadsheets_tables_and_arrays() {
    let empty = ",,,,,,,,\n";
    let numbered = |first: usize| {
        rows(|index, row| format!("{},{}", index + first, row.join(",").replace('.', "")))
    };
    let array = rows(|_, row| format!("  [{}],", row.join(", ").replace('.', "0")));
    for text in [
        sheet(","),
        sheet(";"),
        sheet("\t"),
        sheet(",").replace('\n', ",\n"),
        format!("Monday,,,,,,,,\n{empty}{}", sheet(",")),
        format!("{empty}{}{empty}{empty}", sheet(",")),
        format!(",1,2,3,4,5,6,7,8,9\n{}", numbered(1)),
        format!(",0,1,2,3,4,5,6,7,8\n{}", numbered(0)),
        rows(|_, row| format!("\"{}\"", row.join("\",\"").replace('.', ""))),
        format!(
            "{}|\n{}|\n{}",
            "| ".repeat(9),
            "|---".repeat(9),
            rows(|_, row| format!("| {} |", row.join(" | ").replace('.', " ")))
        ),
        format!(
            "| | C1 | C2 | C3 | C4 | C5 | C6 | C7 | C8 | C9 |\n{}|\n{}",
            "|:-:".repeat(10),
            rows(|index, row| format!("| R{} | {} |", index + 1, row.join(" | ").replace('.', "")))
        ),
        format!("board = [\n{array}]"),
        format!("[\n{array}]"),
        format!("int board[9][9] = {{\n{}}};", array.replace('[', "{").replace(']', "}")),
        format!("[{}]", rows(|_, row| format!(" [{}]", row.join(" ").replace('.', "0"))).trim()),
    ] {
        assert_puzzle(&text);
    }
    assert_eq!(outcomes(&format!("{}{empty}{0}", sheet(","))), [PUZZLE; 2]);
}

#[test]
fn a_damaged_grid_is_never_read_as_another() {
    use ErrorKind::*;
    let spaced = rows(|_, row| row.join(" "));
    assert_refused(&plain()[10..], WrongLength, "8 rows, expected 9");
    assert_refused(&(plain() + &plain()[..10]), WrongLength, "10 rows, expected 9");
    assert_refused(&plain().replacen("..91", ".91", 1), WrongLength, "line 3: 8 cells, expected 9");
    assert_refused(&plain().replacen("..91", ".O91", 1), Malformed, "line 3: this row holds \"O\"");
    assert_refused(
        &sheet(",").replacen('2', "#N/A", 1),
        Malformed,
        "line 1: this row holds \"#N/A\"",
    );
    assert_refused(&sheet(",").replacen(",,", ",", 1), WrongLength, "line 1: 8 cells");
    assert_refused(&spaced.replacen('9', "98", 1), Ambiguous, "--from marks");
    assert_refused("1..4\n.4..\n..4.\n4..1", Unsupported, "4×4");
    let hollow = format!(",,,,,,,,\n{},,,,,,,,\n", sheet(",").split_once('\n').unwrap().1);
    assert_refused(&hollow, Ambiguous, "margins");
    let cut = format!("{}\n{}\n{0}", plain(), &plain()[10..]);
    assert_eq!(outcomes(&cut), [PUZZLE, "line 11: 8 rows, expected 9", PUZZLE]);
    assert_eq!(
        outcomes(&format!("{}\n{}", plain(), &plain()[..10]))[1],
        "line 11: 1 row, expected 9"
    );
}

#[test]
fn no_slip_of_one_character_passes_as_more_than_that() {
    let framed = write(Format::Grid, &puzzle().into(), None).unwrap().text;
    for text in [plain(), framed, sheet(",")] {
        for (index, _) in text.char_indices() {
            for slip in ["", "7", " ", "\n", "q"] {
                let changed = format!("{}{slip}{}", &text[..index], &text[index + 1..]);
                for record in read_str(&changed, ReadOptions::default()).flatten() {
                    let cells = record.puzzle().values().iter().zip(*puzzle().values());
                    assert!(cells.filter(|&(a, b)| *a != b).count() <= 1, "{changed}");
                }
            }
        }
    }
}

#[test]
fn pencil_marks_as_forums_post_them() {
    let cell = progress().candidates("r5c5".parse().unwrap()).to_string();
    let dressed = |dress: &str| {
        marks().replacen(&format!(" {cell} "), &format!(" {} ", dress.replace('N', &cell)), 1)
    };
    let slots = progress().possible().to_line();
    let slots: Vec<&str> = (0..81).map(|cell| &slots[9 * cell..9 * cell + 9]).collect();
    for text in ["N", "*N", "N#", "aN", "Nb", "(N)", "[N]", "-N", "* N", "N^"]
        .map(dressed)
        .into_iter()
        .chain([
            format!("Stuck after 12 steps:\n[code]\n{}\n[/code]\nIs r1c2 = 5?", marks()),
            marks().replace('\n', " "),
            marks().replace('+', "."),
            slots.chunks(9).map(|row| row.join(" ") + "\n").collect(),
        ])
    {
        let position = one(&text).position();
        assert!(position.possible() == progress().possible() && !position.givens_known(), "{text}");
    }
    assert_refused(&dressed(""), ErrorKind::WrongLength, "8 cells, expected 9");
    let unfilled = records_with(&dressed("."), from(Format::Marks))[0].position();
    assert_eq!(unfilled.candidates("r5c5".parse().unwrap()).len(), cell.len() + 1);
}
