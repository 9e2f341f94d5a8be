//! Trains the solver's network by playing against the spawns. See docs/solver.md.

mod adaptive_weights;
mod checkpoint;
mod export;
mod learner;
mod practice;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;
use std::{fs, io, thread};

use clap::{Parser, value_parser};

use learner::Learner;
use practice::{Practice, Tally};

/// Trains the solver's network for classic 4x4. On one thread, the same options give the same
/// file, whether or not the run was stopped and resumed.
#[derive(Parser)]
struct Options {
    /// Where to write the weights
    out: PathBuf,
    /// Stop when this many rounds are done, counting those in the checkpoint
    #[arg(long, default_value_t = 100)]
    rounds: u32,
    /// Moves in a round
    #[arg(long, default_value_t = 20_000_000, value_parser = value_parser!(u64).range(1..))]
    round_moves: u64,
    /// After a game, play on from its middle, then from the middle of that, so many times
    #[arg(long, default_value_t = 3)]
    restarts: u8,
    /// Seed of the practice games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Threads that learn at once
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u16).range(1..=1024))]
    threads: u16,
    /// Resume from this file if it exists, and write it (400 MB) after each round
    #[arg(long)]
    checkpoint: Option<PathBuf>,
    /// Round weights to multiples of 1 / STEPS
    #[arg(long, default_value_t = 32767, value_parser = value_parser!(i16).range(1..))]
    steps: i16,
    /// Drop weights that matter less than this; more gives a smaller file
    #[arg(long, default_value_t = 0.002)]
    prune: f32,
}

fn main() -> ExitCode {
    match train(&Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn train(options: &Options) -> io::Result<()> {
    let learner = Learner::new();
    let done = match options.checkpoint.as_deref() {
        Some(path) if path.exists() => checkpoint::load(path, &learner).map_err(with_path(path))?,
        _ => 0,
    };
    for round in done..options.rounds {
        let start = Instant::now();
        let Tally { games, moves, reached_16384 } = practise(&learner, options, round);
        eprintln!(
            "round {} of {}: {games} games, {} moves a game, 16384 in {:.1}%, {:.0} s",
            round + 1,
            options.rounds,
            moves / games,
            100.0 * reached_16384 as f64 / games as f64,
            start.elapsed().as_secs_f64(),
        );
        if let Some(path) = &options.checkpoint {
            checkpoint::save(path, &learner, round + 1).map_err(with_path(path))?;
        }
    }
    let weights = export::export(&learner, options.steps, options.prune);
    fs::write(&options.out, &weights).map_err(with_path(&options.out))?;
    eprintln!("wrote {} bytes to {}", weights.len(), options.out.display());
    Ok(())
}

fn practise(learner: &Learner, options: &Options, round: u32) -> Tally {
    let moves = options.round_moves.div_ceil(options.threads.into());
    thread::scope(|scope| {
        let start = |thread| {
            let mut practice = Practice::new(options.seed, round, thread);
            scope.spawn(move || practice.run(learner, moves, options.restarts))
        };
        let threads: Vec<_> = (0..options.threads).map(start).collect();
        threads.into_iter().map(|thread| thread.join().expect("a thread panicked")).sum()
    })
}

fn with_path(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}
