//! Free text, in which lines, links and grids stand among titles, comments and talk.

use kitewing_grid::Layout;

use crate::chars::Text;
use crate::draft::Draft;
use crate::error::{Result, malformed};
use crate::grid::{self, Block, Grid, Row};
use crate::output::Output;
use crate::{ErrorCode, Format, ReadOptions, line, link, sdk, ss};

/// Longer prose above a puzzle is not its title.
const LONGEST_TITLE: usize = 200;

pub(crate) struct Prose {
    /// What to say if no puzzle turns up.
    pub advice: &'static str,
    from: Option<Format>,
    layout: Layout,
    /// The prose or comment just above, which names the next puzzle.
    title: Option<String>,
    /// Whether the title is from the headers of an `.sdk` file.
    in_headers: bool,
    block: Block,
    block_title: Option<String>,
    /// A grid that `.ss` moves or `.sdk` sections may still follow, and its line.
    held: Option<(u64, Result<Draft>)>,
}

impl Prose {
    pub fn new(options: ReadOptions) -> Self {
        Self {
            advice: "expected 81 cells on a line or in nine rows, with . or 0 for a blank",
            from: options.from,
            layout: options.layout.unwrap_or_default(),
            title: None,
            in_headers: false,
            block: Block::default(),
            block_title: None,
            held: None,
        }
    }

    #[inline]
    pub const fn is_between_lines(&self) -> bool {
        self.title.is_none() && self.block.is_empty() && self.held.is_none()
    }

    fn allows(&self, formats: &[Format]) -> bool {
        self.from.is_none_or(|from| formats.contains(&from))
    }

    /// Takes a line, and says whether it was mere words.
    pub fn feed(&mut self, number: u64, text: &Text, output: &mut Output) -> bool {
        let plain = text.plain.trim();
        if ss::is_move(plain) && self.allows(&[Format::Ss]) {
            self.play_move(number, plain, output);
            return false;
        }
        if let Some(comment) = comment_of(text.original) {
            self.end_band(true, output);
            self.note_comment(comment);
            return true;
        }
        let drafts = self.one_line(text);
        if drafts.is_empty() {
            return self.feed_rest(number, text, output);
        }
        drafts.into_iter().for_each(|draft| self.emit(number, draft, output));
        false
    }

    fn one_line(&self, text: &Text) -> Vec<Result<Draft>> {
        let lines = [Format::Line, Format::Sdm, Format::Sukaku, Format::Hodoku, Format::Csv];
        let links = link::read(text.original, self.from);
        // A short link beside a puzzle only says where the puzzle is from.
        let is_short = |link: &Result<Draft>| {
            link.as_ref().is_err_and(|error| error.code() == ErrorCode::ShortLink)
        };
        if !links.iter().all(is_short) || !self.allows(&lines) {
            return links;
        }
        match line::read(text, self.from) {
            Ok(drafts) if drafts.is_empty() => links,
            Ok(drafts) => drafts.into_iter().map(Ok).collect(),
            Err(error) => vec![Err(error)],
        }
    }

    /// Takes a line with no whole puzzle on it: a row, a frame, a blank line or words.
    fn feed_rest(&mut self, number: u64, text: &Text, output: &mut Output) -> bool {
        let plain = &*text.plain;
        let row = Row::read(plain, number)
            .or_else(|| Row::spoiled(plain, number, !self.block.is_empty()));
        let grids = [Format::Grid, Format::Marks, Format::Sdk, Format::Sdx, Format::Ss];
        match row.filter(|_| self.allows(&grids)) {
            Some(row) => self.push_row(row, output),
            None if plain.trim().is_empty() => {
                self.end_band(true, output);
                self.take_title();
            }
            None if grid::is_frame(plain) => self.end_band(false, output),
            None => {
                self.finish(output);
                self.set_title(text.original.trim_end_matches([',', ';', '\t', ':', ' ']));
                return true;
            }
        }
        false
    }

    fn push_row(&mut self, row: Row, output: &mut Output) {
        if let Some(grid) = Grid::of_row(&row) {
            return self.emit(grid.line, grid.draft(self.from, self.layout), output);
        }
        if self.block.is_full() {
            self.close_block(output);
        }
        let title = self.take_title();
        if self.block.is_empty() {
            self.release(output);
            self.block_title = title;
        }
        self.block.push(row);
    }

    /// Takes a frame or a `gap`, either of which ends a grid that has all its rows.
    fn end_band(&mut self, gap: bool, output: &mut Output) {
        if !self.block.is_complete() {
            self.block.note_gap(gap);
        } else if !self.close_block(output) && self.from != Some(Format::Ss) {
            self.release(output);
        }
    }

    /// Reports the block's grids but holds the last, and says whether it looks like an `.ss` file's.
    fn close_block(&mut self, output: &mut Output) -> bool {
        let mut may_have_moves = false;
        for grid in self.block.take() {
            self.release(output);
            let line = grid.as_ref().map_or(0, |grid| grid.line);
            may_have_moves = grid.as_ref().is_ok_and(|grid| grid.may_have_moves);
            let draft = grid.and_then(|grid| grid.draft(self.from, self.layout));
            let comment = self.block_title.take();
            self.held = Some((line, draft.map(|draft| Draft { comment, ..draft })));
        }
        may_have_moves
    }

    /// The grid that ends just here, and its line.
    pub fn take_grid(&mut self, output: &mut Output) -> Option<(u64, Result<Draft>)> {
        self.close_block(output);
        self.held.take()
    }

    fn release(&mut self, output: &mut Output) {
        if let Some((line, draft)) = self.held.take() {
            output.push(line, draft);
        }
    }

    fn play_move(&mut self, number: u64, line: &str, output: &mut Output) {
        let (start, draft) = self.take_grid(output).unwrap_or_else(|| {
            let message = "a Simple Sudoku move with no framed grid before it; try --from ss";
            (number, Err(malformed(message)))
        });
        let played =
            draft.and_then(|draft| ss::play(draft, line).map_err(|error| error.at(number)));
        self.held = Some((start, played));
    }

    /// Of an `.sdk` file's headers, the description, the comment and the author make the name.
    fn note_comment(&mut self, comment: &str) {
        let Some((key, value)) = sdk::header(comment) else { return self.set_title(comment) };
        let earlier = self.in_headers.then(|| self.title.take()).flatten();
        let parts = earlier.as_deref().into_iter().chain("ACD".contains(key).then_some(value));
        let title: Vec<&str> = parts.collect();
        self.set_title(&title.join(", "));
        self.in_headers = true;
    }

    fn set_title(&mut self, text: &str) {
        let title = text.trim();
        self.title = (!title.is_empty() && title.len() <= LONGEST_TITLE).then(|| title.to_owned());
        self.in_headers = false;
        if text.contains("://") {
            self.advice = "Kitewing does not go online, so open the link and copy the 81 cells";
        } else if text.split_whitespace().any(|word| line::cells(word).is_ok()) {
            self.advice = "a line that starts with # is a comment";
        }
    }

    pub fn take_title(&mut self) -> Option<String> {
        self.title.take()
    }

    /// An empty grid with the name that stands above it.
    pub fn titled_draft(&mut self, format: Format) -> Draft {
        Draft { comment: self.take_title(), ..Draft::empty(format) }
    }

    /// Reports a one-line record, after whatever came before it.
    fn emit(&mut self, number: u64, draft: Result<Draft>, output: &mut Output) {
        self.finish(output);
        let title = self.take_title();
        let named = |draft: Draft| Draft { comment: draft.comment.or(title), ..draft };
        output.push(number, draft.map(named));
    }

    /// Reports whatever was waiting for more lines.
    pub fn finish(&mut self, output: &mut Output) {
        if !self.block.is_empty() {
            self.close_block(output);
        }
        self.release(output);
    }
}

/// The text of a comment line. `#12` is a puzzle's number, and no comment.
fn comment_of(line: &str) -> Option<&str> {
    let line = line.trim_start_matches([' ', '\t', '\u{feff}']);
    let comment = line.strip_prefix('#').or(line.strip_prefix("//"))?;
    let first_word = comment.split([' ', '\t', ':', ',', ';', ')']).next().unwrap_or("");
    let is_number =
        first_word.len() < 12 && first_word.trim_end_matches('.').parse::<u64>().is_ok();
    (!is_number).then(|| comment.trim_start_matches('#'))
}
