//! The actions that the player's input turns into.

use std::borrow::Cow;

use engine::Direction;
use jiff::civil::Date;
use store::journal::JournalEntry;
use store::{GameId, SaveName};

use super::pages::{Page, PageEvent};
use super::{Command, Dialog};
use crate::coach::Help;
use crate::library::Recording;
use crate::play::{Opening, Press};
use crate::prefs::{Key, Setting};
use crate::protocol::{Button, Icon, ImportSource, Job, OpenPurpose, Request, Role};

/// What a key, a button or a result means. [`Ui`](super::Ui) performs those that change the screen,
/// and hands the rest to `App`.
#[derive(Debug)]
pub(crate) enum Action {
    Close,
    /// Closes the dialog on top and the menus under it, and then does this. If that opens a screen,
    /// the menus stay under it, so that closing goes back one step at a time.
    Leave(Box<Action>),
    /// What a double click or a held key must not do twice.
    Once(Box<Action>),
    /// Each in turn.
    All(Vec<Action>),
    Command(Command),
    /// For the page on top.
    ToPage(PageEvent),
    /// Acts on what the dialog's fields hold.
    Submit,
    /// Shows the dialog's rarer fields.
    Expand,
    OpenDialog(Dialog),
    OpenPage(Box<dyn Page>),
    /// Replaces all other pages. Links, pastes and files open this way.
    OpenOnlyPage(Box<dyn Page>),
    /// A dialog with this title and message.
    Notify(&'static str, String),
    SetStatus(String),
    /// Opens whatever the text holds, or asks for it again with what is wrong.
    OpenText(String),
    /// Slides the tiles of a game that is followed, which then awaits its new tile.
    Slide(Direction),
    /// Resumes that day's game, or starts it.
    Daily(Date),
    OpenStored(GameId, OpenPurpose),
    /// Reads the stored games and the journal afresh.
    ReadLibrary,
    Import(ImportSource),
    Export,
    /// For whichever game is on the screen.
    OnShown(GameUse),

    // These are for the game in play, and are dropped unless its board is in full view.
    Press(Press),
    Help(Help),
    StopHints,
    StopAutoplay,
    ChangePace(isize),
    DismissMilestone,
    SaveAs {
        name: SaveName,
        replace: bool,
    },

    Start(Opening),
    Review(Recording),
    RetrySearch,
    Journal(JournalEntry),
    /// With the index of the setting's new value.
    ChangeSetting(Setting, usize),
    Store(Job),
    Request(Request),
    Quit,
}

impl Action {
    pub(super) fn open(page: impl Page + 'static) -> Self {
        Self::OpenPage(Box::new(page))
    }

    pub(super) fn after_leaving(self) -> Self {
        Self::Leave(Box::new(self))
    }
}

/// What can be done with any game that is shown, without changing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameUse {
    Screenshot,
    CopyReplay,
    CopyResult,
    Share,
    ShareSheet,
    SharePicture,
    SeedLink,
    ReplayLink,
    Review,
    PlayOn,
}

/// A button, and what it does.
#[derive(Debug, derive_more::Into)]
pub(crate) struct Control {
    #[into]
    pub button: Button,
    pub action: Action,
}

impl Control {
    pub fn new(label: impl Into<Cow<'static, str>>, action: Action) -> Self {
        let (label, role) = (label.into(), Role::Plain);
        Self { button: Button { label, key: None, icon: None, role, is_enabled: true }, action }
    }

    /// A button that is disabled while it has no action.
    pub fn optional(label: &'static str, action: Option<Action>) -> Self {
        let is_enabled = action.is_some();
        Self::new(label, action.unwrap_or(Action::All(Vec::new()))).enabled_if(is_enabled)
    }

    /// A button that does the same as a key of its page.
    pub fn for_key(label: &'static str, key: Key) -> Self {
        Self::new(label, Action::ToPage(PageEvent::Key(key))).with_key(key)
    }

    pub fn with_label(mut self, label: &'static str) -> Self {
        self.button.label = label.into();
        self
    }

    pub fn with_key(mut self, key: Key) -> Self {
        self.button.key = Some(key.into());
        self
    }

    pub fn with_icon(mut self, icon: Icon) -> Self {
        self.button.icon = Some(icon);
        self
    }

    pub fn with_role(mut self, role: Role) -> Self {
        self.button.role = role;
        self
    }

    pub fn main(self) -> Self {
        self.with_role(Role::Main)
    }

    pub fn enabled_if(mut self, is_enabled: bool) -> Self {
        self.button.is_enabled = is_enabled;
        self
    }

    pub fn press(controls: Vec<Self>, index: usize) -> Option<Action> {
        controls.into_iter().nth(index).filter(|it| it.button.is_enabled).map(|it| it.action)
    }
}
