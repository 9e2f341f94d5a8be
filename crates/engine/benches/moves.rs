//! Moves a second, in whole games under each kind of rules.

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use engine::{Direction, Game, Rules};

/// Plays the four directions in turn until the game ends, and returns its number of moves.
fn play(rules: Rules, seed: u64) -> u64 {
    let (mut game, mut directions) = (Game::with_rules(rules, seed), Direction::ALL.iter().cycle());
    while directions.next().is_some_and(|&to| game.apply(to).moved() || !game.is_over()) {}
    game.move_count()
}

fn moves(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("moves");
    for options in ["size=4x4", "size=5x5", "chain", "walls=1", "evil"] {
        let rules = options.parse().unwrap();
        let games = || (0..64).map(|seed| play(rules, seed)).sum::<u64>();
        group.throughput(Throughput::Elements(games()));
        group.bench_function(options, |it| it.iter(games));
    }
}

criterion_group!(benches, moves);
criterion_main!(benches);
