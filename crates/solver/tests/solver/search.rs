use engine::{Board, Game, Rules};
use solver::{Depth, Solver};

use crate::{SOLVER, board, depth, every_size, greedy, played, random, sized};

fn positions() -> [Game; 3] {
    [sized("4x4"), sized("4x4").with_chain(true), sized("5x3")]
        .map(|rules| played(greedy, rules, 3, 60))
}

/// FNV-1a over every value and chance in 100 moves at depth 3.
fn checksum(rules: Rules) -> u64 {
    let (mut game, mut sum) = (played(greedy, rules, 42, 50), 0xcbf2_9ce4_8422_2325_u64);
    for _ in 0..100 {
        let hint = SOLVER.hint(rules, game.board(), depth(3));
        for number in hint.values().flat_map(|(to, value)| [Some(value), hint.chance(to)]).flatten()
        {
            sum = (sum ^ number.to_bits() >> 29).wrapping_mul(0x100_0000_01b3);
        }
        game.apply(hint.best().unwrap());
    }
    sum
}

#[test]
fn learned_values_are_the_same_on_every_platform() {
    assert_eq!(checksum(sized("4x4")), 8_850_171_228_219_905_140);
}

#[test]
fn hand_written_values_are_the_same_on_every_platform() {
    assert_eq!(checksum(sized("5x3").with_chain(true)), 2_890_884_645_745_479_533);
}

#[test]
fn incremental_search_equals_one_call() {
    for game in positions() {
        let whole = SOLVER.hint(game.rules(), game.board(), depth(4));
        for piece in [1, 77, 5000] {
            let mut search = SOLVER.search(game.rules(), game.board(), depth(4));
            while !search.is_finished() {
                let before = search.nodes();
                search.run(piece);
                assert!(search.nodes() - before <= piece + 512);
            }
            assert_eq!(search.hint(), whole);
        }
    }
}

#[test]
fn unfinished_search_answers_from_its_last_whole_depth() {
    for game in positions() {
        let mut search = SOLVER.search(game.rules(), game.board(), Depth::MAX);
        for _ in 0..10 {
            let so_far = search.hint();
            assert_eq!(so_far, SOLVER.hint(game.rules(), game.board(), so_far.depth()));
            search.run(1000);
        }
        assert!(search.hint().depth() > Depth::MIN && !search.is_finished());
    }
}

#[test]
fn earlier_searches_change_nothing() {
    let hint = |solver: &Solver, game: &Game| solver.hint(game.rules(), game.board(), depth(3));
    let (solver, games) = (Solver::embedded(), positions());
    let first = games.each_ref().map(|game| hint(&solver, game));
    for (game, first) in games.iter().zip(first).rev() {
        solver.hint(game.rules(), game.board(), depth(4));
        solver.hint(game.rules().with_four_percent(90).unwrap(), game.board(), depth(3));
        assert_eq!(hint(&solver, game), first);
    }
}

#[test]
fn stuck_board_finishes_with_no_move_at_any_depth() {
    assert_eq!(SOLVER.hint(Rules::default(), &board("2 4 / 4 2"), Depth::MAX).best(), None);
}

#[test]
fn default_depth_is_little_work_on_every_size() {
    for size in every_size() {
        for chain in [false, true] {
            let rules = Rules::default().with_size(size).with_chain(chain);
            // A board full of 2s has no room now, and a great deal after one move.
            let twos = Board::from_exponents(size, &vec![1; size.area()]).unwrap();
            let boards = [0, 5, 30, 300].map(|moves| *played(random(2), rules, 2, moves).board());
            for board in boards.iter().chain([&twos]) {
                let mut search = SOLVER.search(rules, board, None);
                search.run(150_000);
                assert!(search.is_finished(), "{board}");
            }
        }
    }
}

#[test]
fn depth_out_of_range_is_refused() {
    for moves in [0, 13, 257, u32::MAX] {
        let error = Depth::new(moves).unwrap_err();
        assert_eq!(error.to_string(), format!("a depth is from 1 to 12, not {moves}"));
    }
}
