use std::collections::BTreeMap;

use crate::game::ForkIndex;
use crate::store::game_files::{self, GameFile};
use crate::{Backend, Catalog, GameId, Result, Store, StoredGame, format};

/// A store's games, listed once, so that each lookup costs the same however many there are.
#[derive(Debug)]
pub(crate) struct Snapshot<'a, B> {
    pub store: &'a Store<B>,
    pub catalog: Catalog,
    pub forks: ForkIndex,
    /// Every game's file, even one that cannot be read.
    pub files: BTreeMap<GameId, String>,
    /// The bytes of those that have yet to be written.
    pub unwritten: BTreeMap<String, Vec<u8>>,
}

impl<'a, B: Backend> Snapshot<'a, B> {
    pub fn new(store: &'a Store<B>, catalog: Catalog) -> Result<Self> {
        let (files, mut forks) = (game_files::list(&store.backend)?, ForkIndex::default());
        let unrecorded = files.keys().copied().filter(|&id| catalog.record(id).is_none());
        catalog.records().map(|it| it.id).chain(unrecorded).for_each(|id| forks.insert(id));
        Ok(Self { store, catalog, forks, files, unwritten: BTreeMap::new() })
    }

    pub fn read(&self, id: GameId) -> Option<StoredGame> {
        let (name, backend) = (self.files.get(&id)?, &self.store.backend);
        match self.unwritten.get(name) {
            Some(bytes) => format::decode_game(bytes).ok(),
            None => GameFile::read(backend, id, name.clone()).ok()?.decode(backend).ok(),
        }
    }

    /// `ids` are those of its forks, since two stores may have had one fork under different ids.
    pub fn is_deleted(&self, game: &StoredGame, ids: &[GameId]) -> bool {
        ids.iter().any(|&id| self.catalog.is_deleted_as(id, game))
    }

    /// Whether a game is here, or was deleted here.
    pub fn has_had(&self, id: GameId) -> bool {
        self.files.contains_key(&id) || self.has_tombstone(id)
    }

    pub fn has_tombstone(&self, id: GameId) -> bool {
        self.catalog.record(id).is_some_and(|record| record.deleted.is_some())
    }
}
