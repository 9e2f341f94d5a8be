//! What the app asks of the world, and what it hears back.

use std::path::PathBuf;
use std::sync::Arc;

use engine::Game;
use jiff::civil::Date;
use store::journal::{Journal, JournalEntry};
use store::{
    Catalog, DeletedGame, Deletion, GameId, ImportReport, ImportedGame, SaveName, StoreError,
    StoredGame, WriteError,
};

use super::Sound;
use crate::FileError;
use crate::coach::{CachedReview, ReviewKey, ReviewResult, SearchId, SearchJob, SearchResult};
use crate::library::GameResult;
use crate::play::AutosaveJob;
use crate::prefs::{Change, Settings};
use crate::share::{Parsed, Picture};
use crate::text::Language;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Store(Job),
    /// Takes the place of any search under way.
    Search(SearchId, SearchJob),
    Request(Request),
}

/// Work for the store.
#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    Autosave(AutosaveJob),
    Open {
        id: GameId,
        purpose: OpenPurpose,
        asked_on: ScreenId,
    },
    /// Reads the catalog as the files now stand.
    Refresh(AfterRefresh),
    SaveAs {
        game: Arc<StoredGame>,
        name: SaveName,
        replace: bool,
    },
    Delete(GameId),
    /// For when there is no room to keep it.
    DeletePermanently(GameId),
    Restore(Deletion),
    ListDeleted,
    EmptyTrash,
    /// Hands the player a zip of everything, with these games as they stand here.
    Export {
        open: Vec<StoredGame>,
        name: String,
    },
    ReadSettings,
    ChangeSetting(Change),
    Screenshot {
        picture: Picture,
        name: String,
    },
    WriteReplay {
        replay: String,
        name: String,
    },
    /// Reads what was source, and stores it if it is a game.
    Import {
        source: ImportSource,
        asked_on: ScreenId,
        language: Language,
    },
    FindReview(ReviewKey),
    CacheReview(GameId, Box<CachedReview>),
    /// Reads the journal, and adds any entry.
    Journal(Option<JournalEntry>),
}

/// What the player has dropped, picked or pasted.
#[derive(Clone, Debug, PartialEq)]
pub enum ImportSource {
    /// It may be as it was typed, or as a terminal quotes it.
    Path(PathBuf),
    File {
        name: String,
        bytes: Vec<u8>,
    },
    Game(Box<Game>),
}

/// What came of that.
#[derive(Clone, Debug, PartialEq)]
pub enum ImportResult {
    Stored(ImportedGame),
    /// It was an export, or had several games. With what is wrong with each that was refused.
    Several(ImportReport, Vec<String>),
    NotStored(Box<Game>, StoreError),
    /// It is nothing to store.
    Parsed(Parsed),
    Refused(String),
}

impl Job {
    /// Whether it is about a game in play. Those are done in order, and wait for no other.
    pub fn is_urgent(&self) -> bool {
        matches!(self, Self::Autosave(_) | Self::Open { .. })
    }
}

/// Why a stored game is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenPurpose {
    /// To go on with it, which takes its lock.
    Resume,
    /// To go on with a copy of it.
    Load,
    Watch,
    Review,
    Share,
    /// To show beside the replay that is being watched.
    Compare,
}

/// One stay on one screen. What was asked for in an earlier one is no longer wanted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ScreenId(pub(crate) u64);

/// What was waiting for a fresh catalog.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AfterRefresh {
    Nothing,
    /// A page that lists games, for which the records are not written.
    Listing,
    Daily(ScreenId, Date),
    /// Whether this is a record, which the games of other programs have a say in.
    Judge(Box<GameResult>),
}

/// What only the front end can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Put this on the clipboard.
    Copy(String),
    /// Put some words on the clipboard, and after them the page's address with this fragment.
    CopyLink {
        words: String,
        fragment: String,
    },
    /// Open the system's share sheet with a picture, some words, and a link with this fragment.
    Share {
        picture: Box<Picture>,
        words: String,
        fragment: Option<String>,
    },
    Sound(Sound),
    Vibrate,
    /// Ask the browser not to clear what the site has stored.
    KeepStorage,
    /// Let the player choose a file, and send it as [`Event::Import`](super::Event::Import).
    PickFile,
    Window(WindowCommand),
    /// Print this, in play by lines.
    Say(String),
    /// The same, on standard error.
    Warn(String),
    Quit,
}

/// What only a desktop window can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowCommand {
    AlwaysOnTop,
    Lock,
    HideFromTaskbar,
    MoreTransparent,
    LessTransparent,
}

impl WindowCommand {
    pub const ALL: [Self; 5] = [
        Self::AlwaysOnTop,
        Self::Lock,
        Self::HideFromTaskbar,
        Self::MoreTransparent,
        Self::LessTransparent,
    ];
}

/// The result of a job or a search. A `String` says where a file went.
#[derive(Clone, Debug, PartialEq)]
pub enum JobResult {
    Written(GameId, Result<(), WriteError>),
    Opened {
        purpose: OpenPurpose,
        asked_on: ScreenId,
        result: Result<Box<StoredGame>, StoreError>,
    },
    Refreshed {
        catalog: Catalog,
        errors: Vec<StoreError>,
        after: AfterRefresh,
    },
    Saved(Result<SaveName, StoreError>),
    /// With what can be brought back, unless it was deleted permanently.
    Deleted(GameId, Result<Option<Box<DeletedGame>>, StoreError>),
    /// It was not deleted, since it could not have been restored.
    NoRoomToKeep(GameId),
    Restored(Result<Deletion, StoreError>),
    ListedDeleted(Vec<DeletedGame>, Option<StoreError>),
    /// With the number of games in it, and what had to be left out.
    Exported {
        file: Result<String, StoreError>,
        games: usize,
        errors: Vec<StoreError>,
    },
    Settings(Settings, Option<FileError>),
    SettingChanged(Result<(), FileError>),
    ScreenshotSaved(Result<String, StoreError>),
    ReplayWritten(Result<String, StoreError>),
    /// In percent.
    ImportProgress(usize),
    Imported(ScreenId, ImportResult),
    FoundReview(ReviewKey, Option<Box<ReviewResult>>),
    Journal(Journal, Option<StoreError>),
    Searched(SearchId, SearchResult),
}
