//! `Game`, what its moves did, and `Replay`.

use engine::Direction::{Down, Left, Right, Up};
use engine::{
    Board, Cell, Direction, EmptyBoardError, Game, Merge, MoveOutcome, Replay, ReplayError, Rules,
    Slide, Spawn, Status, Tile, fresh_seed,
};

use crate::{AutoTraits, board, items, signatures};

signatures! {
    fresh_seed => fn() -> u64;

    Game::new => fn(u64) -> Game;
    Game::with_rules => fn(Rules, u64) -> Game;
    Game::from_board => fn(Board, Rules, u64) -> Result<Game, EmptyBoardError>;
    Game::from_replay => fn(&Replay) -> Result<Game, ReplayError>;
    Game::fork => fn(&Game, u64) -> Game;
    Game::apply => fn(&mut Game, Direction) -> MoveOutcome;
    Game::undo => fn(&mut Game) -> bool;
    Game::redo => fn(&mut Game) -> bool;
    Game::undos_left => fn(&Game) -> usize;
    Game::board => fn(&Game) -> &Board;
    Game::score => fn(&Game) -> u64;
    Game::move_count => fn(&Game) -> u64;
    Game::rules => fn(&Game) -> Rules;
    Game::seed => fn(&Game) -> u64;
    Game::start => fn(&Game) -> Option<&Board>;
    Game::max_tile => fn(&Game) -> Tile;
    Game::status => fn(&Game) -> Status;
    Game::is_over => fn(&Game) -> bool;
    Game::replay => fn(&Game) -> Replay;

    MoveOutcome::moved => fn(&MoveOutcome) -> bool;
    MoveOutcome::direction => fn(&MoveOutcome) -> Direction;
    MoveOutcome::score_delta => fn(&MoveOutcome) -> u64;
    MoveOutcome::won => fn(&MoveOutcome) -> bool;
    MoveOutcome::spawned => fn(&MoveOutcome) -> Option<Spawn>;
    |Merge { at, tile, .. }| (at, tile) => fn(Merge) -> (Cell, Tile);
    |Slide { from, to, tile, .. }| (from, to, tile) => fn(Slide) -> (Cell, Cell, Tile);
    |Spawn { at, tile, .. }| (at, tile) => fn(Spawn) -> (Cell, Tile);

    Replay::rules => fn(&Replay) -> Rules;
    Replay::seed => fn(&Replay) -> u64;
    Replay::start => fn(&Replay) -> Option<&Board>;
    Replay::opening => fn(&Replay) -> Game;
}

#[test]
fn merges_and_slides_outlive_their_outcome() {
    let outcome = Game::from_board(board("2 2 / 0 0"), Rules::default(), 1).unwrap().apply(Left);
    let merges: Vec<Merge> = items(MoveOutcome::merges(&outcome));
    let slides: Vec<Slide> = items(MoveOutcome::slides(&outcome));
    let [first, second] = [0, 1].map(|col| Cell { row: 0, col });
    assert_eq!((merges[0].at, merges[0].tile), (first, Tile::FOUR));
    assert_eq!((slides[0].from, slides[0].to, slides[0].tile), (second, first, Tile::TWO));
}

#[test]
fn undone_moves_are_listed_next_first() {
    fn listed(moves: impl ExactSizeIterator<Item = Direction> + AutoTraits) -> Vec<Direction> {
        moves.collect()
    }
    let mut game = Game::from_replay(&"r1.GwoAKgY2BoQzU_I".parse().unwrap()).unwrap();
    assert!(game.undo() && game.undo());
    assert_eq!(listed(Game::redo_moves(&game)), [Left, Down]);
    assert_eq!(Game::UNDO_LIMIT, 10_usize);
}

#[test]
fn moves_of_a_replay_are_read_from_either_end() {
    fn backwards(
        moves: impl ExactSizeIterator<Item = Direction> + DoubleEndedIterator + Clone + AutoTraits,
    ) -> Vec<Direction> {
        moves.rev().collect()
    }
    let replay: Replay = "r1.GwoAKgY2BoQzU_I".parse().unwrap();
    assert_eq!(backwards(Replay::moves(&replay)), [Down, Left, Up, Right, Down, Left]);
    assert_eq!(Replay::MAX_TEXT_LEN, 64_usize << 20);
}
