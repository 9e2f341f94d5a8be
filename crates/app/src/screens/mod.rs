//! The dialogs and pages that open over the game: their state, and what each shows.

mod dialog;
mod games;
mod help;
mod review;
mod stats;
mod watch;

use engine::Direction;
use jiff::tz::TimeZone;

pub(crate) use dialog::{Dialog, Ending, Message, NewGameForm, TextEntry};
pub use dialog::{DialogLayout, DialogView, Field, Input};
pub(crate) use games::GamesPage;
pub use games::{GameRow, GamesView, Shelf};
pub use help::{HelpRow, HelpView};
pub(crate) use review::ReviewPage;
pub use review::ReviewView;
pub(crate) use stats::StatsPage;
pub use stats::StatsView;
pub use watch::WatchView;
pub(crate) use watch::{WatchAction, WatchPage};

use crate::Platform;
use crate::effect::Purpose;
use crate::keys::{Chord, Command, Key};
use crate::play::Play;
use crate::records::{Catalog, Record};
use crate::settings::Settings;
use crate::stored::{GameId, SaveName};
use crate::text::Language;
use crate::time::Now;

/// What a screen may look at in order to show itself.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub text: Language,
    pub platform: Platform,
    pub settings: &'a Settings,
    pub play: &'a Play,
    pub record: Record,
    pub catalog: &'a Catalog,
    pub zone: &'a TimeZone,
    pub now: Now,
}

impl Context<'_> {
    /// A button for a command, with the command's key.
    fn button(&self, command: Command) -> Button {
        let key = self.settings.keys.keys(command).next();
        Button { label: self.text.command(command), key, action: Action::Command(command) }
    }

    fn close(&self) -> Button {
        Button::new(self.text.close(), Action::Close).with_key(Key::Esc)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub label: &'static str,
    /// A key that does the same, to show as a hint.
    pub key: Option<Chord>,
    pub(crate) action: Action,
}

impl Button {
    fn new(label: &'static str, action: Action) -> Self {
        Self { label, key: None, action }
    }

    fn with_key(self, key: Key) -> Self {
        Self { key: Some(key.into()), ..self }
    }
}

/// What a button does.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Close,
    Command(Command),
    /// Agrees to a hint or to autoplay.
    Assist(Command),
    ShareSeed,
    ShareReplay,
    /// Acts on what the dialog's fields hold.
    Submit,
    Replace(SaveName),
    Open(GameId, Purpose),
    AskDelete(GameId, SaveName),
    Delete(GameId),
    /// Shows the statistics of other rules.
    TurnStats(isize),
    Watch(WatchAction),
    /// Shows a move of a review.
    ShowMove(u64),
    PlayOn,
}

#[derive(Debug)]
pub(crate) enum Page {
    Help,
    Games(GamesPage),
    Stats(Box<StatsPage>),
    Watch(Box<WatchPage>),
    Review(Box<ReviewPage>),
}

#[derive(Debug)]
pub struct PageView<'a> {
    pub title: &'static str,
    pub content: PageContent<'a>,
    pub buttons: Vec<Button>,
    /// The button that Enter presses.
    pub focus: usize,
}

#[derive(Debug)]
pub enum PageContent<'a> {
    Help(HelpView),
    Games(GamesView<'a>),
    Stats(StatsView<'a>),
    Watch(WatchView),
    Review(ReviewView<'a>),
}

impl Page {
    pub fn view<'a>(&'a self, focus: usize, cx: Context<'a>) -> PageView<'a> {
        let (title, content, buttons) = match self {
            Self::Help => (cx.text.help(), PageContent::Help(help::view(cx)), vec![cx.close()]),
            Self::Games(page) => {
                (page.title(cx), PageContent::Games(page.view(cx)), page.buttons(cx))
            }
            Self::Stats(page) => {
                (cx.text.stats(), PageContent::Stats(page.view(cx)), page.buttons(cx))
            }
            Self::Watch(page) => {
                (cx.text.replay(), PageContent::Watch(page.view(cx)), page.buttons(cx))
            }
            Self::Review(page) => {
                (cx.text.review(), PageContent::Review(page.view()), page.buttons(cx))
            }
        };
        PageView { title, content, focus: focus.min(buttons.len() - 1), buttons }
    }

    /// Returns whether the page had a use for the key.
    pub fn key(&mut self, key: Key, catalog: &Catalog, settings: &Settings, now: Now) -> bool {
        match (self, key) {
            (Self::Games(page), _) => page.key(key),
            (Self::Review(page), _) => page.key(key),
            (Self::Watch(page), _) => page.key(key, settings.animation, now),
            (Self::Stats(page), Key::Arrow(way @ (Direction::Left | Direction::Right))) => {
                page.turn(if way == Direction::Left { -1 } else { 1 }, catalog);
                true
            }
            _ => false,
        }
    }
}

#[derive(Debug)]
pub(crate) enum Content {
    Dialog(Dialog),
    Page(Page),
}

/// One layer over the game.
#[derive(Debug)]
pub(crate) struct Screen {
    pub content: Content,
    /// Counts through a dialog's fields, then the buttons.
    pub focus: usize,
}

impl Screen {
    pub fn dialog(&self) -> Option<&Dialog> {
        match &self.content {
            Content::Dialog(dialog) => Some(dialog),
            Content::Page(_) => None,
        }
    }

    pub fn page(&self) -> Option<&Page> {
        match &self.content {
            Content::Dialog(_) => None,
            Content::Page(page) => Some(page),
        }
    }
}

impl From<Dialog> for Screen {
    fn from(dialog: Dialog) -> Self {
        Self { focus: dialog.first_focus(), content: Content::Dialog(dialog) }
    }
}

impl From<Page> for Screen {
    fn from(page: Page) -> Self {
        Self { content: Content::Page(page), focus: 0 }
    }
}
