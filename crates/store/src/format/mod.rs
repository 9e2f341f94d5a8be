//! The bytes that are stored, as docs/reference/formats.md describes them. Only the latest format
//! of each file is written.

mod envelope;
mod games;
mod journal;
mod legacy;
mod records;
mod rules;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use envelope::{FormatError, MAX_FILE_LEN};

use crate::journal::Journal;
use crate::{Best, Catalog, GameId, StoredGame, VersionVector};
use envelope::{open, seal};
use games::GameForm;
use journal::JournalFile;
use records::RecordsFile;

/// A cached review is of use only to the release that made it.
const RELEASE: &str = env!("CARGO_PKG_VERSION");

/// The kinds of `.2048` file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Game,
    Records,
    Last,
    Review,
    Journal,
}

impl Kind {
    /// The kind that the bytes begin as.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let all = [Self::Game, Self::Records, Self::Last, Self::Review, Self::Journal];
        all.into_iter().find(|kind| bytes.starts_with(kind.magic_and_version().0))
    }

    fn magic_and_version(self) -> (&'static [u8; 8], u32) {
        match self {
            Self::Game => (b"2048GAME", 4),
            Self::Records => (b"2048RECS", 4),
            Self::Last => (b"2048LAST", 2),
            Self::Review => (b"2048REVW", 4),
            Self::Journal => (b"2048JRNL", 4),
        }
    }
}

pub fn encode_game(stored: &StoredGame) -> Vec<u8> {
    seal(Kind::Game, &(GameForm::from(stored), &stored.version.0))
}

pub fn decode_game(bytes: &[u8]) -> Result<StoredGame, FormatError> {
    let payload = open(Kind::Game, bytes)?;
    let stored = match payload.version {
        ..4 => legacy::read_game(&payload)?,
        _ => payload.read(|(file, version)| GameForm::check(file, VersionVector(version)))?,
    };
    let overall = stored.meta.bests.overall;
    let is_consistent = overall.max(Best::of(&stored.game)) == overall;
    is_consistent.then_some(stored).ok_or(FormatError::Damaged)
}

/// As the bytes of its file.
impl serde::Serialize for StoredGame {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        encode_game(self).serialize(serializer)
    }
}

impl<'de> serde::Deserialize<'de> for StoredGame {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        decode_game(&Vec::deserialize(deserializer)?)
            .map_err(|_| serde::de::Error::custom("damaged"))
    }
}

pub fn encode_catalog(catalog: &Catalog) -> Vec<u8> {
    seal(Kind::Records, &RecordsFile::from(catalog))
}

pub fn decode_catalog(bytes: &[u8]) -> Result<Catalog, FormatError> {
    let payload = open(Kind::Records, bytes)?;
    match payload.version {
        ..4 => legacy::read_catalog(&payload),
        _ => payload.read(RecordsFile::check),
    }
}

pub fn encode_last(id: Option<GameId>) -> Vec<u8> {
    seal(Kind::Last, &id.map(GameId::bits))
}

pub(crate) fn decode_last(bytes: &[u8]) -> Result<Option<GameId>, FormatError> {
    open(Kind::Last, bytes)?.read(|id: Option<u64>| Some(id.map(GameId::from_bits)))
}

pub(crate) fn encode_review(review: &impl Serialize) -> Vec<u8> {
    seal(Kind::Review, &(RELEASE, review))
}

pub(crate) fn decode_review<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, FormatError> {
    open(Kind::Review, bytes)?.read(|(release, it): (String, T)| (release == RELEASE).then_some(it))
}

pub(crate) fn encode_journal(it: &Journal) -> Vec<u8> {
    seal(Kind::Journal, &JournalFile::from(it))
}

pub(crate) fn decode_journal(bytes: &[u8]) -> Result<Journal, FormatError> {
    let payload = open(Kind::Journal, bytes)?;
    match payload.version {
        ..4 => legacy::read_journal(&payload),
        _ => payload.read(JournalFile::check),
    }
}
