//! The bytes that are stored, as docs/formats.md describes them. Format 1 is only read.

mod coaching;
mod envelope;
mod v1;
mod v2;

pub use envelope::{FormatError, MAX_FILE_LEN};

use crate::coach::{Journal, KeptReview};
use crate::library::{Best, Catalog, GameId, StoredGame};
use envelope::{Magic, open, seal};

const GAME: Magic = *b"2048GAME";
const RECORDS: Magic = *b"2048RECS";
const LAST: Magic = *b"2048LAST";
const REVIEW: Magic = *b"2048REVW";
const JOURNAL: Magic = *b"2048JRNL";

/// Whether the bytes begin as a stored game does.
pub fn looks_like_game(bytes: &[u8]) -> bool {
    bytes.starts_with(&GAME)
}

pub fn encode_game(game: &StoredGame) -> Vec<u8> {
    seal(GAME, &v2::GameFile::from(game))
}

pub fn decode_game(bytes: &[u8]) -> Result<StoredGame, FormatError> {
    let payload = open(GAME, bytes)?;
    let stored = match payload.version {
        1 => payload.read(v1::GameFile::check)?,
        _ => payload.read(v2::GameFile::check)?,
    };
    let overall = stored.meta.bests.overall;
    let is_consistent = overall.max(Best::of(&stored.game)) == overall;
    is_consistent.then_some(stored).ok_or(FormatError::Damaged)
}

pub fn encode_catalog(catalog: &Catalog) -> Vec<u8> {
    seal(RECORDS, &v2::Records(catalog))
}

pub fn decode_catalog(bytes: &[u8]) -> Result<Catalog, FormatError> {
    let payload = open(RECORDS, bytes)?;
    match payload.version {
        1 => payload.read(|all: Vec<_>| all.into_iter().map(v1::RecordsEntry::check).collect()),
        _ => payload.read(|all: Vec<v2::CheckedEntry>| all.into_iter().map(|it| it.0).collect()),
    }
}

pub fn encode_last(id: Option<GameId>) -> Vec<u8> {
    seal(LAST, &id.map(GameId::bits))
}

pub fn decode_last(bytes: &[u8]) -> Result<Option<GameId>, FormatError> {
    open(LAST, bytes)?.read(|id: Option<u64>| Some(id.map(GameId::from_bits)))
}

pub fn encode_review(review: &KeptReview) -> Vec<u8> {
    seal(REVIEW, &coaching::ReviewFile::from(review))
}

/// One that another release's solver made counts as damaged, and so is made again.
pub fn decode_review(bytes: &[u8]) -> Result<KeptReview, FormatError> {
    open(REVIEW, bytes)?.read(coaching::ReviewFile::check)
}

pub fn encode_journal(journal: &Journal) -> Vec<u8> {
    seal(JOURNAL, &coaching::JournalFile::from(journal))
}

pub fn decode_journal(bytes: &[u8]) -> Result<Journal, FormatError> {
    open(JOURNAL, bytes)?.read(coaching::JournalFile::check)
}
