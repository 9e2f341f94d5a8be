use std::fmt;
use std::str::FromStr;

use crate::Direction;

/// A move, an undo or a redo: one item of the list that [`parse_moves`](crate::parse_moves) reads.
/// It serializes as its text.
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

/// The text is not a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a key is U, D, L, R, up, down, left, right, undo or redo")]
#[non_exhaustive]
pub struct ParseKeyError;

/// Reads a direction, `undo` or `redo`, in any case.
impl FromStr for Key {
    type Err = ParseKeyError;

    fn from_str(text: &str) -> Result<Self, ParseKeyError> {
        if text.eq_ignore_ascii_case("undo") {
            Ok(Self::Undo)
        } else if text.eq_ignore_ascii_case("redo") {
            Ok(Self::Redo)
        } else {
            text.parse().map(Self::Move).map_err(|_| ParseKeyError)
        }
    }
}
