use engine::Direction::{Down, Left};
use engine::{Board, Board4, BoardError, Cell, Game, Key, Replay, Rules, Size, Tile, parse_moves};

#[test]
fn boards_print_as_a_grid_or_on_one_line() {
    let board = crate::board("2 0 / 0 16");
    assert_eq!([format!("{board}"), format!("{board:#}")], [" 2  .\n . 16", "2 . / . 16"]);
}

#[test]
fn undos_can_be_limited_and_a_restart_forgets_the_moves() {
    let mut game = Game::new(42);
    assert!(game.apply(Left).moved() && game.apply(Down).moved());
    game.limit_undos(1);
    assert!(game.undo() && !game.undo());
    assert_eq!(game.restarted(7), Game::new(7));
}

#[test]
fn moves_and_replays_over_the_limit_are_refused() {
    let text = "L".repeat(Key::MAX_TEXT_LEN.max(Replay::MAX_TEXT_LEN) + 1);
    assert_eq!(parse_moves(&text), Err(engine::ParseMovesError::TooLong));
    assert_eq!(text.parse::<Replay>(), Err(engine::ParseReplayError::TooLong));
}

#[test]
fn constructors_refuse_bad_values() {
    for value in [0, 1, 3, 6, 1 << 49, u64::MAX] {
        assert!(Tile::new(value).is_err(), "{value}");
    }
    for text in ["1x4", "4x9", "260x4", "4x", "x", "4x4x4", "-4"] {
        assert!(text.parse::<Size>().is_err(), "{text}");
    }
    assert!(Rules::default().with_four_percent(101).is_err());
    assert!([0, 4, 100, 1 << 49].iter().all(|&it| Rules::default().with_target(it).is_err()));
    assert!(Game::from_board(Board::empty(Size::CLASSIC), Rules::default(), 0).is_err());
    assert!(matches!(Board4::from_exponents([49; 16]), Err(BoardError::Tile { .. })));
    assert!(matches!(Board::from_exponents(Size::CLASSIC, &[1]), Err(BoardError::Length { .. })));
    let ragged = Board::from_rows(&[&[2, 2][..], &[2]]);
    assert!(matches!(ragged, Err(BoardError::Ragged { row: 1, .. })));
    assert!(Board::empty(Size::CLASSIC).with_tile(Cell { row: 0, col: 4 }, None).is_err());
    assert_eq!(Game::new(0).board().get(Cell { row: usize::MAX, col: usize::MAX }), None);
}

#[test]
fn default_target_shrinks_with_the_board() {
    let target = |size: &str| Rules::default().with_size(size.parse().unwrap()).target().value();
    assert_eq!(["2", "3x3", "5x2", "4x3", "8"].map(target), [16, 512, 1024, 2048, 2048]);
    assert_eq!(crate::game_from("2 0 / 0 0").rules().target().value(), 16);
}
