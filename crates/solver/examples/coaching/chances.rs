//! A level's chances beside what its model really makes of each board.

use engine::{Board, Direction, Game, Rules, Tile};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use solver::{Level, Player, Solver};

use crate::bots::Bot;
use crate::{game_of, mean, percent};

const BOARDS: u64 = 200;

pub fn print() {
    println!(
        "| level | playouts | mean chance | came true | mean distance | error | over 0.1 off |"
    );
    for (level, playouts) in [(Level::Beginner, 400), (Level::Regular, 200), (Level::Strong, 100)] {
        let pairs = Vec::from_iter((0..BOARDS).filter_map(|seed| measure(level, seed, playouts)));
        let mean_of = |of: &dyn Fn(f64, f64) -> f64| {
            mean(&Vec::from_iter(pairs.iter().map(|&(stated, made)| of(stated, made)))).0
        };
        let noise = |made: f64| made * (1.0 - made) / (playouts - 1) as f64;
        println!(
            "| {level} | {playouts} | {:.3} | {:.3} | {:.3} | {:.3} | {:.1}% |",
            mean_of(&|stated, _| stated),
            mean_of(&|_, made| made),
            mean_of(&|stated, made| (stated - made).abs()),
            mean_of(&|stated, made| (stated - made).powi(2) - noise(made)).max(0.0).sqrt(),
            percent(pairs.iter().filter(|(a, b)| (a - b).abs() > 0.1).count(), pairs.len()),
        );
    }
}

/// For any legal move on any board of a game, the stated chance and how often it came true. Half the
/// games are the learners', and half the model's own.
fn measure(level: Level, seed: u64, playouts: u64) -> Option<(f64, f64)> {
    let game = match Bot::LEARNERS.get(seed as usize % 6) {
        Some(&bot) => game_of(bot, seed),
        None => played_on(Game::new(seed), level, Tile::MAX)?,
    };
    let (mut dice, mut so_far) = (ChaCha8Rng::seed_from_u64(seed), game.replay().opening());
    let length = (dice.next_u64() % game.move_count()) as usize;
    game.replay().moves().take(length).for_each(|to| _ = so_far.apply(to));
    let (rules, board) = (game.rules(), *so_far.board());
    let direction = board.legal_moves().max_by_key(|_| dice.next_u32())?;
    let hint = Solver::for_level(level).hint(rules, &board, None);
    let goal = hint.goal()?;
    let made = (0..playouts).filter(|_| makes(goal, level, board, direction, dice.next_u64()));
    Some((hint.chance(direction)?, made.count() as f64 / playouts as f64))
}

fn makes(goal: Tile, level: Level, board: Board, first: Direction, seed: u64) -> bool {
    let Ok(mut game) = Game::from_board(board, Rules::default(), seed) else { return false };
    game.apply(first);
    played_on(game, level, goal).is_some_and(|game| game.max_tile() >= goal)
}

fn played_on(mut game: Game, level: Level, until: Tile) -> Option<Game> {
    let mut model = level.player(game.seed())?;
    while game.max_tile() < until
        && let Some(direction) = model.choose(game.rules(), game.board())
    {
        game.apply(direction);
    }
    Some(game)
}
