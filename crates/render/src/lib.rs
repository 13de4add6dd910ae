//! Draws positions and steps: for a terminal, as SVG or PNG, as an HTML page, as a PDF book.
//!
//! A [`Picture`] is laid out once, as a scene of shapes, and SVG, PNG and PDF each write that scene.
//!
//! ```
//! use kitewing_grid::{Layout, Position};
//! use kitewing_logic::{Options, solve};
//! use kitewing_render::Picture;
//!
//! let start = Position::from(kitewing_search::random_puzzle(Layout::X, 1));
//! let (position, step) = solve(&start, &Options::default()).steps().next().unwrap();
//! assert!(Picture::of_step(&position, &step).svg().contains(r#"data-role="placement""#));
//! ```

#[cfg(feature = "pdf")]
mod book;
#[cfg(any(feature = "pdf", feature = "png"))]
mod font;
mod marks;
mod markup;
mod page;
mod palette;
mod picture;
#[cfg(feature = "png")]
mod png;
mod scene;
mod svg;
mod terminal;
mod tones;

#[cfg(feature = "pdf")]
pub use book::{Book, Cover, Entry, Paper, Pdf, PerPage, Section, Typeface};
pub use page::{path_page, steps_page};
pub use picture::Picture;
pub use svg::stylesheet;
