//! Takes games and exports into the store, with nothing lost on either side and nothing doubled.
//!
//! The rules are those of each value's `join`. This finds the values and stores the results, in an
//! order that loses nothing if it is cut short, so that the same import then finishes the work.

mod export;
mod file;
mod games;
mod moves_index;
mod report;
mod snapshot;

use std::collections::HashSet;
use std::time::Duration;

use engine::Game;
use jiff::Timestamp;

pub use file::{ImportFile, read_limited};
pub use report::{ImportOutcome, ImportReport, ImportedGame};
pub(crate) use snapshot::Snapshot;

use crate::backend::Lock;
use crate::error::optional;
use crate::store::{RECORDS, game_files};
use crate::{
    Backend, Best, Catalog, GameId, Result, Store, StoreError, StoredGame, WriterId, format,
};
use moves_index::MovesIndex;

/// Takes any number of games and exports, and must then be [finished](Self::finish). If it is
/// dropped instead, it removes the games that were new, so that a full store has room to play again.
#[derive(Debug)]
pub struct Importer<'a, B: Backend> {
    /// It keeps out only other imports. Play and saves go on meanwhile.
    _lock: Lock,
    here: Snapshot<'a, B>,
    by_moves: MovesIndex,
    /// The games of which the store had no version.
    added: Vec<GameId>,
    now: Timestamp,
}

impl<B: Backend> Store<B> {
    pub fn importer(&self, now: Timestamp) -> Result<Importer<'_, B>> {
        Importer::new(self, self.lock_within(Importer::<B>::LOCK, Duration::from_secs(60))?, now)
    }
}

impl<'a, B: Backend> Importer<'a, B> {
    pub(crate) const LOCK: &'static str = "import";

    pub(crate) fn new(store: &'a Store<B>, lock: Lock, now: Timestamp) -> Result<Self> {
        // Without the records, what was deleted would come back.
        optional(store.read_records())?;
        let (here, mut by_moves) =
            (Snapshot::new(store, store.catalog().0)?, MovesIndex::default());
        here.catalog.present().for_each(|game| by_moves.insert(game));
        Ok(Self { _lock: lock, here, by_moves, added: Vec::new(), now })
    }

    /// Adds a game that came as moves alone, unless a stored game has them all. It has no marks
    /// to join, so none of the player's own games changes.
    pub fn add_moves(&mut self, game: Game) -> Result<ImportedGame> {
        let mut stored = match self.by_moves.find(&game, |id| self.here.read(id)) {
            Some(old) if old.has_moves_of(&game) => {
                return Ok(ImportedGame { game: Box::new(old), outcome: ImportOutcome::Known });
            }
            Some(mut earlier) => {
                earlier.meta.bests.overall = earlier.meta.bests.overall.max(Best::of(&game));
                (earlier.game, earlier.meta.updated) = (game, self.now);
                earlier
            }
            None => {
                let mut new = StoredGame::imported(game, self.now);
                // An earlier import of it may have been undone and played on.
                if self.here.files.contains_key(&new.meta.id) {
                    new.fork(|id| !self.here.files.contains_key(&id));
                }
                new
            }
        };
        stored.version.increment(self.writer(stored.meta.id));
        self.add_game(stored)
    }

    /// Joins a game to any version of it that is here. It was asked for by itself, so it comes back
    /// even if it was deleted.
    pub fn add_game(&mut self, mut game: StoredGame) -> Result<ImportedGame> {
        self.here.forks.insert(game.meta.id);
        let ids = self.here.forks.ids(game.meta.id);
        let mut writer = self.writer(game.meta.id);
        while self.here.is_deleted(&game, &ids) {
            game.version.increment(writer);
            writer = writer.wrapping_add(1);
        }
        let results = self.join_games(&ids, vec![game.clone()], &mut ImportReport::default())?;
        results.into_iter().find(|it| it.game.contains(&game)).ok_or(StoreError::Missing)
    }

    /// Writes the last games, gives each save a name of its own, and writes the records.
    pub fn finish(mut self) -> Result<()> {
        self.write_records()?;
        self.added.clear();
        Ok(())
    }

    fn write_records(&mut self) -> Result<()> {
        self.flush()?;
        let store = self.here.store;
        let _lock = store.lock_briefly(RECORDS)?;
        // Read again, for what other programs have stored meanwhile.
        let mut catalog = store.catalog().0;
        self.here.catalog.records().for_each(|record| catalog.join_record(record));
        number_saves(store, &mut catalog)?;
        store.write_records(&catalog)
    }

    /// Removes the new games again, except for the first `kept`.
    fn remove_added(&mut self, kept: usize) {
        for id in self.added.split_off(kept) {
            let name = self.here.files.remove(&id).unwrap_or_default();
            self.here.unwritten.remove(&name);
            self.here.catalog.mark_absent(id);
            let _ = self.here.store.backend.remove(&name);
        }
    }

    /// An import has no source of random numbers, but its time is as good as one.
    fn writer(&self, id: GameId) -> WriterId {
        crc32fast::hash(&self.now.as_nanosecond().to_le_bytes()) ^ id.bits() as u32
    }
}

impl<B: Backend> Drop for Importer<'_, B> {
    fn drop(&mut self) {
        self.remove_added(0);
    }
}

/// Of several saves with one name the newest keeps it, as it would if it had replaced them.
fn number_saves(store: &Store<impl Backend>, catalog: &mut Catalog) -> Result<()> {
    let saves = catalog.newest_first().into_iter().map(|game| &game.meta);
    let saves: Vec<_> = saves.filter_map(|meta| Some((meta.id, meta.name.clone()?))).collect();
    let mut names: HashSet<_> = saves.iter().map(|(_, name)| name.clone()).collect();
    let (mut kept, mut renamed) = (HashSet::new(), Vec::new());
    for (id, name) in saves.into_iter().filter(|(_, name)| !kept.insert(name.clone())) {
        let file = game_files::find(&store.backend, id)?;
        let mut save = file.decode(&store.backend)?;
        save.meta.name = Some(name.or_numbered(|name| names.contains(name)));
        names.extend(save.meta.name.clone());
        renamed.push((file.name, format::encode_game(&save)));
        catalog.put(save.summary());
    }
    store.backend.write_many(&renamed)
}
