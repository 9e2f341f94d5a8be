//! The I/O that the app asks for, and its results.

use std::sync::Arc;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use store::journal::{Journal, JournalEntry};
use store::{Catalog, DeletedGame, Deletion, GameId, SaveName, StoreError, StoredGame, WriteError};

use super::{Sound, Transfer, TransferResult};
use crate::FileError;
use crate::coach::{CachedReview, ReviewKey, ReviewResult, SearchId, SearchJob, SearchResult};
use crate::library::GameResult;
use crate::play::AutosaveJob;
use crate::prefs::{Change, Settings};
use crate::share::Picture;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Store(Job),
    /// Replaces any search in progress.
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
    /// Reads the catalog again from the files.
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
    Transfer(Transfer),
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
    FindReview(ReviewKey),
    CacheReview(GameId, Box<CachedReview>),
    /// Reads the journal, and adds any entry.
    Journal(Option<JournalEntry>),
}

impl Job {
    /// Whether it is about a game in play. Such jobs run in order, and wait for no other kind.
    pub fn is_urgent(&self) -> bool {
        matches!(self, Self::Autosave(_) | Self::Open { .. })
    }
}

/// Why a stored game is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenPurpose {
    /// To continue it, which takes its lock.
    Resume,
    /// To continue a copy of it.
    Load,
    Watch,
    Review,
    Share,
    /// To show beside the replay that is being watched.
    Compare,
}

/// Changes with every change of screen, so that a result for an earlier screen can be dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScreenId(pub(crate) u64);

/// What was waiting for a fresh catalog.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AfterRefresh {
    Nothing,
    /// A page that lists games, for which the records are not written.
    Listing,
    Daily(ScreenId, Date),
    /// Deciding whether this is a record, which depends on other programs' games too.
    Judge(Box<GameResult>),
}

/// What only the front end can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Put this on the clipboard.
    Copy(String),
    /// Put some text on the clipboard, followed by the page's address with this fragment.
    CopyLink {
        text: String,
        fragment: String,
    },
    /// Open the system's share sheet with some text, and a link with this fragment. No picture goes
    /// with them, since some apps would keep the picture alone.
    Share {
        text: String,
        fragment: Option<String>,
    },
    SharePicture(Box<Picture>),
    Sound(Sound),
    Vibrate,
    /// Ask the browser not to clear what the site has stored.
    KeepStorage,
    /// Let the player choose a file, and send it as [`Event::Import`](super::Event::Import).
    PickFile,
    Window(WindowCommand),
    /// Print this, in line-by-line play.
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
    /// With the copy that can be restored, unless it was deleted permanently.
    Deleted(GameId, Result<Option<Box<DeletedGame>>, StoreError>),
    /// It was not deleted, since it could not have been restored.
    NoRoomToKeep(GameId),
    Restored(Result<Deletion, StoreError>),
    ListedDeleted(Vec<DeletedGame>, Option<StoreError>),
    Settings(Settings, Option<FileError>),
    SettingChanged(Result<(), FileError>),
    ScreenshotSaved(Result<String, StoreError>),
    ReplayWritten(Result<String, StoreError>),
    /// In percent.
    ImportProgress(usize),
    Transferred(TransferResult),
    FoundReview(ReviewKey, Option<Box<ReviewResult>>),
    Journal(Journal, Option<StoreError>),
    Searched(SearchId, SearchResult),
}
