//! Trains a network for the solver by playing against the spawns. See docs/reference/training.md.

mod adaptive_weights;
mod checkpoint;
mod learner;
mod self_play;
mod shapes;

use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::AtomicU64;
use std::time::Instant;

use anyhow::{Result, ensure};
use clap::{Parser, value_parser};
use engine::{Rules, Size};
use solver::Level;
use solver::internals::{LargeMoves, MAX_SHAPES, Moves, NetworkSpec, SmallMoves, landscape};
use trainer::program::{Threads, with_path, write_file};
use trainer::sampler::Sampler;

use learner::ValueLearner;
use self_play::SelfPlay;

/// The learning rate falls to this share of itself over the second half of the rounds.
const LAST_RATE: f32 = 0.05;

/// Trains a network for any size and rules. On one thread, the same options give the same file,
/// whether or not the run was stopped and resumed. Each shape takes 200 MB.
#[derive(Parser)]
struct Options {
    /// Where to write the weights
    out: PathBuf,
    /// The board, which the weights serve either way up
    #[arg(long, default_value = "4x4")]
    size: Size,
    /// Go on merging until the board stops changing
    #[arg(long)]
    chain: bool,
    /// Each game has one of these chances of a 4. The weights are for the range that they span
    #[arg(long, default_value = "10", value_delimiter = ',', value_parser = value_parser!(u32).range(..=100))]
    four_percent: Vec<u32>,
    /// Learn the values of this level's simulated player, not those of the network's own play
    #[arg(long, default_value = "coach")]
    level: Level,
    /// The learning rate that it begins with
    #[arg(long, default_value_t = 1.0)]
    rate: f32,
    /// Use no more of the size's shapes than this
    #[arg(long, default_value_t = MAX_SHAPES as u8, value_parser = value_parser!(u8).range(1..=MAX_SHAPES as i64))]
    shapes: u8,
    /// A value is the chance of outlasting a game that is stopped after this many moves on average
    #[arg(long, default_value_t = 5000, value_parser = value_parser!(u16).range(2..=32767))]
    horizon: u16,
    /// Values bend to stay above 0, over about this many thousandths. Short games need less
    #[arg(long, default_value_t = 20, value_parser = value_parser!(u8).range(1..))]
    softness: u8,
    /// The percentage of moves that start from random formations of large tiles. For a level, they
    /// start from the boards of every level's games
    #[arg(long, default_value_t = 50, value_parser = value_parser!(u8).range(..100))]
    formations: u8,
    /// After a game, play on from its middle, then from the middle of that, this many times
    #[arg(long, default_value_t = 3)]
    restarts: u8,
    /// Rounds in the whole run. The learning rate falls over their second half
    #[arg(long, default_value_t = 20)]
    rounds: u32,
    /// Moves in a round
    #[arg(long, default_value_t = 20_000_000, value_parser = value_parser!(u64).range(1..))]
    round_moves: u64,
    /// Keep this many details, at about two bytes each, for the last quarter of the rounds
    #[arg(long, default_value_t = 1_000_000)]
    keep: usize,
    /// Round weights to multiples of 1 / STEPS
    #[arg(long, default_value_t = 16384, value_parser = value_parser!(i16).range(1..))]
    steps: i16,
    /// Seed of the training games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    threads: Threads,
    /// Resume from this file if it exists, and write it after each round
    #[arg(long)]
    checkpoint: Option<PathBuf>,
    /// Write the weights and stop once this many rounds are done
    #[arg(long)]
    stop_after: Option<u32>,
}

fn main() -> Result<()> {
    let options = Options::parse();
    options.threads.start()?;
    let (size, fours) = (landscape(options.size), options.four_percent.iter().copied());
    let mut shapes = shapes::for_size(size);
    shapes.truncate(options.shapes.into());
    ensure!(!shapes.is_empty(), "{size} needs no weights: it is solved exactly");
    let four_percents =
        fours.clone().min().unwrap_or_default()..=fours.clone().max().unwrap_or_default();
    let Options { chain, horizon, softness, level, .. } = options;
    let spec = NetworkSpec { size, chain, four_percents, horizon, softness, level, shapes };
    let rules = fours.map(|percent| {
        Rules::default().with_size(size).with_chain(chain).with_four_percent(percent)
    });
    let rules: Vec<_> = rules.collect::<Result<_, _>>()?;
    ensure!(rules.iter().all(|&it| level.fits(it)), "the level {level} is only for classic 4x4");
    ensure!(options.rate > 0.0 && options.rate <= 1.0, "--rate must be above 0, and at most 1");
    match rules.iter().map(|&rules| SmallMoves::new(rules)).collect::<Option<Vec<_>>>() {
        Some(small) => train(spec, &small, &options),
        None => train(spec, &rules.into_iter().map(LargeMoves).collect::<Vec<_>>(), &options),
    }
}

fn train<M: Moves>(spec: NetworkSpec, rules: &[M], options: &Options) -> Result<()> {
    let (learner, rounds) = (ValueLearner::new::<M>(spec), options.rounds);
    let done = match options.checkpoint.as_deref() {
        Some(path) if path.exists() => with_path(path, || checkpoint::load(path, &learner))?,
        _ => 0,
    };
    for round in done..rounds.min(options.stop_after.unwrap_or(u32::MAX)) {
        let start = Instant::now();
        let lengths = play_round(&learner, rules, options, round);
        // The details that are kept use the remaining rounds to compensate for the others.
        if round + 1 == rounds - rounds / 4 {
            learner.details.prune(options.keep);
        }
        if let Some(path) = &options.checkpoint {
            write_file(path, |file| checkpoint::save(file, &learner, round + 1))?;
        }
        let (games, length) = (lengths.len(), lengths.iter().sum::<usize>() / lengths.len().max(1));
        let (done, seconds) = (round + 1, start.elapsed().as_secs_f64());
        eprintln!("round {done} of {rounds}: {games} games, {length} moves a game, {seconds:.0} s");
    }
    let weights = learner.export(options.steps);
    eprintln!("writing {} bytes to {}", weights.len(), options.out.display());
    write_file(&options.out, |file| file.write_all(&weights))
}

/// Returns the length of each game that was played from an opening.
fn play_round<M: Moves>(
    learner: &ValueLearner,
    rules: &[M],
    options: &Options,
    round: u32,
) -> Vec<usize> {
    let (moves_made, restarts) = (AtomicU64::new(0), options.restarts);
    let late = (2.0 * (round + 1) as f32 / options.rounds as f32 - 1.0).max(0.0);
    let (rate, formations) =
        (options.rate * LAST_RATE.powf(late), f32::from(options.formations) / 100.0);
    let lengths = rayon::broadcast(|thread| {
        let sampler = Sampler::new(options.seed, round, thread.index());
        let mut self_play = SelfPlay { learner, sampler, rules, formations, restarts, rate };
        self_play.run(&moves_made, options.round_moves)
    });
    lengths.concat()
}
