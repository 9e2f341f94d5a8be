//! Measures what a network's values mean for the goal, and adds that to its file. See
//! docs/solver.md.

#[path = "../train/dealer.rs"]
mod dealer;
mod fit;
mod pars;
mod trials;

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;
use std::{fs, thread};

use clap::{Parser, value_parser};
use engine::{Rules, Size};
use solver::Solver;
use solver::internals::{Chances, with_chances};

use dealer::Dealer;
use trials::Trials;

/// Lets the solver play on from tidy and spoiled positions at its default depth, and gives a file
/// of weights the chances that it found. The same options give the same file.
#[derive(Parser)]
struct Options {
    /// The file, which is rewritten
    weights: PathBuf,
    /// The board
    #[arg(long, default_value = "4x4")]
    size: Size,
    /// Go on merging until the board stops changing
    #[arg(long)]
    chain: bool,
    /// The chance of a 4. Under any other, the solver will give no chances
    #[arg(long, default_value_t = 10)]
    four_percent: u32,
    /// Moves to play in all
    #[arg(long, default_value_t = 1_000_000)]
    moves: u64,
    /// Seed of the positions and the spawns
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Threads that play at once
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u16).range(1..=1024))]
    threads: u16,
}

fn main() -> ExitCode {
    let options = Options::parse();
    match calibrate(&options) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {}: {error}", options.weights.display());
            ExitCode::FAILURE
        }
    }
}

fn calibrate(options: &Options) -> Result<(), Box<dyn Error>> {
    let rules = Rules::default().with_size(options.size).with_chain(options.chain);
    let (rules, bytes) =
        (rules.with_four_percent(options.four_percent)?, fs::read(&options.weights)?);
    let solver = &Solver::from_bytes(&bytes)?;
    solver.check_rules(rules)?;
    with_chances(&bytes, &Chances::default())
        .map_err(|_| "weights of format 1 have no place for chances")?;
    let moves = options.moves.div_ceil(options.threads.into());
    // No round of training has these numbers.
    let pars =
        &pars::measure(solver, rules, Dealer::new(options.seed, u32::MAX - 1, 0), options.moves);
    let trials: Vec<_> = thread::scope(|scope| {
        let start = |thread| {
            let dealer = Dealer::new(options.seed, u32::MAX, thread);
            scope.spawn(move || Trials::new(solver, rules, pars, dealer).run(moves, thread == 0))
        };
        let threads: Vec<_> = (0..options.threads).map(start).collect();
        threads.into_iter().flat_map(|thread| thread.join().expect("a thread panicked")).collect()
    });
    let (four_percent, curves) = (options.four_percent, fit::curves(&trials));
    let chances = Chances { four_percent, pars: pars.clone(), curves };
    let partial = options.weights.with_added_extension("partial");
    fs::write(&partial, with_chances(&bytes, &chances)?)?;
    fs::rename(partial, &options.weights)?;
    eprintln!("{} curves from {} trials", chances.curves.len(), trials.len());
    Ok(())
}
