use store::StoreError;

use crate::prefs::SettingsError;

/// An error in a file that the program reads or writes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum FileError {
    Store(StoreError),
    Settings { file: String, error: SettingsError },
}

impl From<StoreError> for FileError {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}
