use std::cmp::Reverse;
use std::sync::Arc;

use engine::Rules;
use jiff::civil::Date;

use super::{Dailies, GameRecord, day_of};
use crate::backend::FileStamp;
use crate::{GameId, Meta, SaveName, StoredGame, Summary};

/// A record of every game that was ever stored, and a summary of each that still has a file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Catalog {
    /// In order of id, one for each. Clones share them, since there may be thousands.
    entries: Vec<Arc<Entry>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub record: GameRecord,
    /// What the file held when it had this stamp.
    pub file: Option<(Summary, FileStamp)>,
}

impl Catalog {
    pub fn records(&self) -> impl Iterator<Item = &GameRecord> {
        self.entries().map(|entry| &entry.record)
    }

    /// The games and named saves that have a file.
    pub fn present(&self) -> impl Iterator<Item = &Summary> {
        self.entries().filter_map(|entry| Some(&entry.file.as_ref()?.0))
    }

    pub fn record(&self, id: GameId) -> Option<&GameRecord> {
        Some(&self.entry(id)?.record)
    }

    /// `None` for a game that has no file.
    pub fn summary(&self, id: GameId) -> Option<&Summary> {
        Some(&self.entry(id)?.file.as_ref()?.0)
    }

    /// Adds or replaces a game whose file has just changed, or is about to.
    pub fn put(&mut self, summary: Summary) {
        self.put_stamped(summary, FileStamp::UNKNOWN);
    }

    /// Notes that a game has no readable file any more. Its record stays.
    pub fn mark_absent(&mut self, id: GameId) {
        if let Some(record) = self.record(id).cloned() {
            self.merge(record, None);
        }
    }

    /// The games and named saves that have a file, newest first.
    pub fn newest_first(&self) -> Vec<&Summary> {
        let mut games: Vec<_> = self.present().collect();
        games.sort_by_key(|summary| Reverse(summary.meta.updated));
        games
    }

    pub fn save_named(&self, name: &SaveName) -> Option<&Summary> {
        self.newest(Some(name))
    }

    pub fn last_played(&self) -> Option<&Summary> {
        self.newest(None)
    }

    /// The game that a day's daily goes on in: its result, unless that has been deleted.
    pub fn daily(&self, date: Date) -> Option<GameId> {
        Dailies::from_iter(self.records()).result(date).filter(|&id| self.summary(id).is_some())
    }

    /// The player's own game of a seed: the first, whose tiles were not yet known.
    pub fn own_game(&self, rules: Rules, seed: u64) -> Option<&Summary> {
        let is_own = |meta: &Meta| meta.name.is_none() && meta.bests.before_assistance.is_some();
        let games =
            self.present().filter(|it| (it.rules, it.seed) == (rules, seed) && is_own(&it.meta));
        games.min_by_key(|it| (it.meta.started, it.meta.copy_of.is_some()))
    }

    /// The rule of deletion: a version is deleted if it has no change that was not in the game when
    /// that was deleted under this id. So one that was played on elsewhere, or restored, is not.
    pub(crate) fn is_deleted_as(&self, id: GameId, game: &StoredGame) -> bool {
        let tombstone = self.record(id).and_then(|record| record.deleted.as_ref());
        tombstone.is_some_and(|deleted| deleted.includes(&game.version))
    }

    pub(crate) fn mark_deleted(&mut self, game: &StoredGame) {
        let deleted = Some(game.version.clone());
        self.merge(GameRecord { deleted, ..GameRecord::from(&game.summary()) }, None);
    }

    pub(crate) fn put_stamped(&mut self, summary: Summary, stamp: FileStamp) {
        self.merge(GameRecord::from(&summary), Some((summary, stamp)));
    }

    /// Takes in a record from another store. Whether its game has a file here does not change.
    pub(crate) fn join_record(&mut self, record: &GameRecord) {
        let ours = self.entry(record.id);
        if ours.is_none_or(|ours| ours.record != *record) {
            self.merge(record.clone(), ours.and_then(|ours| ours.file.clone()));
        }
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().map(Arc::as_ref)
    }

    pub(crate) fn entry(&self, id: GameId) -> Option<&Entry> {
        self.position(id).ok().map(|index| &*self.entries[index])
    }

    /// Every change comes through here, so none lowers a record or keeps an absent game's time.
    fn merge(&mut self, mut record: GameRecord, file: Option<(Summary, FileStamp)>) {
        let position = self.position(record.id);
        if let Ok(index) = position {
            record.join(&self.entries[index].record);
        }
        record.when = file.as_ref().map_or(day_of(record.when), |(it, _)| it.meta.updated);
        let entry = Arc::new(Entry { record, file });
        match position {
            Ok(index) => self.entries[index] = entry,
            Err(index) => self.entries.insert(index, entry),
        }
    }

    fn newest(&self, name: Option<&SaveName>) -> Option<&Summary> {
        let games = self.present().filter(|summary| summary.meta.name.as_ref() == name);
        games.max_by_key(|summary| summary.meta.updated)
    }

    fn position(&self, id: GameId) -> Result<usize, usize> {
        self.entries.binary_search_by_key(&id, |entry| entry.record.id)
    }
}
