use std::ops::RangeInclusive;

use anyhow::Result;
use kitewing::cli::{Generated, amount};
use kitewing::{Generator, Layout, Level, Need, Position, Prominence, Recipe};
use kitewing_runner::{Exit, Finds, Line, Numbers};

use crate::long_run::{OUTPUT_HELP, RunArgs, finds_of, puzzle_field};
use crate::output::Style;
use crate::report::json_line;
use crate::session::Session;
use crate::shape::{ShapeArgs, levels, minutes, ratings};

/// Make puzzles that have exactly one solution
///
/// Classic ones are minimal, unless a symmetry, a clue count or a pattern is asked for.
/// Puzzle number k of
/// a seed is the same on any machine and with any number of threads.
#[derive(clap::Args)]
#[command(mut_arg("output", |arg| arg.help(OUTPUT_HELP)))]
#[command(after_help = "Examples:
  kitewing generate --count 10 --level hard --symmetry rotate180
  kitewing generate --needs two-string-kite:grouped --only
  kitewing generate --rules killer,jigsaw --size 6 --difficulty 5-10
  kitewing generate --se 7.1-8.0 --clues 22-24 --seed 7
  kitewing generate --count 1M --output puzzles.txt --checkpoint puzzles.state
  kitewing generate --resume puzzles.state")]
pub struct Args {
    /// How many puzzles, such as 10, 5k or 2M
    #[arg(long, short = 'n', value_name = "N", default_value = "1", value_parser = amount)]
    count: u64,
    /// The houses in play: classic, x, windoku or x-windoku
    #[arg(long, default_value = "classic")]
    layout: Layout,
    #[command(flatten)]
    shape: ShapeArgs,
    #[command(flatten)]
    difficulty: DifficultyArgs,
    #[command(flatten)]
    run: RunArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Difficulty")]
struct DifficultyArgs {
    /// The level of the hardest step, or a range: easy, medium, hard, expert, master, extreme
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true)]
    #[arg(value_parser = levels)]
    level: Option<RangeInclusive<Level>>,
    /// The Sudoku Explainer rating, or a range such as 7.1-8.0 or 9..
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true)]
    #[arg(value_parser = ratings)]
    se: Option<RangeInclusive<f64>>,
    /// The minutes that a person is predicted to take, such as 5-8 or 20..
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true)]
    #[arg(value_parser = minutes)]
    difficulty: Option<RangeInclusive<f64>>,

    /// A technique that the default path uses, where nothing easier works
    #[arg(long, value_name = "ID[:VARIANT]")]
    needs: Option<Need>,
    /// No step is harder than the needed one
    #[arg(long, requires = "needs")]
    hardest: bool,
    /// The needed step is the only advanced one
    #[arg(long, requires = "needs")]
    only: bool,
    /// Give up after this much work on one puzzle; a unit is about one plain puzzle [default: 3M]
    #[arg(long, value_name = "WORK", value_parser = amount)]
    budget: Option<u64>,
}

impl DifficultyArgs {
    fn is_asked_for(&self) -> bool {
        self.level.is_some()
            || self.se.is_some()
            || self.difficulty.is_some()
            || self.needs.is_some()
    }

    fn add_to(&self, recipe: Recipe) -> Recipe {
        let recipe = self.level.clone().into_iter().fold(recipe, Recipe::levels);
        let recipe = self.se.clone().into_iter().fold(recipe, Recipe::se);
        let recipe = self.difficulty.clone().into_iter().fold(recipe, Recipe::difficulty);
        let recipe = self.needs.into_iter().fold(recipe, Recipe::needs);
        self.budget.into_iter().fold(recipe, Recipe::budget).prominence(match self {
            Self { only: true, .. } => Prominence::Only,
            Self { hardest: true, .. } => Prominence::Hardest,
            _ => Prominence::Used,
        })
    }
}

pub fn run(args: Args, session: &Session) -> Result<Exit> {
    let (stored, journal) = args.run.journal(session)?;
    let args = stored.unwrap_or(args);
    let mut run = args.run.run(journal, session);
    let seed = run.seed(args.shape.seed);
    let generator = Generator::new(&args.difficulty.add_to(args.shape.recipe(args.layout)), seed)?;
    if args.difficulty.is_asked_for() || args.shape.is_variant() {
        run.warn_of_other_release();
    }
    let style = args.run.open(&mut run.journal, &[], "puzzle,layout,clues,seed,number")?;
    let distinct = args.run.distinct;
    let numbers = Numbers::new(args.count, args.run.shard, run.done());
    let make = move |numbers: Vec<u64>| {
        let mut all = Vec::with_capacity(numbers.len());
        for (&number, made) in numbers.iter().zip(generator.puzzles(&numbers)) {
            let Ok(puzzle) = made.map_err(|unmet| all.push(Finds::fatal(number, &unmet))) else {
                break;
            };
            let lines = vec![Line { rank: 0, text: line(&puzzle, seed, number, style) }];
            all.push(Finds { results: 1, lines, ..finds_of(number, &puzzle, distinct) });
        }
        all
    };
    run.drive(numbers, make, |_, _| String::new())
}

fn line(position: &Position, seed: u64, number: u64, style: Style) -> String {
    let made = || Generated::of(position, seed, number);
    match style {
        Style::Json => json_line(&made()),
        Style::Csv => {
            let Generated { puzzle, layout, clues, .. } = made();
            // A variant's line says its own layout.
            let (puzzle, layout) = match layout {
                Layout::Custom => (puzzle_field(position), ""),
                _ => (puzzle.to_string(), layout.id()),
            };
            format!("{puzzle},{layout},{clues},{seed},{number}\n")
        }
        _ => puzzle_field(position) + "\n",
    }
}
