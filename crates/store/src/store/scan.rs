//! Keeps the records file in step with the games and the deleted games, which are the truth.

use std::sync::{Arc, Mutex, PoisonError};

use jiff::Timestamp;

use super::game_files::{self, GAMES, GameFile};
use super::sealed;
use crate::backend::{FileStamp, Lock};
use crate::error::optional;
use crate::format::{self, MAX_FILE_LEN};
use crate::{Backend, Catalog, Result, Store, StoreError};

pub const RECORDS: &str = "records.2048";

/// The records as they were last decoded, and the stamp of their bytes. Thousands of entries are
/// then held once, however often and by whomever they are read.
pub type RecordsCache = Arc<Mutex<Option<(FileStamp, Catalog)>>>;

impl<B: Backend> Store<B> {
    /// Every stored game, as the files now stand, and what could not be read. This changes nothing.
    pub fn catalog(&self) -> (Catalog, Vec<StoreError>) {
        self.scan(|_, error| error)
    }

    /// The records as last written, which is quick and may be behind.
    pub fn stored_catalog(&self) -> Catalog {
        self.read_records().unwrap_or_default()
    }

    /// As [`Self::catalog`], but it merges copies of files and quarantines damaged ones, so its
    /// errors have to be told.
    pub fn list(&self, now: Timestamp) -> (Catalog, Vec<StoreError>) {
        self.repair(now, |_| ())
    }

    /// As [`Self::list`], but it writes the records too.
    pub fn refresh(&self, now: Timestamp) -> (Catalog, Vec<StoreError>) {
        // Nothing is lost if this fails: the next scan finds the same in the games.
        self.repair(now, |catalog| drop(self.write_records(catalog)))
    }

    /// Writes the records. For when there is nobody left to tell of a damaged file.
    pub fn save_records(&self) {
        if let Some(_lock) = self.lock_records_if_any() {
            let _ = self.write_records(&self.catalog().0);
        }
    }

    pub(crate) fn read_records(&self) -> Result<Catalog> {
        let bytes = self.backend.read(RECORDS, MAX_FILE_LEN)?;
        let stamp = FileStamp::of(&bytes);
        let mut cache = self.records_cache.lock().unwrap_or_else(PoisonError::into_inner);
        let catalog = match cache.take().filter(|(cached, _)| *cached == stamp) {
            Some((_, catalog)) => catalog,
            None => format::decode_catalog(&bytes)
                .map_err(|error| error.in_file(self.backend.display_path(RECORDS)))?,
        };
        Ok(cache.insert((stamp, catalog)).1.clone())
    }

    /// The caller has the lock. A file that cannot be read is not written over.
    pub(crate) fn write_records(&self, catalog: &Catalog) -> Result<()> {
        let has_file = optional(self.read_records())?.is_some();
        let bytes = format::encode_catalog(catalog);
        let stamp = FileStamp::of(&bytes);
        let mut cache = self.records_cache.lock().unwrap_or_else(PoisonError::into_inner);
        if !has_file || cache.as_ref().is_none_or(|(cached, _)| *cached != stamp) {
            self.backend.write(RECORDS, &bytes)?;
            *cache = Some((stamp, catalog.clone()));
        }
        Ok(())
    }

    /// Without the lock, it only reads.
    fn repair(
        &self,
        now: Timestamp,
        while_locked: impl Fn(&Catalog),
    ) -> (Catalog, Vec<StoreError>) {
        let merged = self.merge_copies(now);
        let Some(_lock) = self.lock_records_if_any() else {
            let (catalog, errors) = self.catalog();
            return (catalog, [merged, errors].concat());
        };
        let (catalog, errors) = self.scan(|name, it| sealed::quarantine(&self.backend, name, it));
        while_locked(&catalog);
        ["", GAMES].into_iter().for_each(|folder| self.backend.remove_stale_temporaries(folder));
        (catalog, [merged, errors].concat())
    }

    /// Before the first move there is nothing to keep, and no folder is made for a lock.
    fn lock_records_if_any(&self) -> Option<Lock> {
        let is_empty = self.backend.read(RECORDS, 0) == Err(StoreError::Missing)
            && self.backend.names(GAMES).is_ok_and(|names| names.is_empty());
        (!is_empty).then(|| self.lock_briefly(RECORDS).ok())?
    }

    /// Reads the games whose files have changed. `handle` gets each file that cannot be read.
    fn scan(&self, handle: impl Fn(&str, StoreError) -> StoreError) -> (Catalog, Vec<StoreError>) {
        let (backend, mut errors) = (&self.backend, Vec::new());
        let mut report = |name: &str, error| errors.extend(handle(name, error).unless_missing());
        let stored = self.read_records().map_err(|it| report(RECORDS, it)).unwrap_or_default();
        let Ok(mut games) = game_files::list(backend).map_err(|it| report(GAMES, it)) else {
            return (stored, errors);
        };
        let mut catalog = stored.clone();
        // They come in order of id, so rebuilding from thousands of games only ever appends.
        games.retain(|&id, name| {
            let stamp = backend.stamp(name);
            let known = stored.entry(id).and_then(|entry| Some(entry.file.as_ref()?.1));
            if stamp.is_some() && stamp == known {
                return true;
            }
            let read = GameFile::read(backend, id, name.clone()).and_then(|file| {
                if file.is_copy() { Err(StoreError::Missing) } else { file.decode(backend) }
            });
            let stamp = stamp.unwrap_or(FileStamp::UNKNOWN);
            let put = read.map(|game| catalog.put_stamped(game.summary(), stamp));
            put.map_err(|error| report(name, error)).is_ok()
        });
        let ids = stored.present().map(|game| game.meta.id);
        ids.filter(|id| !games.contains_key(id)).for_each(|id| catalog.mark_absent(id));
        for deletion in self.deletions().filter(|it| !games.contains_key(&it.id)) {
            let entry = stored.entry(deletion.id);
            if entry.is_none_or(|it| it.file.is_some() || it.record.deleted.is_none()) {
                self.read_deleted(deletion).iter().for_each(|game| catalog.mark_deleted(game));
            }
        }
        (catalog, errors)
    }
}
