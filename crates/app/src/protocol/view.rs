//! What a front end draws. It lays out these facts and buttons, and adds none of its own.

use std::time::Duration;

use engine::{Cell, Tile};

use super::{Block, Button, DialogView, PageView, RunningEffect, TutorialCue};
use crate::coach::Comparison;
use crate::play::BoardView;
use crate::prefs::Theme;
use crate::text::{Fact, Language};

#[derive(Debug)]
pub struct View<'a> {
    pub language: Language,
    pub theme: &'static Theme,
    /// How long a tile takes to slide. At zero nothing else moves either.
    pub slide_time: Duration,
    pub is_muted: bool,
    pub screen: Screen<'a>,
    pub status: Option<StatusLine>,
    /// Lies over the screen, which then takes no input.
    pub dialog: Option<DialogView>,
    /// How many times [`Event::Back`](super::Event::Back) has something to close.
    pub depth: usize,
    /// The fragment of a link that leads back here, if what is shown is stored nowhere.
    pub link: Option<&'a str>,
}

impl View<'_> {
    /// Whether something is moving. A front end that draws its own frames then draws every one.
    pub fn is_animating(&self) -> bool {
        match &self.screen {
            Screen::Play(play) => {
                let has_cue = play.cue.is_some_and(|cue| cue.progress.is_some());
                play.board.last_move.is_some()
                    || !play.effects.is_empty()
                    || (has_cue && self.dialog.is_none())
            }
            Screen::Page(page) => page.blocks().any(|block| {
                matches!(block, Block::Boards(it) if it.figures.iter().any(|it| it.board.last_move.is_some()))
            }),
        }
    }
}

#[derive(Debug)]
pub enum Screen<'a> {
    Play(Box<PlayView>),
    Page(PageView<'a>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlayView {
    pub board: BoardView,
    /// Whether its cells take clicks, as they do in a game that is followed.
    pub is_clickable: bool,
    pub marks: Vec<Mark>,
    /// The size, and whatever else is not classic.
    pub rules: String,
    /// The name of a daily game, which is shown instead of the rules.
    pub name: Option<String>,
    pub badge: Option<&'static str>,
    pub score: Fact,
    pub best: Fact,
    /// The secondary statistics, the number of moves first.
    pub facts: Vec<Fact>,
    /// Whether the player wants those beside the board. A window's menu has them otherwise.
    pub shows_facts: bool,
    /// It is shown large, in a game with a time limit.
    pub countdown: Option<Countdown>,
    /// The points of the last move.
    pub gain: Option<u64>,
    pub effects: Vec<RunningEffect>,
    pub cue: Option<TutorialCue>,
    pub hint: Option<Comparison>,
    /// The last few of a run, where a hint would otherwise go.
    pub splits: Vec<SplitRow>,
    pub banner: Option<Banner>,
    /// Where space is short, the last matter most.
    pub tools: Vec<Button>,
    /// What the last key or the solver did, for those who cannot see the board.
    pub announcement: Option<String>,
}

/// The time that is left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Countdown {
    pub text: String,
    pub is_urgent: bool,
}

impl Countdown {
    /// So many of the last seconds are urgent.
    pub(crate) const URGENT: u64 = 10;
}

/// The time to a tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SplitRow {
    pub tile: Tile,
    pub time: String,
    /// The gap to the best time.
    pub note: String,
    pub is_ahead: bool,
}

/// Something to see in one cell of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Where the next tile goes.
    Cursor(Cell),
    /// The text beside the board refers to this cell.
    Highlight(Cell),
}

impl Mark {
    pub fn cell(self) -> Cell {
        let (Self::Cursor(at) | Self::Highlight(at)) = self;
        at
    }
}

/// A win, the end, or a question. It never covers a tile, and with graphics never a tool.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Banner {
    pub title: &'static str,
    pub note: Option<String>,
    /// `None` while the game goes on.
    pub result: Option<ResultCard>,
    pub buttons: Vec<Button>,
    /// The button that Enter presses.
    pub focus: usize,
}

/// How a finished game went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ResultCard {
    pub top_tile: Tile,
    /// Its rank among the player's other games, any streak of daily games, and what the coach says.
    pub remarks: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StatusLine {
    pub text: String,
    pub is_warning: bool,
}
