//! Free text, in which lines, links and grids stand among titles, comments and talk.

use kitewing_grid::Layout;

use crate::caption::{is_boilerplate, is_column_name, is_header_of, rules_among, rules_told};
use crate::chars::Text;
use crate::draft::Draft;
use crate::error::{Locate, Result, malformed};
use crate::games::Games;
use crate::grid::{self, Block, Grid, Row};
use crate::qqwing::Remark;
use crate::{Caption, ErrorKind, Format, ReadOptions, line, link, sdk, ss};

/// Longer prose above a puzzle is not its title.
const LONGEST_TITLE: usize = 200;

pub(crate) struct Prose {
    /// What to say if no puzzle turns up.
    pub advice: &'static str,
    from: Option<Format>,
    layout: Layout,
    /// The prose or comment just above, which names the next puzzle.
    title: Option<String>,
    passage: Passage,
    block: Block,
    block_title: Option<String>,
    /// Whether a blank line stands between the last puzzle and this line.
    after_gap: bool,
    /// Whether a comment stands above the block.
    is_set_apart: bool,
    /// A grid that `.ss` moves or `.sdk` sections may still follow, and its line.
    held: Option<(u64, Result<Draft>)>,
}

/// What kind of words the last line had.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Passage {
    Talk,
    Comment,
    /// The headers of an `.sdk` file.
    Headers,
    /// Rules, and whether they stand right below a puzzle.
    Rules {
        below: bool,
    },
    /// QQWing's statistics.
    Statistics,
}

impl Prose {
    pub fn new(options: ReadOptions) -> Self {
        Self {
            advice: "expected 81 cells on a line or in nine rows, with . or 0 for a blank",
            from: options.from,
            layout: options.layout.unwrap_or_default(),
            title: None,
            passage: Passage::Talk,
            block: Block::default(),
            block_title: None,
            after_gap: false,
            is_set_apart: false,
            held: None,
        }
    }

    #[inline]
    pub const fn is_between_lines(&self) -> bool {
        self.title.is_none()
            && matches!(self.passage, Passage::Talk)
            && !self.after_gap
            && !self.has_grid()
    }

    /// Whether a grid is waiting for more lines.
    pub const fn has_grid(&self) -> bool {
        !self.block.is_empty() || self.held.is_some()
    }

    fn allows(&self, formats: &[Format]) -> bool {
        self.from.is_none_or(|from| formats.contains(&from))
    }

    /// Takes a line, and says whether it was mere words.
    pub fn feed(&mut self, number: u64, text: &Text, games: &mut Games) -> bool {
        let plain = text.plain.trim();
        if ss::is_move(plain) && self.allows(&[Format::Ss]) {
            self.play_move(number, plain, games);
            return false;
        }
        if let Some(comment) = comment_of(text.original) {
            self.end_band(true, games);
            // Rules after a name or a header's letter are found when the name is read.
            let is_rules = comment.trim_start().to_ascii_lowercase().starts_with("rule");
            if !(is_rules && self.note_rules(comment, games)) {
                self.note_comment(comment);
            }
            return true;
        }
        let drafts = self.one_line(text);
        if drafts.is_empty() {
            return self.feed_rest(number, text, games);
        }
        self.title.take_if(|title| is_header_of(title, text.original));
        drafts.into_iter().for_each(|draft| self.emit(number, draft, games));
        false
    }

    fn one_line(&self, text: &Text) -> Vec<Result<Draft>> {
        let lines = [Format::Line, Format::Sdm, Format::Sukaku, Format::Hodoku, Format::Csv];
        let links = link::read(text.original, self.from);
        // A short link beside a puzzle only says where the puzzle is from.
        let is_short = |link: &Result<Draft>| {
            link.as_ref().is_err_and(|error| error.kind() == ErrorKind::ShortLink)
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
    fn feed_rest(&mut self, number: u64, text: &Text, games: &mut Games) -> bool {
        let plain = &*text.plain;
        let row = Row::read(plain, number)
            .or_else(|| Row::spoiled(plain, number, !self.block.is_empty()));
        let grids = [Format::Grid, Format::Marks, Format::Sdk, Format::Sdx, Format::Ss];
        match row.filter(|_| self.allows(&grids)) {
            Some(row) => self.push_row(row, games),
            None if plain.trim().is_empty() => {
                self.end_band(true, games);
                if self.passage == (Passage::Rules { below: true }) {
                    games.give_rules_above();
                }
                self.take_title();
                self.after_gap = true;
            }
            None if grid::is_frame(plain) => self.end_band(false, games),
            None => {
                self.finish(games);
                self.note_words(text.original.trim(), games);
                return true;
            }
        }
        false
    }

    fn note_words(&mut self, words: &str, games: &mut Games) {
        match Remark::of(words, self.passage == Passage::Statistics) {
            Some(Remark::Statistic) => {
                games.describe(words);
                self.passage = Passage::Statistics;
            }
            Some(Remark::Log) => {}
            None if self.note_rules(words, games) => {}
            None => {
                self.set_title(words.trim_end_matches([',', ';', '\t', ':', ' ']), Passage::Talk);
            }
        }
    }

    /// Keeps these words for the next puzzle if they tell rules, and says whether they do.
    fn note_rules(&mut self, words: &str, games: &mut Games) -> bool {
        let goes_on = matches!(self.passage, Passage::Rules { .. }).then_some(words.trim());
        let Some(told) = rules_told(words).or(goes_on).or(rules_among(words)) else { return false };
        self.finish(games);
        if goes_on.is_none() {
            self.passage = Passage::Rules { below: !self.after_gap };
        }
        if !told.is_empty() {
            games.tell_rules(told);
        }
        true
    }

    fn push_row(&mut self, row: Row, games: &mut Games) {
        if let Some(grid) = Grid::of_row(&row) {
            return self.emit(grid.line, grid.draft(self.from, self.layout), games);
        }
        if self.block.is_full() {
            self.close_block(games);
        }
        let is_set_apart = matches!(self.passage, Passage::Comment | Passage::Headers);
        let title = self.take_title();
        if self.block.is_empty() {
            self.release(games);
            (self.block_title, self.is_set_apart) = (title, is_set_apart);
        }
        self.block.push(row);
        self.after_gap = false;
    }

    /// Takes a frame or a `gap`, either of which ends a grid that has all its rows.
    fn end_band(&mut self, gap: bool, games: &mut Games) {
        if !self.block.is_complete() {
            self.block.note_gap(gap);
        } else if !self.close_block(games) && self.from != Some(Format::Ss) {
            self.release(games);
        }
    }

    /// Reports the block's grids but holds the last, and says whether it looks like an `.ss` file's.
    fn close_block(&mut self, games: &mut Games) -> bool {
        let mut may_have_moves = false;
        for grid in self.block.take() {
            self.release(games);
            let line = grid.as_ref().map_or(0, |grid| grid.line);
            may_have_moves = grid.as_ref().is_ok_and(|grid| grid.may_have_moves);
            let draft = grid.and_then(|grid| grid.draft(self.from, self.layout));
            let (comment, is_set_apart) = (self.block_title.take(), self.is_set_apart);
            self.held = Some((line, draft.map(|draft| Draft { comment, is_set_apart, ..draft })));
        }
        may_have_moves
    }

    /// The grid that ends just here, and its line.
    pub fn take_grid(&mut self, games: &mut Games) -> Option<(u64, Result<Draft>)> {
        self.close_block(games);
        self.held.take()
    }

    fn release(&mut self, games: &mut Games) {
        if let Some((line, draft)) = self.held.take() {
            games.push(line, draft);
        }
    }

    fn play_move(&mut self, number: u64, line: &str, games: &mut Games) {
        let (start, draft) = self.take_grid(games).unwrap_or_else(|| {
            let message = "a Simple Sudoku move with no framed grid before it; try --from ss";
            (number, Err(malformed(message)))
        });
        let played =
            draft.and_then(|draft| ss::play(draft, line).map_err(|error| error.at(number)));
        self.held = Some((start, played));
    }

    /// Of an `.sdk` file's headers, the description, the comment and the author make the name.
    fn note_comment(&mut self, comment: &str) {
        let Some((key, value)) = sdk::header(comment) else {
            return self.set_title(comment, Passage::Comment);
        };
        let earlier = self.title.take().filter(|_| self.passage == Passage::Headers);
        let parts = earlier.as_deref().into_iter().chain("ACD".contains(key).then_some(value));
        let title: Vec<&str> = parts.collect();
        self.set_title(&title.join(", "), Passage::Headers);
    }

    fn set_title(&mut self, text: &str, passage: Passage) {
        let title = text.trim();
        // A comment may hold rules after the name, and those can be long.
        let fits =
            title.len() <= LONGEST_TITLE || Caption::of_comment(title).written_rules.is_some();
        if !(is_boilerplate(title) || passage == Passage::Talk && is_column_name(title)) {
            self.title = (!title.is_empty() && fits).then(|| title.to_owned());
        }
        self.passage = passage;
        if text.contains("://") {
            self.advice = "Kitewing does not go online, so open the link and copy the 81 cells";
        } else if text.split_whitespace().any(|word| line::cells(word).is_ok()) {
            self.advice = "a line that starts with # is a comment";
        }
    }

    pub fn take_title(&mut self) -> Option<String> {
        self.passage = Passage::Talk;
        self.title.take()
    }

    /// An empty grid with the name that stands above it.
    pub fn titled_draft(&mut self, format: Format) -> Draft {
        Draft { comment: self.take_title(), ..Draft::empty(format) }
    }

    /// Reports a one-line record, after whatever came before it.
    fn emit(&mut self, number: u64, draft: Result<Draft>, games: &mut Games) {
        self.finish(games);
        let title = self.take_title();
        let named = |draft: Draft| Draft { comment: draft.comment.or(title), ..draft };
        games.push(number, draft.map(named));
        self.after_gap = false;
    }

    /// Reports whatever was waiting for more lines.
    pub fn finish(&mut self, games: &mut Games) {
        if !self.block.is_empty() {
            self.close_block(games);
        }
        self.release(games);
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
