use engine::{Board, Direction, Game, Rules};

/// Something that chooses moves. It sees only the rules and the board, never future spawns.
///
/// A function or closure with the signature of [`Self::choose`] is a player.
pub trait Player {
    /// Returns a legal move, or `None` to stop playing. The board always has a legal move.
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
    /// The blocked move.
    pub direction: Direction,
}

/// Plays a game with `player` until no move is left or the player returns `None`.
///
/// On a board much larger than 5x5, a good player may not lose for days, so give it a move limit.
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
