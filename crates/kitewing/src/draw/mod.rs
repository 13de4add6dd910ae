//! Books to print, and the JSON requests for pictures.

#[cfg(feature = "pdf")]
mod book;
mod requests;

#[cfg(feature = "pdf")]
pub use self::book::{Book, Paper, Pdf};
pub(crate) use self::requests::commands;
