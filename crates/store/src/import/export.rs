//! Imports a whole export, or as much of it as there is room for.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::{ImportReport, Importer, Snapshot};
use crate::error::optional;
use crate::store::{LAST, sealed};
use crate::{Backend, Export, GameId, Result, format};

impl<B: Backend> Importer<'_, B> {
    /// All but its settings. `progress` gets the share of the work that is done. If the games do not
    /// all fit, the records and the newest games are kept.
    pub fn add_export(
        &mut self,
        export: &Export,
        mut progress: impl FnMut(f32),
    ) -> Result<ImportReport> {
        let (skipped, errors) = (export.skipped.clone(), export.errors.clone());
        let mut report = ImportReport { skipped, errors, ..ImportReport::default() };
        export.records.records().for_each(|record| self.here.catalog.join_record(record));
        let ids: BTreeSet<_> =
            export.records.records().map(|it| it.id).chain(export.games.keys().copied()).collect();
        ids.iter().for_each(|&id| self.here.forks.insert(id));
        let games: BTreeSet<_> = ids.into_iter().map(|id| self.here.forks.first(id)).collect();
        let (mut done, total) = (0, games.len());
        let mut advance = || {
            done = total.min(done + 1);
            progress(done as f32 / total as f32);
        };
        let is_new = |forks: &Vec<GameId>| {
            forks.iter().any(|id| export.games.contains_key(id))
                && !forks.iter().any(|&id| self.here.has_had(id))
        };
        let (mut new, others): (Vec<_>, _) =
            games.into_iter().map(|first| self.here.forks.ids(first)).partition(is_new);
        self.join_all(export, &others, &mut report, &mut advance)?;
        self.flush()?;

        let (before, mut count) = (self.added.len(), new.len());
        loop {
            let mut report = ImportReport { no_room: new.len() - count, ..report.clone() };
            let stored = (self.join_all(export, &new[..count], &mut report, &mut advance))
                .and_then(|()| self.add_the_rest(export, &mut report));
            match stored {
                // A quarter of the room is left, to play in.
                Err(error) if error.is_out_of_space() && count > 0 => {
                    // Not sooner, since this reads every game once more.
                    new.sort_by_cached_key(|forks| {
                        Reverse(export.versions_of(forks).map(|it| it.meta.updated).max())
                    });
                    count = count.min(self.added.len() - before) * 3 / 4;
                    self.remove_added(before);
                }
                stored => return stored.map(|()| report),
            }
        }
    }

    /// Each of `games` is the ids of one game's forks.
    fn join_all(
        &mut self,
        export: &Export,
        games: &[Vec<GameId>],
        report: &mut ImportReport,
        advance: &mut impl FnMut(),
    ) -> Result<()> {
        for ids in games {
            let theirs = export.versions_of(ids).collect();
            for joined in self.join_games(ids, theirs, report)? {
                report.count(joined.outcome);
            }
            advance();
        }
        Ok(())
    }

    /// The journal, the bookmark and the records, which need room too.
    fn add_the_rest(&mut self, export: &Export, report: &mut ImportReport) -> Result<()> {
        report.missing = export.without_file.iter().filter(|&&id| !self.here.has_had(id)).count();
        let Snapshot { store, catalog, .. } = &self.here;
        let (_, error) = store.change_journal(|ours| {
            let mut theirs = export.journal.clone();
            theirs.forget_times_of_deleted(catalog);
            ours.forget_times_of_deleted(catalog);
            ours.join(&theirs);
        });
        report.errors.extend(error);
        let last = optional(sealed::read(&store.backend, LAST, format::decode_last));
        if matches!(last, Ok(None | Some(None))) && export.last.is_some() {
            store.backend.write(LAST, &format::encode_last(export.last))?;
        }
        self.write_records()
    }
}
