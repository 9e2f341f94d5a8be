//! Plays the moves that any format's parser reads.

use engine::{Board, Direction, Game, Rules, Size, Spawn};

use super::GameError;

/// The game before its first move.
pub fn start(size: Size, tiles: &[Spawn]) -> Result<Game, GameError> {
    let place = |board: Board, spawn: &Spawn| {
        board.with_tile(spawn.at, spawn.tile).ok().filter(|_| board.get(spawn.at).is_none())
    };
    let board = tiles.iter().try_fold(Board::empty(size), place).ok_or(GameError::Opening)?;
    Game::from_board(board, Rules::default(), 0).map_err(|_| GameError::Opening)
}

pub fn play(game: &mut Game, direction: Direction, spawn: Spawn) -> Result<(), GameError> {
    let number = game.move_count() + 1;
    let illegal = |cause| GameError::Illegal { number, cause };
    game.apply_with(direction, spawn).map(drop).map_err(illegal)
}
