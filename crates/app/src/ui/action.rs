//! What the player's input comes to.

use engine::Direction;
use jiff::civil::Date;
use store::journal::JournalEntry;
use store::{GameId, SaveName};

use super::command::Command;
use super::dialogs::Dialog;
use super::pages::{Page, PageEvent};
use crate::coach::Help;
use crate::library::Recording;
use crate::play::{Opening, Press};
use crate::prefs::{Key, Setting};
use crate::protocol::{Button, Emphasis, Icon, ImportSource, Job, Purpose, Request};

/// What the screens ask of the other parts.
#[derive(Debug)]
pub(crate) enum Action {
    /// For the game in play. It is only ever asked while that game's board is in full view.
    Play(GameId, PlayAction),
    Start(Opening),
    Review(Recording),
    Note(JournalEntry),
    StepSetting(Setting, isize),
    Store(Job),
    Request(Request),
    Quit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PlayAction {
    Press(Press),
    Help(Help),
    StopHints,
    StopAutoplay,
    ChangePace(isize),
    DismissMilestone,
    SaveAs { name: SaveName, replace: bool },
}

/// What a key or a button means on its screen. The [`Ui`](super::Ui) carries it out, going to another
/// screen or to an [`Action`].
#[derive(Debug)]
pub(super) enum Intent {
    Close,
    /// Closes the dialog on top and the menus under it, and then does this. If that opens a screen,
    /// the menus stay under it, so that closing goes back one step at a time.
    Leave(Box<Intent>),
    /// What a double click or a held key must not do twice.
    Once(Box<Intent>),
    Command(Command),
    /// For the page on top.
    ToPage(PageEvent),
    /// Acts on what the dialog's fields hold.
    Submit,
    /// Shows the dialog's rarer fields.
    Unfold,
    Ask(Dialog),
    Show(Box<dyn Page>),
    /// In the place of all other pages, as what comes from outside is.
    ShowAlone(Box<dyn Page>),
    Review(Recording),

    /// Each in turn.
    All(Vec<Intent>),
    Tell(&'static str, String),
    /// Opens whatever the text holds, or asks for it again with what is wrong.
    Open(String),
    /// Slides the tiles of a game that is followed, which then awaits its new tile.
    Slide(Direction),
    /// Goes on with that day's game, or begins it.
    Daily(Date),
    OpenStored(GameId, Purpose),
    /// Reads the stored games and the journal afresh.
    ReadLibrary,
    Import(ImportSource),
    Export,
    SetStatus(String),
    InPlay(PlayAction),
    /// For whichever game is on the screen.
    OnShown(Use),
    Act(Action),
}

impl Intent {
    pub fn after_leaving(self) -> Self {
        Self::Leave(Box::new(self))
    }
}

/// What can be done with any game that is shown, without changing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Use {
    Screenshot,
    CopyReplay,
    CopyResult,
    Share,
    ShareSheet,
    SeedLink,
    ReplayLink,
    Review,
    PlayOn,
}

/// A button, and what it does.
#[derive(Debug)]
pub(super) struct Control {
    pub button: Button,
    pub intent: Intent,
}

impl Control {
    pub fn new(label: &'static str, intent: Intent) -> Self {
        Self { button: Button { label, key: None, icon: None, emphasis: Emphasis::Plain }, intent }
    }

    /// A button that stands for a key of its page.
    pub fn for_key(label: &'static str, key: Key) -> Self {
        Self::new(label, Intent::ToPage(PageEvent::Key(key))).with_key(key)
    }

    pub fn with_label(mut self, label: &'static str) -> Self {
        self.button.label = label;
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

    pub fn with_emphasis(mut self, emphasis: Emphasis) -> Self {
        self.button.emphasis = emphasis;
        self
    }

    pub fn buttons(controls: Vec<Self>) -> Vec<Button> {
        controls.into_iter().map(|control| control.button).collect()
    }

    pub fn press(controls: Vec<Self>, index: usize) -> Option<Intent> {
        controls.into_iter().nth(index).map(|control| control.intent)
    }
}
