//! Fitting a line of the user's text into the room there is.

use crate::font::Font;
use crate::palette::{self, Color};

#[derive(Clone, Copy)]
pub(super) struct Type {
    pub size: f32,
    pub bold: bool,
    pub color: Color,
}

impl Type {
    pub const fn bold(size: f32) -> Self {
        Self { size, bold: true, color: palette::INK }
    }

    pub const fn quiet(size: f32) -> Self {
        Self { size, bold: false, color: palette::PENCIL }
    }

    pub fn width(self, text: &str) -> f32 {
        Font::get(self.bold).width(text, self.size)
    }

    /// From one baseline to the next.
    pub fn leading(self) -> f32 {
        self.size * 1.25
    }
}

/// Text broken into lines.
pub(super) struct Block {
    pub lines: Vec<String>,
    pub style: Type,
    /// Whether some of the text had to go.
    pub shortened: bool,
}

impl Block {
    /// One line if the text fits, else up to three in smaller type.
    pub fn fit(text: &str, style: Type, width: f32) -> Self {
        const MOST_LINES: usize = 3;
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        if style.width(&text) <= width {
            return Self { lines: vec![text], style, shortened: false };
        }
        let style = Type { size: style.size * 0.8, ..style };
        let (mut lines, mut rest) = (Vec::new(), text.as_str());
        while !rest.is_empty() && lines.len() < MOST_LINES {
            let (line, after) = rest.split_at(line_end(rest, style, width - style.width("…")));
            rest = after.trim_start();
            let is_cut = lines.len() + 1 == MOST_LINES && !rest.is_empty();
            lines.push(if is_cut { format!("{line}…") } else { line.to_owned() });
        }
        Self { lines, style, shortened: !rest.is_empty() }
    }

    pub fn height(&self) -> f32 {
        self.lines.len() as f32 * self.style.leading()
    }
}

/// Where the first line ends: at a space, unless one word fills it.
fn line_end(text: &str, style: Type, width: f32) -> usize {
    let (font, mut used) = (Font::get(style.bold), 0.0);
    let overflow = text.char_indices().find(|&(index, character)| {
        used += font.advance(character) * style.size;
        used > width && index > 0
    });
    overflow.map_or(text.len(), |(index, _)| text[..index].rfind(' ').unwrap_or(index))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_fit_and_lose_nothing_unless_they_say_so() {
        let style = Type::bold(10.0);
        for text in ["Short", "A title that needs a second line", &"ж".repeat(35)] {
            let block = Block::fit(text, style, 100.0);
            assert!(block.lines.iter().all(|line| block.style.width(line) <= 100.0));
            assert_eq!(block.lines.concat().replace(' ', ""), text.replace(' ', ""));
            assert!(!block.shortened);
        }
        let block = Block::fit(&"word ".repeat(100), style, 100.0);
        assert!(block.shortened && block.lines[2].ends_with('…'));
    }
}
