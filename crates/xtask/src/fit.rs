//! `cargo xtask fit`: fits the human scale's three weights to recorded solving times.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use kitewing_grid::{Position, Puzzle};
use kitewing_rating::human::{self, FITTED, Features, Weights};
use kitewing_search::Random;
use lexopt::prelude::*;

const USAGE: &str = "\
Usage: cargo xtask fit TIMES.csv [--write]

Fits the human scale, and reports Spearman's correlation under cross-validation.
The file needs the columns `puzzle` and `mean_seconds`.

  --write  Store the weights in the rating crate";

const WEIGHTS_FILE: &str = "crates/rating/src/human/weights.rs";
const FOLDS: usize = 10;
const REPEATS: u64 = 20;

#[derive(Clone, Copy)]
struct Sample {
    features: Features,
    seconds: f64,
}

pub fn run(args: &[String]) -> Result<()> {
    let (mut parser, mut file, mut write) = (lexopt::Parser::from_args(args), None, false);
    while let Some(arg) = parser.next()? {
        match arg {
            Long("write") => write = true,
            Long("help") | Short('h') => {
                println!("{USAGE}");
                return Ok(());
            }
            Value(path) if file.is_none() => file = Some(PathBuf::from(path)),
            _ => return Err(arg.unexpected().into()),
        }
    }
    let file = file.with_context(|| format!("no file of solving times was named\n\n{USAGE}"))?;
    let samples = read(&file).with_context(|| format!("cannot use {}", file.display()))?;
    ensure!(samples.len() >= 2 * FOLDS, "a fit needs at least {} puzzles", 2 * FOLDS);

    let weights = fit(&samples)?;
    let held_out = (0..REPEATS).map(|seed| cross_validate(&samples, seed));
    let mut held_out = held_out.collect::<Result<Vec<f64>>>()?;
    held_out.sort_by(f64::total_cmp);
    println!("{} puzzles\n{}", samples.len(), literal(&weights));
    println!(
        "Spearman, {FOLDS}-fold cross-validation: {:.3} (from {:.3} to {:.3} in {REPEATS} shuffles)",
        mean(&held_out),
        held_out[0],
        held_out[held_out.len() - 1]
    );
    let stored: Vec<_> = samples.iter().map(|s| (FITTED.seconds(s.features), s.seconds)).collect();
    println!("Spearman of the stored weights, not held out: {:.3}", spearman(&stored));
    if write {
        let header = "//! Written by `cargo xtask fit --write`.\n\nuse super::Weights;\n";
        let doc = "/// The weights that best predict the recorded solving times.";
        let source =
            format!("{header}\n{doc}\npub const FITTED: Weights = {};\n", literal(&weights));
        std::fs::write(crate::root().join(WEIGHTS_FILE), source).context(WEIGHTS_FILE)?;
    }
    Ok(())
}

fn literal(Weights { base, searching, reasoning }: &Weights) -> String {
    format!("Weights {{ base: {base:.1}, searching: {searching:.4}, reasoning: {reasoning:.2} }}")
}

fn read(file: &Path) -> Result<Vec<Sample>> {
    let mut reader = csv::Reader::from_path(file)?;
    let headers = reader.headers()?;
    let column =
        |name| headers.iter().position(|h| h == name).context(format!("no `{name}` column"));
    let (puzzle, seconds) = (column("puzzle")?, column("mean_seconds")?);
    let samples = reader.records().enumerate().map(|(row, record)| {
        let record = record?;
        measure(&record[puzzle], &record[seconds]).with_context(|| format!("line {}", row + 2))
    });
    samples.collect()
}

fn measure(puzzle: &str, seconds: &str) -> Result<Sample> {
    let (puzzle, seconds): (Puzzle, f64) = (puzzle.parse()?, seconds.parse()?);
    ensure!(seconds.is_finite() && seconds > 0.0, "the time must be positive");
    let solutions = kitewing_search::count_puzzle(&puzzle, 2).count();
    ensure!(solutions == 1, "the puzzle must have exactly one solution");
    let report = human::rate(&Position::from(puzzle), None);
    ensure!(report.complete, "the solver cannot finish the puzzle");
    Ok(Sample { features: report.features, seconds })
}

/// The correlation of the times with predictions that were each fitted without their own fold.
fn cross_validate(samples: &[Sample], seed: u64) -> Result<f64> {
    let mut samples = samples.to_vec();
    Random::new(seed, 0).shuffle(&mut samples);
    let mut pairs = Vec::new();
    for fold in 0..FOLDS {
        let (start, end) = (fold * samples.len() / FOLDS, (fold + 1) * samples.len() / FOLDS);
        let weights = fit(&[&samples[..start], &samples[end..]].concat())?;
        pairs.extend(samples[start..end].iter().map(|s| (weights.seconds(s.features), s.seconds)));
    }
    Ok(spearman(&pairs))
}

/// Least squares on the logarithm of the time, since errors grow with the time itself. Each round
/// is a Gauss-Newton step in one weight, which needs no matrix and is quick enough for three.
fn fit(samples: &[Sample]) -> Result<Weights> {
    let mut weights = [100.0, 1.0, 10.0];
    for round in 0..3 * 200 {
        let (mut slope, mut curvature) = (0.0, 0.0);
        for sample in samples {
            let terms = [1.0, sample.features.searching, sample.features.reasoning];
            let predicted: f64 =
                terms.iter().zip(weights).map(|(term, weight)| term * weight).sum();
            let derivative = terms[round % 3] / predicted;
            slope += derivative * (sample.seconds / predicted).ln();
            curvature += derivative * derivative;
        }
        ensure!(curvature > 0.0, "too few of the puzzles need more than singles");
        // A weight may at most halve, so it stays positive and the scale keeps rising.
        let weight = &mut weights[round % 3];
        *weight = f64::max(*weight + slope / curvature, *weight / 2.0);
    }
    let [base, searching, reasoning] = weights;
    Ok(Weights { base, searching, reasoning })
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn spearman(pairs: &[(f64, f64)]) -> f64 {
    let (xs, ys): (Vec<f64>, Vec<f64>) = pairs.iter().copied().unzip();
    let (xs, ys) = (centred_ranks(&xs), centred_ranks(&ys));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(&xs, &ys) / (dot(&xs, &xs) * dot(&ys, &ys)).sqrt()
}

/// How many values are below each, less how many are above. Ties thus share their mean rank.
fn centred_ranks(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let rank = |value: &f64| {
        let below = sorted.partition_point(|other| other < value);
        let above = sorted.len() - sorted.partition_point(|other| other <= value);
        below as f64 - above as f64
    };
    values.iter().map(rank).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spearman_looks_at_order_alone_and_shares_ties() {
        assert_eq!(spearman(&[(1.0, 1.0), (2.0, 100.0), (3.0, 101.0)]), 1.0);
        assert_eq!(spearman(&[(1.0, 9.0), (2.0, 5.0), (3.0, 4.0)]), -1.0);
        let tied = spearman(&[(1.0, 1.0), (2.0, 1.0), (3.0, 2.0)]);
        assert!((tied - 0.75_f64.sqrt()).abs() < 1e-12);
    }

    #[test]
    fn the_fit_recovers_the_weights_behind_exact_times() {
        let truth = Weights { base: 60.0, searching: 2.0, reasoning: 30.0 };
        let sample = |n: u32| {
            let features = Features { searching: (100 + 13 * n).into(), reasoning: (n % 4).into() };
            Sample { features, seconds: truth.seconds(features) }
        };
        let samples: Vec<Sample> = (0..40).map(sample).collect();
        assert_eq!(literal(&fit(&samples).unwrap()), literal(&truth));
        assert!(cross_validate(&samples, 0).unwrap() > 0.999);
    }
}
