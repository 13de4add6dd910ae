//! Draws screenshots and photos of puzzles, with the truth of what they show.
//!
//! The scanner is trained and tested on these, in separate fonts.

mod board;
mod camera;
mod canvas;
mod clutter;
mod color;
mod dice;
mod fonts;
mod game;
mod pen;
mod score;
mod shot;
mod theme;
mod writing;

pub use dice::Dice;
pub use fonts::Fonts;
pub use game::Game;
pub use score::{Score, Trial};
pub use shot::{Medium, Order, Shot};
