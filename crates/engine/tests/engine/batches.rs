use std::collections::HashSet;

use engine::{Batch, BatchError, Board, Direction, Game, Rules, Size};
use proptest::prelude::*;

use crate::strategies::{config, directions, games, open};

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_batch_plays_the_games_of_its_seeds_through_restarts(
        first in games().prop_filter("a mode", |it| !it.rules().has_mode()),
        count in 0..70u64,
        keys in prop::collection::vec(directions(), 220),
    ) {
        let (rules, seeds) = (first.rules(), (0..count).map(|n| first.seed().wrapping_add(n)));
        let open = |seed| open(rules, seed, first.start().copied());
        let mut games: Vec<_> = seeds.clone().map(open).collect();
        let mut batch = match first.start() {
            Some(&board) => Batch::from_board(board, rules, seeds).unwrap(),
            None => Batch::new(rules, seeds),
        };
        for step in 0..150 {
            let keys = &keys[step..][..games.len()];
            batch.step(keys).unwrap();
            batch.restart_finished();
            if let Some(checkpoint) = batch.checkpoint(step / 4) {
                batch.restart(step / 4, 0).unwrap();
                batch.restore(step / 4, &checkpoint).unwrap();
            }
            for (n, (game, &key)) in games.iter_mut().zip(keys).enumerate() {
                assert_eq!(batch.points()[n], game.apply(key).score_delta());
                if game.is_over() {
                    *game = open(Batch::seed_after(game.seed()));
                }
                assert_eq!((batch.board(n), batch.seed(n)), (Some(*game.board()), Some(game.seed())));
                assert_eq!((batch.scores()[n], batch.legal_masks()[n]), (game.score(), game.board().legal_mask()));
            }
        }
        let exponents: Vec<_> = games.iter().flat_map(|game| game.board().exponents()).collect();
        assert_eq!(batch.exponents(), exponents);
    }
}

#[test]
fn the_most_merges_that_a_board_can_have_all_score() {
    for (size, exponent) in (1..=48).flat_map(|exponent| [("4", exponent), ("8", exponent)]) {
        let size: Size = size.parse().unwrap();
        let board = Board::from_exponents(size, &vec![exponent; size.area()]).unwrap();
        for rules in [false, true].map(|chain| Rules::default().with_chain(chain)) {
            let mut batch = Batch::from_board(board, rules, [0]).unwrap();
            batch.step(&[Direction::Left]).unwrap();
            let points = rules.slide(&board, Direction::Left).map_or(0, |(_, points)| points);
            assert_eq!(batch.points(), [points]);
        }
    }
}

#[test]
fn a_wrong_count_or_index_is_refused_and_changes_nothing() {
    let mut batch = Batch::new(Rules::default(), 0..3);
    let before = batch.exponents();
    assert_eq!(batch.step(&[Direction::Up; 2]), Err(BatchError::Moves { games: 3, found: 2 }));
    assert_eq!(batch.restart(3, 0), Err(BatchError::Index { games: 3, index: 3 }));
    assert_eq!((batch.exponents(), batch.board(3), batch.seed(3)), (before, None, None));
    assert!(Batch::from_board(Board::empty(Size::CLASSIC), Rules::default(), [0]).is_err());
    batch.restart(1, 42).unwrap();
    assert_eq!(batch.board(1).as_ref(), Some(Game::new(42).board()));
}

#[test]
fn restart_seeds_of_consecutive_seeds_are_fixed_and_never_collide() {
    assert_eq!(Batch::seed_after(42), 10_481_999_410_520_546_993);
    let after = |seed| std::iter::successors(Some(seed), |&it| Some(Batch::seed_after(it)));
    let seeds: HashSet<u64> = (0..1024).flat_map(|seed| after(seed).take(100)).collect();
    assert_eq!(seeds.len(), 102_400);
}
