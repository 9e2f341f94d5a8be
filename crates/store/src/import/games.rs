//! Joins all that two stores have of one game, and writes the result.

use super::{ImportOutcome, ImportReport, ImportedGame, Importer};
use crate::game::join_forks;
use crate::store::game_files;
use crate::{Backend, GameId, Meta, Result, StoredGame, format};

/// So many new files are synced to the disk together.
const BATCH: usize = 256;

impl<B: Backend> Importer<'_, B> {
    /// `ids` are those of the game's forks. Returns each game that `theirs` changed or went into.
    pub(super) fn join_games(
        &mut self,
        ids: &[GameId],
        mut theirs: Vec<StoredGame>,
        report: &mut ImportReport,
    ) -> Result<Vec<ImportedGame>> {
        let here = &self.here;
        let ours: Vec<_> = ids.iter().filter_map(|&id| here.read(id)).collect();
        // A file that cannot be read keeps its id, and is left as it is.
        let is_usable =
            |id| !here.files.contains_key(&id) || ours.iter().any(|it| it.meta.id == id);
        theirs.iter_mut().filter(|it| !is_usable(it.meta.id)).for_each(|it| it.fork(is_usable));

        let live = ours.iter().chain(&theirs).filter(|game| !here.is_deleted(game, ids));
        let live = live.map(|game| self.with_marks_of_deleted(game)).collect();
        let joined = join_forks(live, ids, |id| is_usable(id) && !here.has_tombstone(id));

        // Where each of ours has gone. Nowhere means that it is deleted.
        let successor = |old: &StoredGame| {
            let holders = joined.iter().filter(|game| game.contains(old));
            holders.min_by_key(|game| game.meta.id != old.meta.id).map(|game| game.meta.id)
        };
        let moves: Vec<_> = ours.iter().map(|old| (old, successor(old))).collect();
        report.deleted += moves.iter().filter(|(_, to)| to.is_none()).count();
        let is_nowhere =
            |it: &&StoredGame| !joined.iter().chain(&ours).any(|game| game.contains(it));
        report.still_deleted += theirs.iter().filter(is_nowhere).count();
        self.store_games(&moves, &joined)?;

        let results = joined.into_iter().filter_map(|game| {
            let before = || moves.iter().filter(|(_, to)| *to == Some(game.meta.id));
            let outcome = match before().map(|(old, _)| looks_the_same(old, &game)).max() {
                None => ImportOutcome::Added,
                Some(false) => ImportOutcome::Updated,
                Some(true) => ImportOutcome::Known,
            };
            let is_news =
                outcome != ImportOutcome::Known || theirs.iter().any(|it| game.contains(it));
            is_news.then(|| ImportedGame { game: Box::new(game), outcome })
        });
        Ok(results.collect())
    }

    pub(super) fn flush(&mut self) -> Result<()> {
        let files = Vec::from_iter(std::mem::take(&mut self.here.unwritten));
        self.here.store.backend.write_many(&files)
    }

    /// Deleting a game and bringing in another version of it takes no help or undo away.
    fn with_marks_of_deleted(&self, game: &StoredGame) -> StoredGame {
        let mut game = game.clone();
        if let Some(record) =
            self.here.catalog.record(game.meta.id).filter(|it| it.deleted.is_some())
        {
            game.meta.mark(record.assisted, record.undos_used);
        }
        game
    }

    /// `moves` has each game that is here, and the id of the one in `joined` that holds it.
    fn store_games(
        &mut self,
        moves: &[(&StoredGame, Option<GameId>)],
        joined: &[StoredGame],
    ) -> Result<()> {
        let backend = &self.here.store.backend;
        if moves.is_empty() {
            for game in joined {
                self.put(game);
                self.added.push(game.meta.id);
            }
            return if self.here.unwritten.len() < BATCH { Ok(()) } else { self.flush() };
        } else if moves.iter().map(|&(old, _)| old).eq(joined) {
            return Ok(());
        }
        // Each step is on the disk before the next begins, and none overwrites the only copy of a move.
        self.flush()?;
        let is_wanted = |id| joined.iter().any(|game| game.meta.id == id);
        let mut leftovers = Vec::new();
        for &(old, to) in moves {
            let id = old.meta.id;
            if to.is_none() {
                self.here.store.move_to_trash(id, self.now)?;
                self.here.catalog.mark_deleted(old);
                self.here.files.remove(&id);
            } else if !is_wanted(id) {
                leftovers.push(id);
            } else if to != Some(id) && to.is_some_and(|to| self.here.files.contains_key(&to)) {
                let mut spare = old.clone();
                spare.fork(|id| !is_wanted(id) && !self.here.files.contains_key(&id));
                let name = game_files::usual_name(spare.meta.id);
                backend.write(&name, &format::encode_game(&spare))?;
                self.here.files.insert(spare.meta.id, name);
                leftovers.push(spare.meta.id);
            }
        }
        let changed = joined.iter().filter(|&game| !moves.iter().any(|&(old, _)| old == game));
        let (replacing, new): (Vec<_>, Vec<_>) =
            changed.partition(|game| self.here.files.contains_key(&game.meta.id));
        for games in [new, replacing] {
            games.into_iter().for_each(|game| self.put(game));
            self.flush()?;
        }
        for id in leftovers {
            self.here.files.remove(&id).iter().try_for_each(|name| backend.remove(name))?;
            self.here.catalog.mark_absent(id);
        }
        Ok(())
    }

    /// Queues a game for the next flush.
    fn put(&mut self, game: &StoredGame) {
        let (id, summary) = (game.meta.id, game.summary());
        let name = self.here.files.entry(id).or_insert_with(|| game_files::usual_name(id));
        self.here.unwritten.insert(name.clone(), format::encode_game(game));
        self.here.forks.insert(id);
        self.by_moves.insert(&summary);
        self.here.catalog.put(summary);
    }
}

/// Whether they are the same but for the id, and for a number after the name of a save.
fn looks_the_same(a: &StoredGame, b: &StoredGame) -> bool {
    let Meta { id, copy_of, name, .. } = b.meta.clone();
    a.game == b.game && Meta { id, copy_of, name, ..a.meta.clone() } == b.meta
}
