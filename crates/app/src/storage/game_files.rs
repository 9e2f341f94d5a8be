//! Which file holds which game. A file goes by its name, not by the id inside it, so that a copy
//! that a person has named is a game of its own, and need never be renamed.

use std::collections::HashSet;

use super::format::{self, MAX_FILE_LEN};
use super::{Backend, sealed};
use crate::Trouble;
use crate::library::{GameId, StoredGame, WriteError};

pub const GAMES: &str = "games";
const EXTENSION: &str = ".2048";

pub fn usual_name(id: GameId) -> String {
    format!("{GAMES}/{id}{EXTENSION}")
}

pub struct GameFile {
    id: GameId,
    pub name: String,
    pub bytes: Vec<u8>,
}

impl GameFile {
    pub fn read(backend: &impl Backend, id: GameId, name: String) -> Result<Self, Trouble> {
        Ok(Self { id, bytes: backend.read(&name, MAX_FILE_LEN)?, name })
    }

    pub fn decode(&self, backend: &impl Backend) -> Result<StoredGame, Trouble> {
        let decoded = format::decode_game(&self.bytes);
        let mut stored = decoded.map_err(|error| error.in_file(backend.place(&self.name)))?;
        if stored.meta.id != self.id {
            (stored.meta.copy_of, stored.meta.id) = (Some(stored.meta.family()), self.id);
        }
        Ok(stored)
    }
}

/// Whether a file of this name is a `.2048` file, and not a hidden or temporary one.
pub fn is_stored_file(name: &str) -> bool {
    name.to_ascii_lowercase().ends_with(EXTENSION) && !name.starts_with(['.', '~'])
}

/// Each game's id and file, in order of id.
pub fn list(backend: &impl Backend) -> Result<Vec<(GameId, Box<str>)>, Trouble> {
    let mut names = backend.names(GAMES)?;
    names.retain(|name| is_stored_file(name));
    // Lower case sorts after upper case, so of two spellings of an id, ours is the first here.
    names.sort_unstable_by(|a, b| b.cmp(a));
    let mut taken = HashSet::with_capacity(names.len());
    let with_id = names.into_iter().map(|name| {
        let spelt = GameId::parse(&name[..name.len() - EXTENSION.len()]);
        let id = spelt.filter(|&id| taken.insert(id)).unwrap_or_else(|| GameId::made_from(&name));
        (id, [GAMES, &name].join("/").into())
    });
    let mut games: Vec<_> = with_id.collect();
    games.sort_unstable();
    games.dedup_by_key(|(id, _)| *id);
    Ok(games)
}

pub fn find(backend: &impl Backend, id: GameId) -> Result<GameFile, Trouble> {
    match GameFile::read(backend, id, usual_name(id)) {
        Err(Trouble::Missing) => {
            let listed = list(backend)?.into_iter().find(|(listed, _)| *listed == id);
            GameFile::read(backend, id, listed.ok_or(Trouble::Missing)?.1.into())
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
    let found = if base.is_some() {
        find(backend, id)
    } else {
        GameFile::read(backend, id, usual_name(id))
    };
    let file = match found {
        Err(Trouble::Missing) => return Ok((usual_name(id), None)),
        found => found?,
    };
    if base.is_some_and(|base| format::encode_game(base) == file.bytes) {
        return Ok((file.name, Some(file.bytes)));
    }
    match file.decode(backend).map_err(|trouble| sealed::set_aside(backend, &file.name, trouble)) {
        Ok(theirs) if Some(&theirs) == base => Ok((file.name, Some(file.bytes))),
        Ok(theirs) => Err(WriteError::Changed(Box::new(theirs))),
        Err(Trouble::SetAside { .. }) => Ok((file.name, None)),
        Err(trouble) => Err(trouble.into()),
    }
}
