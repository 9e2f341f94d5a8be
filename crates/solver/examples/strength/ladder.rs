//! Whether accuracy puts players in the order of their scores.

use engine::{Board, Game};
use solver::{Depth, Player};

use crate::Bench;
use crate::bots::Bot;
use crate::games::review;
use crate::samples::{mean_and_error, timed};

pub fn print(bench: &Bench) {
    println!("| player | mean score | accuracy |");
    for bot in [Bot::Random, Bot::Corner, Bot::Greedy] {
        rung(bench, &format!("{bot:?}"), |seed| Box::new(bot.player(seed)));
    }
    for period in [4, 10, 30, 100] {
        rung(bench, &format!("depth 1, every {period}th move random"), |seed| {
            let (mut solver, mut random, mut moves) =
                (bench.solver.player(Depth::MIN), Bot::Random.player(seed), 0);
            Box::new(move |rules, board: &Board| {
                moves += 1;
                if moves % period == 0 {
                    random.choose(rules, board)
                } else {
                    solver.choose(rules, board)
                }
            })
        });
    }
    rung(bench, "depth 1", |_| Box::new(bench.solver.player(Depth::MIN)));
}

fn rung(bench: &Bench, name: &str, player: impl Fn(u64) -> Box<dyn Player> + Sync) {
    let results = bench.each_seed(|seed| {
        let mut game = Game::with_rules(bench.rules, seed);
        timed(&mut game, &mut *player(seed), bench.options.max_moves);
        (game.score() as f64, review(bench, &game).0.accuracy())
    });
    let (score, score_error) = mean_and_error(results.iter().map(|&(score, _)| score));
    let (accuracy, error) =
        mean_and_error(results.iter().filter_map(|&(_, accuracy)| Some(100.0 * accuracy?)));
    println!("| {name} | {score:.0} ± {score_error:.0} | {accuracy:.1} ± {error:.1}% |");
}
