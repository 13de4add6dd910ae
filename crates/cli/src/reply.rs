//! Steps as a reply for a forum, in Markdown or BBCode. No text of the user's is in it.

use std::fmt::Write;

use kitewing::{Depth, Format, Level, Picture, Position, Step};

use crate::output::Style;

/// The tags that open and close each kind of text.
struct Markup {
    bold: [&'static str; 2],
    block: [&'static str; 2],
    list: [&'static str; 2],
    item: &'static str,
    link: fn(&str, &str) -> String,
}

const MARKDOWN: Markup = Markup {
    bold: ["**", "**"],
    block: ["```text\n", "```"],
    list: ["", ""],
    item: "- ",
    link: |words, address| format!("[{words}]({address})"),
};

const BBCODE: Markup = Markup {
    bold: ["[b]", "[/b]"],
    block: ["[code]\n", "[/code]"],
    list: ["[list]\n", "[/list]\n"],
    item: "[*]",
    link: |words, address| format!("[url={address}]{words}[/url]"),
};

/// A reply in the making.
pub struct Reply {
    markup: Markup,
    /// Its paragraphs.
    parts: Vec<String>,
}

impl Reply {
    pub fn new(style: Style) -> Self {
        Self { markup: if style == Style::Bbcode { BBCODE } else { MARKDOWN }, parts: Vec::new() }
    }

    pub fn paragraph(&mut self, text: &str) {
        let mut lines = text.lines().peekable();
        while let Some(line) = lines.next() {
            self.parts.push(self.plain(line));
            let mut items = String::new();
            while let Some(item) = lines.next_if(|it| it.starts_with(' ')) {
                let _ = writeln!(items, "{}{}", self.markup.item, self.plain(item.trim_start()));
            }
            if !items.is_empty() {
                self.parts.push(self.markup.list.join(&items).trim_end().to_owned());
            }
        }
    }

    /// Steps of one path, in which a run of basics takes only a line for each.
    pub fn path(&mut self, steps: &[Step]) {
        let is_basic = |step: &Step| steps.len() > 1 && step.technique().level() <= Level::Medium;
        if let Some(start) = steps.first().filter(|step| is_basic(step)).map(Step::before) {
            self.block(&Picture::of_position(&start).text(false));
            self.link(&start);
        }
        for run in steps.chunk_by(|a, b| is_basic(a) && is_basic(b)) {
            match run {
                [step] if !is_basic(step) => self.step(step, ""),
                _ => self.block(&basics(run)),
            }
        }
    }

    /// A step, with a remark to follow its explanation.
    pub fn step(&mut self, step: &Step, remark: &str) {
        self.parts.push(self.markup.bold.join(&step.title()));
        self.block(&format!(
            "{}\n{}\n",
            Picture::of_step(step, Depth::Step).text(false),
            step.notation()
        ));
        self.paragraph(&step.explanation());
        self.paragraph(remark);
        self.link(&step.before());
    }

    pub fn block(&mut self, lines: &str) {
        self.parts.push(self.markup.block.join(lines));
    }

    /// A link to the first site that keeps the whole position, or else Kitewing's own code.
    pub fn link(&mut self, position: &Position) {
        let to = |(format, site): (&str, &str)| {
            let written = position.write(format.parse().ok()?, None).ok()?;
            let is_whole = written.losses().all(|loss| ["givens", "rules"].contains(&loss.id()));
            is_whole.then(|| {
                (self.markup.link)(&format!("Open this position in {site}"), written.text())
            })
        };
        let sites = [("sudokuwiki", "SudokuWiki"), ("sudoku-coach", "sudoku.coach")];
        let code = || {
            Some(format!(
                "For Kitewing: {}",
                position.write(Format::KITEWING, None).ok()?.text().split_whitespace().next()?
            ))
        };
        let link = sites.into_iter().find_map(to).or_else(code);
        self.parts.extend(link);
    }

    pub fn finish(self) -> String {
        self.parts.join("\n\n") + "\n"
    }

    /// Markdown would take `<>` for a tag, and a number at the start of an item for a second list.
    fn plain(&self, text: &str) -> String {
        match (self.markup.item == MARKDOWN.item, text.split_once(". ")) {
            (false, _) => text.to_owned(),
            (true, Some((number, rest))) if number.parse::<usize>().is_ok() => {
                format!("{number}\\. {}", self.plain(rest))
            }
            (true, _) => text.replace('<', "\\<"),
        }
    }
}

/// A line for each step, or for each run of singles.
fn basics(steps: &[Step]) -> String {
    let is_single = |step: &Step| step.technique().level() == Level::Easy;
    let line = |run: &[Step]| match run {
        [step] if !is_single(step) => format!("{step}\n"),
        _ => {
            let placed =
                run.iter().filter_map(|step| Some(step.notation().split_once("=> ")?.1.to_owned()));
            crate::text::wrapped(&format!("Singles: {}", Vec::from_iter(placed).join(" ")), "")
        }
    };
    steps.chunk_by(|a, b| is_single(a) && is_single(b)).map(line).collect()
}
