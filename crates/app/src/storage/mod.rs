//! One [`Store`] over any [`Backend`]: which files there are, and how none is ever lost.

pub mod backend;
mod bookmark;
mod changes;
mod coaching;
mod conflicts;
mod deleting;
pub(crate) mod encoding;
mod export;
mod exporting;
pub mod format;
mod game_files;
mod importer;
mod outside;
mod records;
mod sealed;
mod settings;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::time::Duration;

pub use backend::Backend;
pub use bookmark::Bookmark;
pub use export::Export;
pub use exporting::Exported;
pub use importer::Importer;
pub use outside::{Held, file_limit};

use crate::Trouble;
use crate::library::{GameId, GameWrite, SaveName, StoredGame, WriteError};
use backend::Lock;
use records::Decoded;

#[derive(Debug)]
pub struct Store<B> {
    backend: B,
    /// A place that is this tab's alone, where a browser has one. It holds only a bookmark.
    tab: Option<B>,
    /// Those of the games in play.
    locks: HashMap<GameId, Lock>,
    decoded: Decoded,
}

impl<B: Backend> Store<B> {
    pub fn new(backend: B) -> Self {
        Self { backend, tab: None, locks: HashMap::new(), decoded: Decoded::default() }
    }

    /// A store of the same files for another thread. It holds no game's lock.
    pub fn twin(&self) -> Self
    where
        B: Clone,
    {
        Self { decoded: self.decoded.clone(), ..Self::new(self.backend.clone()) }
    }

    /// A store whose next start resumes its own game, whatever others have played since.
    pub fn with_tab(backend: B, tab: B) -> Self {
        Self { tab: Some(tab), ..Self::new(backend) }
    }

    /// Reads a game, and changes nothing.
    pub fn read_game(&self, id: GameId) -> Result<StoredGame, Trouble> {
        game_files::find(&self.backend, id)?.decode(&self.backend)
    }

    /// Reads a game, or sets it aside if it is damaged.
    pub fn open(&self, id: GameId) -> Result<StoredGame, Trouble> {
        let file = game_files::find(&self.backend, id)?;
        file.decode(&self.backend).map_err(|it| sealed::set_aside(&self.backend, &file.name, it))
    }

    /// Opens a game in order to play it, which no other program then can.
    pub fn resume(&mut self, id: GameId) -> Result<StoredGame, Trouble> {
        self.join_conflict_copies();
        game_files::find(&self.backend, id)?;
        // Locked first, or the other program could store a move after it has been read. In a
        // folder that cannot be written the game still opens, and its first move says so.
        if self.lock(id) == Err(Trouble::InUse) {
            return Err(Trouble::InUse);
        }
        self.open(id).inspect_err(|_| self.release(id))
    }

    pub fn release(&mut self, id: GameId) {
        self.locks.remove(&id);
    }

    pub fn write(&mut self, write: &GameWrite) -> Result<(), WriteError> {
        let (id, bytes) = (write.game.meta.id, format::encode_game(&write.game));
        let locked = self.lock(id);
        let (name, on_file) = game_files::check(&self.backend, id, write.base.as_deref())?;
        if on_file.as_ref() != Some(&bytes) {
            locked?;
            self.backend.write(&name, &bytes)?;
        }
        if write.bookmark {
            self.places().for_each(|place| bookmark::point_to(place, id));
        }
        Ok(())
    }

    pub fn save_as(
        &self,
        game: &StoredGame,
        name: &SaveName,
        replace: bool,
    ) -> Result<(), Trouble> {
        // Held throughout, so that two programs cannot both take one name.
        let _lock = self.lock_records()?;
        let (catalog, _) = self.catalog();
        let old = catalog.save_named(name).map(|old| old.meta.id);
        if old.is_some() && !replace {
            return Err(Trouble::NameTaken(name.to_string()));
        }
        // The old one goes last, so that a crash leaves both rather than neither.
        self.backend.write(&game_files::usual_name(game.meta.id), &format::encode_game(game))?;
        old.map_or(Ok(()), |old| self.remove_game(old, &catalog))
    }

    /// Returns where it went.
    pub fn add_screenshot(&self, name: &str, png: &[u8]) -> Result<String, Trouble> {
        self.backend.hand_over("screenshots", &format!("{name}.png"), png)
    }

    /// Returns where it went.
    pub fn add_replay(&self, name: &str, replay: &str) -> Result<String, Trouble> {
        self.backend.hand_over("replays", &format!("{name}.txt"), format!("{replay}\n").as_bytes())
    }

    /// Returns where it went.
    pub fn add_export(&self, name: &str, zip: &[u8]) -> Result<String, Trouble> {
        self.backend.hand_over("exports", &format!("{name}.zip"), zip)
    }

    /// The game that was left last. `troubles` gets what could not be read on the way to it.
    pub fn bookmark(&self, troubles: &mut Vec<Trouble>) -> Bookmark {
        let own = self.tab.as_ref().map(|tab| bookmark::read(tab, &mut Vec::new()));
        let mut bookmark = bookmark::read(&self.backend, troubles);
        if let Some(own) = own.filter(|own| own.last.is_some() || own.unplayed.is_some()) {
            (bookmark.last, bookmark.unplayed) = (own.last, own.unplayed);
        }
        if bookmark.is_lost {
            bookmark.last = bookmark.last.or_else(|| Some(self.catalog().0.last_played()?.meta.id));
        }
        bookmark
    }

    /// As [`Self::resume`], for the start of a program, which can do without the game.
    pub fn resume_if_any(
        &mut self,
        id: Option<GameId>,
        troubles: &mut Vec<Trouble>,
    ) -> Option<StoredGame> {
        let resumed = self.resume(id?);
        resumed.map_err(|trouble| troubles.extend(trouble.unless_missing())).ok()
    }

    /// Has the next start resume a game in which no move has been made.
    pub fn keep_unplayed(&self, game: &StoredGame) {
        self.places().for_each(|place| bookmark::keep_unplayed(place, game));
    }

    fn places(&self) -> impl Iterator<Item = &B> {
        self.tab.iter().chain([&self.backend])
    }

    fn lock(&mut self, id: GameId) -> Result<(), Trouble> {
        if let Entry::Vacant(vacant) = self.locks.entry(id) {
            vacant.insert(self.backend.lock(&game_files::usual_name(id), Duration::ZERO)?);
        }
        Ok(())
    }
}

/// For a file that need not exist.
fn or_none<T>(read: Result<T, Trouble>) -> Result<Option<T>, Trouble> {
    read.map(Some).or_else(|trouble| trouble.unless_missing().map_or(Ok(None), Err))
}
