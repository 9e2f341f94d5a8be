//! Deleting a game without lowering a record, and keeping it for a while to be restored.
//!
//! A deletion is one rename, into `deleted/`. A scan takes the game's record and its tombstone from
//! there, so the records must be written before such a file is removed.

use jiff::{SignedDuration, Timestamp};

use super::coaching::review_name;
use super::{RECORDS, game_files, sealed};
use crate::format::{self, MAX_FILE_LEN};
use crate::{Backend, Catalog, GameId, Result, Store, StoreError, StoredGame, Summary};

pub const DELETED: &str = "deleted";

/// Names a deleted game. One that was played on elsewhere may have been deleted twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Deletion {
    pub at: Timestamp,
    pub id: GameId,
}

impl Deletion {
    /// How long a deleted game can be restored.
    pub const DAYS: u64 = 30;

    /// A day that has begun counts, so this is 0 only once the time is up.
    pub fn days_left(self, now: Timestamp) -> u64 {
        let days_gone = now.duration_since(self.at).max(SignedDuration::ZERO).as_hours() / 24;
        Self::DAYS.saturating_sub(days_gone as u64)
    }

    /// The name has the time, so the file itself is a game like any other.
    fn file_name(self) -> String {
        format!("{DELETED}/{}-{}.2048", self.id, self.at.as_millisecond())
    }

    fn from_file_name(name: &str) -> Option<Self> {
        let (id, millis) = name.strip_suffix(".2048")?.split_once('-')?;
        let at = Timestamp::from_millisecond(millis.parse().ok()?).ok()?;
        Some(Self { id: GameId::parse(id)?, at })
    }
}

/// A game that can still be restored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeletedGame {
    pub deletion: Deletion,
    pub summary: Summary,
}

impl<B: Backend> Store<B> {
    /// Fails, and changes nothing, if a program is playing the game or there is no room to keep it.
    pub fn delete(&self, id: GameId, now: Timestamp) -> Result<DeletedGame> {
        let _locks = (self.try_lock_game(id)?, self.lock_briefly(RECORDS)?);
        let summary = self.read_game(id)?.summary();
        let deletion = self.move_to_trash(id, now)?;
        self.record_deletions();
        Ok(DeletedGame { deletion, summary })
    }

    /// For making room where there is none to keep the game.
    pub fn delete_permanently(&self, id: GameId) -> Result<()> {
        let _locks = (self.try_lock_game(id)?, self.lock_briefly(RECORDS)?);
        let (file, mut catalog) = (game_files::find(&self.backend, id)?, self.catalog().0);
        catalog.mark_deleted(&file.decode(&self.backend)?);
        let _ = self.backend.remove(&review_name(id));
        self.remove_after_records(&[file.name], &catalog)?;
        self.record_deletions();
        Ok(())
    }

    /// The latest is last. It drops those whose time is up, and those that are among the games again.
    pub fn deleted(&self, now: Timestamp) -> Vec<DeletedGame> {
        let (mut games, mut dropped) = (Vec::new(), Vec::new());
        let present = game_files::list(&self.backend).unwrap_or_default();
        for deletion in self.deletions() {
            let game = self.read_deleted(deletion);
            let is_back = |deleted: &StoredGame| {
                present.contains_key(&deletion.id)
                    && self.read_game(deletion.id).is_ok_and(|it| it.contains(deleted))
            };
            if deletion.days_left(now) == 0 || game.as_ref().is_ok_and(is_back) {
                dropped.push(deletion);
            } else if let Ok(game) = game {
                games.push(DeletedGame { deletion, summary: game.summary() });
            }
        }
        // It is tried again the next time.
        let _ = self.purge(dropped);
        games.sort_by_key(|game| game.deletion);
        games
    }

    /// The game comes back on other computers too. It may have been played on there meanwhile.
    pub fn restore(&self, deletion: Deletion, now: Timestamp) -> Result<()> {
        let mut importer = self.importer(now)?;
        importer.add_game(self.read_deleted(deletion)?)?;
        importer.finish()?;
        self.backend.remove(&deletion.file_name())
    }

    /// Removes every deleted game for good.
    pub fn empty_trash(&self) -> Result<()> {
        self.purge(self.deletions().collect())
    }

    pub(crate) fn deletions(&self) -> impl Iterator<Item = Deletion> {
        let names = self.backend.names(DELETED).unwrap_or_default();
        names.into_iter().filter_map(|name| Deletion::from_file_name(&name))
    }

    pub(crate) fn read_deleted(&self, deletion: Deletion) -> Result<StoredGame> {
        game_files::GameFile::read(&self.backend, deletion.id, deletion.file_name())?
            .decode(&self.backend)
    }

    pub(crate) fn move_to_trash(&self, id: GameId, now: Timestamp) -> Result<Deletion> {
        let file = game_files::find(&self.backend, id)?;
        // A later millisecond, if the same id has been deleted in this one already.
        let times = (now.as_millisecond()..).map_while(|it| Timestamp::from_millisecond(it).ok());
        let is_unused =
            |it: &Deletion| self.backend.read(&it.file_name(), 0) == Err(StoreError::Missing);
        let deletion = times.take(1000).map(|at| Deletion { at, id }).find(is_unused);
        let deletion = deletion.unwrap_or(Deletion { at: now, id });
        let _ = self.backend.remove(&review_name(id));
        self.backend.rename(&file.name, &deletion.file_name()).map(|()| deletion)
    }

    /// Takes what is deleted out of the records and the journal. The caller has the records' lock.
    /// If this fails, a later scan or export does it.
    pub(super) fn record_deletions(&self) {
        let catalog = self.catalog().0;
        let _ = self.write_records(&catalog);
        if sealed::read(&self.backend, super::JOURNAL, format::decode_journal).is_ok() {
            self.change_journal(|journal| journal.forget_times_of_deleted(&catalog));
        }
    }

    fn purge(&self, deletions: Vec<Deletion>) -> Result<()> {
        if deletions.is_empty() {
            return Ok(());
        }
        let _lock = self.lock_briefly(RECORDS)?;
        let names: Vec<_> = deletions.into_iter().map(Deletion::file_name).collect();
        self.remove_after_records(&names, &self.catalog().0)
    }

    /// The records come first, unless only the files' going makes room for them.
    fn remove_after_records(&self, names: &[String], catalog: &Catalog) -> Result<()> {
        let remove = || names.iter().try_for_each(|name| self.backend.remove(name));
        match self.write_records(catalog) {
            Err(error) if error.is_out_of_space() => {}
            written => return written.and_then(|()| remove()),
        }
        let read = |name: &String| self.backend.read(name, MAX_FILE_LEN);
        let contents = names.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        remove().and_then(|()| self.write_records(catalog)).inspect_err(|_| {
            names.iter().zip(contents).for_each(|(name, it)| drop(self.backend.write(name, &it)));
        })
    }
}
