//! The pieces that dialogs are made of.

use crate::protocol::{DialogView, Field, Input};
use crate::text::Language;
use crate::ui::action::{Control, Intent};

/// A dialog's view, and the controls that become its buttons.
#[derive(Debug)]
pub(in crate::ui) struct Form {
    pub view: DialogView,
    pub controls: Vec<Control>,
}

impl Form {
    pub fn new(title: &'static str, controls: impl IntoIterator<Item = Control>) -> Self {
        let view = DialogView { title, ..DialogView::default() };
        Self { view, controls: Vec::from_iter(controls) }
    }

    pub fn paragraph(mut self, text: impl Into<String>) -> Self {
        self.view.paragraphs.push(text.into());
        self
    }

    pub fn fields(mut self, fields: impl IntoIterator<Item = Field>) -> Self {
        self.view.fields.extend(fields);
        self
    }

    pub fn into_view(self, focus: usize) -> DialogView {
        DialogView { buttons: Control::buttons(self.controls), focus, ..self.view }
    }
}

pub fn cancel(language: Language) -> Control {
    Control::new(language.cancel(), Intent::Close)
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

    /// A dialog with this as its only field, and a button named `verb` that submits it.
    pub fn prompt(
        &self,
        title: &'static str,
        field: Field,
        verb: &'static str,
        language: Language,
    ) -> Form {
        let controls = [Control::new(verb, Intent::Submit), cancel(language)];
        let mut form = Form::new(title, controls).fields([field]);
        form.view.error.clone_from(&self.error);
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
