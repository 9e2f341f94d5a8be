use crate::{StoreError, StoredGame};

/// What an import did with one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportOutcome {
    Added,
    /// It was here, and has gained moves, undos or marks.
    Updated,
    /// It was here, perhaps with more moves.
    Known,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImportedGame {
    /// As it is now stored.
    pub game: Box<StoredGame>,
    pub outcome: ImportOutcome,
}

/// What came of importing an export, or several games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    pub added: usize,
    pub updated: usize,
    pub known: usize,
    /// Games here that had been deleted there, and now are here too.
    pub deleted: usize,
    /// Games there that had been deleted here, and stay so.
    pub still_deleted: usize,
    /// The oldest games, which did not fit. Their records did.
    pub no_room: usize,
    /// Games that the export's records list, whose files are neither in it nor here.
    pub missing: usize,
    /// The names of the files in it that are no part of an export.
    pub skipped: Vec<String>,
    /// Why each file that is part of it was left out.
    pub errors: Vec<StoreError>,
}

impl ImportReport {
    pub fn count(&mut self, outcome: ImportOutcome) {
        *match outcome {
            ImportOutcome::Added => &mut self.added,
            ImportOutcome::Updated => &mut self.updated,
            ImportOutcome::Known => &mut self.known,
        } += 1;
    }
}
