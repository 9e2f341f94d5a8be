//! The pages that take the place of the game.

use std::fmt;

use engine::{Board, Tile};

use super::{Button, LessonView, Mark, ReviewView};
use crate::library::Stats;
use crate::play::BoardView;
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
    Stats(StatsView<'a>),
    Watch(WatchView),
    Review(ReviewView<'a>),
    Practice(LessonView),
    Editor(EditorView),
}

impl PageContent<'_> {
    /// Whether the front end is to scroll it, with the keys that go up and down.
    pub fn scrolls(&self) -> bool {
        matches!(self, Self::Sheet(_) | Self::Stats(_))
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
    /// The name of a save, or the date of a game.
    pub title: String,
    pub score: Fact,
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
