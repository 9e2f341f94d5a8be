//! Measures the solver's strength and speed on one thread.
//!
//!     cargo run --release -p solver --example strength -- --depth 2 --games 1000

mod bots;
mod grades;

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Parser, value_parser};
use cpu_time::ThreadTime;
use engine::{Board, Game, Rules, Size};
use solver::{Depth, Player, Solver, play};

use bots::Bot;
use grades::Grades;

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
    /// Let a simple bot play, not the solver
    #[arg(long)]
    bot: Option<Bot>,
    /// Stop each game after this many moves
    #[arg(long, default_value_t = u64::MAX, hide_default_value = true)]
    max_moves: u64,
    /// Review each game at the default depth, and print the grades
    #[arg(long)]
    review: bool,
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
    let depth = options.depth.map(Depth::new).transpose()?;
    let mut player: Box<dyn Player> = match options.bot {
        Some(bot) => Box::new(bot.player()),
        None => Box::new(solver.player(depth)),
    };
    // Unpacks the weights before the clock starts.
    solver.hint(rules, Game::with_rules(rules, 0).board(), Depth::MIN);

    let (mut scores, mut top_tiles, mut moves) = (Vec::new(), BTreeMap::new(), 0);
    let (mut time, mut lost, mut grades) = (Duration::ZERO, 0, Grades::default());
    for seed in 0..options.games {
        let (mut game, mut allowed) = (Game::with_rules(rules, seed), 0..options.max_moves);
        let mut capped =
            |rules, board: &Board| allowed.next().and_then(|_| player.choose(rules, board));
        let start = ThreadTime::now();
        play(&mut capped, &mut game)?;
        time += start.elapsed();
        scores.push(game.score() as f64);
        *top_tiles.entry(game.max_tile().value()).or_insert(0) += 1;
        moves += game.move_count();
        lost += u64::from(game.is_over());
        if options.review {
            grades.add(solver.review(&game.replay(), None)?);
        }
    }

    let (games, micros) = (options.games as f64, time.as_secs_f64() * 1e6 / moves as f64);
    let (mean, error) = mean_and_error(&scores);
    println!("{games} games, {lost} lost: {mean:.0} ± {error:.0}, {micros:.3} µs a move");
    let mut reached = options.games;
    for (tile, count) in top_tiles {
        println!("{tile:>8} in {:.2}%", 100.0 * reached as f64 / games);
        reached -= count;
    }
    if options.review {
        grades.print();
    }
    Ok(())
}

/// The mean and its standard error.
fn mean_and_error(samples: &[f64]) -> (f64, f64) {
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let squares: f64 = samples.iter().map(|sample| (sample - mean).powi(2)).sum();
    (mean, (squares / (count - 1.0) / count).sqrt())
}
