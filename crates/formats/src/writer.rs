use std::fmt;

use kitewing_grid::{Error, Layout, Position, invalid};

use crate::{
    Caption, Format, ReadOptions, fpuzzles, grid, hodoku, json, json_text, line, link, read_str,
    sdk, table, terminal_text,
};

/// Something in a position that a format does not keep. It displays as a noun phrase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Loss {
    /// The layout, so that it reads back as classic.
    Layout,
    /// Which digits were given, or that this was not known.
    Givens,
    /// Which cells are filled: a lone candidate reads back as a digit, or a digit as a candidate.
    Values,
    /// The candidates that were removed.
    Candidates,
    /// The name or comment.
    Comment,
    /// The rules that were told in prose.
    WrittenRules,
    /// The player's digits, which Kitewing reads back but the format's own site drops.
    Placed,
    /// The size, regions and clues of a variant.
    Clues,
}

impl Loss {
    /// The stable name, for JSON.
    pub const fn id(self) -> &'static str {
        ["layout", "givens", "values", "candidates", "name", "rules", "placed", "clues"]
            [self as usize]
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Layout => "the layout",
            Self::Givens => "which digits were given",
            Self::Values => "the difference between a lone candidate and a digit",
            Self::Candidates => "the pencil marks",
            Self::Comment => "the name or comment",
            Self::WrittenRules => "the written rules",
            Self::Placed => "the placed digits when its site opens the link",
            Self::Clues => "the regions and clues",
        })
    }
}

/// A position as text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    /// The record, with no line end after it. One of several lines wants a blank line after it.
    pub text: String,
    /// What would differ if it were read back. The user should be told.
    pub losses: Vec<Loss>,
}

/// The line that goes once above all records of a format, if it has one.
pub fn header(format: Format) -> Option<&'static str> {
    (format == Format::Csv).then_some(table::HEADER)
}

/// Writes a position with the words that go with it. It fails unless the format
/// [`is_writable`](Format::is_writable) and holds a grid of its size.
pub fn write<'a>(
    format: Format,
    position: &Position,
    caption: impl Into<Caption<'a>>,
) -> Result<Written, Error> {
    let caption = caption.into().trimmed();
    let comment = caption.comment();
    let comment = comment.as_deref();
    let one_line = |text: String| line::annotated(text, position, comment);
    let titled = |grid: String| match comment {
        Some(comment) => format!("# {}\n{grid}", terminal_text(comment)),
        None => grid,
    };
    let size = position.rules().size();
    let text = match format {
        Format::Line if position.rules().is_custom() => variant_line(position, comment),
        Format::Line => one_line(position.values().to_string()),
        Format::FPuzzles => json_text(fpuzzles::write(position, caption).to_string()),
        Format::Sukaku
        | Format::Hodoku
        | Format::Grid
        | Format::Marks
        | Format::Sdk
        | Format::SudokuWiki
            if size < 9 =>
        {
            return Err(invalid(format!(
                "{format} does not hold a {size}×{size} grid; kitewing, json and fpuzzles do"
            )));
        }
        Format::Sdm => position.values().to_string().replace('.', "0"),
        Format::Sukaku => one_line(position.to_line()),
        Format::Hodoku => hodoku::write(position, comment),
        Format::Grid => titled(grid::write_digits(position)),
        Format::Marks => titled(grid::write_marks(position)),
        Format::Sdk => sdk::write(position, comment),
        Format::Csv => table::write(position, comment),
        Format::Json => json::write(position, caption),
        Format::SudokuWiki => link::wiki::write(position),
        Format::SudokuCoach => link::coach::write(position, comment),
        Format::SudokuPad => link::pad::write(position, caption),
        Format::Kitewing => link::own::write(position, comment),
        _ => return Err(invalid(format!("{format} is read but not written"))),
    };
    // Lists of millions are of this kind, and need not be read back.
    let is_bare_list = matches!(format, Format::Line | Format::Sdm)
        && (comment, position.layout()) == (None, Layout::Classic)
        && *position == Position::from(position.values().clone());
    let mut losses =
        if is_bare_list { Vec::new() } else { losses(format, &text, position, caption) };
    if text.starts_with("https://sudokupad") && position.givens() != position.values().filled() {
        losses.push(Loss::Placed);
    }
    Ok(Written { text, losses })
}

/// The line of a variant: its code, unless its digits alone say all.
pub fn variant_line(position: &Position, comment: Option<&str>) -> String {
    match line::is_bare_small(position.rules()) && !position.has_eliminations() {
        true => line::annotated(position.values().to_string(), position, comment),
        false => link::own::write(position, comment),
    }
}

/// Finds the losses by reading the text back as a user would, so that none can be overlooked.
fn losses(format: Format, text: &str, position: &Position, caption: Caption) -> Vec<Loss> {
    let headed = header(format).map(|header| format!("{header}\n{text}"));
    let read = |layout: Option<Layout>| {
        let options = ReadOptions { from: None, layout };
        read_str(headed.as_deref().unwrap_or(text), options).next()?.ok()
    };
    let is_whole = |it: &crate::Record| it.puzzle().rules() == position.rules();
    if position.rules().is_custom() && !read(None).is_some_and(|it| is_whole(&it)) {
        return vec![Loss::Clues];
    }
    let Some(record) = read(None) else {
        return vec![Loss::Givens, Loss::Values, Loss::Candidates];
    };
    // The rest is judged under the right layout, where the user can supply that.
    let layout_lost = record.layout() != position.layout();
    let record = layout_lost.then(|| read(Some(position.layout()))).flatten().unwrap_or(record);
    let back = record.position();
    let same_values = back.values().values() == position.values().values();
    let same_givens =
        back.givens() == position.givens() && back.givens_known() == position.givens_known();
    let same = |a: Option<&str>, b: Option<&str>| a.map(terminal_text) == b.map(terminal_text);
    [
        (Loss::Layout, !layout_lost),
        (Loss::Givens, same_givens),
        (Loss::Values, same_values),
        (Loss::Candidates, back.possible() == position.possible()),
        (Loss::Comment, same(record.comment(), caption.name)),
        (
            Loss::WrittenRules,
            caption.written_rules.is_none_or(|rules| same(record.written_rules(), Some(rules))),
        ),
    ]
    .into_iter()
    .filter_map(|(loss, kept)| (!kept).then_some(loss))
    .collect()
}
