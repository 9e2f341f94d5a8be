//! A person's own files: what they hold, and storing a game from one exactly once.

use std::path::Path;

use super::{Backend, Store, encoding, file_limit, format, game_files};
use crate::Trouble;
use crate::library::{GameId, Imported, StoredGame, Summary};
use crate::share::Incoming;
use crate::text::Language;

/// A stored game, a replay or another program's game. An error names the file.
pub fn read_game_file(file: &str, bytes: &[u8], text: Language) -> Result<Incoming, String> {
    let unknown = || Err(text.unknown_game_format());
    read(file, bytes, text, |words| Incoming::game(words, text).unwrap_or_else(unknown))
}

/// The same, or a link or a position.
pub fn read_any_file(file: &str, bytes: &[u8], text: Language) -> Result<Incoming, String> {
    read(file, bytes, text, |words| Incoming::read(words, text))
}

fn read(
    file: &str,
    bytes: &[u8],
    text: Language,
    read_words: impl FnOnce(&str) -> Result<Incoming, String>,
) -> Result<Incoming, String> {
    if format::looks_like_game(bytes) {
        let stored =
            format::decode_game(bytes).map_err(|it| text.trouble(&it.in_file(file.into())));
        return stored.map(|stored| Incoming::Stored(Box::new(stored)));
    }
    let not_text = |trouble| format!("{}\n{}", text.trouble(&trouble), text.games_that_are_read());
    let read = match import::read_game_bytes(bytes) {
        Some(read) => Incoming::foreign(read, text),
        None => read_words(&encoding::decode(bytes, file).map_err(not_text)?),
    };
    read.map_err(|cause| text.fact(file, cause))
}

impl<B: Backend> Store<B> {
    /// The name to show for a path that the player has typed, and the bytes of its file.
    pub fn read_outside(&self, path: &Path) -> Result<(String, Vec<u8>), Trouble> {
        self.backend.read_outside(path, file_limit(&path.to_string_lossy()))
    }

    /// Adds a game, unless one that is stored has all its moves. No other game changes.
    pub fn import(&self, mut stored: StoredGame) -> Result<Imported, Trouble> {
        // Held throughout, so that two programs cannot both add it.
        let _lock = self.lock_records()?;
        let (catalog, _) = self.catalog();
        let key = |it: &Summary| (it.rules, it.seed, it.moves, it.board);
        let wanted = key(&stored.summary());
        let twins = catalog.newest_first().into_iter().filter(|it| key(it) == wanted);
        let holding = |id| self.read_game(id).ok().filter(|old| old.holds(&stored.game));
        let mut old = twins.map(|it| it.meta.id).find_map(holding);
        // Its own id may be that of the same game played on, or of another history of it.
        let (family, mut id) = (stored.meta.family(), stored.meta.id);
        while old.is_none() && game_files::is_taken(&self.backend, id)? {
            (old, id) = (holding(id), GameId::made_from(&id.to_string()));
        }
        if let Some(old) = old {
            return Ok(Imported { game: Box::new(old), is_new: false });
        }
        if id != stored.meta.id {
            (stored.meta.id, stored.meta.copy_of) = (id, Some(family));
        }
        // A name stands for one save.
        stored.meta.name.take_if(|name| catalog.save_named(name).is_some());
        self.backend.write(&game_files::usual_name(id), &format::encode_game(&stored))?;
        Ok(Imported { game: Box::new(stored), is_new: true })
    }
}
