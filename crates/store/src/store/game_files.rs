//! Which file holds which game. A file goes by its name, not by the id inside it, so that a copy
//! that a person has named is a game of its own, and need never be renamed.

use std::collections::BTreeMap;

use super::sealed;
use crate::format::{self, MAX_FILE_LEN};
use crate::{Backend, GameId, Result, StoreError, StoredGame, WriteError};

pub const GAMES: &str = "games";
pub const EXTENSION: &str = ".2048";

pub fn usual_name(id: GameId) -> String {
    format!("{GAMES}/{id}{EXTENSION}")
}

pub struct GameFile {
    id: GameId,
    pub name: String,
    pub bytes: Vec<u8>,
}

impl GameFile {
    pub fn read(backend: &impl Backend, id: GameId, name: String) -> Result<Self> {
        Ok(Self { id, bytes: backend.read(&name, MAX_FILE_LEN)?, name })
    }

    pub fn decode(&self, backend: &impl Backend) -> Result<StoredGame> {
        let decoded = format::decode_game(&self.bytes);
        let mut stored =
            decoded.map_err(|error| error.in_file(backend.display_path(&self.name)))?;
        if stored.meta.id != self.id {
            (stored.meta.copy_of, stored.meta.id) = (Some(stored.meta.family()), self.id);
        }
        Ok(stored)
    }

    /// Whether its name is a longer form of its game's usual name, such as `ID (1).2048`.
    pub fn is_copy(&self) -> bool {
        let inner = || format::decode_game(&self.bytes).map(|game| game.meta.id);
        self.name != usual_name(self.id)
            && inner().is_ok_and(|id| id != self.id && self.name.contains(&id.to_string()))
    }
}

/// Also as in `ID.2048.conflict1`, but not for a hidden or temporary file.
pub fn has_our_extension(name: &str) -> bool {
    name.to_ascii_lowercase().contains(EXTENSION) && !name.starts_with(['.', '~'])
}

pub fn is_game_file(name: &str) -> bool {
    has_our_extension(name) && name.to_ascii_lowercase().ends_with(EXTENSION)
}

/// The id of the game in a file of this name.
pub fn id_of(name: &str) -> GameId {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    GameId::parse(stem).unwrap_or_else(|| GameId::from_text(name))
}

/// Each game's file.
pub fn list(backend: &impl Backend) -> Result<BTreeMap<GameId, String>> {
    let mut names = backend.names(GAMES)?;
    names.retain(|name| is_game_file(name));
    // Lower case sorts after upper case, so of two spellings of an id, ours is the first here.
    names.sort_unstable();
    let mut games = BTreeMap::new();
    for name in names.iter().rev() {
        let id = Some(id_of(name)).filter(|id| !games.contains_key(id));
        games.insert(id.unwrap_or_else(|| GameId::from_text(name)), format!("{GAMES}/{name}"));
    }
    Ok(games)
}

pub fn find(backend: &impl Backend, id: GameId) -> Result<GameFile> {
    match GameFile::read(backend, id, usual_name(id)) {
        Err(StoreError::Missing) => {
            GameFile::read(backend, id, list(backend)?.remove(&id).ok_or(StoreError::Missing)?)
        }
        read => read,
    }
}

/// Where a game may be written without loss, and what is there now. `base` is what should be.
pub fn check(
    backend: &impl Backend,
    id: GameId,
    base: Option<&StoredGame>,
) -> Result<(String, Option<Vec<u8>>), WriteError> {
    // A new game's file can have no other name, which spares it the listing.
    let found = match base {
        Some(_) => find(backend, id),
        None => GameFile::read(backend, id, usual_name(id)),
    };
    let file = match found {
        Err(StoreError::Missing) => return Ok((usual_name(id), None)),
        found => found?,
    };
    if base.is_some_and(|base| format::encode_game(base) == file.bytes) {
        return Ok((file.name, Some(file.bytes)));
    }
    match file.decode(backend).map_err(|error| sealed::quarantine(backend, &file.name, error)) {
        Ok(theirs) if Some(&theirs) == base => Ok((file.name, Some(file.bytes))),
        Ok(theirs) => Err(WriteError::Changed(Box::new(theirs))),
        Err(StoreError::Quarantined { .. }) => Ok((file.name, None)),
        Err(error) => Err(error.into()),
    }
}
