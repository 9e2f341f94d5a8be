//! Whether key moments are real errors, by whole games after each of the two moves.

use engine::{Board, Direction, Game, Rules, Size};
use rayon::prelude::*;
use solver::{Depth, Judgement, Level, Solver};
use trainer::bots::Bot;
use trainer::games::{new_game, play_on, review};
use trainer::stats::{mean, percent};

use crate::whole_game;

const WHOLE_GAMES: u64 = 1000;

pub fn print() {
    println!(
        "| games | level | moments | no error | with a consequence | with a reason | stated loss | real loss | stated over real cost |"
    );
    let by_bot = |bot: Bot, count| (0..count).map(move |seed| whole_game(seed, bot.player(seed)));
    let weak = by_bot(Bot::Corner, 25).chain(by_bot(Bot::Snake, 25));
    print_row("Corner and Snake", Level::Beginner, weak);
    print_row("RoomAndOrder", Level::Regular, by_bot(Bot::RoomAndOrder, 30));
    let searcher = Solver::hand_written().player(Depth::new(2).ok());
    let games = (0..12).map(|seed| whole_game(seed, searcher.clone()));
    print_row("hand-written", Level::Strong, games);
    let small = Rules::default().with_size(Size::new(3, 3).expect("3x3 is a size"));
    let games = (0..30).map(|seed| new_game(small, seed, Bot::Greedy.player(seed), u64::MAX));
    print_row("Greedy on 3x3", Level::Coach, games);
}

fn print_row(name: &str, level: Level, games: impl Iterator<Item = Game>) {
    let mut moments: Vec<(Rules, Board, Judgement)> = Vec::new();
    for game in games {
        let review = review(&Solver::for_level(level), &game);
        let judgements = review.judgements();
        let indexes = review.story().moments.into_iter().map(|it| it.number as usize - 1);
        moments.extend(indexes.map(|it| (game.rules(), review.moves()[it].board, judgements[it])));
    }
    let real: Vec<_> = (moments.par_iter())
        .map(|&(rules, board, it)| [it.played, it.best].map(|to| points(level, rules, board, to)))
        .collect();
    let stated = || moments.iter().map(|it| it.2);
    let no_error = percent(real.iter().map(|[played, best]| played >= best));
    let explained = percent(stated().map(|it| it.consequence.is_some()));
    let with_reason = percent(stated().map(|it| it.reason.is_some()));
    let loss = 100.0 * mean(stated().map(|it| it.loss));
    let real_loss = 100.0 * mean(real.iter().map(|[played, best]| 1.0 - played / best));
    let real_cost = mean(real.iter().map(|[played, best]| best - played));
    let (ratio, count) = (mean(stated().filter_map(|it| it.cost())) / real_cost, moments.len());
    println!(
        "| {name} | {level} | {count} | {no_error:.1}% | {explained:.0}% | {with_reason:.0}% | {loss:.0}% | {real_loss:.0}% | {ratio:.2} |"
    );
}

/// The mean of the points from a move on. The coach plays at depth 2, to save time.
fn points(level: Level, rules: Rules, board: Board, first: Direction) -> f64 {
    mean((0..WHOLE_GAMES).map(|seed| {
        let mut game = Game::from_board(board, rules, seed).expect("the board is from a game");
        game.apply(first);
        let game = match level.player(seed) {
            Some(player) => play_on(game, player, u64::MAX),
            None => play_on(game, Solver::embedded().player(Depth::new(2).ok()), u64::MAX),
        };
        game.score() as f64
    }))
}
