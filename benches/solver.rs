//! What a player waits for: the weights, a hint and a review. Each checks its answer first.
//!
//!     cargo bench --bench solver

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, criterion_group, criterion_main};
use engine::{Game, Rules};
use solver::{Depth, Solver};

const WEIGHTS: &[u8] = include_bytes!("../crates/solver/weights/classic.weights");
const SOLVER: Solver = Solver::embedded();

const RULES: [&str; 5] = ["size=4x4", "chain", "size=5x5", "size=8x8", "size=3x3"];

/// A game at the default depth, so that a hint or a review has to agree with each move.
fn played(rules: Rules, moves: u64) -> Game {
    let mut game = Game::with_rules(rules, 1);
    for _ in 0..moves {
        game.apply(SOLVER.hint(rules, game.board(), None).best().expect("the game goes on"));
    }
    game
}

fn load(c: &mut Criterion) {
    let game = played(Rules::default(), 500);
    let hint = |solver: Solver| solver.hint(game.rules(), game.board(), None);
    let load = || Solver::from_bytes(black_box(WEIGHTS)).unwrap();
    assert_eq!(hint(load()), hint(SOLVER));
    c.bench_function("load the weights", |b| b.iter(load));
}

fn hint(c: &mut Criterion) {
    let mut group = c.benchmark_group("first hint");
    for (name, rules) in RULES.map(|it| (it, it.parse().unwrap())) {
        // An opening has the most spawns to look at.
        let game = Game::with_rules(rules, 1);
        let hint = || SOLVER.hint(rules, black_box(game.board()), None);
        assert_eq!(hint().depth(), Depth::default_for(rules, game.board()));
        assert!(hint().values().map(|(to, _)| to).eq(game.board().legal_moves()));
        group.bench_function(name, |b| b.iter(hint));
    }
}

fn review(c: &mut Criterion) {
    let mut group = c.benchmark_group("review of 1,000 moves");
    // No game on 3x3 is so long.
    for &name in &RULES[..4] {
        let replay = played(name.parse().unwrap(), 1000).replay();
        let review = || {
            let mut review = SOLVER.review(black_box(&replay), None).unwrap();
            review.run(u64::MAX);
            assert_eq!((review.moves().len(), review.accuracy()), (1000, Some(1.0)));
        };
        group.bench_function(name, |b| b.iter(review));
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2));
    targets = load, hint, review
}
criterion_main!(benches);
