use engine::Direction::{Down, Left, Right};
use engine::{Board, Game, Rules, Size};
use solver::{Grade, Solver};

use crate::{SOLVER, board, depth, every_size, hint, played, random};

fn assert_sound(rules: Rules, board: &Board) {
    let hint = SOLVER.hint(rules, board, None);
    assert!(hint.values().map(|(direction, _)| direction).eq(board.legal_moves()), "{board}");
    assert_eq!(hint.best().and_then(|best| hint.loss(best)), (!board.is_stuck()).then_some(0.0));
    for (direction, value) in hint.values() {
        let loss = hint.loss(direction).unwrap();
        assert!((0.0..=1.0).contains(&value) && (0.0..=1.0).contains(&loss), "{board}");
    }
}

#[test]
fn every_legal_move_has_a_value_under_all_rules() {
    for size in every_size() {
        for (chain, fours) in [(false, 0), (false, 100), (true, 10)] {
            let rules = Rules::default().with_size(size).with_chain(chain);
            let rules = rules.with_four_percent(fours).unwrap();
            for moves in [0, 10, 200] {
                assert_sound(rules, played(random(1), rules, 1, moves).board());
            }
        }
    }
}

#[test]
fn extreme_boards_get_sound_hints() {
    for size in [Size::new(2, 2).unwrap(), Size::CLASSIC, Size::new(8, 8).unwrap()] {
        let patterns: [fn(u8) -> u8; 4] = [|_| 0, |_| 48, |n| n % 3 * 24, |n| 48 - n / 2];
        for pattern in patterns {
            let exponents: Vec<_> = (0..size.area() as u8).map(pattern).collect();
            assert_sound(Rules::default(), &Board::from_exponents(size, &exponents).unwrap());
        }
    }
}

#[test]
fn no_opening_move_is_worse_than_good() {
    for seed in 0..30 {
        let game = played(random(seed), Rules::default(), seed, seed % 10);
        let hint = SOLVER.hint(game.rules(), game.board(), None);
        assert!(hint.values().all(|(to, _)| Grade::of(hint.loss(to).unwrap()) <= Grade::Good));
    }
}

#[test]
fn mirror_images_are_both_best() {
    let hint = hint("0 0 0 0 / 2 8 8 2 / 4 64 64 4 / 128 512 512 128");
    assert!((hint.value(Left).unwrap() - hint.value(Right).unwrap()).abs() < 1e-6);
}

#[test]
fn leaving_the_corner_is_an_error_at_any_scale() {
    // From 1024 the solver still makes 2048 all but surely, so that is the least of them.
    let large = [15, 16, 17, 48].map(|top| (top, Grade::Mistake));
    for (top, least) in [(10, Grade::Inaccuracy)].into_iter().chain(large) {
        let exponents = [top, top - 1, top - 2, top - 3, 3, 4, 5, 0, 1, 2, 0, 0, 0, 1, 0, 0];
        let board = Board::from_exponents(Size::CLASSIC, &exponents).unwrap();
        let hint = SOLVER.hint(Rules::default(), &board, None);
        assert!(Grade::of(hint.loss(Down).unwrap()) >= least, "{top}: {hint:?}");
    }
}

#[test]
fn certain_defeat_is_a_blunder_when_there_is_a_way_out() {
    // Right leaves the gap where neither a 2 nor a 4 can merge.
    let board = board("64 32 16 8 / 32 16 8 4 / 16 8 4 2 / 64 32 16 0");
    for solver in [SOLVER, Solver::hand_written()] {
        let hint = solver.hint(Rules::default(), &board, None);
        assert_eq!((hint.best(), hint.loss(Right)), (Some(Down), Some(1.0)));
    }
}

#[test]
fn play_goes_on_past_32768() {
    for tile in [32768_u64, 65536, 1 << 47] {
        let start = board(&format!("{tile} {tile} 64 32 / 2 4 8 16 / 4 2 0 0 / 0 0 0 0"));
        let mut game = Game::from_board(start, Rules::default(), 1).unwrap();
        for _ in 0..200 {
            game.apply(SOLVER.hint(game.rules(), game.board(), depth(2)).best().unwrap());
        }
        assert_eq!(game.max_tile().value(), 2 * tile);
    }
}

#[test]
fn a_formation_that_is_hard_to_finish_is_not_given_up() {
    for top in ["16384 8192 4096 0 / 2048 1024 0 0", "16384 8192 4096 0 / 1024 2048 0 0"] {
        let start = board(&format!("{top} / 0 0 0 0 / 2 0 0 2"));
        let lasts = |&seed: &u64| {
            let mut game = Game::from_board(start, Rules::default(), seed).unwrap();
            let best = |game: &Game| SOLVER.hint(game.rules(), game.board(), depth(2)).best();
            (0..300).all(|_| best(&game).map(|to| game.apply(to)).is_some())
        };
        assert!((0..10).filter(lasts).count() >= 6, "{top}");
    }
}
