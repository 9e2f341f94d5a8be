//! What a bot gains when a fifth of its moves follow a level's advice.

use engine::{Board, Direction};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use solver::{Depth, Level, Player, Solver};
use trainer::bots::Bot;
use trainer::stats::{mean_and_error, percent};

use crate::{GAMES, LEARNERS, whole_game};

pub fn print() {
    println!("| bot | alone | advice | advised | gain | corrections that leave the corner |");
    for bot in LEARNERS {
        let scores = (0..GAMES).map(|seed| whole_game(seed, bot.player(seed)).score() as f64);
        let (alone, alone_error) = mean_and_error(scores);
        for level in Level::ALL {
            let mut corrections = Vec::new();
            let scores = (0..GAMES).map(|seed| advised_score(bot, level, seed, &mut corrections));
            let (score, error) = mean_and_error(scores);
            let gain = 100.0 * (score / alone - 1.0);
            let gain_error = 100.0 * score / alone * (error / score).hypot(alone_error / alone);
            let left = percent(corrections);
            println!(
                "| {bot:?} | {alone:.0} | {level} | {score:.0} | {gain:+.0} ± {gain_error:.0}% | {left:.1}% |"
            );
        }
    }
}

/// For each corrected move with a tile of 128 or more in a corner, `corrections` records whether
/// the advice took that tile out where the bot's own move would not have.
fn advised_score(bot: Bot, level: Level, seed: u64, corrections: &mut Vec<bool>) -> f64 {
    let (mut bot, mut rng) = (bot.player(seed), ChaCha8Rng::seed_from_u64(seed));
    let mut advisor = Solver::for_level(level).player(Depth::new(2).ok());
    let advised = |rules, board: &Board| {
        let own = bot.choose(rules, board)?;
        let is_advised = rng.next_u32().is_multiple_of(5);
        let chosen = if is_advised { advisor.choose(rules, board)? } else { own };
        if chosen != own && board.max_tile()?.value() >= 128 && board.has_max_tile_in_corner() {
            let keeps =
                |to: Direction| board.slide(to).is_some_and(|it| it.0.has_max_tile_in_corner());
            corrections.push(keeps(own) && !keeps(chosen));
        }
        Some(chosen)
    };
    whole_game(seed, advised).score() as f64
}
