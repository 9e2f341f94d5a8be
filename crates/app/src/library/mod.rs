//! The stored games as the screens see them: listed, searched, watched and reviewed.

mod query;
mod recording;
#[cfg(test)]
mod tests;
mod typed_date;

use std::collections::BTreeMap;

use store::{
    Catalog, Dailies, Daily, DeletedGame, Deletion, GameId, GameRecord, HighScores, RuleSet,
    Summary,
};

pub use query::{Filter, Order, Query};
pub use recording::{GameResult, Origin, Recording};

/// All games as they were last read, with what has been played here since.
#[derive(Debug, Default)]
pub struct Library {
    catalog: Catalog,
    /// Cached from the catalog, since every frame shows one.
    high_scores: BTreeMap<RuleSet, HighScores>,
    dailies: Dailies,
    has_scored: bool,
    /// As last read, with what has been deleted here since. The latest is last.
    deleted: Vec<DeletedGame>,
    /// The deletions since the program started. Undo restores the last one first.
    deletions: Vec<Deletion>,
    /// Games that were changed here, kept until a catalog arrives with that change or a later one.
    pending: BTreeMap<GameId, Summary>,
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

    pub fn high_scores(&self, rules: RuleSet) -> HighScores {
        self.high_scores.get(&rules).copied().unwrap_or_default()
    }

    pub fn dailies(&self) -> &Dailies {
        &self.dailies
    }

    pub fn daily(&self, game: &Summary) -> Option<Daily> {
        self.dailies.of(game)
    }

    /// Whether any game has had a merge.
    pub fn has_scored(&self) -> bool {
        self.has_scored
    }

    /// Whether there is something to lose: a finished game, or a long one.
    pub fn is_worth_keeping(&self) -> bool {
        self.catalog.present().any(|game| game.moves >= 200 || game.is_over())
    }

    /// Whether the number of finished games is one at which an export is suggested.
    pub fn is_due_an_export(&self) -> bool {
        let over = self.catalog.present().filter(|game| game.is_over()).count();
        over == 3 || (over > 0 && over.is_multiple_of(10))
    }

    /// Takes a game off the lists. Its records stay. `kept` is the copy that can be restored.
    pub fn note_deleted(&mut self, id: GameId, kept: Option<DeletedGame>) {
        self.forget(id);
        self.catalog.mark_absent(id);
        match kept {
            Some(game) => {
                self.deletions.push(game.deletion);
                self.deleted.push(game);
            }
            // Or Restore would bring back some other game.
            None => self.deletions.clear(),
        }
    }

    pub fn last_deletion(&self) -> Option<Deletion> {
        self.deletions.last().copied()
    }

    /// The latest is last.
    pub fn deleted(&self) -> &[DeletedGame] {
        &self.deleted
    }

    pub fn replace_deleted(&mut self, deleted: Vec<DeletedGame>) {
        self.deletions.retain(|&it| deleted.iter().any(|game| game.deletion == it));
        self.deleted = deleted;
    }

    pub fn note_restored(&mut self, deletion: Deletion) {
        self.deletions.retain(|&it| it != deletion);
        self.deleted.retain(|game| game.deletion != deletion);
    }

    /// Whether a game ended on its own best score, and above that of every other.
    pub fn is_record(&self, result: &GameResult) -> bool {
        let others = self.catalog.high_scores(result.rules, Some(result.id));
        !result.assisted && result.score == result.own_best && result.score > others.score
    }

    /// Records a change that was made here, whose file may not have been written yet.
    pub fn note(&mut self, summary: Summary) {
        self.put(summary.clone());
        self.pending.insert(summary.meta.id, summary);
    }

    /// Drops the pending change to a game, because its file has changed in some other way.
    pub fn forget(&mut self, id: GameId) {
        self.pending.remove(&id);
    }

    pub fn replace_catalog(&mut self, catalog: Catalog) {
        // Files keep milliseconds.
        let updated = |summary: &Summary| summary.meta.updated.as_millisecond();
        self.pending.retain(|&id, noted| {
            let read = catalog.summary(id);
            read.is_none_or(|read| {
                updated(read) < updated(noted)
                    || (updated(read) == updated(noted) && read.board != noted.board)
            })
        });
        (self.high_scores, self.dailies) = Default::default();
        catalog.records().for_each(|record| self.count(record));
        self.has_scored |= catalog.present().any(|game| game.meta.bests.overall.score > 0);
        self.catalog = catalog;
        self.pending.clone().into_values().for_each(|summary| self.put(summary));
    }

    fn put(&mut self, summary: Summary) {
        self.count(&GameRecord::from(&summary));
        self.has_scored |= summary.meta.bests.overall.score > 0;
        self.catalog.put(summary);
    }

    fn count(&mut self, record: &GameRecord) {
        let scores = self.high_scores.entry(record.rules).or_default();
        *scores = scores.with(record);
        self.has_scored |= scores.score > 0;
        self.dailies.note(record);
    }
}
