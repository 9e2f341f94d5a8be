use std::sync::Arc;

use super::StoredGame;
use crate::Trouble;

/// A game to be written, provided that nobody else has changed its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameWrite {
    pub game: Arc<StoredGame>,
    /// What the file held when this program last read or wrote it.
    pub base: Option<Arc<StoredGame>>,
    /// Whether it becomes the game to resume.
    pub bookmark: bool,
}

/// The stored game that an import came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    pub game: Box<StoredGame>,
    /// False if it was there already, perhaps with more moves.
    pub is_new: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WriteError {
    /// The file holds this in place of the base, and has been left as it is.
    Changed(Box<StoredGame>),
    /// The file belongs to a running program, or to a later release.
    Taken,
    /// Worth another try.
    Failed(Trouble),
}

impl From<Trouble> for WriteError {
    fn from(trouble: Trouble) -> Self {
        match trouble {
            Trouble::InUse | Trouble::Newer { .. } | Trouble::TooLarge { .. } => Self::Taken,
            trouble => Self::Failed(trouble),
        }
    }
}

/// What an export's import did with its games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Merged {
    pub added: usize,
    /// They had been played on since they were here.
    pub extended: usize,
    pub known: usize,
}
