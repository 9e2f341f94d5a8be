use crate::{Direction, Spawn};

/// A move as a game remembers it. [`Game::follow`](crate::Game::follow) makes it again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RecordedMove {
    /// The way that the tiles slid.
    pub direction: Direction,
    /// Its spawn, unless that was drawn from the seed.
    pub given: Option<Spawn>,
}

/// A move whose spawn is drawn.
impl From<Direction> for RecordedMove {
    fn from(direction: Direction) -> Self {
        Self { direction, given: None }
    }
}
