//! Accuracy by player, and the reasons for the mistakes of each level's simulated player.

use engine::Game;
use solver::{Level, Reason, Solver};
use trainer::bots::Bot;
use trainer::games::review;
use trainer::stats::{mean, mean_and_error, percent};

use crate::{LEARNERS, whole_game};

const GAMES: u64 = 60;

pub fn print() {
    println!("| player | level | mean score | accuracy | mistakes in 100 moves |");
    for bot in [Bot::Random].into_iter().chain(LEARNERS) {
        // The level that the game would pick from the bot's scores.
        let level = if matches!(bot, Bot::RoomAndOrder) { Level::Regular } else { Level::Beginner };
        print_row(&format!("{bot:?}"), level, (0..GAMES).map(|it| whole_game(it, bot.player(it))));
    }
    let reasons = [Level::Beginner, Level::Regular, Level::Strong].map(|level| {
        let games = (0..GAMES).filter_map(|seed| Some(whole_game(seed, level.player(seed)?)));
        print_row("simulated", level, games)
    });
    println!("\n| reason | percent of each level's reasons |");
    for reason in Reason::ALL {
        let shares = reasons.each_ref().map(|all| percent(all.iter().map(|it| it == reason)));
        println!("| {reason} | {shares:.0?} |");
    }
}

/// Returns the reason of each mistake that has one.
fn print_row(name: &str, level: Level, games: impl Iterator<Item = Game>) -> Vec<Reason> {
    let (scores, reviews): (Vec<_>, Vec<_>) =
        games.map(|game| (game.score() as f64, review(&Solver::for_level(level), &game))).unzip();
    let moves = reviews.iter().flat_map(|review| review.moves());
    let (score, mistakes) = (mean(scores), percent(moves.clone().map(|it| it.grade.is_mistake())));
    let (accuracy, error) =
        mean_and_error(reviews.iter().filter_map(|it| Some(100.0 * it.accuracy()?)));
    println!("| {name} | {level} | {score:.0} | {accuracy:.1} ± {error:.1}% | {mistakes:.1} |");
    moves.filter_map(|it| it.reason).collect()
}
