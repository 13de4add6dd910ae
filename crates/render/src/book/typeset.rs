//! Fitting text into the room there is.

use super::Typeface;
use crate::font::Font;
use crate::scene::geometry::Path;

/// No line is measured beyond so many characters.
const LONGEST_LINE: usize = 400;

#[derive(Clone, Copy)]
pub(super) struct Type<'a> {
    pub size: f32,
    pub bold: bool,
    /// From 0 for black to 1 for white.
    pub gray: f32,
    /// For what the built-in font lacks.
    pub spare: Option<&'a Typeface>,
}

impl Type<'_> {
    /// A line in the spare font, if it needs that, and its width.
    pub fn outlined(self, text: &str) -> Option<(Path, f32)> {
        let is_lacking = || text.chars().any(|it| !Font::get(self.bold).has(it));
        self.spare.filter(|_| is_lacking()).map(|it| it.set(text, self.bold))
    }

    pub fn width(self, text: &str) -> f32 {
        self.outlined(text)
            .map_or_else(|| Font::get(self.bold).width(text, self.size), |it| it.1 * self.size)
    }

    /// From one baseline to the next.
    pub fn leading(self) -> f32 {
        self.size * 1.3
    }

    /// Where the first line ends: at a space, unless one word fills it.
    fn line_end(self, text: &str, width: f32) -> usize {
        let ends: Vec<usize> =
            text.char_indices().take(LONGEST_LINE).map(|(at, it)| at + it.len_utf8()).collect();
        let end =
            ends[ends.partition_point(|&end| self.width(&text[..end]) <= width).saturating_sub(1)];
        let is_between_words = end == text.len() || text[end..].starts_with(' ');
        if is_between_words { end } else { text[..end].rfind(' ').unwrap_or(end) }
    }
}

/// Text broken into lines.
#[derive(Clone)]
pub(super) struct Block<'a> {
    pub lines: Vec<String>,
    pub style: Type<'a>,
    /// Whether some of the text had to go.
    pub shortened: bool,
}

impl<'a> Block<'a> {
    /// A title: one line if it fits, else up to three in smaller type.
    pub fn fit(text: &str, style: Type<'a>, width: f32) -> Self {
        let whole = Self::wrap(text, style, width, 1);
        if whole.shortened {
            Self::wrap(text, Type { size: style.size * 0.8, ..style }, width, 3)
        } else {
            whole
        }
    }

    /// A paragraph, in as many lines as it takes.
    pub fn flow(text: &str, style: Type<'a>, width: f32) -> Self {
        Self::wrap(text, style, width, usize::MAX)
    }

    /// The same, cut off after so many lines.
    pub fn wrap(text: &str, style: Type<'a>, width: f32, most_lines: usize) -> Self {
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let (mut lines, mut rest) = (Vec::new(), text.as_str());
        while !rest.is_empty() && lines.len() < most_lines {
            let (line, after) = rest.split_at(style.line_end(rest, width));
            let is_cut = lines.len() + 1 == most_lines && !after.is_empty();
            let kept = || &line[..style.line_end(line, width - style.width("…"))];
            lines.push(if is_cut { format!("{}…", kept()) } else { line.to_owned() });
            rest = after.trim_start();
        }
        Self { lines, style, shortened: !rest.is_empty() }
    }

    pub fn width(&self) -> f32 {
        self.lines.iter().map(|line| self.style.width(line)).fold(0.0, f32::max)
    }

    pub fn height(&self) -> f32 {
        self.lines.len() as f32 * self.style.leading()
    }
}
