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
    pub novelty: Novelty,
}

/// What an import did with one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Novelty {
    Added,
    /// It was here, and has gained moves, undos or marks.
    Updated,
    /// It was here, perhaps with more moves.
    Known,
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

/// What came of importing an export, or a file of several games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    pub added: usize,
    pub updated: usize,
    pub known: usize,
    /// How many games the export's records list whose files are neither in it nor here.
    pub missing: usize,
    /// The names of the files in it that are no part of an export.
    pub passed_over: Vec<String>,
    /// What is wrong with each game that could not be read, in words for the player.
    pub refused: Vec<String>,
}

impl ImportReport {
    /// Whether nothing was left out, and nothing that was here has changed.
    pub fn is_plain(&self) -> bool {
        self.missing + self.updated == 0 && self.passed_over.is_empty() && self.refused.is_empty()
    }

    pub(crate) fn count(&mut self, novelty: Novelty) {
        *match novelty {
            Novelty::Added => &mut self.added,
            Novelty::Updated => &mut self.updated,
            Novelty::Known => &mut self.known,
        } += 1;
    }
}
