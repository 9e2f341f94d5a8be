//! Finds the game that a person means by an argument.

use std::path::Path;

use engine::Game;

use super::input::bad;
use super::{Failure, FolderFlag, Source, json_lines};
use crate::Trouble;
use crate::library::{GameId, Origin, SaveName, StoredGame};
use crate::share::Incoming;
use crate::storage::backend::files;
use crate::storage::encoding::decode;
use crate::storage::{Archive, Store, file_limit, read_game_file};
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

/// Each is played through only when its turn comes.
type Games = Box<dyn ExactSizeIterator<Item = Result<Found, Failure>>>;

/// What an argument gave.
pub enum Contents {
    Games(Games),
    /// With the name of its file.
    Export(String, Box<Archive>),
}

impl std::fmt::Debug for Contents {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Contents").finish_non_exhaustive()
    }
}

fn only(found: Found) -> Contents {
    Contents::Games(Box::new(std::iter::once(Ok(found))))
}

/// [`find`], for a command that has no use for an export.
pub fn find_games(argument: &Path, folder: &FolderFlag, text: Language) -> Result<Games, Failure> {
    match find(argument, folder, text)? {
        Contents::Games(games) => Ok(games),
        Contents::Export(name, _) => {
            Err(Failure::Input(text.fact(name, text.export_is_not_a_game())))
        }
    }
}

/// [`find_games`], for a command that takes one.
pub fn find_game(argument: &Path, folder: &FolderFlag, text: Language) -> Result<Found, Failure> {
    let mut games = find_games(argument, folder, text)?;
    let count = games.len();
    games
        .next()
        .filter(|_| count == 1)
        .unwrap_or_else(|| Err(Failure::Input(text.several_games(count))))
}

/// The first that fits of `-`, a game as text, a stored game's id, a save's name and a file. Lines
/// of our own JSON are a game each.
pub fn find(argument: &Path, folder: &FolderFlag, text: Language) -> Result<Contents, Failure> {
    if Source::is_standard_input(argument) {
        return from_file(argument, text);
    }
    let words = argument.to_string_lossy();
    // A damaged game could still be a name, like the file `r1.txt`.
    let damaged = match Incoming::game(&words, text) {
        Some(Ok(incoming)) => return Found::of(incoming, text).map(only).map_err(Failure::Input),
        damaged => damaged.and_then(Result::err),
    };
    if let Ok(store) = folder.folder().map(Store::new) {
        let read = |id| Some(store.read_game(id)).filter(|read| *read != Err(Trouble::Missing));
        let by_name = || Some(store.catalog().0.save_named(&SaveName::new(&words).ok()?)?.meta.id);
        if let Some(read) = GameId::parse(&words).and_then(read).or_else(|| read(by_name()?)) {
            return read
                .map(Box::new)
                .map(Found::InStore)
                .map(only)
                .map_err(|trouble| bad(&trouble, text));
        }
    }
    if argument.exists() {
        return from_file(argument, text);
    }
    let unknown =
        || format!("{}\n{}", text.no_such_game(files::name(argument)), text.games_that_are_read());
    Err(Failure::Input(damaged.unwrap_or_else(unknown)))
}

fn from_file(path: &Path, text: Language) -> Result<Contents, Failure> {
    let mut source = Source::open(path, text)?;
    let bytes = source.bytes(file_limit(&source.name))?;
    let name = source.name;
    if Archive::looks_like_one(&bytes) {
        return Archive::read(&name, &bytes)
            .map(|it| Contents::Export(name, Box::new(it)))
            .map_err(|it| bad(&it, text));
    }
    let lines =
        decode(&bytes, &name).ok().and_then(|words| json_lines::replays(&words, &name, text));
    let read = move |bytes: &[u8]| {
        read_game_file(&name, bytes, text)
            .and_then(|it| Found::of(it, text))
            .map_err(Failure::Input)
    };
    match lines.transpose().map_err(Failure::Input)? {
        Some(replays) => {
            Ok(Contents::Games(Box::new(replays.into_iter().map(move |it| read(it.as_bytes())))))
        }
        None => read(&bytes).map(only),
    }
}
