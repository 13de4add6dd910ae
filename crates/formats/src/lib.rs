//! Text to positions and back.
//!
//! A [`Reader`] finds the puzzles in whatever it is given, and [`write()`] writes one in any
//! [`Format`] and says what that lost.
//!
//! ```
//! use kitewing_formats::{Format, ReadOptions, read_str, write};
//!
//! let text = format!("Some prose.\n\n12345678{} # a start\n", "0".repeat(73));
//! let record = read_str(&text, ReadOptions::default()).next().unwrap()?;
//! assert_eq!((record.line(), record.comment()), (3, Some("a start")));
//!
//! let written = write(Format::Sdm, &record.position(), record.comment()).unwrap();
//! assert_eq!(written.losses[0].to_string(), "the name or comment");
//! # Ok::<(), kitewing_grid::Error>(())
//! ```

mod caption;
mod chars;
mod document;
mod draft;
mod error;
mod fields;
mod format;
mod fpuzzles;
mod games;
mod grid;
mod hodoku;
mod json;
mod killer;
pub mod limits;
mod line;
mod lines;
mod link;
pub mod magic;
mod parser;
mod prose;
mod qqwing;
mod reader;
mod record;
mod rules;
mod safe;
mod saves;
mod sdk;
mod solo;
mod source;
mod ss;
mod table;
mod writer;

pub use caption::Caption;
pub use format::Format;
use kitewing_grid::{Error, ErrorKind};
pub use reader::{ReadOptions, Reader, read_str};
pub use record::Record;
pub use rules::{UNREAD_DRAWINGS, read_rulebook, rules_in};
pub use safe::{csv_field, json_text, terminal_text};
pub use source::io_error;
pub use writer::{Loss, Written, header, variant_line, write};
