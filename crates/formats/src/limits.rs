//! The sizes beyond which input is refused. Each is far above any real use.

/// The longest line, in bytes. A line of `solve --json` holds a whole path with its proofs.
pub const LINE_BYTES: usize = 16 << 20;

/// The longest line that is not JSON or XML, in bytes.
pub const TEXT_LINE_BYTES: usize = 1 << 20;

/// The largest JSON value or XML document, in bytes.
pub const RECORD_BYTES: usize = 16 << 20;

/// How deep JSON may nest.
pub const NESTING: usize = 100;

/// The most that a link may inflate to, in bytes.
pub const INFLATED_BYTES: usize = 1 << 20;

/// The longest code of an f-puzzles link, in bytes. Web servers take no longer address, and the
/// inflated size can grow with the square of this.
pub const PAD_CODE_BYTES: usize = 16 << 10;
