//! Every color, for light and dark backgrounds.

use std::fmt;

use kitewing_logic::view::{Marking, Role};

/// A color, as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rgb(pub u32);

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

/// A color that the stylesheet offers as the custom property `--kw-NAME`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Color {
    pub name: &'static str,
    pub light: Rgb,
    pub dark: Rgb,
}

const fn color(name: &'static str, light: u32, dark: u32) -> Color {
    Color { name, light: Rgb(light), dark: Rgb(dark) }
}

pub(crate) const PAPER: Color = color("paper", 0xffffff, 0x171a21);
pub(crate) const INK: Color = color("ink", 0x1b2230, 0xe8ebf1);
pub(crate) const FRAME: Color = color("frame", 0x3d4759, 0x7d879a);
pub(crate) const RULE: Color = color("rule", 0xbcc3cf, 0x444c5c);
pub(crate) const PENCIL: Color = color("pencil", 0x485265, 0xb4bccb);
pub(crate) const FAINT: Color = color("faint", 0x687183, 0x949daf);
pub(crate) const PEN: Color = color("pen", 0x4a74b5, 0x7fa5de);
pub(crate) const SHADE: Color = color("shade", 0xe9ebef, 0x272c37);
pub(crate) const EXTRA: Color = color("extra", 0xaeb6c4, 0x525b6d);
pub(crate) const LINK: Color = color("link", 0x5429c7, 0xc3aeff);
pub(crate) const NEUTRALS: [Color; 10] =
    [PAPER, INK, FRAME, RULE, PENCIL, FAINT, PEN, SHADE, EXTRA, LINK];

/// A hue in three strengths: for lines and solid marks, to lie behind digits, and for a variant's clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tone {
    pub line: Color,
    pub tint: Color,
    pub wash: Color,
}

/// A quarter of the way from a tint to its line.
const fn wash(line: u32, tint: u32) -> u32 {
    const HIGH_BITS: u32 = 0xfcfcfc;
    (line & HIGH_BITS) / 4 + (tint & HIGH_BITS) / 4 * 3
}

macro_rules! tone {
    ($name:literal, $line:expr, $tint:expr) => {
        Tone {
            line: color($name, $line.0, $line.1),
            tint: color(concat!($name, "-tint"), $tint.0, $tint.1),
            wash: color(concat!($name, "-wash"), wash($line.0, $tint.0), wash($line.1, $tint.1)),
        }
    };
}

// The hues follow Okabe and Ito's palette for color-blind readers, darkened to carry white digits.
pub(crate) const BLUE: Tone = tone!("blue", (0x0b6bbf, 0x6db6ff), (0xd3e8fb, 0x1b3b5c));
pub(crate) const AMBER: Tone = tone!("amber", (0xa86400, 0xf2b544), (0xffe7ad, 0x54400f));
pub(crate) const GREEN: Tone = tone!("green", (0x007d5c, 0x45d1a5), (0xc9f0df, 0x12473a));
pub(crate) const PURPLE: Tone = tone!("purple", (0x8a45b5, 0xcf9df2), (0xecdaf8, 0x452c5a));
pub(crate) const CYAN: Tone = tone!("cyan", (0x00788c, 0x5fd4e8), (0xc8f1f7, 0x12444d));
pub(crate) const PINK: Tone = tone!("pink", (0xb53d7f, 0xf596c8), (0xfcdcec, 0x572640));
pub(crate) const OLIVE: Tone = tone!("olive", (0x6a7400, 0xc5d24e), (0xecf2b3, 0x3e4412));
pub(crate) const GREY: Tone = tone!("grey", (0x566072, 0xaab3c4), (0xd9dde4, 0x3d4452));
pub(crate) const RED: Tone = tone!("red", (0xcf2a1b, 0xff8573), (0xffdfda, 0x5c221c));
pub(crate) const TONES: [Tone; 9] = [BLUE, AMBER, GREEN, PURPLE, CYAN, PINK, OLIVE, GREY, RED];

impl Tone {
    /// The usual tone of a role.
    pub fn of(role: Marking) -> Self {
        const SETS: [Tone; 7] = [BLUE, AMBER, GREEN, PURPLE, CYAN, PINK, OLIVE];
        match role.role {
            Role::Pivot | Role::Cover | Role::Off => AMBER,
            Role::Base => GREY,
            Role::Fin | Role::Guardian => PURPLE,
            Role::Set => SETS[role.index() % SETS.len()],
            Role::Placement => GREEN,
            Role::Elimination => RED,
            _ => BLUE,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As the Web Content Accessibility Guidelines define it.
    fn contrast(a: Rgb, b: Rgb) -> f64 {
        let luminance = |Rgb(color)| {
            let linear = |byte: u8| match f64::from(byte) / 255.0 {
                low @ ..=0.04045 => low / 12.92,
                high => ((high + 0.055) / 1.055).powf(2.4),
            };
            let [_, red, green, blue] = color.to_be_bytes().map(linear);
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        };
        (luminance(a) / luminance(b)).max(luminance(b) / luminance(a))
    }

    #[test]
    fn digits_are_readable_in_both_themes() {
        let on_paper = [INK, PENCIL, FAINT, PEN, LINK].map(|color| (color, PAPER));
        let on_tones =
            TONES.iter().flat_map(|it| [(PAPER, it.line), (INK, it.tint), (PENCIL, it.tint)]);
        for (text, ground) in on_tones.chain(on_paper) {
            let least = contrast(text.light, ground.light).min(contrast(text.dark, ground.dark));
            assert!(least >= 4.5, "{} on {}: {least}", text.name, ground.name);
        }
    }
}
