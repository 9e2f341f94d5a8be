//! Stored games, saves, records and statistics, as values.

mod catalog;
mod id;
mod merge;
mod name;
mod recording;
mod rule_set;
mod stats;
mod stored;
#[cfg(test)]
mod tests;
mod write;

use std::collections::BTreeMap;

pub use catalog::{Catalog, Entry, Stamp};
pub use id::GameId;
pub(crate) use merge::Keep;
pub use name::{NameError, SaveName};
pub use recording::{Finish, Origin, Recording};
pub use rule_set::RuleSet;
pub use stats::{Record, Stats, TopGame};
pub use stored::{Best, Bests, Meta, Source, StoredGame, Summary};
pub use write::{GameWrite, Imported, WriteError};

/// All games as they were last read, with what has been played here since.
#[derive(Debug, Default)]
pub struct Library {
    catalog: Catalog,
    /// Kept up with the catalog, since every frame shows one.
    records: BTreeMap<RuleSet, Record>,
    /// Games that were changed here, until a catalog comes that has that change or a later one.
    unread: BTreeMap<GameId, Summary>,
}

impl Library {
    pub fn new(catalog: Catalog) -> Self {
        let mut library = Self::default();
        library.replace_catalog(catalog);
        library
    }

    pub fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    pub fn record(&self, rules: RuleSet) -> Record {
        self.records.get(&rules).copied().unwrap_or_default()
    }

    /// Whether a game ended on its own best score, and above that of every other.
    pub fn is_record(&self, finish: &Finish) -> bool {
        let others = self.catalog.record(finish.rules, Some(finish.id));
        !finish.assisted && finish.score == finish.own_best && finish.score > others.score
    }

    /// Takes in a change that was made here, whose file may not have been written yet.
    pub fn note(&mut self, summary: Summary) {
        self.put(summary.clone());
        self.unread.insert(summary.meta.id, summary);
    }

    /// Drops what was noted of a game, whose file has gone another way.
    pub fn forget(&mut self, id: GameId) {
        self.unread.remove(&id);
    }

    pub fn replace_catalog(&mut self, catalog: Catalog) {
        // Files keep milliseconds.
        let updated = |summary: &Summary| summary.meta.updated.as_millisecond();
        self.unread.retain(|&id, noted| {
            let read = catalog.get(id).map(|entry| &entry.summary);
            read.is_none_or(|read| {
                updated(read) < updated(noted)
                    || (updated(read) == updated(noted) && read.board != noted.board)
            })
        });
        self.records.clear();
        catalog.entries().for_each(|entry| self.raise_record(&entry.summary));
        self.catalog = catalog;
        self.unread.clone().into_values().for_each(|summary| self.put(summary));
    }

    fn put(&mut self, summary: Summary) {
        self.raise_record(&summary);
        self.catalog.put(Entry { summary, stamp: Some(Stamp::UNSURE) });
    }

    fn raise_record(&mut self, summary: &Summary) {
        let record = self.records.entry(summary.rules.into()).or_default();
        *record = record.with(&summary.meta.bests);
    }
}
