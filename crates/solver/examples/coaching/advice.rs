//! What a learner gains when a fifth of its moves follow a level's advice.

use engine::{Board, Board4, Direction, Game};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use solver::{Depth, Level, Solver};

use crate::bots::Bot;
use crate::{GAMES, game_of, mean, percent};

pub fn print() {
    println!("| bot | alone | advice | advised | gain | corrections that leave the corner |");
    for bot in Bot::LEARNERS {
        let alone = Vec::from_iter((0..GAMES).map(|seed| game_of(bot, seed).score() as f64));
        let (alone, alone_error) = mean(&alone);
        for level in Level::ALL {
            let mut corrections = Vec::new();
            let scores = (0..GAMES).map(|seed| advised(bot, level, seed, &mut corrections));
            let (score, error) = mean(&Vec::from_iter(scores));
            let gain = 100.0 * (score / alone - 1.0);
            let gain_error = 100.0 * score / alone * (error / score).hypot(alone_error / alone);
            let left = percent(corrections.iter().filter(|&&it| it).count(), corrections.len());
            println!(
                "| {bot:?} | {alone:.0} | {level} | {score:.0} | {gain:+.0} ± {gain_error:.0}% | {left:.1}% |"
            );
        }
    }
}

/// The score. Each correction with a tile of 128 or more in a corner is noted by whether it takes
/// that tile out, where the bot's own move would not have.
fn advised(bot: Bot, level: Level, seed: u64, corrections: &mut Vec<bool>) -> f64 {
    let (mut game, mut dice) = (Game::new(seed), ChaCha8Rng::seed_from_u64(seed));
    while let Some(own) = bot.choose(game.board(), &mut dice) {
        let (rules, board) = (game.rules(), *game.board());
        let advise = || Solver::for_level(level).hint(rules, &board, Depth::new(2).ok()).best();
        let chosen = dice.next_u32().is_multiple_of(5).then(advise).flatten().unwrap_or(own);
        if chosen != own && game.max_tile().value() >= 128 && is_cornered(&board) {
            let keeps = |to: Direction| board.slide(to).is_some_and(|(it, _)| is_cornered(&it));
            corrections.push(keeps(own) && !keeps(chosen));
        }
        game.apply(chosen);
    }
    game.score() as f64
}

fn is_cornered(board: &Board) -> bool {
    let cells = Board4::try_from(*board).unwrap_or_default().exponents();
    [0, 3, 12, 15].iter().any(|&at| cells.iter().all(|&other| other <= cells[at]))
}
