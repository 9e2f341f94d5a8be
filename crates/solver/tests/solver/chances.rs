use engine::Direction::{Down, Left, Right};
use engine::{Game, Rules};
use solver::{Grade, Solver};

use crate::{SOLVER, board, greedy, played, sized};

#[test]
fn the_goal_is_the_default_target_and_then_twice_the_largest_tile() {
    let rules = Rules::default().with_target(64).unwrap();
    for (text, goal) in [
        ("1100000000000000", Some(2048)),
        ("b100000000000000", Some(4096)),
        ("2 2 0 / 0 0 0 / 0 0 0", Some(512)),
        ("281474976710656 0 / 0 0", None),
    ] {
        assert_eq!(SOLVER.hint(rules, &board(text), None).goal().map(|tile| tile.value()), goal);
    }
}

#[test]
fn each_move_of_a_weak_game_has_a_chance_that_rises_with_its_value() {
    for rules in ["4x4", "4x3", "3x3", "4x2", "2x4"].map(sized) {
        let game = played(greedy, rules, 1, 150);
        let mut review = SOLVER.review(&game.replay(), crate::depth(2)).unwrap();
        review.run(u64::MAX);
        for hint in review.moves().iter().map(|graded| graded.hint) {
            let mut moves: Vec<_> =
                hint.values().map(|(to, value)| (value, hint.chance(to).unwrap())).collect();
            moves.sort_by(|a, b| a.0.total_cmp(&b.0));
            assert!(
                moves.is_sorted_by(|a, b| 0.0 <= a.1 && a.1 <= b.1 && b.1 < 1.0),
                "{rules:?}: {moves:?}"
            );
        }
    }
}

#[test]
fn there_is_no_chance_where_none_has_been_checked() {
    let fours = Rules::default().with_four_percent(20).unwrap();
    for (solver, rules) in [
        (SOLVER, sized("5x5")),
        (SOLVER, sized("4x4").with_chain(true)),
        (SOLVER, fours),
        (Solver::hand_written(), sized("4x4")),
    ] {
        let hint = solver.hint(rules, Game::with_rules(rules, 1).board(), None);
        assert!(hint.goal().is_some() && hint.values().all(|(to, _)| hint.chance(to).is_none()));
    }
}

#[test]
fn making_the_goal_is_certain_and_a_dead_end_is_no_chance_at_all() {
    let winning = SOLVER.hint(Rules::default(), &board("aa32100000000000"), None);
    assert_eq!([Left, Right].map(|to| winning.chance(to)), [Some(1.0); 2]);
    let tight = SOLVER.hint(
        Rules::default(),
        &board("64 32 16 8 / 32 16 8 4 / 16 8 4 2 / 64 32 16 0"),
        None,
    );
    assert_eq!(tight.chance(Right), Some(0.0));
}

#[test]
fn a_game_that_is_thrown_away_far_from_any_goal_is_a_blunder() {
    // A second 512 is all but impossible, and Right leaves the gap where no spawn can merge.
    let hint = SOLVER.hint(Rules::default(), &board("512 16 4 / 16 8 2 / 64 32 0"), None);
    assert!(hint.chance(Down).unwrap() < 0.05, "{hint:?}");
    assert_eq!(hint.loss(Right).map(Grade::of), Some(Grade::Blunder));
}

#[test]
fn a_goal_that_the_board_has_no_room_for_has_no_chance() {
    for text in ["512 8 2 0 / 4 2 0 0", "1024 8 2 / 4 2 0 / 0 0 0"] {
        assert_eq!(SOLVER.hint(Rules::default(), &board(text), None).chance(Right), Some(0.0));
    }
}
