//! Accuracy by player, how many errors have a reason, and how reliable each reason is.

use engine::{Direction, Game, Rules};
use solver::{Grade, Level, Reason, ReviewedMove, Solver};
use trainer::bots::Bot;
use trainer::games::review;
use trainer::stats::{mean, mean_and_error, percent};

use crate::{GAMES, LEARNERS, whole_game};

/// For a pair of an error and the best move: the first reason that applies to either, and whether
/// it applies to the error.
type Sample = (Reason, bool);

pub fn print() {
    let mut samples = Vec::new();
    println!(
        "| player | level | mean score | accuracy | errors with a reason | moments with one |"
    );
    for bot in [Bot::Random].into_iter().chain(LEARNERS) {
        // The level that the game would pick from the bot's scores.
        let level = if matches!(bot, Bot::RoomAndOrder) { Level::Regular } else { Level::Beginner };
        let games = (0..GAMES).map(|seed| whole_game(seed, bot.player(seed)));
        print_row(&format!("{bot:?}"), level, games, &mut samples);
    }
    for level in [Level::Beginner, Level::Regular, Level::Strong] {
        let games = (0..GAMES).filter_map(|seed| Some(whole_game(seed, level.player(seed)?)));
        print_row("simulated", level, games, &mut samples);
    }
    println!("\n| reason | share of the errors | the move is the worse |");
    for reason in Reason::ALL {
        let share = percent(samples.iter().filter(|it| it.1).map(|it| it.0 == *reason));
        let reliability = percent(samples.iter().filter(|it| it.0 == *reason).map(|it| it.1));
        println!("| {reason} | {share:.1}% | {reliability:.0}% |");
    }
}

fn print_row(
    name: &str,
    level: Level,
    games: impl Iterator<Item = Game>,
    samples: &mut Vec<Sample>,
) {
    let (mut scores, mut accuracies) = (Vec::new(), Vec::new());
    let (mut errors, mut moments) = (Vec::new(), Vec::new());
    for game in games {
        let review = review(&Solver::for_level(level), &game);
        let moves = review.moves();
        scores.push(game.score() as f64);
        accuracies.extend(review.accuracy().map(|share| 100.0 * share));
        errors.extend(moves.iter().filter(|it| it.grade.is_error()).map(|it| it.reason.is_some()));
        let has_reason = |number| moves[number as usize - 1].reason.is_some();
        moments.extend(review.story().moments.iter().map(|it| has_reason(it.number)));
        samples.extend(moves.iter().step_by(50).flat_map(sample_reasons));
    }
    let (score, (accuracy, error)) = (mean(scores), mean_and_error(accuracies));
    let (errors, moments) = (percent(errors), percent(moments));
    println!(
        "| {name} | {level} | {score:.0} | {accuracy:.1} ± {error:.1}% | {errors:.0}% | {moments:.0}% |"
    );
}

/// This takes every legal error, since a bot makes only the errors that its style leads to.
fn sample_reasons(reviewed: &ReviewedMove) -> impl Iterator<Item = Sample> {
    let ReviewedMove { board, best, hint, .. } = *reviewed;
    let is_error = move |&to: &Direction| hint.loss(to).is_some_and(|it| Grade::of(it).is_error());
    Direction::ALL.into_iter().filter(is_error).filter_map(move |error| {
        let reasons = [[error, best], [best, error]]
            .map(|[one, other]| Reason::of(Rules::default(), &board, one, other));
        let first = *Reason::ALL.iter().find(|&&reason| reasons.contains(&Some(reason)))?;
        Some((first, reasons[0] == Some(first)))
    })
}
