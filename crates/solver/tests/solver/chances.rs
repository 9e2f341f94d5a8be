use engine::Direction::{Down, Left, Right};
use engine::{Board, Game, Rules};
use solver::{Depth, Grade, Level, Player, Solver, play};

use crate::{SOLVER, board, depth, finished_review, greedy, hint, played, sized};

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
fn each_move_of_a_weak_game_has_a_chance_below_certainty() {
    let chain = sized("4x4").with_chain(true);
    for rules in ["4x4", "4x3", "3x3", "4x2", "2x4"].map(sized).into_iter().chain([chain]) {
        let game = played(greedy, rules, 1, 150);
        let review = finished_review(&SOLVER, &game, depth(2));
        for hint in review.moves().iter().map(|graded| graded.hint) {
            let is_within = |(to, _)| (0.0..1.0).contains(&hint.chance(to).unwrap());
            assert!(hint.values().all(is_within), "{rules:?}: {hint:?}");
        }
    }
}

fn best_chance(solver: &Solver, board: &Board) -> f64 {
    let hint = solver.hint(Rules::default(), board, None);
    hint.chance(hint.best().unwrap()).unwrap()
}

/// The share of this many games from a board that make its goal.
fn rate<P: Player>(solver: &Solver, board: Board, games: u64, player: impl Fn(u64) -> P) -> f64 {
    let goal = solver.hint(Rules::default(), &board, Depth::MIN).goal();
    let is_made = |&seed: &u64| {
        let (mut game, mut player) =
            (Game::from_board(board, Rules::default(), seed).unwrap(), player(seed));
        let mut until_made = |rules, board: &Board| {
            (board.max_tile() < goal).then(|| player.choose(rules, board)).flatten()
        };
        play(&mut until_made, &mut game).unwrap();
        Some(game.max_tile()) >= goal
    };
    (0..games).filter(is_made).count() as f64 / games as f64
}

#[test]
fn a_levels_chances_are_calibrated_for_its_simulated_player() {
    for level in [Level::Beginner, Level::Regular] {
        let solver = Solver::for_level(level);
        for seed in 0..6 {
            let board = *played(greedy, Rules::default(), seed, 120).board();
            let real = rate(&solver, board, 200, |seed| level.player(seed).unwrap());
            let stated = best_chance(&solver, &board);
            assert!((stated - real).abs() < 0.12, "{level} on {board:#}: {stated} for {real}");
        }
    }
}

#[test]
fn a_goal_that_is_made_within_the_search_is_as_sure_as_any_estimate_gets() {
    // The merge of the 512s can be followed by that of the 1024s, whatever spawns.
    let hint = SOLVER.hint(Rules::default(), &board("a990876512344321"), depth(3));
    assert_eq!(hint.chance(Left), Some(0.999_f32.into()));
}

#[test]
fn there_is_no_chance_where_none_has_been_checked() {
    let fours = Rules::default().with_four_percent(20).unwrap();
    for (solver, rules) in
        [(SOLVER, sized("5x5")), (SOLVER, fours), (Solver::hand_written(), sized("4x4"))]
    {
        let hint = solver.hint(rules, Game::with_rules(rules, 1).board(), None);
        assert!(hint.goal().is_some() && hint.values().all(|(to, _)| hint.chance(to).is_none()));
    }
    let late = board("16384 8192 4096 . / 512 1024 2048 2 / 256 16 . 2 / . . . .");
    assert_eq!(SOLVER.hint(Rules::default(), &late, None).chance(Right), None);
}

#[test]
fn making_the_goal_is_certain_and_a_dead_end_is_no_chance_at_all() {
    let winning = hint("aa32100000000000");
    assert_eq!([Left, Right].map(|to| winning.chance(to)), [Some(1.0); 2]);
    let tight = hint("64 32 16 8 / 32 16 8 4 / 16 8 4 2 / 64 32 16 0");
    assert_eq!(tight.chance(Right), Some(0.0));
}

#[test]
fn a_game_that_is_thrown_away_far_from_any_goal_is_a_blunder() {
    // A second 512 is all but impossible, and Right leaves the gap where no spawn can merge.
    let hint = hint("512 16 4 / 16 8 2 / 64 32 0");
    assert!(hint.chance(Down).unwrap() < 0.05, "{hint:?}");
    assert_eq!(hint.loss(Right).map(Grade::of), Some(Grade::Blunder));
}

#[test]
fn a_goal_that_the_board_has_no_room_for_has_no_chance() {
    for text in ["512 8 2 0 / 4 2 0 0", "1024 8 2 / 4 2 0 / 0 0 0"] {
        assert_eq!(hint(text).chance(Right), Some(0.0));
    }
}

#[test]
fn a_goal_that_is_about_to_be_merged_has_a_high_chance_however_full_the_board() {
    let board = board("0 2 2 8 / 4 64 128 256 / 16 512 16384 2048 / 32 1024 8192 4096");
    let (stated, real) =
        (best_chance(&SOLVER, &board), rate(&SOLVER, board, 10, |_| SOLVER.player(None)));
    assert!((stated - real).abs() < 0.15, "{stated} for {real}");
}
