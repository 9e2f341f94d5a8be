use engine::{Board, Direction, Game, Rules};
use solver::{Player, play};

use crate::{SOLVER, board, depth, greedy, played, sized};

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
    let fours = |percent| Rules::default().with_four_percent(percent).unwrap();
    let games = [
        sized("3x3"),
        sized("5x3"),
        sized("4x4").with_chain(true),
        fours(0),
        fours(50),
        fours(100),
    ];
    for rules in games {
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
