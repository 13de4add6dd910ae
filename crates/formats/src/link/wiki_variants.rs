//! SudokuWiki's jigsaws and killers.

use kitewing_grid::{Cell, Clue, Regions};

use super::wiki::fill;
use crate::draft::Draft;
use crate::error::{Result, malformed, wrong_length};
use crate::rules::{Rules, patches};
use crate::{Error, ErrorKind, Format, line};

/// `J9B`, `L9B` or `M9B`: for each cell a number, whose fields are the region, the cage's color and
/// sum, and the content.
pub(super) fn read_packed(board: &str) -> Result<Draft> {
    let (has_regions, has_cages) = (!board.starts_with('L'), !board.starts_with('J'));
    let width = 2 + usize::from(has_regions) + 2 * usize::from(has_cages);
    if board.len() != 3 + 81 * width {
        return Err(wrong_length(board.len(), "character", 3 + 81 * width));
    }
    let numbers = fixed_width(&board[3..], width, 36)?;
    let mut rules = Rules::default();
    if has_regions {
        rules.book.regions = Some(Regions::new(
            numbers.iter().map(|it| Some(it >> if has_cages { 19 } else { 10 })),
        ));
    }
    if has_cages {
        add_cages(&mut rules, |cell| numbers[cell] >> 16 & 7, |cell| numbers[cell] >> 10 & 63)?;
    }
    let mut draft = rules.apply(Draft::empty(Format::SudokuWiki))?;
    Cell::all()
        .zip(&numbers)
        .try_for_each(|(cell, number)| fill(&mut draft, cell, (number & 1023) as u16))?;
    Ok(draft)
}

/// The older links of the killer and jigsaw pages, if a word is one.
pub(crate) fn read_old(word: &str) -> Option<Result<Draft>> {
    let (page, query) = word.split_once("sudokuwiki.org/")?.1.split_once('?')?;
    let parameter = |name: &str| {
        query.split(['&', '#']).find_map(|it| it.strip_prefix(name)?.strip_prefix('='))
    };
    let (page, board) =
        (page.to_ascii_lowercase(), parameter("bd")?.trim_end_matches([')', '>', '"', ']']));
    let is_old =
        (page.contains("killer") || page.contains("jigsaw")) && !super::wiki::is_typed(board);
    is_old.then(|| {
        let mut rules = Rules::default();
        match parameter("jigmap") {
            Some(map) => rules.book.regions = Some(map.parse()?),
            None if page.contains("jigsaw") => {
                let advice = "open it there, and export it again";
                let message = format!(
                    "this jigsaw names its regions by a number that only SudokuWiki knows; {advice}"
                );
                return Err(Error::new(ErrorKind::Unsupported, message));
            }
            None => {}
        }
        let draft = match board.split_once(',') {
            Some((colors, sums)) if colors.len() == 81 => {
                let (colors, sums) = (fixed_width(colors, 1, 10)?, fixed_width(sums, 2, 10)?);
                add_cages(&mut rules, |cell| colors[cell], |cell| sums[cell])?;
                Draft::empty(Format::SudokuWiki)
            }
            Some((cages, progress)) => {
                let cages = fixed_width(cages, 2, 32)?;
                add_cages(&mut rules, |cell| cages[cell] & 7, |cell| cages[cell] >> 3)?;
                super::wiki::read(progress, "")?
            }
            None if page.contains("killer") => return Err(super::damaged("SudokuWiki")),
            None if board.len() == 162 => super::wiki::read(board, "")?,
            None => Draft::new(Format::SudokuWiki, line::cells(board)?),
        };
        rules.apply(draft)
    })
}

/// One number for each cell.
fn fixed_width(text: &str, width: usize, radix: u32) -> Result<Vec<u32>> {
    let number = |index: usize| {
        u32::from_str_radix(text.get(width * index..width * (index + 1))?, radix).ok()
    };
    let numbers: Option<Vec<u32>> = (0..81).map(number).collect();
    numbers.filter(|_| text.len() == 81 * width).ok_or_else(|| super::damaged("SudokuWiki"))
}

/// A cage is a patch of one color, and one of its cells has its sum.
fn add_cages(
    rules: &mut Rules,
    color: impl Fn(usize) -> u32,
    sum: impl Fn(usize) -> u32,
) -> Result<()> {
    for cage in patches(9, |a, b| color(a.index()) == color(b.index())) {
        let with_sum = cage.filter(|cell| sum(cell.index()) > 0);
        if let Some((a, b)) = with_sum.pairs().next() {
            return Err(malformed(format!("{a} and {b} each have a sum, but lie in one cage")));
        }
        // A patch with no sum that is too large for a cage is what lies between the cages.
        let total = with_sum.first().map(|cell| sum(cell.index()) as u16);
        rules
            .book
            .clues
            .extend((total.is_some() || cage.len() <= 9).then(|| Clue::cage(cage, total)));
    }
    Ok(())
}
