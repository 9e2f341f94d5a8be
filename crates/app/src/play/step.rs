use engine::{Game, Key, MoveOutcome};

/// What a key did to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Move(MoveOutcome),
    Undo { done: bool },
    Redo { done: bool },
}

impl Step {
    pub fn take(game: &mut Game, key: Key) -> Self {
        match key {
            Key::Move(direction) => Self::Move(game.apply(direction)),
            Key::Undo => Self::Undo { done: game.undo() },
            Key::Redo => Self::Redo { done: game.redo() },
        }
    }

    pub fn changed(&self) -> bool {
        match *self {
            Self::Move(outcome) => outcome.moved(),
            Self::Undo { done } | Self::Redo { done } => done,
        }
    }
}
