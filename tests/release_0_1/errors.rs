//! Each error's variants and fields, and an input that gives it.

use engine::{
    Board, Board4, BoardError, Cell, Direction, EmptyBoardError, Game, Key, ParseBoardError,
    ParseDirectionError, ParseMovesError, ParseReplayError, Place, Replay, ReplayError, Rules,
    RulesError, Size, SizeError, Tile, TileError, parse_moves,
};

use crate::{board, signatures};

signatures! {
    |Place { line, row, cell, .. }| [line, row, cell] => fn(Place) -> [usize; 3];
}

const ONE_BY_ONE: SizeError = SizeError::OutOfRange { width: 1_usize, height: 1_usize };

#[test]
fn bad_values_give_their_errors() {
    assert_eq!(Size::new(1, 1), Err(ONE_BY_ONE));
    assert_eq!("x".parse::<Size>(), Err(SizeError::Malformed));
    assert_eq!(Tile::new(3), Err(TileError::Value(3_u64)));
    assert_eq!(Tile::from_exponent(49), Err(TileError::Exponent(49_u8)));
    assert_eq!(Rules::default().with_four_percent(101), Err(RulesError::FourPercent(101_u32)));
    assert_eq!(Rules::default().with_target(4), Err(RulesError::Target(4_u64)));
    assert!(matches!("x".parse::<Direction>(), Err(ParseDirectionError { .. })));
}

#[test]
fn bad_boards_give_their_errors() {
    let (small, at) = (board("0 0 / 0 0"), Cell { row: 0, col: 2 });
    let (size, cause) = (small.size(), TileError::Value(3));
    let ragged = BoardError::Ragged { row: 1_usize, found: 3_usize, expected: 2_usize };
    assert_eq!(Board::from_rows(&[[2]]), Err(BoardError::Size(ONE_BY_ONE)));
    assert_eq!(Board::from_rows(&[[0, 0, 3]; 2]), Err(BoardError::Tile { at, cause }));
    assert_eq!(Board::from_rows(&[vec![0; 2], vec![0; 3]]), Err(ragged));
    assert_eq!(Board::from_exponents(size, &[1]), Err(BoardError::Length { size, found: 1_usize }));
    assert_eq!(small.with_tile(at, None), Err(BoardError::Outside { at, size }));
    assert_eq!(Board4::try_from(small), Err(BoardError::Not4x4(size)));
    assert!(matches!(Game::from_board(small, Rules::default(), 1), Err(EmptyBoardError { .. })));
}

#[test]
fn bad_board_text_gives_its_errors() {
    use ParseBoardError::{Blank, Empty, Json, NotATile, Ragged, Size, TooLong};

    let error = |text: &str| text.parse::<Board>().unwrap_err();
    assert_eq!(error(&"0".repeat(Board::MAX_TEXT_LEN + 1)), TooLong);
    assert_eq!(error(""), Empty);

    let NotATile { at, .. } = error("2 2 / 2 3") else { panic!("3 is not a tile") };
    assert_eq!((at.line, at.row, at.cell), (1, 2, 2));
    assert_eq!(error("2 2 / 2 3"), NotATile { at, text: String::from("3") });
    assert_eq!(error("2,2,2 / 2,,2"), Blank { at });
    assert_eq!(error("2 2 / 2"), Ragged { at, found: 1_usize, expected: 2_usize });

    let Size { at: Place { .. }, cause } = error("2") else { panic!("1x1 is too small") };
    assert_eq!(cause, ONE_BY_ONE);
    let Json { at: Place { .. }, expected } = error("[[2, 2], [2, 2]") else { panic!("unclosed") };
    let expected: &'static str = expected;
    assert!(expected.contains(']'), "{expected}");
}

#[test]
fn bad_moves_give_their_errors() {
    let text = String::from("x");
    let unknown = ParseMovesError::Unknown { line: 2_usize, column: 3_usize, text };
    assert_eq!(parse_moves("L\nU x"), Err(unknown));
    assert_eq!(parse_moves(&"L".repeat(Key::MAX_TEXT_LEN + 1)), Err(ParseMovesError::TooLong));
}

#[test]
fn bad_replays_give_their_errors() {
    let error = |text: &str| text.parse::<Replay>().unwrap_err();
    assert_eq!(error(&"r".repeat(Replay::MAX_TEXT_LEN + 1)), ParseReplayError::TooLong);
    assert_eq!(error("hello"), ParseReplayError::NotAReplay);
    assert_eq!(error("r999.AAAA"), ParseReplayError::NewerFormat(999_u32));
    assert_eq!(error("r1.AA+A"), ParseReplayError::Character('+'));
    assert_eq!(error("r1.GwoAKgY2BoQzU"), ParseReplayError::Damaged);
    // Whole, but for a board of 1x1.
    assert_eq!(error("r1.AAoAAAB5F5-p"), ParseReplayError::Invalid);

    // One tile in the top left corner, and the move Up.
    let replay = "r1.iQoAAAEAAAABAMci874".parse().unwrap();
    let blocked = ReplayError::Blocked { number: 1_u64, direction: Direction::Up };
    assert_eq!(Game::from_replay(&replay), Err(blocked));
}
