use engine::{Board, Direction, Game, Rules};

/// Something that chooses moves. Like a person, it is not shown the coming spawns.
///
/// A function or closure with the signature of [`Self::choose`] is a player.
pub trait Player {
    /// A legal move on a board that has one, or `None` to stop playing.
    fn choose(&mut self, rules: Rules, board: &Board) -> Option<Direction>;
}

impl<F: FnMut(Rules, &Board) -> Option<Direction>> Player for F {
    #[inline]
    fn choose(&mut self, rules: Rules, board: &Board) -> Option<Direction> {
        self(rules, board)
    }
}

/// A player chose a move that does not change the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the player chose {direction}, which is blocked")]
#[non_exhaustive]
pub struct BlockedMoveError {
    /// What it chose.
    pub direction: Direction,
}

/// Lets a player play on until no move is left, or until it stops.
///
/// On a board much larger than 5x5, a good player may not lose for days, so have it stop.
///
/// # Errors
/// When the player chooses a blocked move. The game is left as it was before that choice.
pub fn play(player: &mut (impl Player + ?Sized), game: &mut Game) -> Result<(), BlockedMoveError> {
    while !game.is_over() {
        let Some(direction) = player.choose(game.rules(), game.board()) else { break };
        if !game.apply(direction).moved() {
            return Err(BlockedMoveError { direction });
        }
    }
    Ok(())
}
