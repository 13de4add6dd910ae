//! Counts the puzzles that need each technique: `cargo run -p kitewing --example census < FILE`.

use std::collections::HashMap;

use kitewing::{Options, Reader, Technique, TechniqueSet};

fn main() {
    let mut puzzles = HashMap::<Technique, usize>::new();
    for record in Reader::new(std::io::stdin()) {
        match record {
            Ok(record) => {
                let path = kitewing::solve(record.position(), &Options::new());
                let used: TechniqueSet = path.steps().map(|step| step.technique()).collect();
                used.iter().for_each(|technique| *puzzles.entry(technique).or_default() += 1);
            }
            Err(error) => eprintln!("{error}"),
        }
    }
    for technique in Technique::all().filter(|technique| puzzles.contains_key(technique)) {
        println!("{:>8}  {technique}", puzzles[&technique]);
    }
}
