//! SudokuWiki's boards: the packed form of 162 characters, and `S9B`.

use kitewing_grid::{Cell, Digit, DigitSet, Layout, Position};

use crate::Format;
use crate::draft::Draft;
use crate::error::{Result, malformed, other_size, quoted, wrong_length};
use crate::line::puzzle_of;
use crate::rules::{other_game, other_rules};

/// The letter that starts a board, and the page that opens it.
const GAMES: [(Layout, char, &str); 3] = [
    (Layout::Classic, 'S', "sudoku.htm"),
    (Layout::X, 'X', "SudokuX.aspx"),
    (Layout::Windoku, 'W', "Windoku.aspx"),
];

/// Whether a word starts like `S9B`, and is too long to be anything else.
pub(super) fn is_typed(word: &str) -> bool {
    matches!(word.as_bytes(), [b'A'..=b'Z', b'4'..=b'9', b'B', ..])
        && word.len() > 40
        && !word[3..].contains(|c: char| c.is_ascii_uppercase())
}

/// Whether a word with no link around it is a packed board.
pub(super) fn is_packed(word: &str) -> bool {
    word.len() == 162 && word.chars().all(|c| c.is_digit(32)) && word.contains(|c| c > 'f')
}

/// Reads a board. The `address` before it may name the game.
pub(super) fn read(board: &str, address: &str) -> Result<Draft> {
    if is_typed(board) {
        return read_typed(board);
    }
    let page = address.rsplit('/').next().unwrap_or("").to_ascii_lowercase();
    if let Some(game) = other_game(&page) {
        return Err(other_rules(game));
    }
    // The classic page is also where people paste any digits, so it vouches for no layout.
    let is_its_page = |game: &&(Layout, char, &str)| page.starts_with(&game.2[..7].to_lowercase());
    let layout = GAMES[1..].iter().find(is_its_page).map(|game| game.0);
    let draft = match board.len() {
        81 if board.chars().all(crate::chars::is_cell) => {
            Draft::new(Format::SudokuWiki, puzzle_of(board))
        }
        162 => read_packed(board)?,
        length if length < 100 => return Err(wrong_length(length, "cell", 81)),
        length => return Err(wrong_length(length, "character", 162)),
    };
    Ok(draft.under(layout))
}

/// Each cell with the number that its two characters make, which must be below `end`.
fn numbers(pairs: &str, radix: u32, end: u16) -> impl Iterator<Item = Result<(Cell, u16)>> {
    Cell::all().map(move |cell| {
        let pair = pairs.get(2 * cell.index()..2 * cell.index() + 2).unwrap_or("");
        let number = u16::from_str_radix(pair, radix).ok().filter(|&number| number < end);
        let error = || malformed(format!("{} is no code for a cell, in {cell}", quoted(pair)));
        Ok((cell, number.ok_or_else(error)?))
    })
}

fn read_packed(board: &str) -> Result<Draft> {
    let mut draft = Draft::empty(Format::SudokuWiki);
    for entry in numbers(board, 32, 1024) {
        let (cell, number) = entry?;
        let digits = DigitSet::from_bits(number >> 1);
        match (digits.single(), number & 1 == 1) {
            (Some(digit), true) => draft.give(cell, digit),
            (Some(digit), false) => draft.place(cell, digit),
            (None, false) => draft.pencil(cell, digits),
            (None, true) => {
                return Err(malformed(format!("{cell} is a given but has no one digit")));
            }
        }
    }
    Ok(draft)
}

fn read_typed(board: &str) -> Result<Draft> {
    if &board[1..2] != "9" {
        return Err(other_size(usize::from(board.as_bytes()[1] - b'0')));
    } else if board.starts_with(['J', 'L', 'M']) {
        return super::wiki_variants::read_packed(board);
    }
    let Some(&(layout, ..)) = GAMES.iter().find(|game| board.starts_with(game.1)) else {
        return Err(other_rules(&format!("SudokuWiki's game {}", &board[..1])));
    };
    if board.len() != 165 {
        return Err(wrong_length(board.len(), "character", 165));
    }
    let mut draft = Draft::empty(Format::SudokuWiki).under(layout);
    for entry in numbers(&board[3..], 36, 530) {
        let (cell, content) = entry?;
        fill(&mut draft, cell, content)?;
    }
    Ok(draft)
}

/// Takes in the content of a typed board's cell.
pub(super) fn fill(draft: &mut Draft, cell: Cell, content: u16) -> Result<()> {
    match content {
        1..=9 => draft.give(cell, Digit::from_index(usize::from(content - 1))),
        10..=18 => draft.place(cell, Digit::from_index(usize::from(content - 10))),
        530.. => return Err(malformed(format!("{content} is no code for a cell, in {cell}"))),
        _ => draft.pencil(cell, DigitSet::from_bits(content.saturating_sub(18))),
    }
    Ok(())
}

/// SudokuWiki has no game with both diagonals and windows, so that layout goes as classic.
pub(crate) fn write(position: &Position) -> String {
    let (_, letter, page) =
        GAMES.into_iter().find(|game| game.0 == position.layout()).unwrap_or(GAMES[0]);
    let mut link = format!("https://www.sudokuwiki.org/{page}?bd={letter}9B");
    let marks = super::player_marks(position);
    for cell in Cell::all() {
        let number = match (position.value(cell), marks[cell.index()]) {
            (Some(digit), _) if position.givens().contains(cell) => u32::from(digit.get()),
            (Some(digit), _) => u32::from(digit.get()) + 9,
            (None, DigitSet::EMPTY) => 0,
            (None, digits) => u32::from(digits.bits()) + 18,
        };
        link.extend([number / 36, number % 36].into_iter().filter_map(|n| char::from_digit(n, 36)));
    }
    link
}
