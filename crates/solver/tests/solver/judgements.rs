use std::collections::BTreeMap;

use engine::Direction::{Left, Right, Up};
use engine::{Board, Direction, Game, Rules, Symmetry};
use solver::{Consequence, Grade, Judgement, Level, Outcome, Player, Reason, Solver};

use crate::{board, finished_review, greedy, played};

fn judge(level: Level, board: &Board, direction: Direction) -> Judgement {
    let (solver, rules) = (Solver::for_level(level), Rules::default());
    solver.judge(rules, board, &solver.hint(rules, board, None), direction).unwrap()
}

/// The level's player, for at most this many moves after the first.
fn play_on(level: Level, board: Board, first: Direction, moves: u64, seed: u64) -> Game {
    let mut game = Game::from_board(board, Rules::default(), seed).unwrap();
    let mut player = level.player(seed).unwrap();
    game.apply(first);
    while game.move_count() <= moves
        && let Some(direction) = player.choose(game.rules(), game.board())
    {
        game.apply(direction);
    }
    game
}

fn has_happened(outcome: Outcome, start: &Board, game: &Game) -> bool {
    let mut tiles = Vec::from_iter(game.board().tiles());
    tiles.sort_by_key(|&(_, tile)| std::cmp::Reverse(tile));
    let tiles = &tiles;
    let cells = |rank: usize| tiles.iter().filter(move |it| it.1 == tiles[rank].1).map(|it| it.0);
    match outcome {
        Outcome::GameOver => game.is_over(),
        Outcome::OutOfCorner => cells(0).all(|at| at.row % 3 + at.col % 3 > 0),
        Outcome::Apart => cells(0).all(|one| cells(1).all(|other| !one.is_adjacent(other))),
        Outcome::Crowded => tiles.len() >= 14,
        Outcome::Made(tile) => {
            let mut again = Game::from_board(*start, game.rules(), game.seed()).unwrap();
            game.replay().moves().any(|to| again.apply(to).merges().any(|it| it.tile == tile))
        }
    }
}

#[test]
fn a_key_moment_costs_points_and_its_consequence_comes_true_with_other_seeds() {
    let (level, mut moments, mut harmless) = (Level::Beginner, 0, 0);
    for seed in 0..8 {
        let game = played(greedy, Rules::default(), seed, u64::MAX);
        let review = finished_review(&Solver::for_level(level), &game, None);
        for index in review.story().moments.iter().map(|it| it.number as usize - 1) {
            let (board, it) = (review.moves()[index].board, review.judgements()[index]);
            let games =
                |to, moves| (0..200).map(move |seed| play_on(level, board, to, moves, seed));
            let points = |to| games(to, u64::MAX).map(|game| game.score()).sum::<u64>();
            (moments, harmless) =
                (moments + 1, harmless + u32::from(points(it.played) >= points(it.best)));

            let Some(Consequence { outcome, moves, after_played, after_best, .. }) = it.consequence
            else {
                continue;
            };
            for (to, stated) in [(it.played, after_played), (it.best, after_best)] {
                let real = games(to, moves.into()).filter(|it| has_happened(outcome, &board, it));
                assert!((real.count() as f32 / 200.0 - stated).abs() < 0.17, "{board:#}: {it:?}");
            }
        }
    }
    assert!(moments > 15 && harmless <= 1, "{harmless} of {moments}");
}

#[test]
fn a_move_that_only_the_network_dislikes_is_no_mistake() {
    let pair = board("1024 1024 512 256 / 2 2 4 2 / 4 8 0 0 / 0 2 0 2");
    assert!(!judge(Level::Strong, &pair, Up).grade.is_mistake());
}

#[test]
fn the_coach_does_not_fault_a_disorder_that_it_would_soon_repair() {
    for seed in 0..5 {
        let game = played(crate::random(seed), Rules::default(), seed, 50);
        let review = finished_review(&crate::SOLVER, &game, None);
        let roomy = review.moves().iter().filter(|it| it.board.empty_cells().len() >= 6);
        assert_eq!(roomy.filter(|it| it.grade.is_error()).count(), 0);
    }
}

#[test]
fn a_move_that_all_but_ends_the_game_is_a_blunder_for_that_reason() {
    let full = board("2 2 8 2048 / 4 8 64 1024 / 8 16 128 512 / 2 32 256 64");
    let it = judge(Level::Strong, &full, Right);
    assert_eq!((it.best, it.grade), (Left, Grade::Blunder));
    assert_eq!(it.reason, Some(Reason::SpawnCanEndGame));
    let Consequence { outcome, after_played, .. } = it.consequence.unwrap();
    assert!(outcome == Outcome::GameOver && after_played > 0.85);
}

#[test]
fn a_board_that_is_turned_or_mirrored_gets_the_same_playouts() {
    let upright = board("0 0 16 256 / 0 4 64 128 / 2 8 16 32 / 2 4 2 8");
    let expected = judge(Level::Beginner, &upright, Left);
    assert_eq!(expected.reason, Some(Reason::LeavesCorner));
    for symmetry in Symmetry::ALL {
        let it = judge(Level::Beginner, &upright.transformed(symmetry), symmetry.direction(Left));
        assert_eq!((it.grade, it.consequence), (expected.grade, expected.consequence));
    }
}

#[test]
fn a_habit_is_what_is_unusual_for_the_level_and_not_what_is_commonest() {
    let counts = BTreeMap::from([(Reason::SpawnCanEndGame, 5), (Reason::WallsInTile, 4)]);
    assert_eq!(Level::Beginner.habit(&counts), Some(Reason::WallsInTile));
    assert_eq!(Level::Coach.habit(&counts), Some(Reason::SpawnCanEndGame));
    assert_eq!(Level::Beginner.habit(&[(Reason::WallsInTile, 2)].into()), None);
}
