//! Dialogs. All have one shape, so a new one needs no code in any front end.

mod content;
mod new_game;

pub(crate) use new_game::NewGameForm;

use super::Button;
use crate::keys::Command;
use crate::stored::{GameId, SaveName};
use crate::view::Fact;

#[derive(Debug)]
pub(crate) enum Dialog {
    Welcome,
    Message(Message),
    Won,
    Over(Ending),
    /// Asks before the first hint or autoplay.
    Assist(Command),
    Share,
    Menu,
    Settings,
    NewGame(NewGameForm),
    SaveAs(TextEntry),
    OpenReplay(TextEntry),
    Replace(SaveName),
    Delete(GameId, SaveName),
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Message {
    pub title: &'static str,
    pub text: String,
}

#[derive(Debug)]
pub(crate) struct Ending {
    pub record: bool,
    /// What became of the automatic screenshot.
    pub screenshot: Option<String>,
}

/// A text field, and why its text was refused.
#[derive(Debug, Default)]
pub(crate) struct TextEntry {
    pub text: String,
    pub error: Option<String>,
}

impl Dialog {
    /// Whether it comes up unasked, while the player may still be pressing direction keys.
    /// They go on moving tiles under it, and any click closes it.
    pub fn is_message(&self) -> bool {
        matches!(self, Self::Welcome | Self::Message(_) | Self::Won | Self::Over(_))
    }

    /// The text field, and its place among the fields.
    pub fn entry(&mut self) -> Option<(usize, &mut TextEntry)> {
        match self {
            Self::SaveAs(entry) | Self::OpenReplay(entry) => Some((0, entry)),
            Self::NewGame(form) => Some((NewGameForm::SEED, &mut form.seed)),
            _ => None,
        }
    }

    pub(super) fn first_focus(&self) -> usize {
        match self {
            Self::NewGame(_) => NewGameForm::SEED + 1,
            // What cannot be taken back starts on Cancel.
            Self::Replace(_) | Self::Delete(..) => 1,
            _ => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DialogLayout {
    /// A box, with its buttons in a row.
    #[default]
    Card,
    /// A win or a loss, shown on the board itself.
    Banner,
    /// A column of buttons.
    Menu,
}

/// From top to bottom.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DialogView {
    pub layout: DialogLayout,
    pub title: String,
    /// Good news, to stand out.
    pub highlight: Option<&'static str>,
    pub facts: Vec<Fact>,
    pub paragraphs: Vec<String>,
    pub fields: Vec<Field>,
    pub error: Option<String>,
    pub buttons: Vec<Button>,
    pub(crate) focus: usize,
}

impl DialogView {
    pub fn focused_field(&self) -> Option<usize> {
        (self.focus < self.fields.len()).then_some(self.focus)
    }

    pub fn focused_button(&self) -> Option<usize> {
        self.focus.checked_sub(self.fields.len())
    }

    /// Whether letters are text at the moment, rather than commands.
    pub fn is_typing(&self) -> bool {
        matches!(self.fields.get(self.focus), Some(Field { input: Input::Text { .. }, .. }))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub label: &'static str,
    pub input: Input,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// The chosen one of a list of values, with an arrow on each side.
    Choice(String),
    Text {
        text: String,
        placeholder: &'static str,
    },
}

impl Field {
    fn choice(label: &'static str, value: impl ToString) -> Self {
        Self { label, input: Input::Choice(value.to_string()) }
    }

    fn text(label: &'static str, entry: &TextEntry, placeholder: &'static str) -> Self {
        Self { label, input: Input::Text { text: entry.text.clone(), placeholder } }
    }
}
