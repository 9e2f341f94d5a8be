use std::cmp::Reverse;

use engine::Rules;

use super::{Best, GameId, SaveName, Summary};

/// Tells whether a file has changed since it was summarised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub modified: u64,
    pub len: u64,
}

impl Stamp {
    /// The stamp of a file that exists, but must be read again. No stored game is empty.
    pub const UNSURE: Self = Self { modified: 0, len: 0 };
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
    /// In order of id, one for each.
    entries: Vec<Entry>,
}

impl Catalog {
    pub fn entries(&self) -> impl ExactSizeIterator<Item = &Entry> + Clone {
        self.entries.iter()
    }

    pub fn get(&self, id: GameId) -> Option<&Entry> {
        self.position(id).ok().map(|index| &self.entries[index])
    }

    /// Adds or replaces an entry. A file that went back in time lowers no record.
    /// Returns whether that changed anything.
    pub fn put(&mut self, mut entry: Entry) -> bool {
        match self.position(entry.summary.meta.id) {
            Ok(index) => {
                let old = self.entries[index].summary.meta.bests;
                let new = &mut entry.summary.meta.bests;
                new.before_undo = Best::max_of(old.before_undo, new.before_undo);
                new.before_assistance = Best::max_of(old.before_assistance, new.before_assistance);
                std::mem::replace(&mut self.entries[index], entry) != self.entries[index]
            }
            Err(index) => {
                self.entries.insert(index, entry);
                true
            }
        }
    }

    /// Notes that a game has no readable file any more.
    pub fn mark_gone(&mut self, id: GameId) {
        if let Ok(index) = self.position(id) {
            self.entries[index].stamp = None;
        }
    }

    /// The games and named saves that have a file, newest first.
    pub fn newest_first(&self) -> Vec<&Summary> {
        let mut games: Vec<_> = self.present().collect();
        games.sort_by_key(|summary| Reverse(summary.meta.updated));
        games
    }

    pub fn save_named(&self, name: &SaveName) -> Option<&Summary> {
        newest(self.present().filter(|summary| summary.meta.name.as_ref() == Some(name)))
    }

    pub fn last_played(&self) -> Option<&Summary> {
        newest(self.present().filter(|summary| summary.meta.name.is_none()))
    }

    /// The player's own game of that day, not a friend's that was opened from a replay.
    pub fn daily(&self, seed: u64) -> Option<&Summary> {
        newest(self.present().filter(|Summary { meta, rules, seed: found, .. }| {
            (*found, *rules) == (seed, Rules::default())
                && meta.name.is_none()
                && meta.bests.before_assistance.is_some()
        }))
    }

    fn present(&self) -> impl Iterator<Item = &Summary> {
        self.entries().filter(|entry| entry.stamp.is_some()).map(|entry| &entry.summary)
    }

    fn position(&self, id: GameId) -> Result<usize, usize> {
        self.entries.binary_search_by_key(&id, |entry| entry.summary.meta.id)
    }
}

fn newest<'a>(games: impl Iterator<Item = &'a Summary>) -> Option<&'a Summary> {
    games.max_by_key(|summary| summary.meta.updated)
}

impl FromIterator<Entry> for Catalog {
    fn from_iter<I: IntoIterator<Item = Entry>>(entries: I) -> Self {
        let mut entries = Vec::from_iter(entries);
        entries.sort_unstable_by_key(|entry| entry.summary.meta.id);
        entries.dedup_by_key(|entry| entry.summary.meta.id);
        Self { entries }
    }
}
