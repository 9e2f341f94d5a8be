//! Dialogs. All have one shape, so a new one needs no code in any front end.

use engine::Size;

use super::Button;
use crate::text::Fact;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DialogLayout {
    /// A box, with its buttons in a row.
    #[default]
    Card,
    /// A column of buttons.
    Menu,
}

/// Its fields are in the order in which they are drawn, from the top.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DialogView {
    pub layout: DialogLayout,
    pub title: &'static str,
    /// The statistics of the game in play, when its own screen does not show them.
    pub facts: Vec<Fact>,
    pub paragraphs: Vec<String>,
    pub fields: Vec<Field>,
    pub error: Option<String>,
    pub buttons: Vec<Button>,
    /// An index into the fields, followed by the buttons.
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

/// Whether pasted text is one short line. A front end's own editor is given no other text.
pub fn fits_a_field(text: &str) -> bool {
    text.len() <= 4096 && !text.trim().contains(['\n', '\r'])
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub label: &'static str,
    pub input: Input,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// The current value, with an arrow on each side to step through the others.
    Choice(String),
    /// The current value of a long list, which opens as a menu.
    List(String),
    /// The board sizes to choose from, and the selected one.
    Sizes(Vec<Size>, Size),
    Text {
        text: String,
        placeholder: &'static str,
    },
}
