//! Decides, line by line, which format is speaking.

use kitewing_grid::Layout;

use crate::chars::Text;
use crate::draft::Draft;
use crate::error::{Result, malformed, too_large};
use crate::grid::{self, Block, Grid, Row};
use crate::limits::TEXT_LINE_BYTES;
use crate::output::Output;
use crate::{ErrorCode, Format, ReadError, ReadOptions, line, ss};

/// Longer prose above a puzzle is not its title.
const LONGEST_TITLE: usize = 200;

pub(crate) struct Parser {
    pub output: Output,
    from: Option<Format>,
    layout: Layout,
    /// The prose or comment just above, which names the next puzzle.
    title: Option<String>,
    block: Block,
    block_title: Option<String>,
    /// A grid that `.ss` moves may still follow, and its line.
    awaiting_moves: Option<(u64, Result<Draft>)>,
    /// The best advice to give if no puzzle turns up.
    advice: Option<&'static str>,
}

impl Parser {
    pub fn new(options: ReadOptions) -> Self {
        Self {
            output: Output::new(options.layout),
            from: options.from,
            layout: options.layout.unwrap_or_default(),
            title: None,
            block: Block::default(),
            block_title: None,
            awaiting_moves: None,
            advice: None,
        }
    }

    /// Whether a plain line may pass the parser by, as nothing before it has a bearing on it.
    #[inline]
    pub fn is_between_lines(&self) -> bool {
        self.title.is_none()
            && self.block.is_empty()
            && self.awaiting_moves.is_none()
            && self.allows(&[Format::Line, Format::Sdm])
    }

    #[inline]
    fn allows(&self, formats: &[Format]) -> bool {
        self.from.is_none_or(|from| formats.contains(&from))
    }

    pub fn feed(&mut self, number: u64, line: &str) {
        self.feed_text(number, line);
    }

    fn feed_text(&mut self, number: u64, line: &str) {
        if line.len() > TEXT_LINE_BYTES {
            return self.emit(number, Err(too_large("the line", TEXT_LINE_BYTES)));
        }
        let text = Text::new(line);
        let plain = text.plain.trim();
        if ss::is_move(plain) && self.allows(&[Format::Ss]) {
            return self.play_move(number, plain);
        }
        if let Some(comment) = comment_of(&text) {
            self.end_band(true);
            return self.set_title(comment);
        }
        match self.one_line(&text) {
            Ok(drafts) if drafts.is_empty() => self.feed_layout_line(number, &text),
            Ok(drafts) => drafts.into_iter().for_each(|draft| self.emit(number, Ok(draft))),
            Err(error) => self.emit(number, Err(error)),
        }
    }

    fn one_line(&self, text: &Text) -> Result<Vec<Draft>> {
        if self.allows(&[Format::Line, Format::Sdm, Format::Sukaku, Format::Hodoku]) {
            return line::read(text, self.from);
        }
        Ok(Vec::new())
    }

    /// Takes a line with no whole puzzle on it: a row, a frame, a blank line or prose.
    fn feed_layout_line(&mut self, number: u64, text: &Text) {
        let plain = &*text.plain;
        let row = Row::read(plain, number)
            .filter(|row| {
                row.cells.len() == 9
                    || plain
                        .contains(|c: char| c.is_ascii_digit() || c == ',' || c == ';' || c == '\t')
                    || !plain.contains(['-', '.', '*', '_'])
            })
            .or_else(|| Row::spoiled(plain, number).filter(|_| !self.block.is_empty()));
        let reads_grids = self.allows(&[Format::Grid, Format::Marks, Format::Sdx, Format::Ss]);
        match row.filter(|_| reads_grids) {
            Some(row) => self.push_row(row),
            None if plain.trim().is_empty() => {
                self.end_band(true);
                self.title = None;
            }
            None if grid::is_frame(plain) => self.end_band(false),
            None => {
                self.finish();
                self.set_title(text.original);
            }
        }
    }

    fn push_row(&mut self, row: Row) {
        if let Some(grid) = Grid::of_row(&row) {
            return self.emit(grid.line, grid.draft(self.from, self.layout));
        }
        if self.block.is_full() {
            self.close_block();
        }
        if self.block.is_empty() {
            self.release_grid();
            self.block_title = self.title.take();
        }
        self.title = None;
        self.block.push(row);
    }

    /// Takes a frame or a `gap`, either of which ends a grid that has all its rows.
    fn end_band(&mut self, gap: bool) {
        if self.block.is_complete() {
            self.close_block();
        } else if gap {
            self.block.note_gap();
        }
    }

    fn close_block(&mut self) {
        let mut may_have_moves = true;
        for grid in self.block.take() {
            self.release_grid();
            let line = grid.as_ref().map_or(0, |grid| grid.line);
            may_have_moves = grid.as_ref().is_ok_and(|grid| grid.may_have_moves);
            let draft = grid.and_then(|grid| grid.draft(self.from, self.layout));
            let comment = self.block_title.take();
            self.awaiting_moves = Some((line, draft.map(|draft| Draft { comment, ..draft })));
        }
        if !may_have_moves && self.from != Some(Format::Ss) {
            self.release_grid();
        }
    }

    fn release_grid(&mut self) {
        if let Some((line, draft)) = self.awaiting_moves.take() {
            self.output.push(line, draft);
        }
    }

    fn play_move(&mut self, number: u64, line: &str) {
        self.close_block();
        match &mut self.awaiting_moves {
            Some((_, held @ Ok(_))) => {
                if let Err(error) = held.as_mut().map_or(Ok(()), |draft| ss::play(draft, line)) {
                    *held = Err(error.at(number));
                }
            }
            Some((_, Err(_))) => {}
            None => {
                let message = "a Simple Sudoku move with no framed grid before it; try --from ss";
                self.awaiting_moves = Some((number, Err(malformed(message))));
            }
        }
    }

    fn set_title(&mut self, text: &str) {
        let title = text.trim().trim_end_matches([',', ';', '\t', ':']);
        self.title = (title.len() <= LONGEST_TITLE).then(|| title.to_owned());
        if text.contains("://") {
            self.advice = Some("Kitewing does not go online, and this link holds no puzzle itself");
        }
    }

    /// Reports a one-line record, after whatever came before it.
    fn emit(&mut self, number: u64, draft: Result<Draft>) {
        self.finish();
        let title = self.title.take();
        let named = |draft: Draft| Draft { comment: draft.comment.or(title), ..draft };
        self.output.push(number, draft.map(named));
    }

    /// Reports whatever was waiting for more lines.
    pub fn finish(&mut self) {
        if !self.block.is_empty() {
            self.close_block();
        }
        self.release_grid();
    }

    /// Ends the input with this error.
    pub fn abort(&mut self, error: ReadError) {
        self.finish();
        self.output.fail(error);
    }

    /// The error for an input that gave nothing.
    pub fn no_puzzle(&self) -> ReadError {
        ErrorCode::NoPuzzle.error(match (self.from, self.advice) {
            (Some(from), _) => format!("no puzzle found; --from {from} expects {}", from.description()),
            (None, Some(advice)) => format!("no puzzle found; {advice}"),
            (None, None) => {
                "no puzzle found; expected 81 cells on a line or in nine rows, with . or 0 for a blank"
                    .to_owned()
            }
        })
    }
}

/// The text of a comment line. `#12` is a puzzle's number, and no comment.
fn comment_of<'a>(text: &Text<'a>) -> Option<&'a str> {
    let line = text.original.trim_start_matches([' ', '\t', '\u{feff}']);
    let comment = line.strip_prefix('#').or(line.strip_prefix("//"))?;
    let number = comment.chars().take_while(char::is_ascii_digit).count();
    let is_number =
        (1..10).contains(&number) && comment[number..].starts_with([' ', '\t', ':', ',', ';', ')']);
    (!is_number).then_some(comment)
}
