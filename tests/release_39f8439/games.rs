//! Given spawns, and the `r2.` replays that hold them.

use engine::Direction::{Down, Left, Right, Up};
use engine::{
    Cell, Direction, Game, Key, MoveOutcome, ParseKeyError, RecordedMove, Replay, ReplayError,
    Rules, Spawn, SpawnError, Tile,
};

use crate::{AutoTraits, board, signatures, spawn};

signatures! {
    Game::restarted => fn(&Game, u64) -> Game;
    Game::apply_with => fn(&mut Game, Direction, Spawn) -> Result<MoveOutcome, SpawnError>;
    Game::follow => fn(&mut Game, RecordedMove) -> Result<MoveOutcome, ReplayError>;
    Game::limit_undos => fn(&mut Game, usize);
    Spawn::new => fn(Cell, Tile) -> Spawn;
    |RecordedMove { direction, given }| (direction, given)
        => fn(RecordedMove) -> (Direction, Option<Spawn>);
}

const _: Spawn = Spawn::new(Cell { row: 0, col: 0 }, Tile::TWO);

pub const REPLAY: &str = "r2.GwoAKgM2AIOpfhAt";

/// Its second spawn is given, and the others are drawn.
pub fn three_moves() -> Game {
    let mut game = Game::new(42);
    game.apply(Left);
    game.apply_with(Down, spawn(0, 3, 4)).unwrap();
    game.apply(Right);
    game
}

#[test]
fn r2_replay_keeps_its_meaning() {
    fn backwards(
        moves: impl ExactSizeIterator<Item = RecordedMove> + DoubleEndedIterator + Clone + AutoTraits,
    ) -> Vec<RecordedMove> {
        moves.rev().collect()
    }
    let replay: Replay = REPLAY.parse().unwrap();
    let given = RecordedMove { direction: Down, given: Some(spawn(0, 3, 4)) };
    assert_eq!(backwards(replay.recorded_moves()), [Right.into(), given, Left.into()]);
    assert_eq!(
        format!("{:#}", Game::from_replay(&replay).unwrap().board()),
        ". . . 4 / 2 . . . / . . . . / . . 4 2"
    );
    assert_eq!(three_moves().replay().to_string(), REPLAY);
}

#[test]
fn undone_moves_keep_their_given_spawns() {
    fn spawns(
        moves: impl ExactSizeIterator<Item = RecordedMove> + AutoTraits,
    ) -> Vec<Option<Spawn>> {
        moves.map(|it| it.given).collect()
    }
    let mut game = three_moves();
    assert!(game.undo() && game.undo());
    assert_eq!(spawns(game.recorded_redos()), [Some(spawn(0, 3, 4)), None]);
    game.limit_undos(0);
    assert_eq!((game.undos_left(), game.restarted(7)), (0, Game::new(7)));
}

#[test]
fn bad_spawns_and_keys_give_their_errors() {
    let mut game = Game::from_board(board("2 2 / 0 0"), Rules::default(), 1).unwrap();
    for (direction, given, cause) in [
        (Up, spawn(1, 1, 2), SpawnError::Blocked(Up)),
        (Left, spawn(0, 0, 2), SpawnError::Taken(Cell { row: 0, col: 0 })),
        (Left, spawn(2, 0, 2), SpawnError::Outside(Cell { row: 2, col: 0 })),
        (Left, spawn(1, 1, 8), SpawnError::Tile(Tile::new(8).unwrap())),
    ] {
        assert_eq!(game.apply_with(direction, given), Err(cause));
    }
    let taken = RecordedMove { direction: Left, given: Some(spawn(0, 0, 2)) };
    let cause = SpawnError::Taken(Cell { row: 0, col: 0 });
    assert_eq!(game.follow(taken), Err(ReplayError::Spawn { number: 1_u64, cause }));
    assert_eq!(["L", "undo"].map(str::parse), [Ok(Key::Move(Left)), Ok(Key::Undo)]);
    assert!(matches!("x".parse::<Key>(), Err(ParseKeyError { .. })));
}
