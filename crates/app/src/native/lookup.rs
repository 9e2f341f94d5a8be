//! Finds the game that a person means by an argument.

use std::cell::OnceCell;
use std::path::Path;

use engine::Game;

use super::input::bad;
use super::{Failure, FolderFlag, Source};
use crate::Trouble;
use crate::library::{Catalog, GameId, Origin, SaveName, StoredGame};
use crate::share::Incoming;
use crate::storage::backend::{Folder, files};
use crate::storage::{Export, Held, Store};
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
    /// With what is wrong with the first that is known to be unreadable.
    Games(Games, Option<String>),
    /// With the name of its file.
    Export(String, Box<Export>),
}

impl std::fmt::Debug for Contents {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Contents").finish_non_exhaustive()
    }
}

fn only(found: Found) -> Contents {
    Contents::Games(Box::new(std::iter::once(Ok(found))), None)
}

/// [`Lookup::find`], for a command that has no use for an export, or for only some of the games.
pub fn find_games(argument: &Path, folder: &FolderFlag, text: Language) -> Result<Games, Failure> {
    match Lookup::new(folder, text).find(argument)? {
        Contents::Games(games, None) => Ok(games),
        Contents::Games(_, Some(mistake)) => Err(Failure::Input(mistake)),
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

/// Finds what each of any number of arguments means, and reads the list of saves only once.
#[derive(Debug)]
pub struct Lookup {
    store: Option<Store<Folder>>,
    saves: OnceCell<Catalog>,
    text: Language,
}

impl Lookup {
    pub fn new(folder: &FolderFlag, text: Language) -> Self {
        Self { store: folder.folder().ok().map(Store::new), saves: OnceCell::new(), text }
    }

    /// The first that fits of `-`, a game as text, a stored game's id, a save's name, and a file or
    /// folder.
    pub fn find(&self, argument: &Path) -> Result<Contents, Failure> {
        let text = self.text;
        if Source::is_standard_input(argument) {
            return from_file(argument, text);
        }
        let words = argument.to_string_lossy();
        // A damaged game could still be a name, like the file `r1.txt`.
        let damaged = match Incoming::game(&words, text) {
            Some(Ok(incoming)) => {
                return Found::of(incoming, text).map(only).map_err(Failure::Input);
            }
            damaged => damaged.and_then(Result::err),
        };
        if let Some(read) = self.in_store(&words) {
            return read.map(|it| only(Found::InStore(Box::new(it)))).map_err(|it| bad(&it, text));
        } else if argument.exists() {
            return from_file(argument, text);
        }
        let unknown = || {
            format!("{}\n{}", text.no_such_game(files::name(argument)), text.games_that_are_read())
        };
        Err(Failure::Input(damaged.unwrap_or_else(unknown)))
    }

    fn in_store(&self, words: &str) -> Option<Result<StoredGame, Trouble>> {
        let store = self.store.as_ref()?;
        let read = |id| Some(store.read_game(id)).filter(|read| *read != Err(Trouble::Missing));
        GameId::parse(words).and_then(read).or_else(|| {
            let name = SaveName::new(words).ok()?;
            let saves = self.saves.get_or_init(|| {
                store
                    .catalog()
                    .0
                    .entries()
                    .filter(|it| it.summary.meta.name.is_some())
                    .cloned()
                    .collect()
            });
            read(saves.save_named(&name)?.meta.id)
        })
    }
}

fn from_file(path: &Path, text: Language) -> Result<Contents, Failure> {
    let (name, read) = if Source::is_standard_input(path) {
        let name = text.standard_input();
        (name.into(), files::read_brought(std::io::stdin(), name.into()))
    } else {
        (files::name(path), files::read_outside(path))
    };
    match Held::games(&name, read.map_err(|it| bad(&it, text))?, text).map_err(Failure::Input)? {
        Held::Export(export) => Ok(Contents::Export(name, export)),
        Held::One(incoming) => Found::of(incoming, text).map(only).map_err(Failure::Input),
        Held::Replays(list) => {
            let found =
                |game: Result<_, _>| game.map(Box::new).map(Found::Moves).map_err(Failure::Input);
            let mistake = list.first_mistake(&name, text);
            Ok(Contents::Games(Box::new(list.games(name, text).map(found)), mistake))
        }
    }
}
