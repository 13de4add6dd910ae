use super::*;

/// The rows as lists, with this for a blank.
fn lists(blank: &str, separator: &str) -> Vec<String> {
    rows(|_, row| row.join(separator).replace('.', blank)).lines().map(str::to_owned).collect()
}

/// An array of rows between a start and an end, on one line and on nine.
fn arrays(start: &str, rows: &[String], end: &str) -> [String; 2] {
    ["], [", "],\n   ["].map(|between| format!("{start}[[{}]]{end}", rows.join(between)))
}

#[test]
fn any_blank_in_any_language() {
    for blank in ["0", "-1", "-1.0", "None", "null", "nil", "nan", "''", "\".\"", "0."] {
        for (start, end) in [
            ("", ""),
            ("grid = np.array(", ", dtype=int)"),
            ("array(", ")"),
            ("let grid: [[i8; 9]; 9] = ", "; // easy"),
            ("int grid[9][9] = ", ";"),
        ] {
            for text in arrays(start, &lists(blank, ", "), end) {
                assert_puzzle(&text);
                assert_puzzle(&text.replace("[[", "[\n[").replace("]]", "]\n]"));
                assert_puzzle(&text.replace('[', "{").replace(']', "}"));
                assert_eq!(one(&text).comment(), None, "{text}");
            }
        }
    }
    assert_puzzle(&format!("{{\n{{{}}}\n}};", lists("0", ",").join("},\n{")));
    assert_puzzle(&format!("flat = [{}]", lists("-1", ", ").join(",\n")));
    assert_puzzle(&format!("[{}]", lists("-1", ",").join(",")));
    assert_puzzle(&format!("[[{}]]", lists("-1", " ").join("]\n [")));
    assert_puzzle(&format!("rows = ['{}']", lists(".", "").join("',\n'")));
    assert_puzzle(&format!("A = [{}];", lists("0", " ").join(";\n")));
    assert_puzzle(&rows(|_, row| {
        row.join(" ").replace('.', "0").replace(' ', ".000e+00 ") + ".000e+00"
    }));
    assert_puzzle(&lists("-1", ",").join("\n"));
    assert_puzzle(&lists("-1", " ").join("\n"));
}

#[test]
fn digits_from_0_to_8_count_from_1() {
    for blank in ["null", "None", "-1"] {
        let cell = |number: u8| number.checked_sub(1).map_or(blank.into(), |it| it.to_string());
        let cells: Vec<String> = numbers().map(cell).collect();
        assert_puzzle(&format!("[{}]", cells.join(", ")));
        let rows: Vec<String> = cells.chunks(9).map(|row| row.join(",")).collect();
        arrays("grid = ", &rows, "").iter().for_each(|text| assert_puzzle(text));
    }
    // With a 9 in the grid, 0 is one more way to write a blank.
    assert_puzzle(&format!("[[{}]]", lists("null", ",").join("],[")).replacen("null", "0", 3));
}

#[test]
fn another_negative_number_is_no_digit() {
    for text in arrays("", &lists("0", ", "), "").into_iter().chain([lists("0", ",").join("\n")]) {
        assert_refused(&text.replacen('5', "-5", 1), ErrorKind::Malformed, "-5");
    }
}

#[test]
fn a_script_gives_all_its_puzzles() {
    let list = |cells: &str| cells.chars().map(String::from).collect::<Vec<_>>().join(",");
    let level = |cells: &str| {
        let (puzzle, solution) = (list(cells), list(SOLUTION));
        format!(r#"{{"id":1,"data":{{"puzzle":[{puzzle}],"solution":[{solution}]}}}}"#)
    };
    let turned: String = zeros().chars().rev().collect();
    let data = format!(r#"{{"day":"1 May","easy":{},"hard":{}}}"#, level(&zeros()), level(&turned));
    for text in [
        format!("window.gameData = {data};"),
        format!("<script>var a = {{\"b\":1}};window.gameData={data}</script>"),
        format!("const data = {};", data.replace('{', "{\n")),
    ] {
        assert_eq!(outcomes(&text), [PUZZLE, &turned.replace('0', ".")]);
        let records = records_with(&text, ReadOptions::default());
        assert!(records.iter().map(Record::comment).eq([Some("easy"), Some("hard")]));
    }
    let cut = format!("window.gameData = {}", &data[..data.len() - 9]);
    assert_refused(&cut, ErrorKind::Malformed, "cut short");
}
