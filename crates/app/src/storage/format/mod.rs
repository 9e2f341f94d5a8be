//! The bytes that are stored, as docs/formats.md describes them.

mod coaching;
mod envelope;
mod games;
mod legacy;

pub use envelope::{FormatError, MAX_FILE_LEN};

use crate::coach::{Finished, Journal, KeptReview};
use crate::library::{Best, Catalog, GameId, StoredGame, Undone};
use coaching::{JournalFile, JournalLevels};
use envelope::{Magic, open, seal};
use games::{CheckedEntry, GameFile, Records};

const GAME: Magic = *b"2048GAME";
const RECORDS: Magic = *b"2048RECS";
const LAST: Magic = *b"2048LAST";
const REVIEW: Magic = *b"2048REVW";
const JOURNAL: Magic = *b"2048JRNL";

const VERSION: u32 = 2;
/// Format 2, followed by a game's undone moves or the journal's lessons and levels. A file that has
/// none is written in [`VERSION`], which earlier releases can open.
const EXTENDED: u32 = 3;

/// The kinds of `.2048` file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Game,
    Records,
    Last,
    Review,
    Journal,
}

impl Kind {
    /// The kind that the bytes begin as.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        match *bytes.first_chunk()? {
            GAME => Some(Self::Game),
            RECORDS => Some(Self::Records),
            LAST => Some(Self::Last),
            REVIEW => Some(Self::Review),
            JOURNAL => Some(Self::Journal),
            _ => None,
        }
    }
}

pub fn encode_game(stored: &StoredGame) -> Vec<u8> {
    match (GameFile::from(stored), &stored.undone.0) {
        (file, undone) if undone.is_empty() => seal(GAME, VERSION, &file),
        with_undone => seal(GAME, EXTENDED, &with_undone),
    }
}

pub fn decode_game(bytes: &[u8]) -> Result<StoredGame, FormatError> {
    let payload = open(GAME, EXTENDED, bytes)?;
    let stored = match payload.version {
        legacy::VERSION => legacy::read_game(&payload)?,
        VERSION => payload.read(|file| GameFile::check(file, Undone::default()))?,
        _ => payload.read(|(file, undone)| GameFile::check(file, Undone(undone)))?,
    };
    let overall = stored.meta.bests.overall;
    let is_consistent = overall.max(Best::of(&stored.game)) == overall;
    is_consistent.then_some(stored).ok_or(FormatError::Damaged)
}

pub fn encode_catalog(catalog: &Catalog) -> Vec<u8> {
    seal(RECORDS, VERSION, &Records(catalog))
}

pub fn decode_catalog(bytes: &[u8]) -> Result<Catalog, FormatError> {
    let payload = open(RECORDS, VERSION, bytes)?;
    match payload.version {
        legacy::VERSION => legacy::read_catalog(&payload),
        _ => payload.read(|all: Vec<CheckedEntry>| all.into_iter().map(|it| it.0).collect()),
    }
}

pub fn encode_last(id: Option<GameId>) -> Vec<u8> {
    seal(LAST, VERSION, &id.map(GameId::bits))
}

pub fn decode_last(bytes: &[u8]) -> Result<Option<GameId>, FormatError> {
    open(LAST, VERSION, bytes)?.read(|id: Option<u64>| Some(id.map(GameId::from_bits)))
}

pub fn encode_review(review: &KeptReview) -> Vec<u8> {
    seal(REVIEW, EXTENDED, &coaching::ReviewFile::from(review))
}

/// One that another release's solver made counts as damaged, and so is made again.
pub fn decode_review(bytes: &[u8]) -> Result<KeptReview, FormatError> {
    let payload = open(REVIEW, EXTENDED, bytes)?;
    payload.read(|file| coaching::ReviewFile::check(file).filter(|_| payload.version == EXTENDED))
}

pub fn encode_journal(journal: &Journal) -> Vec<u8> {
    match (JournalFile::from(journal), journal.lessons.0, JournalLevels::from(journal)) {
        (file, 0, levels) if levels.is_empty() => seal(JOURNAL, VERSION, &file),
        (file, lessons, levels) if levels.is_empty() => seal(JOURNAL, EXTENDED, &(file, lessons)),
        with_levels => seal(JOURNAL, EXTENDED, &with_levels),
    }
}

pub fn decode_journal(bytes: &[u8]) -> Result<Journal, FormatError> {
    let payload = open(JOURNAL, EXTENDED, bytes)?;
    let check = |(file, lessons, levels)| JournalFile::check(file, Finished(lessons), levels);
    let without_levels = |(file, lessons)| check((file, lessons, JournalLevels::default()));
    match payload.version {
        EXTENDED => payload.read(check).or_else(|_| payload.read(without_levels)),
        _ => payload.read(|file| without_levels((file, 0))),
    }
}
