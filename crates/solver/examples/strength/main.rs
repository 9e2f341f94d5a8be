//! Measures the solver's strength and speed on one thread.
//!
//!     cargo run --release -p solver --example strength -- --depth 2 --games 1000

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::path::PathBuf;

use clap::{Parser, value_parser};
use cpu_time::ThreadTime;
use engine::{Game, Rules, Size};
use solver::{Depth, Solver, play};

/// Plays the seeds from 0 up, and prints the mean score, the tiles reached and the CPU time.
#[derive(Parser)]
struct Options {
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u64).range(2..))]
    games: u64,
    /// Unset, the default depth for each board
    #[arg(long)]
    depth: Option<u32>,
    /// Use this file, not the embedded weights
    #[arg(long)]
    weights: Option<PathBuf>,
    /// Use no weights
    #[arg(long, conflicts_with = "weights")]
    hand_written: bool,
    #[arg(long, default_value = "4x4")]
    size: Size,
    #[arg(long, default_value_t = 10)]
    four_percent: u32,
    #[arg(long)]
    chain: bool,
}

fn main() -> Result<(), Box<dyn Error>> {
    let options = Options::parse();
    let rules = Rules::default().with_size(options.size).with_chain(options.chain);
    let rules = rules.with_four_percent(options.four_percent)?;
    let solver = match options.weights {
        Some(path) => Solver::from_bytes(&fs::read(path)?)?,
        None if options.hand_written => Solver::hand_written(),
        None => Solver::embedded(),
    };
    let mut player = solver.player(options.depth.map(Depth::new).transpose()?);
    // Unpacks the weights before the clock starts.
    solver.hint(rules, Game::with_rules(rules, 0).board(), Depth::MIN);

    let (mut scores, mut top_tiles, mut moves) = (Vec::new(), BTreeMap::new(), 0);
    let start = ThreadTime::now();
    for seed in 0..options.games {
        let mut game = Game::with_rules(rules, seed);
        play(&mut player, &mut game)?;
        scores.push(game.score() as f64);
        *top_tiles.entry(game.max_tile().value()).or_insert(0) += 1;
        moves += game.move_count();
    }
    let micros = start.elapsed().as_secs_f64() * 1e6 / moves as f64;

    let games = options.games as f64;
    let mean = scores.iter().sum::<f64>() / games;
    let variance = scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / (games - 1.0);
    println!("{games} games: {mean:.0} ± {:.0}, {micros:.3} µs a move", (variance / games).sqrt());
    let mut reached = options.games;
    for (tile, count) in top_tiles {
        println!("{tile:>8} in {:.2}%", 100.0 * reached as f64 / games);
        reached -= count;
    }
    Ok(())
}
