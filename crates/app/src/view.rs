//! What a front end draws.

use crate::animation::BoardView;
use crate::coach::HintView;
use crate::keys::{Command, KeyTable};
use crate::screens::{DialogView, PageView};
use crate::text::Language;
use crate::theme::Theme;

#[derive(Debug)]
pub struct View<'a> {
    pub language: Language,
    pub theme: &'static Theme,
    pub keys: &'a KeyTable,
    pub play: PlayView,
    /// Takes the place of the game.
    pub page: Option<PageView<'a>>,
    /// Lies over the game or the page.
    pub dialog: Option<DialogView>,
}

impl View<'_> {
    /// A command's first key, as it is written in hints.
    pub fn key_name(&self, command: Command) -> Option<String> {
        self.keys.keys(command).next().map(|chord| chord.to_string())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlayView {
    pub board: BoardView,
    pub score: u64,
    /// The points of the last move.
    pub gain: Option<u64>,
    /// How far the gain has floated up, from 0 to 1, while it does.
    pub gain_progress: Option<f32>,
    pub best: u64,
    pub best_without_undo: u64,
    pub moves: u64,
    pub time: String,
    pub undos_left: usize,
    pub can_redo: bool,
    /// The size, and whatever else is not classic.
    pub rules: String,
    pub assisted: bool,
    pub hint: Option<HintView>,
    pub autoplay: bool,
    pub status: StatusLine,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StatusLine {
    pub text: String,
    pub warning: bool,
}

/// A labelled figure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact {
    pub label: &'static str,
    pub value: String,
}

impl Fact {
    pub fn new(label: &'static str, value: impl ToString) -> Self {
        Self { label, value: value.to_string() }
    }
}
