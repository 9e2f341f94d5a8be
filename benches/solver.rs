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

fn sized(size: &str) -> Rules {
    Rules::default().with_size(size.parse().unwrap())
}

fn games() -> [(&'static str, Rules); 4] {
    [
        ("4x4", sized("4x4")),
        ("4x4 chain", sized("4x4").with_chain(true)),
        ("5x5", sized("5x5")),
        ("8x8", sized("8x8")),
    ]
}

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
    for (name, rules) in games().into_iter().chain([("3x3", sized("3x3"))]) {
        // An opening has the most spawns to look at.
        let game = Game::with_rules(rules, 1);
        let hint = || SOLVER.hint(rules, black_box(game.board()), None);
        assert_eq!(hint().depth(), Depth::default_for(rules, game.board()));
        assert!(hint().values().map(|(to, _)| to).eq(game.board().legal_moves()));
        group.bench_function(name, |b| b.iter(hint));
    }
    group.finish();
}

fn review(c: &mut Criterion) {
    let mut group = c.benchmark_group("review of 1,000 moves");
    for (name, rules) in games() {
        let replay = played(rules, 1000).replay();
        let review = || {
            let mut review = SOLVER.review(black_box(&replay), None).unwrap();
            review.run(u64::MAX);
            assert_eq!((review.moves().len(), review.accuracy()), (1000, Some(1.0)));
        };
        group.bench_function(name, |b| b.iter(review));
    }
    group.finish();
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
