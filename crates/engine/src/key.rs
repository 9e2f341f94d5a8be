use std::fmt;

use crate::Direction;

/// One step of a list of moves, as [`parse_moves`](crate::parse_moves) reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    /// [`Game::apply`](crate::Game::apply).
    Move(Direction),
    /// [`Game::undo`](crate::Game::undo).
    Undo,
    /// [`Game::redo`](crate::Game::redo).
    Redo,
}

/// A direction's letter, `undo` or `redo`.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(direction) => direction.fmt(f),
            Self::Undo => f.pad("undo"),
            Self::Redo => f.pad("redo"),
        }
    }
}
