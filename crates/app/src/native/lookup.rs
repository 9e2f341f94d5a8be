//! Finds the game that a person means by an argument.

use std::path::Path;

use engine::Game;

use super::input::bad;
use super::{Failure, FolderFlag, Source};
use crate::Trouble;
use crate::library::{GameId, Origin, SaveName, StoredGame};
use crate::share::Incoming;
use crate::storage::backend::files;
use crate::storage::{Store, format, read_game_file};
use crate::text::Language;

/// A game that an argument gave.
#[derive(Debug)]
pub enum Found {
    InStore(Box<StoredGame>),
    /// A stored game's file, from anywhere.
    InFile(Box<StoredGame>),
    /// A replay, or another program's game.
    Moves(Box<Game>),
}

impl Found {
    pub fn into_parts(self) -> (Game, Origin) {
        match self {
            Self::InStore(stored) => (stored.game, Origin::from(&stored.meta)),
            Self::InFile(stored) => {
                let origin =
                    Origin { assisted: stored.meta.assisted, ..Origin::from(&stored.game) };
                (stored.game, origin)
            }
            Self::Moves(game) => {
                let origin = Origin::from(&*game);
                (*game, origin)
            }
        }
    }

    fn of(incoming: Incoming, text: Language) -> Result<Self, String> {
        match incoming {
            Incoming::Replay(game) | Incoming::Foreign(game) => Ok(Self::Moves(game)),
            Incoming::Stored(stored) => Ok(Self::InFile(stored)),
            Incoming::Seed(..) | Incoming::Board(_) => Err(text.unknown_game_format()),
        }
    }
}

/// The first that fits of `-`, a game as text, a stored game's id, a save's name and a file.
pub fn find_game(argument: &Path, folder: &FolderFlag, text: Language) -> Result<Found, Failure> {
    if Source::is_standard_input(argument) {
        return from_file(argument, text);
    }
    let words = argument.to_string_lossy();
    // A damaged game could still be a name, like the file `r1.txt`.
    let damaged = match Incoming::game(&words, text) {
        Some(Ok(incoming)) => return Found::of(incoming, text).map_err(Failure::Input),
        damaged => damaged.and_then(Result::err),
    };
    if let Ok(store) = folder.folder().map(Store::new) {
        let read = |id| Some(store.read_game(id)).filter(|read| *read != Err(Trouble::Missing));
        let by_name = || Some(store.catalog().0.save_named(&SaveName::new(&words).ok()?)?.meta.id);
        if let Some(read) = GameId::parse(&words).and_then(read).or_else(|| read(by_name()?)) {
            return read.map(Box::new).map(Found::InStore).map_err(|trouble| bad(&trouble, text));
        }
    }
    if argument.exists() {
        return from_file(argument, text);
    }
    let unknown =
        || format!("{}\n{}", text.no_such_game(files::name(argument)), text.games_that_are_read());
    Err(Failure::Input(damaged.unwrap_or_else(unknown)))
}

fn from_file(path: &Path, text: Language) -> Result<Found, Failure> {
    let mut source = Source::open(path, text)?;
    let bytes = source.bytes(format::MAX_FILE_LEN)?;
    let read = read_game_file(&source.name, &bytes, text);
    read.and_then(|incoming| Found::of(incoming, text)).map_err(Failure::Input)
}
