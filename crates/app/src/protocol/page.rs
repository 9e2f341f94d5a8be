//! The pages that take the place of the game.

use std::fmt;

use engine::{Board, Tile};

use super::{Button, LessonView, Mark, ReviewView, SplitRow};
use crate::library::Stats;
use crate::play::BoardView;
use crate::prefs::Key;
use crate::text::Fact;

#[derive(Debug)]
pub struct PageView<'a> {
    pub title: &'static str,
    /// Stands beside the title.
    pub note: Option<String>,
    pub badge: Option<&'static str>,
    pub content: PageContent<'a>,
    pub buttons: Vec<Button>,
    /// The button that Enter presses.
    pub focus: usize,
}

#[derive(Debug)]
pub enum PageContent<'a> {
    Sheet(SheetView),
    Progress { words: String, share: f32 },
    Games(GamesView<'a>),
    Calendar(CalendarView),
    Stats(StatsView<'a>),
    Watch(WatchView),
    Review(ReviewView<'a>),
    Practice(LessonView),
    Editor(EditorView),
}

impl PageContent<'_> {
    /// Whether the front end is to scroll it with this key, if that is one that goes up or down.
    pub fn scrolls(&self, key: Key) -> bool {
        match self {
            Self::Sheet(_) | Self::Stats(_) => true,
            // It has a use for the arrows, and notes that may be out of view.
            Self::Review(_) => matches!(key, Key::PageUp | Key::PageDown),
            _ => false,
        }
    }
}

/// Text, and then a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SheetView {
    pub paragraphs: Vec<String>,
    pub rows: Vec<SheetRow>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SheetRow {
    pub label: &'static str,
    pub values: Vec<String>,
}

pub struct GamesView<'a> {
    pub count: usize,
    pub selected: usize,
    pub when_empty: &'static str,
    /// Rows are put into words one at a time, since there may be thousands.
    pub(crate) rows: Box<dyn Fn(usize) -> Option<GameRow> + 'a>,
}

impl GamesView<'_> {
    pub fn row(&self, index: usize) -> Option<GameRow> {
        (self.rows)(index)
    }
}

impl fmt::Debug for GamesView<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GamesView").field("count", &self.count).finish_non_exhaustive()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRow {
    /// The name of a save or of a daily game, and otherwise the date.
    pub title: String,
    /// For a save, whose title has none.
    pub date: Option<String>,
    pub score: Fact,
    pub top_tile: Fact,
    pub rules: String,
    pub state: &'static str,
    pub badge: Option<&'static str>,
    pub board: Board,
    /// For the preview.
    pub facts: Vec<Fact>,
}

#[derive(Debug)]
pub struct StatsView<'a> {
    pub facts: Vec<Fact>,
    /// The date of each of `stats.top`.
    pub top_dates: Vec<String>,
    pub stats: &'a Stats,
    pub fastest: Vec<SplitRow>,
    /// Oldest first.
    pub weeks: Vec<WeekRow>,
    /// What the weeks' figures are of, and the commonest mistake.
    pub advice: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WeekRow {
    /// Of its first day.
    pub date: String,
    /// The mean score and the accuracy, each with the length of its bar from 0 to 1.
    pub figures: [(Fact, f32); 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct WatchView {
    pub board: BoardView,
    pub position: u64,
    pub length: u64,
    pub is_playing: bool,
    pub facts: Vec<Fact>,
    pub rival: Option<RivalView>,
}

/// The player's own game of the same seed, at the same move.
#[derive(Clone, Debug, PartialEq)]
pub struct RivalView {
    pub board: Board,
    /// Whose game each is, with its score: the one that is watched, and then this.
    pub scores: [Fact; 2],
    /// Both scores by move, as points across and up from 0 to 1.
    pub curves: [Vec<(f32, f32)>; 2],
    /// The score at the top of the curves.
    pub highest: u64,
}

/// A month of daily games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CalendarView {
    pub facts: Vec<Fact>,
    /// From Monday.
    pub weekdays: [&'static str; 7],
    /// The column of the first day.
    pub first_weekday: usize,
    pub days: Vec<DayView>,
    pub selected: usize,
    /// How that day went.
    pub words: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DayView {
    /// The top tile of its result.
    pub tile: Option<Tile>,
    pub is_today: bool,
    /// False for a day to come.
    pub can_be_played: bool,
}

/// A board that is being set up. Its cells take clicks.
#[derive(Clone, Debug, PartialEq)]
pub struct EditorView {
    pub board: Board,
    /// The cell that the next tile goes into.
    pub cursor: Mark,
    /// Each tile that can be put there, or `None` for an empty cell, with its key.
    pub palette: Vec<(Option<Tile>, char)>,
    pub help: String,
}
