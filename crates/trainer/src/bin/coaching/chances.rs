//! A level's chances beside what its simulated player achieves from each board.

use engine::{Game, Rules};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use solver::{Level, Solver};
use trainer::games::{reaches, truncated};
use trainer::stats::{CALIBRATION_HEADER, Playouts, calibration_row};

use crate::{LEARNERS, whole_game};

const BOARDS: u64 = 200;

pub fn print() {
    println!("{CALIBRATION_HEADER}");
    for (level, playouts) in [(Level::Beginner, 400), (Level::Regular, 200), (Level::Strong, 100)] {
        let boards = Vec::from_iter((0..BOARDS).filter_map(|seed| measure(level, seed, playouts)));
        println!("{}", calibration_row(&format!("{level}, {playouts} playouts each"), &boards));
    }
}

/// The stated chance of a random move on a random board of a game, and its playouts. Half of the
/// games are the bots', and half the simulated player's.
fn measure(level: Level, seed: u64, played: u32) -> Option<(f64, Playouts)> {
    let game = match LEARNERS.get(seed as usize % 6) {
        Some(bot) => whole_game(seed, bot.player(seed)),
        None => whole_game(seed, level.player(seed)?),
    };
    let (rules, mut rng) = (Rules::default(), ChaCha8Rng::seed_from_u64(seed));
    let board = *truncated(&game, rng.next_u64() % game.move_count()).board();
    let direction = board.legal_moves().max_by_key(|_| rng.next_u32())?;
    let hint = Solver::for_level(level).hint(rules, &board, None);
    let mut made = 0;
    for seed in (0..played).map(|_| rng.next_u64()) {
        let mut game = Game::from_board(board, rules, seed).ok()?;
        game.apply(direction);
        made += u32::from(reaches(hint.goal(), game, level.player(seed)?));
    }
    Some((hint.chance(direction)?, Playouts { made, played }))
}
