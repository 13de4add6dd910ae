//! Talks a player through a puzzle's harder steps: `cargo run -p kitewing --example coach [PUZZLE]`.

use kitewing::{Depth, Level, Options, Picture, Position};

fn main() -> Result<(), kitewing::Error> {
    let text = std::env::args().nth(1).unwrap_or_else(|| kitewing::EXAMPLE.into());
    let mut position: Position = text.parse()?;
    loop {
        let hint = kitewing::hint(&position, &Options::new());
        let Some(step) = hint.step() else {
            println!("{}", hint.text(Depth::Step));
            return Ok(());
        };
        if step.technique().level() > Level::Medium {
            println!("{}\n", step.hint(Depth::Where));
            println!("{}", Picture::of_step(step, Depth::Step).text(false));
            println!("{}\n", step.explanation());
        }
        position = step.after();
    }
}
