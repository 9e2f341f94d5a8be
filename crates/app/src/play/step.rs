use engine::{Game, Key, MoveOutcome, RecordedMove};

/// One input to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::From)]
pub enum Press {
    Key(Key),
    /// A move that may come with its spawn.
    Recorded(RecordedMove),
}

/// What a key did to a game. An undo or a redo says whether there was one to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Move(MoveOutcome),
    Undo(bool),
    Redo(bool),
    /// A recorded move did not fit the board, or the time was up.
    Refused,
}

impl Step {
    pub fn take(game: &mut Game, press: impl Into<Press>) -> Self {
        match press.into() {
            Press::Key(Key::Move(direction)) => Self::Move(game.apply(direction)),
            Press::Key(Key::Undo) => Self::Undo(game.undo()),
            Press::Key(Key::Redo) => Self::Redo(game.redo()),
            Press::Recorded(recorded) => game.follow(recorded).map_or(Self::Refused, Self::Move),
        }
    }

    pub fn changed(&self) -> bool {
        match *self {
            Self::Move(outcome) => outcome.moved(),
            Self::Undo(done) | Self::Redo(done) => done,
            Self::Refused => false,
        }
    }
}
