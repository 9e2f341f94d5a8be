use engine::{Board, Direction, Game, Rules};
use solver::{Level, Player, Solver, play};

use crate::{SOLVER, board, depth, finished_review, greedy, played, sized, spawned};

fn mean_score(player: impl Player + Clone, rules: Rules, games: u64) -> u64 {
    (0..games).map(|seed| played(player.clone(), rules, seed, u64::MAX).score()).sum::<u64>()
        / games
}

#[test]
fn network_alone_averages_over_200_000() {
    let mean = mean_score(SOLVER.player(depth(1)), Rules::default(), 40);
    assert!(mean > 200_000, "{mean}");
}

#[test]
fn solver_far_outscores_a_greedy_bot_under_other_rules() {
    let fours = ["four-percent=0", "four-percent=50", "four-percent=100"];
    let others = ["size=3x3", "size=5x3", "chain", "walls=2", "size=3x3&evil"];
    for rules in fours.into_iter().chain(others).map(|it| it.parse().unwrap()) {
        let (ours, theirs) =
            (mean_score(SOLVER.player(depth(2)), rules, 4), mean_score(greedy, rules, 20));
        assert!(ours > 3 * theirs, "{rules:?}: {ours} against {theirs}");
    }
}

#[test]
fn play_runs_until_no_move_is_left_or_the_player_stops() {
    assert!(played(greedy, Rules::default(), 1, u64::MAX).is_over());
    assert_eq!(played(greedy, Rules::default(), 1, 7).move_count(), 7);
}

#[test]
fn blocked_choice_is_an_error_and_changes_nothing() {
    let start = board("2 0 / 4 0");
    let mut game = Game::from_board(start, Rules::default(), 1).unwrap();
    let error = play(&mut |_, _: &Board| Some(Direction::Left), &mut game).unwrap_err();
    assert_eq!((error.direction, *game.board()), (Direction::Left, start));
}

#[test]
fn a_game_in_a_mode_is_reviewed_with_no_chances_or_points() {
    for options in ["walls=1", "evil", "time-limit=180", "size=3x2&walls=1&evil&chain"] {
        let game = played(greedy, options.parse().unwrap(), 1, 60);
        let review = finished_review(&Solver::for_level(Level::Beginner), &game, depth(2));
        assert!(review.moves().iter().all(|it| it.hint.chance(it.played).is_none()), "{options}");
        assert!(review.judgements().iter().all(|it| it.points.is_none()), "{options}");
    }
}

#[test]
fn against_evil_a_hint_never_leaves_a_fatal_spawn_that_it_could_avoid() {
    // With 4s, a small risk may be worth taking.
    let fair = sized("3x3").with_four_percent(0).unwrap();
    let rules = fair.with_evil(true);
    let is_safe = |board: &Board, to| {
        let Some((after, _)) = rules.slide(board, to) else { return false };
        spawned(fair, &after).all(|(board, _)| !board.is_stuck())
    };
    let checked = |_, board: &Board| {
        let best = SOLVER.hint(rules, board, depth(2)).best()?;
        let is_avoidable = Direction::ALL.iter().any(|&to| is_safe(board, to));
        assert!(is_safe(board, best) || !is_avoidable, "{board}");
        Some(best)
    };
    assert!((0..10).all(|seed| played(checked, rules, seed, u64::MAX).is_over()));
}
