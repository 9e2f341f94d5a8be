use crate::{Direction, Spawn};

/// A move as stored in a game's history. [`Game::follow`](crate::Game::follow) replays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RecordedMove {
    /// The direction of the move.
    pub direction: Direction,
    /// The spawn, if the caller supplied it. `None` if it was generated from the seed.
    pub given: Option<Spawn>,
}

/// A move whose spawn is generated from the seed.
impl From<Direction> for RecordedMove {
    fn from(direction: Direction) -> Self {
        Self { direction, given: None }
    }
}
