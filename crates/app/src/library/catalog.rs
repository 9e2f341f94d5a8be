use std::cmp::Reverse;
use std::sync::Arc;

use engine::Rules;
use jiff::civil::Date;

use super::{Dailies, GameId, Meta, SaveName, Summary};
use crate::lists::sort_by_key;

/// Tells whether a file has changed since it was summarised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub modified: u64,
    pub len: u64,
}

impl Stamp {
    /// The stamp of a file that exists, but must be read again. No stored game is empty.
    pub const UNSURE: Self = Self { modified: 0, len: 0 };

    /// A stamp from a file's bytes, where there is no time to go by.
    pub fn of(bytes: &[u8]) -> Self {
        // A sealed file's own checksum is kept apart: with it, all such files sum to the same.
        let (body, own) = bytes.split_last_chunk().unwrap_or((bytes, &[0; 4]));
        let modified = u64::from(crc32fast::hash(body)) << 32 | u64::from(u32::from_le_bytes(*own));
        Self { modified, len: bytes.len() as u64 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub summary: Summary,
    /// `None` once the file is gone. The entry stays, so that no record is ever lowered.
    pub stamp: Option<Stamp>,
}

/// A summary of every game that was ever stored: the records, and the cache for listing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Catalog {
    /// In order of id, one for each. Clones share them, since there may be thousands.
    entries: Vec<Arc<Entry>>,
}

impl Catalog {
    pub fn entries(&self) -> impl ExactSizeIterator<Item = &Entry> + Clone {
        self.entries.iter().map(Arc::as_ref)
    }

    pub fn get(&self, id: GameId) -> Option<&Entry> {
        self.position(id).ok().map(|index| &*self.entries[index])
    }

    /// Adds or replaces an entry. A file that went back in time lowers no record.
    /// Returns whether that changed anything.
    pub fn put(&mut self, mut entry: Entry) -> bool {
        match self.position(entry.summary.meta.id) {
            Ok(index) => {
                entry.summary.meta.take_records(&self.entries[index].summary.meta);
                *std::mem::replace(&mut self.entries[index], Arc::new(entry))
                    != *self.entries[index]
            }
            Err(index) => {
                self.entries.insert(index, Arc::new(entry));
                true
            }
        }
    }

    /// Notes that a game has no readable file any more.
    pub fn mark_gone(&mut self, id: GameId) {
        if let Ok(index) = self.position(id) {
            Arc::make_mut(&mut self.entries[index]).stamp = None;
        }
    }

    /// The games and named saves that have a file, newest first.
    pub fn newest_first(&self) -> Vec<&Summary> {
        let mut games: Vec<_> = self.present().collect();
        sort_by_key(&mut games, |summary| Reverse(summary.meta.updated));
        games
    }

    pub fn save_named(&self, name: &SaveName) -> Option<&Summary> {
        newest(self.present().filter(|summary| summary.meta.name.as_ref() == Some(name)))
    }

    pub fn last_played(&self) -> Option<&Summary> {
        newest(self.present().filter(|summary| summary.meta.name.is_none()))
    }

    /// Takes in the records of another store. Whether a game has a file here does not change.
    pub fn join(&mut self, other: &Self) {
        for Entry { summary: theirs, .. } in other.entries() {
            let absent = || Entry { summary: theirs.clone(), stamp: None };
            let mut entry = self.get(theirs.meta.id).cloned().unwrap_or_else(absent);
            let Entry { summary: ours, stamp } = &mut entry;
            if stamp.is_some() {
                // The rest of the summary has to say what the file holds.
                ours.meta.take_records(&theirs.meta);
            } else {
                let age = |it: &Summary| (it.meta.updated, it.moves, it.score, it.board);
                let is_older = age(ours) < age(theirs);
                let older =
                    if is_older { std::mem::replace(ours, theirs.clone()) } else { theirs.clone() };
                ours.meta.join(&older.meta);
            }
            self.put(entry);
        }
    }

    pub fn dailies(&self) -> Dailies {
        self.entries().map(|entry| &entry.summary).collect()
    }

    /// The game that a day's daily goes on in: its result, unless that has been deleted.
    pub fn daily(&self, date: Date) -> Option<GameId> {
        self.dailies().result(date).filter(|&id| self.has_file(id))
    }

    pub fn has_file(&self, id: GameId) -> bool {
        self.get(id).is_some_and(|entry| entry.stamp.is_some())
    }

    /// The player's own game of a seed: the first, whose tiles were not yet known.
    pub fn own_game(&self, rules: Rules, seed: u64) -> Option<&Summary> {
        let is_own = |meta: &Meta| meta.name.is_none() && meta.bests.before_assistance.is_some();
        let games =
            self.present().filter(|it| (it.rules, it.seed) == (rules, seed) && is_own(&it.meta));
        games.min_by_key(|it| (it.meta.started, it.meta.copy_of.is_some()))
    }

    /// The games and named saves that have a file.
    pub fn present(&self) -> impl Iterator<Item = &Summary> {
        self.entries().filter(|entry| entry.stamp.is_some()).map(|entry| &entry.summary)
    }

    fn position(&self, id: GameId) -> Result<usize, usize> {
        self.entries.binary_search_by_key(&id, |entry| entry.summary.meta.id)
    }
}

fn newest<'a>(games: impl Iterator<Item = &'a Summary>) -> Option<&'a Summary> {
    games.max_by_key(|summary| summary.meta.updated)
}

impl<E: Into<Arc<Entry>>> FromIterator<E> for Catalog {
    fn from_iter<I: IntoIterator<Item = E>>(entries: I) -> Self {
        let mut entries: Vec<_> = entries.into_iter().map(Into::into).collect();
        sort_by_key(&mut entries, |entry| entry.summary.meta.id);
        entries.dedup_by_key(|entry| entry.summary.meta.id);
        Self { entries }
    }
}
