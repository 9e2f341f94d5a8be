//! `Batch`.

use engine::Direction::{Down, Left, Up};
use engine::{Batch, BatchError, Board, Direction, EmptyBoardError, Game, MoveMask, Rules};

use crate::{board, signatures};

signatures! {
    Batch::step => fn(&mut Batch, &[Direction]) -> Result<(), BatchError>;
    Batch::restart => fn(&mut Batch, usize, u64) -> Result<(), BatchError>;
    Batch::restart_finished => fn(&mut Batch);
    Batch::seed_after => fn(u64) -> u64;
    Batch::len => fn(&Batch) -> usize;
    Batch::is_empty => fn(&Batch) -> bool;
    Batch::rules => fn(&Batch) -> Rules;
    Batch::board => fn(&Batch, usize) -> Option<Board>;
    Batch::exponents => fn(&Batch) -> Vec<u8>;
    Batch::legal_masks => fn(&Batch) -> &[MoveMask];
    Batch::points => fn(&Batch) -> &[u64];
    Batch::scores => fn(&Batch) -> &[u64];
    Batch::seed => fn(&Batch, usize) -> Option<u64>;
}

#[test]
fn batch_plays_the_games_of_its_seeds() {
    let (mut batch, mut games) = (Batch::new(Rules::default(), 1..3), [1, 2].map(Game::new));
    batch.step(&[Left, Down]).unwrap();
    games[0].apply(Left);
    games[1].apply(Down);
    assert_eq!(batch.exponents(), games.map(|game| game.board().exponents()).concat());
}

#[test]
fn finished_game_restarts_with_the_next_seed() {
    const NEXT: u64 = Batch::seed_after(1);
    let mut batch = Batch::from_board(board("2 4 / 8 16"), Rules::default(), [1]).unwrap();
    batch.restart_finished();
    assert_eq!([batch.seed(0), Some(NEXT)], [Some(7_806_831_264_735_756_412); 2]);
}

#[test]
fn bad_calls_give_their_errors() {
    let mut batch = Batch::new(Rules::default(), vec![1, 2]);
    assert_eq!(batch.step(&[Up]), Err(BatchError::Moves { games: 2_usize, found: 1_usize }));
    assert_eq!(batch.restart(2, 0), Err(BatchError::Index { games: 2_usize, index: 2_usize }));
    let empty = Batch::from_board(board("0 0 / 0 0"), Rules::default(), [1]);
    assert!(matches!(empty, Err(EmptyBoardError { .. })));
}
