use std::hash::Hash;

use engine::{
    Board, Board4, BoardError, Cell, Direction, Game, MoveOutcome, Replay, Rules, Size, Status,
    Tile,
};

#[test]
fn promised_api_compiles_and_holds() -> Result<(), Box<dyn std::error::Error>> {
    // Play.
    let mut game = Game::new(42);
    let outcome = game.apply(Direction::Left);
    assert!(outcome.moved() && !outcome.won());
    let points: u64 = outcome.score_delta();
    assert_eq!((game.score(), game.move_count(), game.status()), (points, 1, Status::Playing));
    assert!(game.undo() && game.redo() && !game.is_over());
    for merge in outcome.merges() {
        println!("{} at {},{}", merge.tile.value(), merge.at.row, merge.at.col);
    }
    for slide in outcome.slides() {
        println!("{:?}: {:?} to {:?}", slide.tile, slide.from, slide.to);
    }
    if let Some(spawn) = outcome.spawned() {
        println!("{} at {:?}", spawn.tile.value(), spawn.at);
    }

    // Other rules, and a game as one line of text.
    let rules =
        Rules::default().with_size(Size::new(5, 3)?).with_four_percent(20)?.with_chain(true);
    let wide = Game::with_rules(rules, 7);
    let replay: Replay = wide.replay().to_string().parse()?;
    assert_eq!(Game::from_replay(&replay)?.board(), wide.board());

    // Positions. These slides do not spawn, and give None when blocked.
    let board: Board = "2 2 4 4 / 0 0 0 0 / 0 0 0 0 / 0 0 0 65536".parse()?;
    assert_eq!(board.get(Cell { row: 3, col: 3 }), Some(Tile::new(65536)?));
    assert_eq!((board.empty_cells().count(), board.legal_moves().count()), (11, 4));
    let (after, points) = board.slide(Direction::Left).ok_or("blocked")?;
    assert_eq!(after.to_string().parse::<Board>()?, after);
    let puzzle = Game::from_board(board, Rules::default(), 1)?; // the board's size overrides the rules'

    // Search.
    let _rollout: Game = puzzle.fork(99); // a new game from this position, with other spawns to come
    assert_eq!(Direction::ALL, [Direction::Up, Direction::Down, Direction::Left, Direction::Right]);
    let all: [Option<(Board4, u64)>; 4] = Board4::try_from(*puzzle.board())?.slide_all();
    assert_eq!(all[2].map(|(fast, points)| (Board::from(fast), points)), Some((after, points)));
    Ok(())
}

const _PROMISED_TRAITS: () = {
    const fn position<T: Copy + Eq + Hash>() {}
    const fn shareable<T: Clone + Send + Sync>() {}
    const fn owned<T: Copy + 'static>() {}
    position::<Board>();
    position::<Board4>();
    shareable::<Game>();
    owned::<MoveOutcome>();
};

#[test]
fn constructors_refuse_bad_values() {
    for value in [0, 1, 3, 6, 1 << 49, u64::MAX] {
        assert!(Tile::new(value).is_err(), "{value}");
    }
    for text in ["1x4", "4x9", "260x4", "4x", "x", "4x4x4", "-4"] {
        assert!(text.parse::<Size>().is_err(), "{text}");
    }
    assert!(Rules::default().with_four_percent(101).is_err());
    assert!(
        [0, 4, 100, 1 << 49].iter().all(|&target| Rules::default().with_target(target).is_err())
    );
    assert!(Game::from_board(Board::empty(Size::CLASSIC), Rules::default(), 0).is_err());
    assert!(matches!(Board4::from_exponents([49; 16]), Err(BoardError::Tile { .. })));
    assert!(matches!(Board::from_exponents(Size::CLASSIC, &[1]), Err(BoardError::Length { .. })));
    assert!(matches!(
        Board::from_rows(&[&[2, 2][..], &[2]]),
        Err(BoardError::Ragged { row: 1, .. })
    ));
    assert_eq!(Game::new(0).board().get(Cell { row: usize::MAX, col: usize::MAX }), None);
}

#[test]
fn default_target_shrinks_with_the_board() {
    let target = |size: &str| Rules::default().with_size(size.parse().unwrap()).target().value();
    assert_eq!(["2", "3x3", "5x2", "4x3", "8"].map(target), [16, 512, 1024, 2048, 2048]);
    assert_eq!(crate::game_from("2 0 / 0 0").rules().target().value(), 16);
}
