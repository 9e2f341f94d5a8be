//! The one dialog that collects all errors, over any screen. Minor messages go to the status line.

use std::collections::HashSet;

use store::StoreError;

use super::{Action, Control};
use crate::FileError;
use crate::protocol::DialogView;
use crate::text::Language;

#[derive(Debug, Default)]
pub(super) struct Notice {
    /// The title of the first message, if it has one.
    title: Option<&'static str>,
    messages: Vec<String>,
    errors: Vec<FileError>,
    /// Every error that has been shown.
    reported: HashSet<FileError>,
}

impl Notice {
    pub fn add_message(&mut self, message: String) {
        if !self.messages.contains(&message) {
            self.messages.push(message);
        }
    }

    pub fn add_titled(&mut self, title: &'static str, message: String) {
        self.title = self.title.or((!self.is_open()).then_some(title));
        self.add_message(message);
    }

    /// For an error in something that the player did, which is shown every time.
    pub fn add_error(&mut self, error: impl Into<FileError>) {
        let error = error.into();
        self.reported.insert(error.clone());
        if !self.errors.contains(&error) {
            self.errors.push(error);
        }
    }

    /// For errors that every scan of the files finds again. Each is shown once.
    pub fn add_new_errors(&mut self, errors: impl IntoIterator<Item: Into<FileError>>) {
        let errors = errors.into_iter().map(Into::into);
        self.errors.extend(errors.filter(|error| self.reported.insert(error.clone())));
    }

    /// Returns whether it was there.
    pub fn withdraw(&mut self, error: StoreError) -> bool {
        let error = error.into();
        self.errors.extract_if(.., |it| *it == error).count() > 0
    }

    pub fn is_open(&self) -> bool {
        !self.messages.is_empty() || !self.errors.is_empty()
    }

    pub fn close(&mut self) {
        (self.title, self.messages, self.errors) = (None, Vec::new(), Vec::new());
    }

    /// Closes it, and returns what it said.
    pub fn take(&mut self, language: Language) -> Vec<String> {
        let paragraphs = self.view(language).map(|view| view.paragraphs);
        self.close();
        paragraphs.unwrap_or_default()
    }

    pub fn view(&self, language: Language) -> Option<DialogView> {
        self.is_open().then(|| {
            let title = self.title.unwrap_or(language.notice());
            let paragraphs = [self.messages.clone(), language.file_errors(&self.errors)].concat();
            let ok = Control::new(language.ok(), Action::Close).main().button;
            DialogView { paragraphs, ..DialogView::new(title, [ok]) }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn errors_of_a_kind_share_a_paragraph_and_are_reported_once() {
        let damaged = || (0..30).map(|number| StoreError::Damaged { file: number.to_string() });
        let mut notice = Notice::default();
        notice.add_new_errors(damaged().chain([StoreError::InUse]));
        let paragraphs = notice.view(Language::ENGLISH).unwrap().paragraphs;
        assert_eq!((paragraphs.len(), &*paragraphs[0]), (2, "0 is damaged.\n(29 more like this.)"));
        notice.close();
        notice.add_new_errors(damaged());
        assert!(!notice.is_open());
    }
}
