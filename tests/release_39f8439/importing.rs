//! All of `import`.

use engine::{Board, Direction, Game, ParseBoardError, Size, SpawnError};
use import::{BoardError, GameError, MAX_GAME_LEN, read_board, read_game, read_game_bytes};

use crate::{board, signatures};

signatures! {
    read_board => fn(&str) -> Result<Board, BoardError>;
    read_game => fn(&str) -> Result<Game, GameError>;
    read_game_bytes => fn(&[u8]) -> Option<Result<Game, GameError>>;
    MAX_GAME_LEN => usize;
}

/// A shared game of andstatus's 2048 that opens with a 2 in the top right corner.
fn shared(end: &str, more: &str) -> String {
    let place = r#"{"moves":[{"move":"place","first":{"piece":1,"square":{"x":1,"y":0}}}]}"#;
    format!(r#"{{"finalBoard":{{"pieces":{end}}}}}{place}{}"#, more.replace("PLACE", place))
}

#[test]
fn each_form_of_board_is_read() {
    let saved = r#"{"grid":{"cells":[[{"value":2},{"value":4}],[null,{"value":8}]]}}"#;
    for text in [
        "2 . / 4 8",
        "array([[2, 0],\n [4, 8]], dtype=int32)",
        "[2, 0, 4, 8]",
        "| A | B |\n|---|---|\n| 2 | |\n| 4 | 8 |",
        "+--------+\n|   1   0|\n|   2   3|\n+--------+",
        "2 2\n2 0\n4 8\n20",
        saved,
    ] {
        assert_eq!(read_board(text), Ok(board("2 0 / 4 8")), "{text}");
    }
    assert_eq!(read_board("12300000a"), Ok(board("2 4 8 / 0 0 0 / 0 0 1024")));
    assert_eq!(read_board("[0000000000000321]"), Ok(board("1230000000000000")));
}

#[test]
fn bad_boards_give_their_errors() {
    let readings: Box<[Board; 2]> = Box::new(["1000000000000000", "0000000000000001"].map(board));
    assert_eq!(read_board(""), Err(BoardError::Text(ParseBoardError::Empty)));
    assert_eq!(read_board("0x1"), Err(BoardError::TwoReadings(readings)));
    assert_eq!(read_board("[2, 0, 4]"), Err(BoardError::NotSquare(3_usize)));
    assert!(matches!(read_board(r#"{"grid":1}"#), Err(BoardError::Json(String { .. }))));
    let several = "2 0\n0 4\n\n2 0\n0 4".parse::<Board>();
    assert_eq!(several, Err(ParseBoardError::SeveralBoards { line: 4_usize }));
}

#[test]
fn each_form_of_game_is_read() {
    let figures = |game: Game| (game.board().rows().concat(), game.score(), game.move_count());
    let verse = read_game_bytes(b"2x2-1_00000g00i\xff0h").unwrap().unwrap();
    assert_eq!(read_game("2x2-1_00000g00i\r\nÿ0h").as_ref(), Ok(&verse));
    assert_eq!((verse.seed(), figures(verse)), (0, (vec![0, 2, 4, 2], 4, 2)));
    let left = shared("[1,1,0,0]", r#"{"ply":"left"}PLACE"#);
    assert_eq!(read_game(&left).map(figures), Ok((vec![2, 2, 0, 0], 0, 1)));
    assert_eq!((read_game_bytes(left.as_bytes()), MAX_GAME_LEN), (None, 64 << 20));
}

#[test]
fn bad_games_give_their_errors() {
    let cause = SpawnError::Blocked(Direction::Left);
    let [played, stated] = ["0 2 / 0 0", "2 0 / 0 0"].map(|text| Box::new(board(text)));
    for (text, error) in [
        (&*" ".repeat(MAX_GAME_LEN + 1), GameError::TooLong),
        ("hello", GameError::Unknown),
        ("1x4-1_00000g", GameError::Size(Size::new(4, 1).unwrap_err())),
        ("4x4-1_00000g0", GameError::CutOff(1_u64)),
        ("4x4-1_00000g0我i", GameError::Character { number: 1_u64, character: '我' }),
        ("4x4-1_00000g00q", GameError::NotAMove(1_u64)),
        ("4x4-1_000000", GameError::Opening),
        ("4x4-1_00000g00i00i", GameError::Illegal { number: 2_u64, cause }),
        (&shared("[1,0,0,0]", ""), GameError::OtherEnd { played, stated }),
    ] {
        assert_eq!(read_game(text), Err(error));
    }
    assert!(matches!(read_game(r#"{"finalBoard""#), Err(GameError::Json(String { .. }))));
}

const _: GameError = GameError::TwoEncodings;
