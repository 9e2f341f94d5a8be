//! One [`Store`] over any [`Backend`]: which files there are, and how none is ever lost.

mod bookmark;
mod coaching;
mod copies;
pub(crate) mod game_files;
mod scan;
pub(crate) mod sealed;
mod trash;

use std::collections::HashMap;
use std::io::ErrorKind;
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;

pub use bookmark::Bookmark;
pub(crate) use bookmark::LAST;
pub(crate) use coaching::JOURNAL;
pub(crate) use scan::RECORDS;
pub(crate) use trash::DELETED;
pub use trash::{DeletedGame, Deletion};

use crate::backend::Lock;
use crate::{Backend, GameId, Result, StoreError, StoredGame, WriteError, format, text};

/// The store keeps and exports this file as text, and knows nothing of what is in it.
pub const SETTINGS: &str = "settings.toml";
pub(crate) const MAX_SETTINGS_LEN: usize = 1 << 20;

#[derive(Debug)]
pub struct Store<B> {
    pub(crate) backend: B,
    /// A place that is this tab's alone, where a browser has one. It holds only a bookmark.
    tab: Option<B>,
    /// Those of the games in play.
    locks: HashMap<GameId, Lock>,
    records_cache: scan::RecordsCache,
}

/// A game to be written, provided that nobody else has changed its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameWrite {
    pub game: Arc<StoredGame>,
    /// What the file held when this program last read or wrote it.
    pub base: Option<Arc<StoredGame>>,
    /// Whether it becomes the game to resume.
    pub bookmark: bool,
}

impl<B: Backend> Store<B> {
    pub fn new(backend: B) -> Self {
        Self { backend, tab: None, locks: HashMap::new(), records_cache: Default::default() }
    }

    /// A store whose next start resumes its own game, whatever others have played since.
    pub fn with_tab(backend: B, tab: B) -> Self {
        Self { tab: Some(tab), ..Self::new(backend) }
    }

    /// A store of the same files for another thread.
    pub fn clone_without_locks(&self) -> Self
    where
        B: Clone,
    {
        Self { records_cache: self.records_cache.clone(), ..Self::new(self.backend.clone()) }
    }

    pub fn backend(&self) -> &B {
        &self.backend
    }

    /// Reads a game, and changes nothing.
    pub fn read_game(&self, id: GameId) -> Result<StoredGame> {
        game_files::find(&self.backend, id)?.decode(&self.backend)
    }

    /// Reads a game, or quarantines it if it is damaged.
    pub fn open(&self, id: GameId) -> Result<StoredGame> {
        let file = game_files::find(&self.backend, id)?;
        file.decode(&self.backend).map_err(|it| sealed::quarantine(&self.backend, &file.name, it))
    }

    /// Opens a game in order to play it, which no other program then can.
    pub fn resume(&mut self, id: GameId) -> Result<StoredGame> {
        game_files::find(&self.backend, id)?;
        // Locked first, or the other program could store a move after it has been read. In a
        // folder that cannot be written the game still opens, and its first move says so.
        if self.lock_game(id) == Err(StoreError::InUse) {
            return Err(StoreError::InUse);
        }
        self.open(id).inspect_err(|_| self.release(id))
    }

    pub fn release(&mut self, id: GameId) {
        self.locks.remove(&id);
    }

    pub fn write(&mut self, write: &GameWrite) -> Result<(), WriteError> {
        let GameWrite { game, base, bookmark } = write;
        let (id, bytes) = (game.meta.id, format::encode_game(game));
        let locked = self.lock_game(id);
        let (name, on_file) = game_files::check(&self.backend, id, base.as_deref())?;
        if on_file.is_none() && base.is_some() && self.catalog().0.is_deleted_as(id, game) {
            return Err(WriteError::Deleted);
        } else if on_file.as_ref() != Some(&bytes) {
            locked?;
            self.backend.write(&name, &bytes)?;
        }
        if *bookmark {
            self.point_bookmark_to(id);
        }
        Ok(())
    }

    /// Stores a named save. One that it replaces is deleted, and so can be restored.
    pub fn save_as(&self, save: &StoredGame, replace: bool, now: Timestamp) -> Result<()> {
        // Held throughout, so that two programs cannot both take one name.
        let _lock = self.lock_briefly(RECORDS)?;
        let (catalog, name) = (self.catalog().0, save.meta.name.as_ref());
        let old = name.and_then(|name| catalog.save_named(name)).map(|old| old.meta.id);
        if let (Some(name), Some(_), false) = (name, old, replace) {
            return Err(StoreError::NameTaken(name.to_string()));
        }
        // The old one goes last, so that a crash leaves both rather than neither.
        let file = game_files::usual_name(save.meta.id);
        self.backend.write(&file, &format::encode_game(save))?;
        if let Some(old) = old {
            self.move_to_trash(old, now).inspect_err(|_| drop(self.backend.remove(&file)))?;
            self.record_deletions();
        }
        Ok(())
    }

    pub fn read_settings(&self) -> Result<String> {
        let bytes = self.backend.read(SETTINGS, MAX_SETTINGS_LEN)?;
        match B::IS_SHARED {
            true => text::decode(&bytes, &self.backend.display_path(SETTINGS)),
            // Only the game has written it, and the web page is spared the tables of encodings.
            false => Ok(String::from_utf8_lossy(&bytes).into()),
        }
    }

    /// For a file that others hold only while they change it. They may be a stopped process.
    pub(crate) fn lock_briefly(&self, name: &str) -> Result<Lock> {
        self.lock_within(name, Duration::from_secs(5))
    }

    pub(crate) fn lock_within(&self, name: &str, timeout: Duration) -> Result<Lock> {
        self.backend.lock(name, timeout).map_err(|error| match error {
            StoreError::InUse => StoreError::Write {
                file: self.backend.display_path(name),
                cause: ErrorKind::ResourceBusy.to_string(),
            },
            error => error,
        })
    }

    fn try_lock_game(&self, id: GameId) -> Result<Lock> {
        self.backend.lock(&game_files::usual_name(id), Duration::ZERO)
    }

    /// Keeps the lock until the game is released.
    fn lock_game(&mut self, id: GameId) -> Result<()> {
        if !self.locks.contains_key(&id) {
            self.locks.insert(id, self.try_lock_game(id)?);
        }
        Ok(())
    }
}
