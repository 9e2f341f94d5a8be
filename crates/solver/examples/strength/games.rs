//! Whole games.

use std::collections::BTreeMap;
use std::time::Duration;

use cpu_time::ThreadTime;
use engine::Game;
use solver::{Grade, Player, Review};

use crate::Bench;
use crate::samples::{mean_and_error, timed};

/// The first move of each part of a game whose grades are counted apart.
const PARTS: [u64; 5] = [1, 21, 101, 1001, 4001];

pub fn print(bench: &Bench) {
    let played = bench.each_seed(|seed| {
        let mut player: Box<dyn Player> = match bench.options.bot {
            Some(bot) => Box::new(bot.player(seed)),
            None => Box::new(bench.solver.player(bench.depth)),
        };
        let mut game = Game::with_rules(bench.rules, seed);
        (timed(&mut game, &mut *player, bench.options.max_moves), game)
    });
    let (times, games): (Vec<_>, Vec<_>) = played.into_iter().unzip();
    let moves: u64 = games.iter().map(Game::move_count).sum();
    let micros = times.iter().sum::<Duration>().as_secs_f64() * 1e6 / moves as f64;
    let (mean, error) = mean_and_error(games.iter().map(|game| game.score() as f64));
    let (count, lost) = (games.len(), games.iter().filter(|game| game.is_over()).count());
    println!("{count} games, {lost} lost: {mean:.0} ± {error:.0}, {micros:.3} µs a move");
    let mut tiles: Vec<_> = games.iter().map(Game::max_tile).collect();
    tiles.sort();
    for run in tiles.chunk_by(|a, b| a == b) {
        let reached = tiles.iter().filter(|&&tile| tile >= run[0]).count();
        println!("{:>8} in {:.2}%", run[0].value(), 100.0 * reached as f64 / count as f64);
    }
    if bench.options.review {
        print_grades(&bench.each_seed(|seed| review(bench, &games[seed as usize])));
    }
}

/// At the default depth, with the time that it took.
pub fn review(bench: &Bench, game: &Game) -> (Review, Duration) {
    let (start, mut review) =
        (ThreadTime::now(), bench.solver.review(&game.replay(), None).unwrap());
    review.run(u64::MAX);
    (review, start.elapsed())
}

fn print_grades(reviews: &[(Review, Duration)]) {
    let mut counts = BTreeMap::<u64, [u64; Grade::ALL.len()]>::new();
    for graded in reviews.iter().flat_map(|(review, _)| review.moves()) {
        let part = PARTS[PARTS.partition_point(|&first| first <= graded.number) - 1];
        counts.entry(part).or_default()[graded.grade as usize] += 1;
    }
    let (mean, error) =
        mean_and_error(reviews.iter().filter_map(|(review, _)| Some(100.0 * review.accuracy()?)));
    let time: Duration = reviews.iter().map(|(_, time)| time).sum();
    let millis = time.as_secs_f64() * 1e3 / counts.values().flatten().sum::<u64>() as f64;
    println!("accuracy {mean:.1} ± {error:.1}%, {millis:.3} ms to review a move");
    for (first, counts) in &counts {
        let total = counts.iter().sum::<u64>() as f64;
        let share = |grade| 100.0 * counts[grade as usize] as f64 / total;
        let shares = Grade::ALL.map(|grade| format!("{grade:?} {:.1}%", share(grade)));
        println!("from move {first:>4}: {}", shares.join(", "));
    }
}
