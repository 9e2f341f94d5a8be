//! Whether the early moves that a review blames really risk the game.

use engine::Game;
use solver::Grade;

use crate::Bench;
use crate::bots::Bot;
use crate::games::review;
use crate::samples::{mean_and_error, timed};

const EARLY_MOVES: u64 = 200;
/// A board with so many empty cells looks safe.
const ROOMY: usize = 5;

pub fn print(bench: &Bench) {
    let reviews = bench.each_seed(|seed| {
        let mut game = Game::with_rules(bench.rules, seed);
        timed(&mut game, &mut bench.options.bot.unwrap_or(Bot::Greedy).player(seed), EARLY_MOVES);
        review(bench, &game).0
    });
    let all = reviews.iter().flat_map(|review| review.moves());
    let blamed: Vec<_> = all.clone().filter(|it| it.grade >= Grade::Inaccuracy).collect();
    let played = bench.each(blamed.len() as u64, |number| {
        let reviewed = blamed[number as usize];
        let is_lost = |round: u32| {
            let seed = number << 32 | u64::from(round);
            let mut game = Game::from_board(reviewed.board, bench.rules, seed).unwrap();
            game.apply(reviewed.played);
            f64::from(!bench.makes_goal(&mut game))
        };
        (reviewed, mean_and_error((0..bench.options.playouts).map(is_lost)).0)
    });
    println!("of {} moves:\n| blamed moves | count | stated risk | lost |", all.count());
    for (name, least_room) in [("all", 0), ("on roomy boards", ROOMY)] {
        let these = played.iter().filter(|(it, _)| it.board.empty_cells().len() >= least_room);
        let risks = these.clone().filter_map(|(it, _)| Some(1.0 - it.hint.chance(it.played)?));
        let (stated, (lost, error)) =
            (mean_and_error(risks).0, mean_and_error(these.clone().map(|it| it.1)));
        println!("| {name} | {} | {stated:.3} | {lost:.3} ± {error:.3} |", these.count());
    }
}
