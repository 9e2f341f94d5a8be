//! Bugs that players have reported in other 2048s, and edge cases of the rules.

use engine::Direction::{self, Down, Left, Right, Up};
use engine::{Game, Rules, Status};

use crate::{board, game_from};

/// Through the general code, and through a game on 4x4.
#[track_caller]
fn assert_row(row: &str, direction: Direction, expected: &str) {
    let on_top = |row| format!("{row} / 0 0 0 0 / 0 0 0 0 / 0 0 0 0");
    let expected = board(&on_top(expected));
    assert_eq!(board(&on_top(row)).slide(direction).unwrap().0, expected);
    let mut game = game_from(&on_top(row));
    let spawn = game.apply(direction).spawned().unwrap();
    assert_eq!(game.board().with_tile(spawn.at, None).unwrap(), expected);
}

#[test]
fn merged_tile_does_not_merge_again() {
    assert_row("8 8 16 0", Left, "16 16 0 0");
}

#[test]
fn four_equal_tiles_make_two() {
    assert_row("2 2 2 2", Left, "4 4 0 0");
}

#[test]
fn three_equal_tiles_merge_at_the_wall() {
    assert_row("4 4 4 0", Right, "0 0 4 8");
}

#[test]
fn two_pairs_both_merge() {
    assert_row("2 2 4 4", Left, "4 8 0 0");
    assert_row("2 2 4 4", Right, "0 0 4 8");
}

#[test]
fn tiles_merge_beyond_131072() {
    assert_row("131072 131072 0 0", Left, "262144 0 0 0");
}

#[test]
fn blocked_move_spawns_nothing() {
    let mut game = game_from("1200000000000000");
    let outcome = game.apply(Left);
    assert_eq!((outcome.moved(), outcome.spawned()), (false, None));
    assert_eq!(*game.board(), board("1200000000000000"));
}

#[test]
fn winning_move_that_fills_the_board_is_won_and_over() {
    let mut game = game_from("aa34345645673456");
    assert!(game.apply(Left).won());
    assert_eq!((game.status(), game.is_over()), (Status::Won, true));
}

#[test]
fn undo_then_same_move_spawns_same_tile() {
    // Long enough to cross the generator's blocks of 16 and 64 words.
    let mut game = Game::with_rules(Rules::default().with_size("6".parse().unwrap()), 5);
    for direction in [Left, Up, Right, Down].repeat(50) {
        let (first, score) = (game.apply(direction), game.score());
        assert!(!first.moved() || game.undo());
        assert_eq!((game.apply(direction), game.score()), (first, score));
    }
    assert!(game.move_count() > 128);
}

#[test]
fn largest_tiles_do_not_merge() {
    let (half, max) = (1u64 << 47, 1u64 << 48);
    assert_row(&format!("{half} {half} {max} {max}"), Left, &format!("{max} {max} {max} 0"));
    assert!(game_from(&format!("{max} {max} / {max} {max}")).is_over());
}

#[test]
fn chain_repeats_the_slide_and_spawns_once() {
    let start = board("2 2 4 8 / 0 0 0 0");
    let mut game = Game::from_board(start, Rules::default().with_chain(true), 0).unwrap();
    let outcome = game.apply(Left);
    assert_eq!(outcome.score_delta(), 28);
    assert_eq!(outcome.merges().map(|merge| merge.tile.value()).collect::<Vec<_>>(), [4, 8, 16]);
    assert_eq!((game.max_tile().value(), game.board().tiles().count()), (16, 2));
}

#[test]
fn only_the_first_target_tile_wins() {
    let mut game = game_from("1024 1024 0 0 / 1024 1024 0 0 / 0 0 0 0 / 0 0 0 0");
    assert!(game.apply(Left).won());
    assert!(!game.apply(Up).won());
    assert_eq!(game.status(), Status::Won);
    assert!(game.undo() && game.undo());
    assert_eq!(game.status(), Status::Playing);
}

#[test]
fn many_small_merges_do_not_win() {
    let mut game = game_from("512 512 512 512 / 512 512 512 512 / 0 0 0 0 / 0 0 0 0");
    let outcome = game.apply(Left);
    assert_eq!((outcome.score_delta(), outcome.won()), (4096, false));
}

#[test]
fn twelve_moves_three_undos_and_a_move_leave_eight_undos() {
    let mut game = Game::new(3);
    let play = |game: &mut Game| game.apply(game.board().legal_moves().next().unwrap());
    for _ in 0..12 {
        play(&mut game);
    }
    assert!(game.undo() && game.undo() && game.undo());
    play(&mut game);
    assert_eq!((game.undos_left(), game.redo()), (8, false));
}

#[test]
fn lost_game_can_be_undone() {
    let mut game =
        Game::from_board(board("0 8 / 16 32"), "target=2048".parse().unwrap(), 1).unwrap();
    game.apply(Left);
    assert_eq!(game.status(), Status::Lost);
    assert!(game.undo());
    assert_eq!(game.status(), Status::Playing);
}
