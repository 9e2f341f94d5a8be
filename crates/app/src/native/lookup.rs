//! Resolves a command-line argument to a game.

use std::cell::OnceCell;
use std::path::Path;

use engine::Game;
use store::backend::Folder;
use store::text::path_name;
use store::{Catalog, GameId, ImportFile, SaveName, Store, StoreError, StoredGame};

use super::{Failure, FolderFlag, InputFile};
use crate::library::Origin;
use crate::share::{Contents, Parsed, resolve_path};
use crate::text::Language;

/// Each game is replayed lazily.
type Games = Box<dyn ExactSizeIterator<Item = Result<(Game, Origin), Failure>>>;

/// Resolves any number of arguments, and reads the list of saves only once.
#[derive(Debug)]
pub struct Lookup {
    store: Option<Store<Folder>>,
    catalog: OnceCell<Catalog>,
    language: Language,
}

impl Lookup {
    pub fn new(folder: &FolderFlag, language: Language) -> Self {
        Self { store: folder.folder().ok().map(Store::new), catalog: OnceCell::new(), language }
    }

    /// The first that fits of `-`, a game as text, a stored game's id, a save's name, and a file or
    /// folder.
    pub fn find(&self, argument: &Path) -> Result<Contents, String> {
        let (language, text) = (self.language, argument.to_string_lossy());
        let read = |name: &str, file: Result<_, _>| {
            let file = file.map_err(|error| language.store_error(&error))?;
            Contents::read(name, file, language, |text, language| {
                Parsed::game(text, language).unwrap_or_else(|| Err(language.unknown_game_format()))
            })
        };
        if InputFile::is_standard_input(argument) {
            let name = language.standard_input();
            return read(name, ImportFile::read(std::io::stdin(), 0, name));
        }
        // A damaged game could still be a name, like the file `r1.txt`.
        let damaged = match Parsed::game(&text, language) {
            Some(Ok(parsed)) => return Ok(Contents::One(parsed)),
            damaged => damaged.and_then(Result::err),
        };
        let path = resolve_path(argument);
        if let Some(stored) = self.in_store(&text) {
            let stored = stored.map_err(|error| language.store_error(&error))?;
            Ok(Contents::One(Parsed::Stored(Box::new(stored))))
        } else if path.exists() {
            read(&path_name(&path), ImportFile::open(&path))
        } else {
            let unknown = language.no_such_game(path_name(argument));
            Err(damaged.unwrap_or_else(|| format!("{unknown}\n{}", language.games_that_are_read())))
        }
    }

    /// [`Self::find`], for a command that has no use for an export, or for only some of the games.
    pub fn games(&self, argument: &Path) -> Result<Games, Failure> {
        let language = self.language;
        let game = move |parsed: Result<Parsed, String>| {
            let game = parsed.and_then(|it| it.into_game().ok_or(language.unknown_game_format()));
            game.map_err(Failure::Input)
        };
        let error = match self.find(argument).map_err(Failure::Input)? {
            Contents::One(parsed) => return Ok(Box::new([game(Ok(parsed))].into_iter())),
            Contents::Replays(name, list) => match list.first_error(&name, language) {
                Some(error) => error,
                None => return Ok(Box::new(list.games(name, language).map(game))),
            },
            Contents::Export(_) => {
                language.fact(path_name(argument), language.export_is_not_a_game())
            }
        };
        Err(Failure::Input(error))
    }

    /// [`Self::games`], for a command that takes one.
    pub fn game(&self, argument: &Path) -> Result<(Game, Origin), Failure> {
        let mut games = self.games(argument)?;
        let count = games.len();
        let only = games.next().filter(|_| count == 1);
        only.ok_or_else(|| Failure::Input(self.language.several_games(count)))?
    }

    fn in_store(&self, text: &str) -> Option<Result<StoredGame, StoreError>> {
        let store = self.store.as_ref()?;
        let read = |id| Some(store.read_game(id)).filter(|read| *read != Err(StoreError::Missing));
        GameId::parse(text).and_then(read).or_else(|| {
            let name = SaveName::new(text).ok()?;
            read(self.catalog.get_or_init(|| store.catalog().0).save_named(&name)?.meta.id)
        })
    }
}
