//! The pieces that dialogs are made of.

use crate::protocol::{DialogView, Field, Input, Options};
use crate::text::Language;
use crate::ui::{Action, Control};

pub fn cancel(language: Language) -> Control {
    Control::new(language.cancel(), Action::Close)
}

pub fn choice(
    label: &'static str,
    labels: impl IntoIterator<Item: ToString>,
    selected: usize,
) -> Field {
    let labels = labels.into_iter().map(|it| it.to_string()).collect();
    Field { label, input: Input::Choice(Options { labels, selected }) }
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

    /// A dialog with this as its only field, and a button named `verb` that submits it.
    pub fn prompt(
        &self,
        title: &'static str,
        field: Field,
        verb: &'static str,
        language: Language,
    ) -> DialogView<Control> {
        let controls = [Control::new(verb, Action::Submit).main(), cancel(language)];
        let mut form = DialogView::new(title, controls).fields([field]);
        form.error.clone_from(&self.error);
        form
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
