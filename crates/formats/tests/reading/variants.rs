//! Other rules and sizes, in the forms that hold them.

use kitewing_formats::{Caption, Loss, UNREAD_DRAWINGS, write};
use kitewing_grid::Rule;

use super::*;

/// Each clue as its rule, its cells and its number.
fn clues(text: &str) -> Vec<String> {
    let record = one(text);
    let told = record.puzzle().rules().clues().iter().map(|clue| {
        let cells = clue.others.iter().chain(&clue.cells).map(|cell| format!(" {cell}"));
        let value = clue.value.map_or(String::new(), |it| format!(" ={it}"));
        format!("{}{}{value}", clue.rule, cells.collect::<String>())
    });
    told.collect()
}

/// Nine cages of three cells down each band, with the sums of `SOLUTION`: the cell's cage and its sum.
fn cage_of(cell: usize) -> (usize, u32) {
    let top = cell / 27 * 27 + cell % 9;
    (top, (0..3).map(|row| u32::from(SOLUTION.as_bytes()[top + 9 * row] - b'0')).sum())
}

fn every_rule() -> String {
    let flags =
        ["diagonal+", "diagonal-", "antiknight", "antiking", "disjointgroups", "nonconsecutive"];
    let lines = "thermometer slowthermometer palindrome renban nabner whispers entropicline modularline \
                 regionsumline zipperline betweenline lockout doublearrow";
    let areas = "extraregion columnindexer rowindexer boxindexer difference ratio";
    let mut members: Vec<String> = flags.map(|key| format!("\"{key}\":true")).into();
    let mut add = |keys: &str, entry: &str| {
        members.extend(keys.split(' ').map(|key| format!("\"{key}\":[{{{entry}}}]")));
    };
    add(lines, r#""lines":[["R3C1","R3C2","R4C3"]]"#);
    add(areas, r#""cells":["R5C1","R5C2"]"#);
    add("even odd maximum minimum", r#""cell":"R7C7""#);
    add("sandwichsum xsum skyscraper", r#""cell":"R10C2","value":"6""#);
    add("killercage", r#""cells":["R9C1","R9C2"],"value":"9""#);
    add("xv", r#""cells":["R8C1","R8C2"],"value":"v""#);
    add("arrow", r#""cells":["R1C1","R1C2"],"lines":[["R1C2","R1C3","R1C4"]]"#);
    add("clone", r#""cells":["R2C1"],"cloneCells":["R6C6"]"#);
    add("quadruple", r#""cells":["R1C8","R1C9","R2C8","R2C9"],"values":[4,4]"#);
    add("littlekillersum", r#""cell":"R0C3","direction":"DL","value":"7""#);
    members.push(r#""negative":["ratio","difference","xv"]"#.to_owned());
    pad(&members.join(",")).replacen("{}", r#"{"givenPencilMarks":[1,2]}"#, 1)
}

#[test]
fn every_rule_is_read_from_f_puzzles() {
    let read = clues(&every_rule());
    for rule in Rule::all() {
        assert!(read.iter().any(|it| it.split(' ').next() == Some(rule.id)), "{rule}");
    }
    for clue in [
        "cage r9c1 r9c2 =9",
        "xv r8c1 r8c2 =5",
        "little-killer r1c2 r2c1 =7",
        "x-sum r9c2 r8c2 r7c2 r6c2 r5c2 r4c2 r3c2 r2c2 r1c2 =6",
        "arrow r1c1 r1c2 r1c2 r1c3 r1c4",
        "thermometer r3c1 r3c2 r4c3",
    ] {
        assert!(read.iter().any(|it| it == clue), "{clue} in {read:#?}");
    }
}

#[test]
fn what_is_written_reads_back_or_its_loss_is_announced() {
    let whole = [Format::FPuzzles, Format::SudokuPad, Format::Kitewing, Format::Json];
    for text in [&every_rule(), "2x3:1_2zh", "4jx:1o,b__b__caa__c_"] {
        let position = one(text).position();
        for format in Format::all().filter(|it| it.is_writable()) {
            let Ok(written) = write(format, &position, Caption::default()) else {
                assert!(position.rules().size() < 9 && !whole.contains(&format), "{format}");
                continue;
            };
            if whole.contains(&format) {
                assert_eq!(one(&written.text).position(), position, "{format}");
            } else if position.rules().size() == 9 && format == Format::Line {
                assert_eq!(one(&written.text).position(), position);
            } else if position.rules().size() == 9 && format != Format::Csv {
                assert!(written.losses.contains(&Loss::Clues), "{format}");
            }
        }
    }
}

#[test]
fn one_killer_reads_alike_from_every_form() {
    let cells = || (0..81).map(|cell| (cell, cage_of(cell)));
    let perfect: String =
        cells().map(|(_, (top, sum))| format!("{}:", sum * 256 + top as u32)).collect();
    let expected = clues(&format!("3x3::k:{perfect}"));
    assert_eq!((expected.len(), &*expected[1]), (27, "cage r1c2 r2c2 r3c2 =15"));

    let color = |cell: usize| (cell / 27 + cell % 9) as u32 % 2;
    let shown = |(cell, (top, sum)): (usize, (usize, u32))| if cell == top { sum } else { 0 };
    let colors: String = (0..81).map(|cell| (color(cell) + 1).to_string()).collect();
    let sums: String = cells().map(|it| format!("{:02}", shown(it))).collect();
    let base_36 = |number: u32| {
        (0..4).rev().map(move |it| char::from_digit(number / 36_u32.pow(it) % 36, 36))
    };
    let packed = cells().flat_map(|it| base_36(color(it.0) << 16 | shown(it) << 10)).flatten();
    let tops = || cells().filter(|it| it.0 == it.1.0).map(|it| it.1);
    let listed = |cage: fn(usize, u32) -> String| {
        tops().map(|(top, sum)| cage(top, sum)).collect::<Vec<_>>().join(",")
    };
    let segments = listed(|top, sum| {
        format!(r#"{{"cells":[{top},{},{}],"parameters":{{"sum":{sum}}}}}"#, top + 9, top + 18)
    });
    let drawn = listed(|top, sum| {
        let cells = [0, 1, 2].map(|down| [top / 9 + down, top % 9]);
        format!(r#"{{"cells":{cells:?},"value":{sum}}}"#)
    });
    let rows = vec![format!("[{}]", ["{}"; 9].join(",")); 9].join(",");
    let drawn = format!(
        r#"{{"cells":[{rows}],"cages":[{drawn}],"lines":[{{"wayPoints":[[0,0],[1,1]]}}]}}"#
    );
    let drawn = format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(&drawn));
    for text in [
        format!("3x3::k:{}\n{}", &perfect[..100], &perfect[100..]),
        format!("https://www.sudokuwiki.org/killersudoku.htm?bd={colors},{sums}"),
        format!("https://www.sudokuwiki.org/killer.aspx?bd=L9B{}", packed.collect::<String>()),
        coach(&format!(r#""givenConstraints":[{{"type":"cage","segments":[{segments}]}}]"#)),
        drawn.clone(),
    ] {
        assert_eq!(clues(&text), expected, "{text}");
    }
    assert_eq!(one(&drawn).written_rules(), Some(UNREAD_DRAWINGS));
}

#[test]
fn a_solo_id_gives_regions_cages_and_givens() {
    let jigsaw = one("4j:b3m,b__b__caa__c_");
    let regions = jigsaw.puzzle().rules().rulebook().regions.clone().unwrap();
    assert_eq!(regions.to_string(), "1112132233423444");
    assert_eq!(jigsaw.puzzle().to_string(), "..3.............");
    let killer = clues("2x2k:p,abbba____________,3a7a7a3a3a7a7a3a");
    assert_eq!((killer.len(), &*killer[1]), (8, "cage r1c3 r1c4 =7"));
}

#[test]
fn rules_that_cannot_be_are_refused_with_their_cause() {
    use ErrorKind::{Malformed, TooLarge, Unsupported};
    let cage =
        |cells: &str, sum| pad(&format!(r#""killercage":[{{"cells":[{cells}],"value":"{sum}"}}]"#));
    let many = (0..600).map(|it| format!(r#"{{"cell":"R{}C{}"}}"#, it % 9 + 1, it / 9 % 9 + 1));
    for (text, code, words) in [
        (cage(r#""R1C1","R1C2""#, 18), Malformed, "2 different digits total 3 to 17"),
        (cage(r#""R1C1","R1C12""#, 9), Malformed, "off the 9×9 grid"),
        (
            pad(r#""title":"""#).replacen("{}", r#"{"region":4}"#, 1),
            Malformed,
            "has 10 cells, expected 9",
        ),
        (pad(r#""knightmare":[{"cell":"R1C1"}]"#), Unsupported, "knightmare"),
        (
            pad(&format!(r#""odd":[{}]"#, many.collect::<Vec<_>>().join(","))),
            TooLarge,
            "the limit is 500",
        ),
        ("4x4:zzzzzzzzzv".to_owned(), Unsupported, "16×16"),
        ("3x3k:zzzc,ab".to_owned(), Malformed, "cut short"),
        ("3x3::k:768:768:".to_owned(), ErrorKind::WrongLength, "81"),
    ] {
        assert_refused(&text, code, words);
    }
}

#[test]
fn a_rule_that_is_cut_short_is_completed_in_the_error() {
    let error = "thermo".parse::<kitewing_grid::Rule>().unwrap_err();
    assert!(error.message().ends_with("did you mean thermometer?"), "{error}");
}
