//! The exact solver, and the solver beside it.

use engine::{Board, Direction, Game, Rules};
use solver::internals::ExactSolver;

use crate::{SOLVER, played, random, sized, spawned};

/// The best mean of the points to come, with nothing remembered and no symmetry used.
fn plain(rules: Rules, board: &Board, direction: Direction) -> Option<f64> {
    let (after, points) = rules.slide(board, direction)?;
    let best =
        |it: Board| it.legal_moves().filter_map(|to| plain(rules, &it, to)).fold(0.0, f64::max);
    Some(points as f64 + spawned(rules, &after).map(|(it, odds)| odds * best(it)).sum::<f64>())
}

#[test]
fn the_best_mean_scores_are_the_known_ones_in_both_orientations() {
    for (size, known) in [("2x2", 66.96), ("3x2", 480.26), ("2x3", 480.26)] {
        let points = ExactSolver::new(sized(size)).unwrap().opening().points;
        assert!((points - known).abs() < 0.006, "{size}: {points}");
    }
    assert!(ExactSolver::new(sized("5x2")).is_none());
}

#[test]
fn endgames_agree_with_a_plain_search_under_any_rules() {
    for text in ["16 4 / 2 0", "4 4 / 8 0", "2048 512 64 / 16 2 2", "4096 256 / 32 1024 / 4 4"] {
        for (chain, fours) in [(false, 10), (true, 50)] {
            let board: Board = text.parse().unwrap();
            let rules = Rules::default().with_size(board.size()).with_chain(chain);
            let rules = rules.with_four_percent(fours).unwrap();
            let moves = ExactSolver::new(rules).unwrap().moves(&board);
            for (direction, found) in Direction::ALL.into_iter().zip(moves) {
                let expected = plain(rules, &board, direction);
                let error = expected.zip(found).map(|(a, b)| a - f64::from(b.points));
                assert!(error.is_none_or(|error| error.abs() < 1e-3), "{text} {direction}");
                assert_eq!(found.is_some(), rules.slide(&board, direction).is_some());
            }
        }
    }
}

#[test]
fn on_six_cells_every_hint_gives_away_no_point() {
    for rules in [sized("2x2"), sized("2x3"), sized("3x2").with_chain(true)] {
        let mut exact = ExactSolver::new(rules).unwrap();
        for seed in 0..40 {
            let game = played(random(seed), rules, seed, seed % 12);
            let points = exact.moves(game.board()).map(|it| it.map_or(-1.0, |it| it.points));
            let best = SOLVER.hint(rules, game.board(), None).best();
            assert!(
                best.is_none_or(|to| points.iter().all(|&it| it <= points[to as usize] + 1e-3))
            );
        }
    }
}

#[test]
fn on_six_cells_the_chance_of_the_target_comes_true() {
    let (rules, games) = (sized("3x2"), 2000);
    let (mut said, mut made) = (0.0, 0.0);
    for seed in 0..games {
        let hint = SOLVER.hint(rules, Game::with_rules(rules, seed).board(), None);
        said += hint.chance(hint.best().unwrap()).unwrap();
        let game = played(SOLVER.player(None), rules, seed, u64::MAX);
        made += f64::from(game.max_tile() >= rules.target());
    }
    assert!((said - made).abs() < 0.02 * games as f64, "{said} and {made}");
}
