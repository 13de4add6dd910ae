//! Pictures, pages and replies, each of which shows one puzzle.

use std::num::NonZeroUsize;

use anyhow::{Context, Result, anyhow, bail, ensure};
use kitewing::{Defect, Depth, Picture, Record, Step};
use kitewing_runner::Exit;

use crate::input::InputArgs;
use crate::output::{Output, Style};
use crate::reply::Reply;
use crate::session::Session;
use crate::text::counted;

const PNG_WIDTH: u32 = 1200;

/// The one puzzle to draw, and where the result goes.
pub struct Document<'a> {
    pub record: Record,
    place: String,
    output: Output,
    session: &'a Session,
}

impl<'a> Document<'a> {
    pub fn start(input: &InputArgs, output: Output, session: &'a Session) -> Result<Self> {
        let to_screen = output.style == Style::Png && output.is_terminal();
        ensure!(!to_screen, "a PNG is not for a terminal: give --output FILE");
        let mut source = input.open(session);
        let mut next = || {
            let mut chunk = source.next_chunk(1)?;
            Some(match chunk.items.pop()? {
                Ok(record) => Ok((chunk.origin.place(Some(record.line())), record)),
                Err(error) => {
                    Err(anyhow!("{}: {}", chunk.origin.place(error.line()), error.message()))
                }
            })
        };
        let (place, record) = next().context("there is no puzzle")??;
        if let Some((place, _)) = next().transpose()? {
            bail!(
                "{place}: a second puzzle, but a picture, page or reply shows one; `print` makes books"
            );
        }
        Ok(Self { record, place, output, session })
    }

    pub fn is_page(&self) -> bool {
        self.output.style == Style::Html
    }

    /// An empty reply, if the output is one.
    pub fn reply(&self) -> Option<Reply> {
        let style = self.output.style;
        matches!(style, Style::Markdown | Style::Bbcode).then(|| Reply::new(style))
    }

    /// The puzzle's name if it has one, and then this.
    pub fn title(&self, subject: &str) -> String {
        self.record.name().map_or_else(|| subject.to_owned(), |name| format!("{name}: {subject}"))
    }

    pub fn warn(&self, message: impl std::fmt::Display) {
        self.session.console.note(format_args!("{}: {message}", self.place));
    }

    pub fn warn_of(&self, defect: Option<&Defect>) {
        defect.into_iter().for_each(|defect| self.warn(defect));
    }

    /// Writes a page or a reply of these steps, or the picture of the one at the index `pictured`.
    pub fn write_steps(
        self,
        subject: &str,
        steps: &[Step],
        pictured: usize,
        ok: bool,
    ) -> Result<Exit> {
        if let Some(mut reply) = self.reply() {
            steps.iter().for_each(|step| reply.step(step, ""));
            if steps.is_empty() {
                reply.paragraph("There is no step to show.");
            }
            return self.write(reply.finish().as_bytes(), ok);
        }
        if self.is_page() {
            let page = kitewing::steps_html(&self.title(subject), steps);
            return self.write(page.as_bytes(), ok);
        }
        let (picture, subject) = match steps.get(pictured) {
            Some(step) => (Picture::of_step(step, Depth::Step), step.title()),
            None => (Picture::of_position(self.record.position()), "no step to show".to_owned()),
        };
        self.write_picture(picture, &subject, ok)
    }

    pub fn write_picture(self, mut picture: Picture, subject: &str, ok: bool) -> Result<Exit> {
        if self.record.name().is_some() {
            picture = picture.title(&self.title(subject));
        }
        let bytes = match self.output.style {
            Style::Png => picture.png(PNG_WIDTH)?,
            _ => picture.svg().into_bytes(),
        };
        self.write(&bytes, ok)
    }

    pub fn write(mut self, bytes: &[u8], ok: bool) -> Result<Exit> {
        self.output.write(bytes)?;
        self.output.finish()?;
        Ok(if ok { Exit::Success } else { Exit::Failure })
    }
}

/// The step that `--step` names.
pub fn numbered(
    mut steps: impl ExactSizeIterator<Item = Step>,
    number: NonZeroUsize,
) -> Result<Step> {
    let count = steps.len();
    let missing = || format!("--step {number} is past the end: {}", counted(count, "step"));
    steps.nth(number.get() - 1).with_context(missing)
}

/// All the steps, or just the one that `--step` names.
pub fn chosen(
    steps: impl ExactSizeIterator<Item = Step>,
    number: Option<NonZeroUsize>,
) -> Result<Vec<Step>> {
    match number {
        Some(number) => Ok(vec![numbered(steps, number)?]),
        None => Ok(steps.collect()),
    }
}
