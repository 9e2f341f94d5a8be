//! Whether the early moves that a review blames really risk the game.

use engine::Game;
use rayon::prelude::*;
use trainer::bots::Bot;
use trainer::games::{new_game, review};
use trainer::stats::{mean, mean_and_error};

use crate::Setup;

const EARLY_MOVES: u64 = 200;
/// A board with this many empty cells looks safe.
const ROOMY: usize = 5;

pub fn print(setup: &Setup) {
    let reviews = setup.each_seed(|seed| {
        let player = setup.options.bot.unwrap_or(Bot::Greedy).player(seed);
        review(&setup.solver, &new_game(setup.rules, seed, player, EARLY_MOVES))
    });
    let all = reviews.iter().flat_map(|review| review.moves());
    let blamed: Vec<_> = all.clone().filter(|it| it.grade.is_error()).collect();
    let played = blamed.into_par_iter().enumerate().map(|(number, reviewed)| {
        let is_lost = |round: u32| {
            let seed = (number as u64) << 32 | u64::from(round);
            let mut game = Game::from_board(reviewed.board, setup.rules, seed).unwrap();
            game.apply(reviewed.played);
            f64::from(!setup.makes_goal(game))
        };
        (reviewed, mean((0..setup.options.playouts).map(is_lost)))
    });
    let played: Vec<_> = played.collect();
    println!("of {} moves:\n| blamed moves | count | stated risk | lost |", all.count());
    for (name, min_empty) in [("all", 0), ("on roomy boards", ROOMY)] {
        let these = played.iter().filter(|(it, _)| it.board.empty_cells().len() >= min_empty);
        let risks = these.clone().filter_map(|(it, _)| Some(1.0 - it.hint.chance(it.played)?));
        let (stated, (lost, error)) = (mean(risks), mean_and_error(these.clone().map(|it| it.1)));
        println!("| {name} | {} | {stated:.3} | {lost:.3} ± {error:.3} |", these.count());
    }
}
