//! `kitewing print`, run as a user runs it.

use std::process::Command;

use kitewing::EXAMPLE;

struct Run {
    status: i32,
    pdf: String,
    messages: String,
}

impl Run {
    fn pages(&self) -> usize {
        self.pdf.matches("/Type /Page\n").count()
    }
}

fn print(arguments: &[&str]) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kitewing"));
    let output = command.arg("print").args(arguments).output().unwrap();
    let [pdf, messages] =
        [output.stdout, output.stderr].map(|it| String::from_utf8_lossy(&it).into());
    Run { status: output.status.code().unwrap(), pdf, messages }
}

#[test]
fn a_puzzle_and_its_answer_take_two_pages() {
    let run = print(&[EXAMPLE]);
    assert_eq!((run.status, run.pages(), run.messages.as_str()), (0, 2, ""));
    assert!(run.pdf.starts_with("%PDF-"));
    assert_eq!(print(&[EXAMPLE, "--no-answers"]).pages(), 1);
}

#[test]
fn the_book_is_the_same_for_any_thread_count() {
    let puzzles: Vec<String> = (0..9).map(|number| format!("{EXAMPLE} Name {number}")).collect();
    let book = |threads| {
        let options = ["--per-page", "4", "--paper", "Letter", "--threads", threads];
        print(&puzzles.iter().map(String::as_str).chain(options).collect::<Vec<_>>())
    };
    let (one, three) = (book("1"), book("3"));
    assert_eq!(one.pages(), 3 + 1);
    assert!(one.pdf == three.pdf && one.pdf.contains("[0 0 612 792]"));
}

#[test]
fn characters_that_the_font_lacks_are_named() {
    let run = print(&[EXAMPLE, "--title", "Klasse 7 数", "--quiet"]);
    assert_eq!(run.status, 0);
    assert!(run.messages.contains("数 (U+6570)"), "{}", run.messages);
}

#[test]
fn a_puzzle_with_many_solutions_gets_no_answer() {
    let run = print(&[&".".repeat(81)]);
    assert_eq!((run.status, run.pages()), (1, 1));
    assert!(run.messages.contains("without an answer, as it has more than one solution"));
}

#[test]
fn an_unreadable_record_does_not_stop_the_others() {
    let run = print(&[&EXAMPLE[..70], EXAMPLE]);
    assert_eq!((run.status, run.pages()), (2, 2));
    let run = print(&[&EXAMPLE[..70]]);
    assert_eq!((run.status, run.pdf.as_str()), (2, ""));
}

#[test]
fn a_wrong_count_per_page_is_refused() {
    let run = print(&[EXAMPLE, "--per-page", "3"]);
    assert!(run.status == 2 && run.messages.contains("1, 2, 4 or 6"));
}

#[test]
fn the_ending_of_the_output_asks_for_a_picture() {
    let written = |name: &str, options: &[&str]| {
        let path = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
        assert_eq!(print(&[&[EXAMPLE, "-o", &path], options].concat()).status, 0);
        String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned()
    };
    assert!(written("printed.png", &[]).contains("PNG\r\n"));
    assert!(!written("printed.svg", &[]).contains("kw-candidate"));
    assert!(written("printed.svg", &["--candidates"]).contains("kw-candidate"));
}

/// Prints the book that this text describes.
fn book(name: &str, text: &[u8]) -> Run {
    let path = format!("{}/{name}.toml", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, text).unwrap();
    print(&["--book", &path])
}

const MIXED: &str = r#"title = "Café"
paper = "6x9"
gutter = 8
[[section]]
name = "Small"
count = 5
size = 4
per_page = 4
[[section]]
name = "Killers"
count = 1
rules = ["killer"]
"#;

#[test]
fn one_file_describes_a_book() {
    let run = book("mixed", MIXED.as_bytes());
    assert_eq!((run.status, run.messages.as_str()), (0, ""));
    assert!(run.pdf.contains("[0 0 432 648]"));
    let sheets = book("sheets", format!("sheets = true\nno_answers = true\n{MIXED}").as_bytes());
    assert_eq!(sheets.pages(), 2 + 1);
    assert!(run.pages() >= sheets.pages() + 3, "a title, instructions and answers");
    let from_notepad = format!("\u{feff}{}", MIXED.replace('\n', "\r\n"));
    let wide: Vec<u8> = from_notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(
        book("saved", from_notepad.as_bytes()).pdf == run.pdf && book("wide", &wide).pdf == run.pdf
    );
}

#[test]
fn a_section_may_be_written_as_on_the_command_line() {
    let with =
        |name, fields| book(name, format!("[[section]]\ncount = 1\nsize = 6\n{fields}").as_bytes());
    let lists = with(
        "lists",
        "rules = ['killer', 'jigsaw']\nlevel = ['easy', 'hard']\ndifficulty = [1, 90]",
    );
    let words = with("words", "rules = 'killer, jigsaw'\nlevel = 'easy-hard'\ndifficulty = '1-90'");
    assert_eq!((lists.status, &lists.pdf), (0, &words.pdf));
    assert!(with("level", "difficulty = 'easy'").messages.contains("in minutes"));
}

#[test]
fn a_mistake_in_a_book_is_named() {
    for (from, to, message) in [
        ("gutter", "guter", "guter"),
        ("rules", "rule", "section 2 (Killers)"),
        ("\"killer\"", "\"kiler\"", "kiler"),
        ("count = 5", "count = 50000", "up to 10000"),
        ("per_page = 4", "per_page = 3", "1, 2, 4 or 6"),
        ("gutter = 8", "version = 2", "newer Kitewing"),
    ] {
        let run = book("mistaken", MIXED.replace(from, to).as_bytes());
        assert_eq!((run.status, run.pdf.as_str()), (2, ""), "{to}");
        assert!(run.messages.contains(message), "{}", run.messages);
    }
}

#[test]
fn a_worksheet_says_which_puzzles_do_not_need_its_technique() {
    let run = print(&[EXAMPLE, "--technique", "xy-wing"]);
    assert_eq!((run.status, run.pages(), run.messages.as_str()), (0, 2, ""));
    let run = print(&[EXAMPLE, "--technique", "jellyfish"]);
    assert!(run.status == 1 && run.messages.contains("Jellyfish"), "{}", run.messages);
}

#[test]
fn a_font_must_be_one() {
    let run = print(&[EXAMPLE, "--font", concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml")]);
    assert!(run.status == 2 && run.messages.contains("font"), "{}", run.messages);
}
