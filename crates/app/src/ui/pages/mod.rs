//! The pages that take the place of the game. Each is a [`Page`], in a file of its own.

mod calendar;
mod deleted;
mod editor;
mod endgame;
mod endgames;
mod games;
mod help;
mod lesson;
mod lessons;
mod moves;
mod open;
mod playback;
mod practice;
mod review;
mod show_me;
mod stats;
mod watch;

use std::fmt::Debug;
use std::time::Duration;

use engine::Direction;

pub(super) use calendar::CalendarPage;
pub(super) use deleted::DeletedPage;
pub(super) use editor::EditorPage;
use endgame::EndgamePage;
pub(super) use endgames::EndgamesPage;
pub(super) use games::{GamesPage, ListKind};
pub(super) use help::HelpPage;
pub(super) use lesson::LessonPage;
pub(super) use lessons::LessonsPage;
use moves::MovesPage;
pub(super) use open::OpenPage;
pub(super) use practice::PracticePage;
pub(super) use review::ReviewPage;
use show_me::ShowMePage;
pub(super) use stats::StatsPage;
pub(super) use watch::WatchPage;

use super::{Action, Command, Context, Control, ShownGame};
use crate::coach::Question;
use crate::library::{Query, Recording};
use crate::prefs::Key;
use crate::protocol::{Block, PageView, Place, Target, TextStyle};

pub(crate) trait Page: Debug {
    /// Returns what is to be done about the event, or `None` if the page has no use for it.
    fn handle(&mut self, _event: PageEvent, _cx: Context<'_>) -> Option<Vec<Action>> {
        None
    }

    fn view<'a>(&'a self, cx: Context<'a>) -> PageView<'a, Control>;

    fn needs(&self, _cx: Context<'_>) -> PageNeeds<'_> {
        PageNeeds::default()
    }
}

#[derive(Clone, Debug)]
pub(crate) enum PageEvent {
    Opened,
    /// A key that moves tiles comes as its arrow.
    Key(Key),
    /// The command of a key that the page did not handle.
    Command(Command),
    /// On anything but a button.
    Click(Target),
    Swipe(Direction),
    /// From the dialog that the page opened.
    Find(Query),
    /// The game that the page asked for, to set beside its own.
    Compare(Box<Recording>),
    LibraryChanged,
    /// The coach has an answer, or its journal has changed.
    CoachChanged,
    Tick,
}

impl PageEvent {
    /// The row of a list that this key or click selects.
    fn row(&self, selected: usize, count: usize) -> Option<usize> {
        let row = match self {
            Self::Key(Key::Arrow(Direction::Up)) => selected.saturating_sub(1),
            Self::Key(Key::Arrow(Direction::Down)) => selected + 1,
            Self::Key(Key::PageUp) => selected.saturating_sub(10),
            Self::Key(Key::PageDown) => selected + 10,
            Self::Key(Key::Home) => 0,
            Self::Key(Key::End) => usize::MAX,
            Self::Click(Target::Row(row)) => *row,
            _ => return None,
        };
        Some(row.min(count.saturating_sub(1)))
    }
}

/// What a page shows while it waits for the coach.
fn waiting<'a>(
    title: &'static str,
    percent: usize,
    text: String,
    cx: Context<'_>,
) -> PageView<'a, Control> {
    if cx.coach.lacks_data() {
        let text = Block::text(TextStyle::Caption, cx.language.no_data()).announced_at(Place::Main);
        let retry = Control::new(cx.language.try_again(), Action::RetrySearch).main();
        return PageView::new(title, vec![text], vec![retry, cx.close()]);
    }
    let items = vec![
        Block::Progress(percent as f32 / 100.0).at(Place::Main),
        Block::text(TextStyle::Caption, text).announced_at(Place::Main),
    ];
    PageView::new(title, items, vec![cx.close()])
}

/// What a page needs of the rest of the app, for as long as it is open.
#[derive(Default)]
pub(crate) struct PageNeeds<'a> {
    /// The uptime of its next [`PageEvent::Tick`].
    pub tick: Option<Duration>,
    /// For the coach to work on while the page is on the screen.
    pub question: Option<Question>,
    /// The game that a screenshot or a copy would be of. With none, those are not offered.
    pub shown: Option<ShownGame<'a>>,
    /// The game whose review the coach is to keep.
    pub review: Option<&'a Recording>,
    /// The fragment of a link that opens the page again, for a browser's address bar.
    pub link: Option<&'a str>,
}
