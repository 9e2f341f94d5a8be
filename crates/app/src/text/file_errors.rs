//! Text for errors in stored files.

use std::mem::discriminant;

use itertools::Itertools;
use store::{StoreError, StoredGame};

use super::Language;
use crate::FileError;
use crate::chars::printable;
use crate::prefs::SettingsErrorKind;

impl Language {
    pub fn store_error(self, error: &StoreError) -> String {
        let text = match error {
            StoreError::Read { file, cause } => self.cannot_read(file, cause),
            StoreError::Write { file, cause } => self.cannot_write(file, cause),
            StoreError::DiskFull { file } => self.cannot_write(file, self.disk_full()),
            StoreError::BrowserFull => self.browser_full().into(),
            StoreError::NotAnExport { file } => self.not_an_export(file),
            StoreError::InUse => self.in_use().into(),
            StoreError::Missing => self.missing().into(),
            StoreError::Damaged { file } => self.damaged(file),
            StoreError::Quarantined { file, moved_to } => self.set_aside(file, moved_to),
            StoreError::Merged { file, moved_to } => self.copy_merged(file, moved_to),
            StoreError::Newer { file } => self.newer(file),
            StoreError::TooLarge { file, limit } => match limit >> 20 {
                0 => self.too_large(file, format!("{} KiB", limit >> 10)),
                mebibytes => self.too_large(file, format!("{mebibytes} MiB")),
            },
            StoreError::NotText { file, line } => self.not_text(file, line),
            StoreError::NameTaken(name) => self.name_taken(name),
        };
        printable(&text).into_owned()
    }

    /// A paragraph for each kind of error, which describes the first and counts the rest.
    pub fn file_errors(self, errors: &[FileError]) -> Vec<String> {
        let kind = |error: &FileError| match error {
            FileError::Store(error) => Some(discriminant(error)),
            FileError::Settings { .. } => None,
        };
        let paragraph = |first| match errors.iter().filter(|it| kind(it) == kind(first)).count() {
            1 => self.file_error(first),
            count => format!("{}\n{}", self.file_error(first), self.and_more(count - 1)),
        };
        errors.iter().unique_by(|it| kind(it)).map(paragraph).collect()
    }

    fn file_error(self, error: &FileError) -> String {
        match error {
            FileError::Store(error) => self.store_error(error),
            FileError::Settings { file, error } => {
                printable(&self.at_line(file, error.line, self.settings_error(&error.kind))).into()
            }
        }
    }

    /// The message on quitting, if some games could not be stored: the cause, and their replays.
    pub fn unsaved_warning<'a>(
        self,
        unsaved: impl Iterator<Item = (&'a StoredGame, &'a StoreError)>,
    ) -> Option<String> {
        let (replays, errors): (Vec<_>, Vec<_>) =
            unsaved.map(|(stored, error)| (stored.game.replay().to_string(), error)).unzip();
        let cause = self.store_error(errors.last()?);
        Some(format!("{cause}\n{}\n{}", self.keep_this_replay(), replays.join("\n")))
    }

    /// For the status line, where the cause matters more than a long path.
    pub fn not_saved(self, error: &StoreError) -> String {
        match error {
            StoreError::Write { file, cause } => {
                self.unsaved(printable(&format!("{cause} ({file})")))
            }
            StoreError::DiskFull { .. } => self.unsaved(self.disk_full()),
            _ => self.unsaved(self.store_error(error)),
        }
    }

    fn settings_error(self, kind: &SettingsErrorKind) -> String {
        match kind {
            SettingsErrorKind::Syntax(cause) => self.not_toml(cause.replace('\n', "; ")),
            SettingsErrorKind::UnknownName { name, known } => self.unknown_name(name, known),
            SettingsErrorKind::BadValue { name, known } => self.bad_value(name, known),
            SettingsErrorKind::KeysNotATable => self.keys_not_a_table().into(),
            SettingsErrorKind::NotAKey(text) => self.not_a_key(text),
            SettingsErrorKind::KeyTwice(key) => self.key_twice(key),
        }
    }
}
