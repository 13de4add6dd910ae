//! Colors, and choosing ones that go together.

use crate::Dice;

/// Red, green and blue, from 0 to 255.
#[derive(Clone, Copy, PartialEq)]
pub struct Color(pub [f32; 3]);

impl Color {
    pub const BLACK: Self = Self::gray(0.0);
    pub const WHITE: Self = Self::gray(255.0);

    pub const fn gray(level: f32) -> Self {
        Self([level; 3])
    }

    /// A strong color of any hue.
    pub fn vivid(dice: &mut Dice) -> Self {
        let mut parts =
            [dice.between(170.0, 255.0), dice.between(0.0, 220.0), dice.between(0.0, 70.0)];
        parts.swap(1, 1 + dice.below(2));
        parts.rotate_left(dice.below(3));
        Self(parts)
    }

    pub fn luma(self) -> f32 {
        0.3 * self.0[0] + 0.59 * self.0[1] + 0.11 * self.0[2]
    }

    /// The color that lies a share of the way to another.
    pub fn toward(self, other: Self, share: f32) -> Self {
        Self([0, 1, 2].map(|part| self.0[part] + (other.0[part] - self.0[part]) * share))
    }

    /// Black or white, whichever shows better on this.
    pub fn opposite(self) -> Self {
        if self.luma() > 128.0 { Self::BLACK } else { Self::WHITE }
    }

    /// This color, moved no further than it must be to differ from `paper` by so many gray levels.
    pub fn legible_on(self, paper: Self, contrast: f32) -> Self {
        (0..=10)
            .map(|step| self.toward(paper.opposite(), step as f32 / 10.0))
            .find(|color| (color.luma() - paper.luma()).abs() >= contrast)
            .unwrap_or(paper.opposite())
    }

    pub fn skia(self) -> tiny_skia::Color {
        let [r, g, b] = self.0.map(|part| part as u8);
        tiny_skia::Color::from_rgba8(r, g, b, 255)
    }
}
