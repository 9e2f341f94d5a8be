//! Whole games.

use std::collections::BTreeSet;
use std::time::Duration;

use cpu_time::ThreadTime;
use engine::Game;
use trainer::games::new_game;
use trainer::stats::{mean_and_error, percent};

use crate::Setup;

pub fn print(setup: &Setup) {
    let (games, micros) = play(setup);
    let (mean, error) = mean_and_error(games.iter().map(|game| game.score() as f64));
    let (count, lost) = (games.len(), games.iter().filter(|game| game.is_over()).count());
    println!("{count} games, {lost} lost: {mean:.0} ± {error:.0}, {micros:.3} µs a move");
    for tile in BTreeSet::from_iter(games.iter().map(Game::max_tile)) {
        let reached = percent(games.iter().map(|game| game.max_tile() >= tile));
        println!("{:>8} in {reached:.2}%", tile.value());
    }
}

/// The game of each seed, and the microseconds per move.
pub fn play(setup: &Setup) -> (Vec<Game>, f64) {
    let timed = setup.each_seed(|seed| {
        let (start, max_moves) = (ThreadTime::now(), setup.options.max_moves);
        let game = match setup.options.bot {
            Some(bot) => new_game(setup.rules, seed, bot.player(seed), max_moves),
            None => new_game(setup.rules, seed, setup.solver.player(setup.depth), max_moves),
        };
        (game, start.elapsed())
    });
    let (games, times): (Vec<_>, Vec<_>) = timed.into_iter().unzip();
    let moves: u64 = games.iter().map(Game::move_count).sum();
    (games, times.iter().sum::<Duration>().as_secs_f64() * 1e6 / moves as f64)
}
