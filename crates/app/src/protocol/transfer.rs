//! Imports and exports. They serialize, since the web page has them done by a module of its own.

use std::path::PathBuf;

use engine::{Board, Game, Rules};
use serde::{Deserialize, Serialize};
use store::{StoreError, StoredGame};

use super::ScreenId;
use crate::library::Recording;
use crate::text::Language;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Transfer {
    /// Reads the source, and stores any games in it.
    Import { source: ImportSource, asked_on: ScreenId, language: Language },
    /// Saves a zip of everything, with the current state of these open games.
    Export { open: Vec<StoredGame>, name: String },
}

/// What the player has dropped, picked or pasted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ImportSource {
    /// It may be as it was typed, or as a terminal quotes it.
    Path(PathBuf),
    File {
        name: String,
        bytes: Vec<u8>,
    },
    Text {
        text: String,
        may_be_path: bool,
    },
    Game(Box<Game>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TransferResult {
    Imported(ScreenId, ImportResult),
    /// With where the file went, the number of games in it, and what had to be left out.
    Exported {
        file: Result<String, StoreError>,
        games: usize,
        errors: Vec<StoreError>,
    },
}

/// The result of reading an [`ImportSource`]. Its strings are for the player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ImportResult {
    Stored(Box<Recording>, String),
    NotStored(Box<Recording>, StoreError),
    /// A pasted replay, which is only watched.
    Replay(Box<Recording>),
    Seed(Rules, u64),
    Board(Board),
    /// It was an export, or had several games.
    Several {
        report: String,
        has_changed_games: bool,
    },
    Refused(String),
    NotUnderstood {
        text: String,
        cause: String,
    },
}
