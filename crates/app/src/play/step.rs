use engine::{Game, Key, MoveOutcome, RecordedMove};

/// One input to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Key(Key),
    /// A move that may come with its spawn.
    Recorded(RecordedMove),
}

impl From<Key> for Press {
    fn from(key: Key) -> Self {
        Self::Key(key)
    }
}

/// What a key did to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Move(MoveOutcome),
    Undo {
        done: bool,
    },
    Redo {
        done: bool,
    },
    /// A recorded move did not fit the board, or the time was up.
    Refused,
}

impl Step {
    pub fn take(game: &mut Game, press: impl Into<Press>) -> Self {
        match press.into() {
            Press::Key(Key::Move(direction)) => Self::Move(game.apply(direction)),
            Press::Key(Key::Undo) => Self::Undo { done: game.undo() },
            Press::Key(Key::Redo) => Self::Redo { done: game.redo() },
            Press::Recorded(recorded) => game.follow(recorded).map_or(Self::Refused, Self::Move),
        }
    }

    pub fn changed(&self) -> bool {
        match *self {
            Self::Move(outcome) => outcome.moved(),
            Self::Undo { done } | Self::Redo { done } => done,
            Self::Refused => false,
        }
    }
}
