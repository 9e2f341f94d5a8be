//! Writes the games being played, and holds their locks.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::PathBuf;

use super::files::{self, Lock};
use super::folder::{self, Folder};
use crate::effect::{Done, GameJob, Purpose};
use crate::stored::{GameId, StoredGame};
use crate::{Trouble, format};

#[derive(Debug)]
pub struct GameStore {
    folder: Folder,
    locks: HashMap<GameId, Lock>,
    /// The game that this program last pointed the next start to.
    pointed_to: Option<GameId>,
}

impl GameStore {
    pub fn new(folder: Folder) -> Self {
        Self { folder, locks: HashMap::new(), pointed_to: None }
    }

    pub fn run(&mut self, job: GameJob) -> Option<Done> {
        match job {
            GameJob::Store { game, current } => {
                Some(Done::Stored(game.meta.id, self.store(&game, current)))
            }
            GameJob::Open(id, purpose) => {
                Some(Done::Opened(purpose, self.open(id, purpose).map(Box::new)))
            }
            GameJob::Release(id) => {
                self.release(id);
                None
            }
            GameJob::Welcomed => {
                // Failing here costs only a second welcome.
                let _ = self.point_to(None);
                let _ = self.folder.write_settings_template();
                None
            }
        }
    }

    pub fn open(&mut self, id: GameId, purpose: Purpose) -> Result<StoredGame, Trouble> {
        let path = self.folder.game(id);
        // Locked first, or the other program could store a move after it has been read. In a
        // folder that cannot be written the game still opens, and its first save says so.
        if purpose == Purpose::Resume && path.exists() && self.lock(id) == Err(Trouble::InUse) {
            return Err(Trouble::InUse);
        }
        self.folder.read_game(id).map_err(|trouble| {
            self.release(id);
            self.folder.set_aside(&path, trouble)
        })
    }

    pub fn release(&mut self, id: GameId) {
        self.locks.remove(&id);
    }

    /// The game to resume. It is `Missing` until the first run is over.
    pub fn last(&self) -> Result<Option<GameId>, Trouble> {
        let path = self.last_path();
        folder::read(&path, format::decode_last)
            .map_err(|trouble| self.folder.set_aside(&path, trouble))
    }

    fn store(&mut self, game: &StoredGame, current: bool) -> Result<(), Trouble> {
        let id = game.meta.id;
        self.lock(id)?;
        files::replace(&self.folder.game(id), &format::encode_game(game))?;
        // The game itself is safe, so a failure to point to it is only tried again next time.
        if current && self.pointed_to != Some(id) && self.point_to(Some(id)).is_ok() {
            self.pointed_to = Some(id);
        }
        Ok(())
    }

    fn point_to(&self, id: Option<GameId>) -> Result<(), Trouble> {
        let path = self.last_path();
        match folder::read(&path, format::decode_last) {
            Err(newer @ Trouble::Newer { .. }) => Err(newer),
            _ => files::replace(&path, &format::encode_last(id)),
        }
    }

    fn lock(&mut self, id: GameId) -> Result<(), Trouble> {
        if let Entry::Vacant(vacant) = self.locks.entry(id) {
            vacant.insert(Lock::now(&self.folder.game(id))?);
        }
        Ok(())
    }

    fn last_path(&self) -> PathBuf {
        self.folder.join("last.2048")
    }
}
