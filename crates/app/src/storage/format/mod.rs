//! The bytes that are stored, as docs/formats.md describes them.

mod envelope;
mod v1;

pub use envelope::{FormatError, MAX_FILE_LEN};

use crate::library::{Catalog, GameId, StoredGame};
use envelope::{Magic, open, seal};

const GAME: Magic = *b"2048GAME";
const RECORDS: Magic = *b"2048RECS";
const LAST: Magic = *b"2048LAST";

/// Whether the bytes begin as a stored game does.
pub fn looks_like_game(bytes: &[u8]) -> bool {
    bytes.starts_with(&GAME)
}

pub fn encode_game(game: &StoredGame) -> Vec<u8> {
    seal(GAME, &v1::GameFile::from(game))
}

pub fn decode_game(bytes: &[u8]) -> Result<StoredGame, FormatError> {
    open::<v1::GameFile>(GAME, bytes)?.check().ok_or(FormatError::Damaged)
}

pub fn encode_catalog(catalog: &Catalog) -> Vec<u8> {
    seal(RECORDS, &v1::Records(catalog))
}

pub fn decode_catalog(bytes: &[u8]) -> Result<Catalog, FormatError> {
    let entries = open::<Vec<v1::RecordsEntry>>(RECORDS, bytes)?;
    entries
        .into_iter()
        .map(v1::RecordsEntry::check)
        .collect::<Option<_>>()
        .ok_or(FormatError::Damaged)
}

pub fn encode_last(id: Option<GameId>) -> Vec<u8> {
    seal(LAST, &id.map(GameId::bits))
}

pub fn decode_last(bytes: &[u8]) -> Result<Option<GameId>, FormatError> {
    Ok(open::<Option<u64>>(LAST, bytes)?.map(GameId::from_bits))
}
