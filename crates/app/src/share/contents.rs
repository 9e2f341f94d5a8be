//! What a person's own file or folder holds.

use store::{Export, ImportFile};

use super::{Parsed, ReplayList};
use crate::text::Language;

#[derive(Debug)]
pub enum Contents {
    Export(Box<Export>),
    /// With the name of their file.
    Replays(String, ReplayList),
    One(Parsed),
}

impl Contents {
    /// `parse` reads text that holds neither our replays nor another program's game. An error names
    /// the file.
    pub fn read(
        name: &str,
        file: ImportFile,
        language: Language,
        parse: fn(&str, Language) -> Result<Parsed, String>,
    ) -> Result<Self, String> {
        let bytes = match file {
            ImportFile::Export(export) => return Ok(Self::Export(export)),
            ImportFile::Game(stored) => return Ok(Self::One(Parsed::File(stored))),
            ImportFile::Other(bytes) => bytes,
        };
        let text = store::text::decode(&bytes, name);
        // First, since another program's game is found in any text, even among our replays.
        if let Some(list) = text.as_ref().ok().and_then(|text| ReplayList::read(text, language)) {
            return Ok(Self::Replays(name.into(), list));
        }
        let not_text =
            |it| format!("{}\n{}", language.store_error(&it), language.games_that_are_read());
        let read = match import::read_game_bytes(&bytes) {
            Some(read) => Parsed::foreign(read, language),
            None => parse(&text.map_err(not_text)?, language),
        };
        read.map(Self::One).map_err(|cause| language.fact(name, cause))
    }
}
