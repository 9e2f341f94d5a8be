//! What a person's own file or folder holds. A file is known by its bytes, and not by its name.

use std::path::Path;

use super::backend::Outside;
use super::format::{self, Kind, MAX_FILE_LEN};
use super::{Backend, Export, Store, encoding};
use crate::Trouble;
use crate::share::{Incoming, ReplayList};
use crate::text::Language;

/// The most bytes that are read of a person's file, given its first four.
pub fn file_limit(start: &[u8]) -> usize {
    if Export::is_zip(start) { Export::MAX_LEN } else { MAX_FILE_LEN }
}

/// What a file or folder turned out to hold.
#[derive(Debug)]
pub enum Held {
    Export(Box<Export>),
    Replays(ReplayList),
    One(Incoming),
}

impl Held {
    /// An export, or games of ours or of another program. An error names the file.
    pub fn games(name: &str, outside: Outside, text: Language) -> Result<Self, String> {
        let unknown = || Err(text.unknown_game_format());
        Self::read(name, outside, text, |words| Incoming::game(words, text).unwrap_or_else(unknown))
    }

    /// The same, or a link or a position.
    pub fn anything(name: &str, outside: Outside, text: Language) -> Result<Self, String> {
        Self::read(name, outside, text, |words| Incoming::read(words, text))
    }

    fn read(
        name: &str,
        outside: Outside,
        text: Language,
        read_words: impl FnOnce(&str) -> Result<Incoming, String>,
    ) -> Result<Self, String> {
        let export = |read: Result<Export, Trouble>| {
            read.map(|it| Self::Export(Box::new(it))).map_err(|it| text.import_failed(&it))
        };
        let bytes = match outside {
            Outside::Folder(files) => return export(Export::from_folder(name, files)),
            Outside::File(bytes) if Export::is_zip(&bytes) => {
                return export(Export::from_zip(name, &bytes));
            }
            Outside::File(bytes) => bytes,
        };
        if Kind::of(&bytes) == Some(Kind::Game) {
            let stored =
                format::decode_game(&bytes).map_err(|it| text.trouble(&it.in_file(name.into())));
            return stored.map(|stored| Self::One(Incoming::Stored(Box::new(stored))));
        }
        let words = encoding::decode(&bytes, name);
        // First, since another program's game is found among any words, even among our replays.
        if let Some(list) = words.as_ref().ok().and_then(|words| ReplayList::read(words, text)) {
            return Ok(Self::Replays(list));
        }
        let not_text = |it| format!("{}\n{}", text.trouble(&it), text.games_that_are_read());
        let read = match import::read_game_bytes(&bytes) {
            Some(read) => Incoming::foreign(read, text),
            None => read_words(&words.map_err(not_text)?),
        };
        read.map(Self::One).map_err(|cause| text.fact(name, cause))
    }
}

impl<B: Backend> Store<B> {
    /// The name to show for a path that the player has typed, and what is there.
    pub fn read_outside(&self, path: &Path) -> Result<(String, Outside), Trouble> {
        self.backend.read_outside(path)
    }
}
