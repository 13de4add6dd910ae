//! Makes the scanner's training samples, and measures the scanner.

mod samples;

use std::fs;
use std::path::Path;

use anyhow::{Result, bail};
use kitewing_studio::{Dice, Fonts, Medium, Order, Shot, Trial};

const USAGE: &str = "\
Usage: kitewing-studio TASK ARGUMENT...

  samples FOLDER COUNT  Cut training samples from so many pictures, with the fonts in the folder
  score FOLDER COUNT    Read so many pictures of each kind, with the folder's unseen handwriting
  photo FILE            Draw a photo of 12 megapixels, for the benchmark
  decode FILE           Decode a picture and do no more, as the benchmark's peer";

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["samples", folder, count] => samples::write(Path::new(folder), count.parse()?)?,
        ["score", folder, count] => {
            let fonts = Fonts::for_testing().with_specimens(Path::new(folder), "t10k")?;
            for trial in
                [Trial::SCREENS, Trial::SMALL_PRINT, Trial::PRINT, Trial::HAND, Trial::MONITORS]
            {
                println!("{}: {}", trial.name, trial.run(count.parse()?, &fonts));
            }
        }
        ["photo", file] => {
            let order = Order {
                medium: Medium::Paper,
                cell: 216.0,
                margin: 4.0,
                progress: [1.0, 0.0],
                harshness: 0.3,
                has_small_print: false,
                has_cages: false,
            };
            fs::write(file, Shot::new(order, &Fonts::for_testing(), &mut Dice::new(1)).file)?;
        }
        ["decode", file] => drop(std::hint::black_box(image::load_from_memory(&fs::read(file)?)?)),
        _ => bail!(USAGE),
    }
    Ok(())
}
