use kitewing_formats::{Loss, csv_field, header, terminal_text, write};
use kitewing_grid::{Candidate, Cell};
use kitewing_search::{Random, random_puzzle, random_solution};

use super::*;

const NAMES: [&str; 8] = [
    "Monday",
    "=SUM(A1), \"x\"; 'y'",
    "'-1",
    "#3 in café ☕ 🪁",
    "layout=x",
    "puzzle, name",
    "[1, 2]",
    SOLUTION,
];

/// A seeded position: fresh, or played some way, or the same as pencil marks alone.
fn position(seed: u64) -> Position {
    let layout = Layout::ALL[seed as usize % 4];
    let solution = random_solution(layout, seed);
    let mut position = Position::from(random_puzzle(layout, seed));
    let mut random = Random::new(seed, 1);
    for _ in 0..seed % 5 * 60 {
        let candidate = Candidate::from_index(random.below(Candidate::COUNT));
        if solution.contains(candidate) {
            position.place(candidate);
        } else {
            position.eliminate(candidate);
        }
    }
    if seed.is_multiple_of(7) {
        Position::from_marks(layout, &position.possible())
    } else {
        position
    }
}

fn losses(format: Format, position: &Position, name: Option<&str>) -> Vec<Loss> {
    write(format, position, name).unwrap().losses
}

#[test]
fn a_file_of_any_format_reads_back_but_for_the_announced_losses() {
    let positions: Vec<Position> = (0..140).map(position).collect();
    let name = |index: usize| NAMES.get(index % 11).copied();
    for format in Format::all().filter(|format| format.is_writable()) {
        let written =
            positions.iter().enumerate().map(|(index, at)| write(format, at, name(index)).unwrap());
        let written: Vec<_> = written.collect();
        let texts: Vec<&str> =
            header(format).into_iter().chain(written.iter().map(|w| w.text.as_str())).collect();
        let file = texts.join(if texts[1].contains('\n') { "\n\n" } else { "\n" });
        let records = records_with(&file, ReadOptions::default());
        assert_eq!(records.len(), positions.len(), "{format}");
        for (index, record) in records.iter().enumerate() {
            let (back, position, written) =
                (record.position(), positions[index].clone(), &written[index]);
            let lost = |loss| written.losses.contains(&loss);
            assert_eq!(back.layout() != position.layout(), lost(Loss::Layout), "{}", written.text);
            assert_eq!(record.comment() != name(index), lost(Loss::Comment), "{}", written.text);
            if !lost(Loss::Layout) {
                assert_eq!(back.possible() != position.possible(), lost(Loss::Candidates));
                let is_whole =
                    ![Loss::Givens, Loss::Values, Loss::Candidates].into_iter().any(lost);
                assert_eq!(back == position, is_whole, "{}", written.text);
            }
        }
    }
}

#[test]
fn formats_lose_only_what_they_must() {
    for position in (0..140).map(position) {
        let name = Some("Monday");
        for format in [Format::Kitewing, Format::Json, Format::Csv] {
            assert_eq!(losses(format, &position, name), [], "{format}");
        }
        for format in [Format::Hodoku, Format::SudokuCoach, Format::SudokuPad] {
            let expected = if position.givens_known() { &[][..] } else { &[Loss::Givens] };
            let mut losses = losses(format, &position, name);
            losses.retain(|&loss| (format, loss) != (Format::SudokuPad, Loss::Placed));
            assert_eq!(losses, expected, "{format}");
        }
    }
    assert_eq!(losses(Format::Line, &puzzle().into(), Some("a")), []);
    assert_eq!(losses(Format::Sdk, &progress(), Some("a")), []);
    assert_eq!(losses(Format::SudokuWiki, &progress(), Some("a")), [Loss::Comment]);
    assert_eq!(losses(Format::Grid, &progress(), None), [Loss::Givens, Loss::Candidates]);
}

#[test]
fn a_cell_with_no_candidates_is_kept_or_announced() {
    let mut position = progress();
    position.restrict(Cell::at(4, 4), Default::default());
    for format in [Format::Kitewing, Format::Hodoku, Format::Json] {
        assert_eq!(losses(format, &position, None), []);
    }
    assert_eq!(losses(Format::SudokuCoach, &position, None), [Loss::Candidates]);
    let no_nine: Puzzle = format!("12345678.{}9{}", ".".repeat(8), ".".repeat(63)).parse().unwrap();
    let marks = Position::from_marks(Layout::Classic, &Position::from(no_nine).possible());
    assert!(losses(Format::Marks, &marks, None).contains(&Loss::Candidates));
}

#[test]
fn version_1_of_the_code_never_changes() {
    let code = write(Format::Kitewing, &progress(), Some("Hi")).unwrap().text;
    assert_eq!(
        code,
        "KW1_71p3arj83icppohlcgr71h00sm86v6dgoho68qu8q6ovvvvvvvvvvvvvvvvvvvvfvvvvvvvvvvvvvvvvvvvvsi392dsgfso"
    );
}

#[test]
fn users_text_stays_text() {
    assert_eq!(terminal_text("a\u{1b}]0;b\u{7}\r\n\u{202e}c"), "a\u{fffd}]0;b\u{fffd}  \u{fffd}c");
    assert_eq!(["-2+3", "\t@a", "a;=1", "b"].map(csv_field), ["'-2+3", "' @a", "\"a;=1\"", "b"]);
    for format in Format::all().filter(|format| format.is_writable()) {
        let text = write(format, &progress(), Some("a\u{1b}[2J\u{9b}\nb")).unwrap().text;
        assert!(!text.contains(['\u{1b}', '\u{9b}']) && !text.contains("\nb"), "{text}");
    }
}
