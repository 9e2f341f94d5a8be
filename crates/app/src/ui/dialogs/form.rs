//! The pieces that dialogs are made of.

use crate::protocol::{DialogLayout, DialogView, Field, Input};
use crate::text::{Fact, Language};
use crate::ui::action::{Control, Intent};

/// A dialog's view, with what its buttons do.
#[derive(Debug, Default)]
pub(in crate::ui) struct Form {
    pub layout: DialogLayout,
    pub title: &'static str,
    pub facts: Vec<Fact>,
    pub paragraphs: Vec<String>,
    pub fields: Vec<Field>,
    pub error: Option<String>,
    pub controls: Vec<Control>,
}

impl Form {
    pub fn question(title: &'static str, question: String, yes: Control, text: Language) -> Self {
        Self {
            title,
            paragraphs: vec![question],
            controls: vec![yes, cancel(text)],
            ..Self::default()
        }
    }

    /// One line of text, and a button named `verb` that submits it.
    pub fn prompt(
        title: &'static str,
        field: Field,
        entry: &TextEntry,
        verb: &'static str,
        text: Language,
    ) -> Self {
        let controls = vec![Control::new(verb, Intent::Submit), cancel(text)];
        Self { title, fields: vec![field], error: entry.error.clone(), controls, ..Self::default() }
    }

    pub fn into_view(self, focus: usize) -> DialogView {
        let Self { layout, title, facts, paragraphs, fields, error, controls } = self;
        DialogView {
            layout,
            title,
            facts,
            paragraphs,
            fields,
            error,
            buttons: Control::buttons(controls),
            focus,
        }
    }
}

pub fn cancel(text: Language) -> Control {
    Control::new(text.cancel(), Intent::Close)
}

pub fn choice(label: &'static str, value: impl ToString) -> Field {
    Field { label, input: Input::Choice(value.to_string()) }
}

/// A text field, and why its text was refused.
#[derive(Debug, Default)]
pub struct TextEntry {
    pub text: String,
    pub error: Option<String>,
}

impl TextEntry {
    pub fn edit(&mut self, change: impl FnOnce(&mut String)) {
        change(&mut self.text);
        *self = Self::from(self.text.as_str());
    }

    pub fn field(&self, label: &'static str, placeholder: &'static str) -> Field {
        Field { label, input: Input::Text { text: self.text.clone(), placeholder } }
    }
}

impl From<&str> for TextEntry {
    fn from(text: &str) -> Self {
        Self { text: text.replace(char::is_control, " "), error: None }
    }
}
