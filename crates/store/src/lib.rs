//! What a player keeps: games, records and the coach's journal, their file formats, and how two
//! copies of each are joined.
//!
//! A [`Store`] keeps them in a [`Backend`]: a folder, a browser's keys, or memory. It reads no clock
//! and has no words for a player. docs/reference/formats.md states its rules.

pub mod backend;
mod error;
mod export;
pub mod format;
mod game;
mod import;
pub mod journal;
mod records;
mod store;
pub mod text;

pub use backend::Backend;
pub use error::{Result, StoreError, WriteError};
pub use export::{Export, ExportZip, Losses};
pub use game::{
    Best, Bests, GameId, Meta, NameError, Provenance, SaveName, Speedrun, SpeedrunClock, Split,
    SplitTimes, StoredGame, Summary, VersionVector, WriterId,
};
pub use import::{ImportFile, ImportOutcome, ImportReport, ImportedGame, Importer, read_limited};
pub use records::{
    Catalog, Dailies, Daily, FIRST_DAY, GameRecord, HighScores, Outcome, Rank, RuleSet, Stats,
    Streak, TopGame, ceiling_below_target, daily_date, daily_seed, is_still_its_day,
};
pub use store::{Bookmark, DeletedGame, Deletion, GameWrite, SETTINGS, Store};
