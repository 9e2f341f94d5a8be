//! What [`App`](crate::App) asks of the world, and what it hears back.

use std::sync::Arc;

use crate::Trouble;
use crate::keys::WindowCommand;
use crate::records::Catalog;
use crate::screenshot::Picture;
use crate::search::{Found, SearchJob, Ticket};
use crate::settings::Change;
use crate::stored::{GameId, SaveName, StoredGame};

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Game(GameJob),
    Library(LibraryJob),
    Search(Ticket, SearchJob),
    Request(Request),
}

/// Work on the games being played. It is done in order, and never waits for a [`LibraryJob`].
#[derive(Clone, Debug, PartialEq)]
pub enum GameJob {
    /// Locks and writes a game. The `current` one is resumed at the next start.
    Store {
        game: Arc<StoredGame>,
        current: bool,
    },
    /// Lets another program play this game.
    Release(GameId),
    Open(GameId, Purpose),
    /// Remembers that the welcome has been shown.
    Welcomed,
}

/// Why a stored game is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// To go on with it, which takes its lock.
    Resume,
    /// To go on with a copy of it.
    Copy,
    Watch,
    Review,
}

/// The rest of the storage, which may be slow.
#[derive(Clone, Debug, PartialEq)]
pub enum LibraryJob {
    /// Brings the catalog up to date with the files.
    Refresh(Then),
    SaveAs {
        game: Arc<StoredGame>,
        name: SaveName,
        replace: bool,
    },
    DeleteSave(GameId),
    ChangeSetting(Change),
    Screenshot {
        picture: Picture,
        automatic: bool,
    },
    ExportReplay {
        id: GameId,
        replay: String,
    },
}

/// What was waiting for a fresh catalog.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Then {
    Nothing,
    Daily,
    Load(SaveName),
    SaySaves,
    SayStats,
}

/// What only the front end can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Put this on the clipboard.
    Copy(String),
    /// Put the page's address on the clipboard, with this fragment.
    CopyLink(String),
    /// Print this, in plain mode.
    Say(String),
    /// Print this as an error, in plain mode.
    Warn(String),
    Window(WindowCommand),
    Quit,
}

/// The result of a job. A `String` says where a file went.
#[derive(Clone, Debug, PartialEq)]
pub enum Done {
    Stored(GameId, Result<(), Trouble>),
    Opened(Purpose, Result<Box<StoredGame>, Trouble>),
    Refreshed { catalog: Catalog, troubles: Vec<Trouble>, then: Then },
    Saved(Result<SaveName, Trouble>),
    Deleted(Result<(), Trouble>),
    SettingChanged(Result<(), Trouble>),
    Screenshot { automatic: bool, result: Result<String, Trouble> },
    Exported(Result<String, Trouble>),
    Searched(Ticket, Found),
}
