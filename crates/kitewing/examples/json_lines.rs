//! Answers one JSON request on each line, for a program in any language to drive through a pipe:
//! `echo '{"command": "techniques"}' | cargo run -p kitewing --example json_lines`.

use std::io::{self, Write};

fn main() -> io::Result<()> {
    let handler = kitewing::Handler::new();
    io::stdin().lines().try_for_each(|line| writeln!(io::stdout(), "{}", handler.handle(&line?)))
}
