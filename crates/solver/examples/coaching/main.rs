//! Measures the levels and the review. Each table in docs/coach.md is one of these.
//!
//!     cargo run --release -p solver --example coaching -- advice

mod advice;
mod bots;
mod chances;
mod reviews;

use std::process::ExitCode;

use engine::Game;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;

use bots::Bot;

/// Each player plays the seeds from 0 up to this.
const GAMES: u64 = 300;

fn main() -> ExitCode {
    match std::env::args().nth(1).as_deref() {
        Some("advice") => advice::print(),
        Some("chances") => chances::print(),
        Some("reviews") => reviews::print(),
        _ => {
            eprintln!("name a table: advice, chances or reviews");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn game_of(bot: Bot, seed: u64) -> Game {
    let (mut game, mut dice) = (Game::new(seed), ChaCha8Rng::seed_from_u64(seed));
    while let Some(direction) = bot.choose(game.board(), &mut dice) {
        game.apply(direction);
    }
    game
}

/// The mean, and its standard error.
fn mean(samples: &[f64]) -> (f64, f64) {
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let squares: f64 = samples.iter().map(|it| (it - mean).powi(2)).sum();
    (mean, (squares / (count - 1.0) / count).sqrt())
}

fn percent(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole as f64
}
