//! Reading and changing the settings file.

use store::{Backend, SETTINGS, Store, StoreError};

use crate::prefs::{Change, Settings, SettingsError, file};
use crate::{FileError, commands};

/// The settings, with the default for whatever could not be read.
pub fn read_settings(store: &Store<impl Backend>) -> (Settings, Option<FileError>) {
    match store.read_settings() {
        Ok(text) => {
            let (settings, error) = file::parse(&text, &commands());
            (settings, error.map(|error| in_file(store, error)))
        }
        Err(error) => (Settings::default(), error.unless_missing().map(Into::into)),
    }
}

pub(super) fn change_setting(store: &Store<impl Backend>, change: Change) -> Result<(), FileError> {
    let text = file::edited(&text_or_template(store)?, &commands(), change)
        .map_err(|it| in_file(store, it))?;
    Ok(store.backend().write(SETTINGS, text.as_bytes())?)
}

/// Copies each of another computer's settings that is at its default here.
pub(super) fn adopt_settings(store: &Store<impl Backend>, theirs: &str) -> Result<(), StoreError> {
    let text = file::merged_with(&text_or_template(store)?, theirs, &commands());
    text.map_or(Ok(()), |text| store.backend().write(SETTINGS, text.as_bytes()))
}

/// Gives the player a file to edit, unless there is one.
pub(super) fn create_settings_file(store: &Store<impl Backend>) {
    if store.read_settings() == Err(StoreError::Missing) {
        // The defaults need no file, so a failure is not reported.
        let _ = store.backend().write(SETTINGS, file::template(&commands()).as_bytes());
    }
}

fn text_or_template(store: &Store<impl Backend>) -> Result<String, StoreError> {
    match store.read_settings() {
        Err(StoreError::Missing) => Ok(file::template(&commands())),
        text => text,
    }
}

fn in_file(store: &Store<impl Backend>, error: SettingsError) -> FileError {
    FileError::Settings { file: store.backend().display_path(SETTINGS), error }
}
