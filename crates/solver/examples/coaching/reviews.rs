//! Accuracy by player, how many errors have a reason, and how well each reason tells a worse move.

use std::collections::BTreeMap;

use engine::{Direction, Game, Rules};
use solver::{Grade, Level, Reason, Review, ReviewedMove, Solver};

use crate::bots::Bot;
use crate::{GAMES, game_of, mean, percent};

/// How often each reason is the weightiest of an error and the best move, by which it is true of.
type Tally = BTreeMap<Reason, [usize; 2]>;

pub fn print() {
    let mut tally = Tally::new();
    println!(
        "| player | level | mean score | accuracy | errors with a reason | moments with one |"
    );
    for bot in [Bot::Random].into_iter().chain(Bot::LEARNERS) {
        row(&format!("{bot:?}"), bot.level(), |seed| game_of(bot, seed), &mut tally);
    }
    for level in [Level::Beginner, Level::Regular, Level::Strong] {
        let play = |seed| {
            let mut game = Game::new(seed);
            level.player(seed).into_iter().for_each(|mut it| _ = solver::play(&mut it, &mut game));
            game
        };
        row("its model", level, play, &mut tally);
    }
    println!("\n| reason | share of the errors | the move is the worse |");
    let given = tally.values().map(|counts| counts[0]).sum();
    for reason in Reason::ALL {
        let [errors, best] = tally.get(reason).copied().unwrap_or_default();
        println!(
            "| {reason} | {:.1}% | {:.0}% |",
            percent(errors, given),
            percent(errors, errors + best)
        );
    }
}

fn row(name: &str, level: Level, play: impl Fn(u64) -> Game, tally: &mut Tally) {
    let (mut scores, mut accuracies) = (Vec::new(), Vec::new());
    let (mut errors, mut moments) = (Vec::new(), Vec::new());
    for game in (0..GAMES).map(play) {
        let Ok(mut review) = Solver::for_level(level).review(&game.replay(), None) else {
            continue;
        };
        review.run(u64::MAX);
        scores.push(game.score() as f64);
        accuracies.extend(review.accuracy().map(|share| 100.0 * share));
        errors.extend(errors_of(&review).map(|error| error.reason.is_some()));
        let reason = |number| review.moves()[number as usize - 1].reason;
        moments.extend(review.story().moments.iter().map(|it| reason(it.number).is_some()));
        review.moves().iter().step_by(50).for_each(|graded| count(graded, tally));
    }
    let explained = |all: &[bool]| percent(all.iter().filter(|&&it| it).count(), all.len());
    let ((score, _), (accuracy, error)) = (mean(&scores), mean(&accuracies));
    println!(
        "| {name} | {level} | {score:.0} | {accuracy:.1} ± {error:.1}% | {:.0}% | {:.0}% |",
        explained(&errors),
        explained(&moments)
    );
}

fn errors_of(review: &Review) -> impl Iterator<Item = &ReviewedMove> {
    review.moves().iter().filter(|graded| graded.grade.is_error())
}

/// A reason that is a cause is seldom true of the best move, set beside an error. This takes every
/// legal error, since a bot makes only those that its habits lead it into.
fn count(&ReviewedMove { board, best, hint, .. }: &ReviewedMove, tally: &mut Tally) {
    let is_error = |&to: &Direction| hint.loss(to).is_some_and(|loss| Grade::of(loss).is_error());
    for error in Direction::ALL.into_iter().filter(is_error) {
        let reasons = [[error, best], [best, error]]
            .map(|[one, other]| Reason::of(Rules::default(), &board, one, other));
        let weightiest = Reason::ALL.iter().find(|&&reason| reasons.contains(&Some(reason)));
        if let Some(&reason) = weightiest {
            tally.entry(reason).or_default()[usize::from(reasons[0] != Some(reason))] += 1;
        }
    }
}
