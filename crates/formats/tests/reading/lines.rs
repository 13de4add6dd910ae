use super::*;

#[test]
fn any_blank_and_any_dress() {
    for blank in ["0", "-", "*", "_", "X", "x", "?", "·", "－", "□"] {
        assert_puzzle(&PUZZLE.replace('.', blank));
    }
    assert_puzzle(&PUZZLE.replace("...", "…"));
    assert_puzzle(&PUZZLE.replacen('.', "0", 20));
    assert_puzzle(&PUZZLE.replace('2', "２").replace('5', "5\u{200b}"));
    let zeros = zeros();
    for text in [
        format!("Try {zeros}."),
        format!("**{PUZZLE}**"),
        format!("`{PUZZLE}`"),
        format!("> “{PUZZLE}”"),
        format!("[code]{PUZZLE}[/code]"),
        format!("[1] {PUZZLE}"),
        format!("#12: {PUZZLE}"),
        format!("https://example.org/play?puzzle={zeros}&level=3"),
    ] {
        assert_puzzle(&text);
    }
}

#[test]
fn cells_in_equal_groups() {
    for separator in [" ", "/", ",", " | ", "\\"] {
        assert_puzzle(&rows(|_, row| row.concat()).trim_end().replace('\n', separator));
    }
    assert_puzzle(&format!("Puzzle: {}", rows(|_, row| row.join(" ")).replace('\n', " ")));
    assert_puzzle(&rows(|_, row| row.join(",")).trim_end().replace('\n', ",").replace('.', ""));
}

#[test]
fn names_and_comments_are_kept() {
    for (text, comment) in [
        (PUZZLE.to_owned(), None),
        (format!("{PUZZLE} ED=7.1/1.2/1.2"), Some("ED=7.1/1.2/1.2")),
        (format!("{PUZZLE};10.4;found #12"), Some("10.4;found #12")),
        (format!("{PUZZLE}#Café…"), Some("Café…")),
        (format!("123456789012 {PUZZLE}  2.5"), Some("123456789012 2.5")),
        (format!("# Monday\n{PUZZLE}"), Some("Monday")),
        (format!("My list\n\n{PUZZLE}"), None),
        (format!("{PUZZLE} # like {SOLUTION}"), Some(&format!("like {SOLUTION}"))),
    ] {
        assert_puzzle(&text);
        assert_eq!(one(&text).comment(), comment);
    }
}

#[test]
fn a_solution_beside_its_puzzle_is_not_the_puzzle() {
    assert_puzzle(&format!("{PUZZLE},{SOLUTION}"));
    assert_puzzle(&format!("7,\"{SOLUTION}\",\"{PUZZLE}\""));
    assert_refused(&format!("{},{SOLUTION}", &PUZZLE[1..]), ErrorKind::WrongLength, "80 cells");
    let later = PUZZLE.replacen('.', "1", 1);
    assert_refused(&format!("{PUZZLE} {later}"), ErrorKind::Ambiguous, "--from line");
    assert_eq!(
        records_with(&format!("{PUZZLE} {later}"), from(Format::Line))[0].puzzle(),
        &puzzle()
    );
    let other: String = PUZZLE.chars().rev().collect();
    assert_eq!(outcomes(&format!("{PUZZLE} {other}")), [PUZZLE, &other]);
}

#[test]
fn damage_is_named_and_reading_goes_on() {
    let text = format!(
        "{}\n{PUZZLE}\n{PUZZLE}1\n{}\n{} 7\n{PUZZLE}\n{}",
        &PUZZLE[..80],
        PUZZLE.replacen('5', "S", 1),
        &PUZZLE[..80],
        &PUZZLE[..12]
    );
    assert_eq!(
        outcomes(&text),
        [
            "line 1: 80 cells, expected 81",
            PUZZLE,
            "line 3: 82 cells, expected 81",
            "line 4: cell 5 is \"S\", expected a digit or a blank such as . or 0",
            "line 5: 80 cells, expected 81",
            PUZZLE,
            "line 7: 12 cells, expected 81"
        ]
    );
    assert_refused(&format!("{}.", &zeros()[..80]), ErrorKind::WrongLength, "80 cells");
    assert_refused(&"1..4.6".repeat(6), ErrorKind::Unsupported, "6×6");
    assert_refused(&"1.A..G.7".repeat(32), ErrorKind::Unsupported, "16×16");
    for split in 1..81 {
        for stray in [" ", "\n", "é"] {
            let text = format!("{}{stray}{}", &PUZZLE[..split], &PUZZLE[split..]);
            let found = outcomes(&format!("{SOLUTION}\n{text}"));
            assert!(
                found.len() > 1 && found[1..].iter().all(|o| o == PUZZLE || o.starts_with("line")),
                "{text}"
            );
        }
    }
}

#[test]
fn prose_is_skipped() {
    let prose = format!(
        "{}\n{}\n49151\n2026-03-12\n12.03.2026 10:30\nChapter 1{}12\nsha {}\nTook 100 200 300 ms\n\
         see https://www.sudokuwiki.org/XY_Wing or https://sudoku.coach/en/learn/xy-wing\n\
         (5): r7c1 = r23c1 - r1c23 = r1c7 => r7c7<>5\n[12 March] well, \"puzzle\" time...\n",
        "-".repeat(81),
        "*".repeat(81),
        ".".repeat(60),
        "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"
    );
    assert_puzzle(&format!("{prose}{PUZZLE}\n{prose}"));
    assert_refused(&prose, ErrorKind::NoPuzzle, "no puzzle found");
    assert_refused(&format!("# {PUZZLE}"), ErrorKind::NoPuzzle, "is a comment");
    assert!(one(&".".repeat(81)).puzzle().filled().is_empty());
}

#[test]
fn missing_candidates_are_clues() {
    let line = progress().possible().to_line();
    for text in [line.clone(), line.replace('.', "0")] {
        let position = one(&text).position();
        assert!(position.possible() == progress().possible() && !position.givens_known());
    }
    let first_cell_empty = one(&format!(".........{}", &line[9..])).position();
    assert!(first_cell_empty.candidates("r1c1".parse().unwrap()).is_empty());
    assert_refused(&line[1..], ErrorKind::WrongLength, "728 candidates, expected 729");
    assert_refused(&format!("{}.", &line[1..]), ErrorKind::Malformed, "place of candidate");
}

#[test]
fn hodoku_triples_are_digit_row_column() {
    let grid = PUZZLE.replacen('.', "+1", 1);
    for text in [
        format!(":0000:x:{grid}:355::"),
        format!(":0901-1:5:{grid}:355:123 456::3"),
        format!("{grid}:355"),
        format!("kite\t:0000:x:{grid}:355::\tr1c1<>2"),
    ] {
        assert_eq!(one(&text).position(), progress(), "{text}");
    }
    assert_eq!(one(&format!(":0000:x:{grid}::: my game")).comment(), Some("my game"));
    assert_puzzle(&format!("{PUZZLE}: hard"));
    assert_refused(&format!("{grid}:355 35"), ErrorKind::Malformed, "\"35\"");
    assert_refused(&format!(":0000:x:{}:::", &grid[..81]), ErrorKind::WrongLength, "80 cells");
}

#[test]
fn the_layout_comes_from_the_record_or_the_options() {
    let marked = format!("{PUZZLE} layout=x # mine");
    assert_eq!((one(&marked).layout(), one(&marked).comment()), (Layout::X, Some("mine")));
    assert_eq!(records_with(PUZZLE, under(Layout::Windoku))[0].layout(), Layout::Windoku);
    assert_eq!(records_with(&marked, under(Layout::X))[0].layout(), Layout::X);
    let conflict = read_str(&marked, under(Layout::Classic)).next().unwrap().unwrap_err();
    assert_eq!(conflict.kind(), ErrorKind::LayoutConflict);
    assert_refused(&format!("{PUZZLE} layout=killer"), ErrorKind::Unsupported, "killer");
    assert_eq!(one(&format!("{PUZZLE} ED=1.2 layout=x")).layout(), Layout::X);
}

#[test]
fn what_programs_and_forums_put_around_a_puzzle_is_no_name() {
    let grid = rows(|_, row| row.concat());
    for above in ["puzzle", "Quizzes", "sep=;", "https://example.org/a", "# www.example.org"]
        .into_iter()
        .chain(["Code: Select all", "CODE: [Select]", "Code:", "board = ["])
    {
        assert_eq!(one(&format!("{above}\n{PUZZLE}")).comment(), None, "{above}");
        assert_eq!(one(&format!("{above}\n{grid}")).comment(), None, "{above}");
    }
    for text in [
        format!("Start,End\n{PUZZLE},{SOLUTION}"),
        format!("sep=;\npuzzle;solution\n{PUZZLE};{SOLUTION}"),
        format!("https://example.org/play?puzzle={}&level=3", zeros()),
        format!("{PUZZLE} https://example.org/a"),
        format!("Code: Select all {PUZZLE}"),
        format!("puzzle = \"{PUZZLE}\""),
    ] {
        assert_eq!(one(&text).comment(), None, "{text}");
    }
    assert_eq!(one(&format!("Monday\nCode: Select all\n{grid}")).comment(), Some("Monday"));
}
