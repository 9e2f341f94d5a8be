//! Deleting a game without lowering a record, and bringing it back.

use std::time::Duration;

use super::coaching::review_name;
use super::{Backend, Store, game_files};
use crate::Trouble;
use crate::library::{Catalog, GameId, StoredGame};

impl<B: Backend> Store<B> {
    /// Returns the game, for [`Self::restore`]. One that a program is playing stays.
    pub fn delete(&self, id: GameId) -> Result<StoredGame, Trouble> {
        let _unplayed = self.backend.lock(&game_files::usual_name(id), Duration::ZERO)?;
        let _lock = self.lock_records()?;
        let game = self.read_game(id)?;
        self.remove_game(id, &self.catalog().0).map(|()| game)
    }

    /// An import or a sync tool may have brought back another version of it meanwhile.
    pub fn restore(&self, game: StoredGame) -> Result<(), Trouble> {
        self.importer()?.game(game).map(drop)
    }

    /// The caller has the records' lock, and `catalog` has the game's bests.
    pub(super) fn remove_game(&self, id: GameId, catalog: &Catalog) -> Result<(), Trouble> {
        let _ = self.backend.remove(&review_name(id));
        let file = game_files::find(&self.backend, id)?;
        // The records come first, unless only the game's going makes room for them.
        let kept = self.put_records(catalog);
        self.backend.remove(&file.name)?;
        kept.or_else(|_| self.put_records(catalog)).or_else(|trouble| {
            self.backend.write(&file.name, &file.bytes)?;
            Err(trouble)
        })
    }
}
