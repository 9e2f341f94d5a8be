//! The rule for replacing a file with an export: nothing in that file may be lost.

use super::Export;
use crate::import::Snapshot;
use crate::{Backend, Best, GameRecord, Result, Store, StoreError, StoredGame};

/// What an older zip holds that a store does not.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Losses {
    /// Not counting those that have been deleted.
    pub games: usize,
    pub records: bool,
    pub journal: bool,
    pub settings: bool,
    /// The names of files that are no part of an export.
    pub other_files: Vec<String>,
    /// Files that cannot be read here may still be of use to somebody.
    pub unreadable: Vec<StoreError>,
}

impl<B: Backend> Store<B> {
    /// `None` if an export of this store can take the place of `old`.
    pub fn losses_in_replacing(&self, old: &Export) -> Result<Option<Losses>> {
        let mut here = Snapshot::new(self, self.catalog().0)?;
        old.games.keys().for_each(|&id| here.forks.insert(id));
        let trash: Vec<_> = self.deletions().collect();
        let is_kept = |game: &StoredGame| {
            let ids = here.forks.ids(game.meta.id);
            // A game from an earlier release can be told from a fork only by its moves.
            let deleted = trash.iter().filter(|it| ids.contains(&it.id));
            let deleted = deleted.filter_map(|&deletion| self.read_deleted(deletion).ok());
            let mut versions = ids.iter().filter_map(|&id| here.read(id)).chain(deleted);
            here.is_deleted(game, &ids) || versions.any(|it| it.contains(game))
        };
        let is_matched = |theirs: &GameRecord| {
            let ours = here.catalog.record(theirs.id);
            let bests = |it: &GameRecord| [it.before_undo, it.before_assistance];
            let pairs = ours.map_or([None; 2], bests).into_iter().zip(bests(theirs));
            pairs.into_iter().all(|(ours, theirs)| Best::max_of(ours, theirs) == ours)
        };
        // Settings that were changed since our own export supersede it.
        let is_superseded = |old_text: &String| {
            self.read_settings().is_ok_and(|text| old.is_ours || text == *old_text)
        };
        let ids: Vec<_> = old.games.keys().copied().collect();
        let losses = Losses {
            games: old.versions_of(&ids).filter(|game| !is_kept(game)).count(),
            records: !old.records.records().all(is_matched),
            journal: !self.journal().0.supersedes(&old.journal),
            settings: !old.settings.iter().all(is_superseded),
            other_files: old.skipped.clone(),
            unreadable: old.errors.clone(),
        };
        Ok(Some(losses).filter(|losses| *losses != Losses::default()))
    }
}
