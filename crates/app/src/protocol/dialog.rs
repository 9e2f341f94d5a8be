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

/// From top to bottom.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DialogView {
    pub layout: DialogLayout,
    pub title: &'static str,
    /// The figures of the game in play, where its screen has none.
    pub facts: Vec<Fact>,
    pub paragraphs: Vec<String>,
    pub fields: Vec<Field>,
    pub error: Option<String>,
    pub buttons: Vec<Button>,
    /// Counts through the fields, and then the buttons.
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

/// Whether pasted text is one short line. A front end's own editor gets no other.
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
    /// The chosen one of a list of values, with an arrow on each side.
    Choice(String),
    /// The chosen one of a long list, which a step opens.
    List(String),
    /// Board sizes, all in view, and the chosen one, which is among them.
    Sizes(Vec<Size>, Size),
    Text {
        text: String,
        placeholder: &'static str,
    },
}
