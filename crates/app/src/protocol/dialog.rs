//! Dialogs. All have one shape, so a new one needs no code in any front end.

use engine::Size;

use super::{Button, Icon};
use crate::text::Fact;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DialogLayout {
    /// A box, with its buttons in a row.
    #[default]
    Card,
    /// A column of buttons.
    Menu,
}

/// Its fields are in the order in which they are drawn, from the top. Inside the app, each button
/// is still paired with its action.
#[derive(Clone, Debug, PartialEq)]
pub struct DialogView<B = Button> {
    pub layout: DialogLayout,
    pub title: &'static str,
    /// The statistics of the game in play, when its own screen does not show them.
    pub facts: Vec<Fact>,
    pub paragraphs: Vec<String>,
    pub fields: Vec<Field>,
    pub error: Option<String>,
    pub buttons: Vec<B>,
    /// An index into the fields, followed by the buttons.
    pub(crate) focus: usize,
}

impl<B: Into<Button>> DialogView<B> {
    pub(crate) fn new(title: &'static str, buttons: impl IntoIterator<Item = B>) -> Self {
        let (layout, facts, paragraphs, fields) = Default::default();
        let buttons = Vec::from_iter(buttons);
        Self { layout, title, facts, paragraphs, fields, error: None, buttons, focus: 0 }
    }

    pub(crate) fn paragraph(mut self, text: impl Into<String>) -> Self {
        self.paragraphs.push(text.into());
        self
    }

    pub(crate) fn fields(mut self, fields: impl IntoIterator<Item = Field>) -> Self {
        self.fields.extend(fields);
        self
    }

    pub(crate) fn for_front_end(self, focus: usize) -> DialogView {
        let Self { layout, title, facts, paragraphs, fields, error, buttons, .. } = self;
        let buttons = buttons.into_iter().map(Into::into).collect();
        DialogView { layout, title, facts, paragraphs, fields, error, buttons, focus }
    }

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
    /// A few options, which arrows step through.
    Choice(Options),
    /// Many options, which open as a menu.
    List(Options),
    /// A row of options, each under a picture. The caption explains the selected one.
    Pictures {
        options: Options,
        pictures: Vec<Picture>,
        caption: Option<&'static str>,
    },
    Text {
        text: String,
        placeholder: &'static str,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picture {
    EmptyBoard(Size),
    Icon(Icon),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    pub labels: Vec<String>,
    pub selected: usize,
}

impl Options {
    /// The label of the selected one.
    pub fn value(&self) -> &str {
        &self.labels[self.selected]
    }
}

impl Input {
    /// The index of the selected option, and how many there are. `None` for text.
    pub(crate) fn selection(&self) -> Option<(usize, usize)> {
        match self {
            Self::Choice(it) | Self::List(it) | Self::Pictures { options: it, .. } => {
                Some((it.selected, it.labels.len()))
            }
            Self::Text { .. } => None,
        }
    }
}
